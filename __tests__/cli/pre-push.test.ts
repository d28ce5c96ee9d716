import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/bundle.js';
import { push } from '../support/hooks.js';
import { CART, project } from '../support/projects.js';
import { Repository, repository, scratchFolder } from '../support/repository.js';
import {
  BUGGY_TAX,
  HEADER,
  LOOSE,
  ROUNDS,
  RUNNER,
  shop,
  SHORTCUT,
  TAX,
} from '../support/trials.js';

const QUICK = { trials: { enabled: false } };
const LINT = project({ lint: 'test ! -s bad' }, QUICK);
const HOOK = '.git/hooks/pre-push';

/** On the branch `change`, with `main` on a remote and the hook installed. */
async function clone(files, prepare = () => {}) {
  const repo = Object.assign(repository(files), { remote: new Repository() });
  repo.remote.git('init', '--quiet', '--bare');
  repo.git('remote', 'add', 'origin', repo.remote.root);
  prepare(repo);
  const { code, stderr } = await cli(repo, ['init', '--hooks', 'pre-push']);
  expect([code, stderr]).toEqual([0, '']);
  repo.commit();
  repo.git('push', '--quiet', '--no-verify', 'origin', 'main');
  repo.git('switch', '--quiet', '--create', 'change');
  return repo;
}

const branchesOf = ({ remote }) => remote.git('branch', '--format=%(refname:short)').split('\n');

test('a failing commit is stopped, although the working tree has the mend', async () => {
  const repo = await clone(shop(QUICK));
  repo.commit({ 'src/cart.js': BUGGY_TAX });
  const { code, stderr } = push(repo.write({ 'src/cart.js': TAX }), 'change');
  expect(stderr).toMatch(/for change: FAIL\.\n1\. test\/cart\.test\.js:4: [^]*scratch checkout/);
  expect([code, branchesOf(repo), repo.git('status', '--porcelain')]).toEqual([
    1,
    ['main'],
    'M src/cart.js',
  ]);

  repo.commit();
  expect(push(repo.write({ 'src/cart.js': BUGGY_TAX }), 'change')).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
  expect(branchesOf(repo)).toEqual(['change', 'main']);
});

test('a branch that is not checked out gets its trials, with the installed packages', async () => {
  const header = `require('helper');\n${HEADER}`;
  const sensors = {
    install: 'touch "$(cat home)/installed"',
    test: { command: RUNNER, needs: ['install'] },
  };
  const home = scratchFolder();
  const repo = await clone({ ...shop({}, sensors), home, 'test/cart.test.js': header + ROUNDS });
  repo.commit({ ...SHORTCUT, 'test/cart.test.js': header + LOOSE });
  repo.git('switch', '--quiet', 'main');
  const { code, stderr } = push(repo.write({ 'node_modules/helper/index.js': '' }), 'change');
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/cart\.test\.js:5: .*`rounds`.*weak|loose|old/i),
  ]);
  expect(existsSync(join(home, 'installed'))).toBe(false);
});

test('a file that was never added does not save the commit', async () => {
  const repo = await clone(project({ lint: 'test ! -e a.js || test -e b.js' }, QUICK));
  repo.commit({ 'a.js': '' });
  expect(push(repo.write({ 'b.js': '' }), 'change').code).toBe(1);
});

test('with no config, a branch is judged whole, and the default branch by what is new', async () => {
  const repo = await clone(CART.files);
  repo.commit(CART.focusesTest);
  repo.git('push', '--quiet', '--no-verify', 'origin', 'change');
  repo.commit({ 'README.md': 'Shop\n' });
  expect([push(repo, 'change').code, push(repo, 'change:main').code]).toEqual([1, 1]);
  repo.git('push', '--quiet', '--no-verify', 'origin', 'change~:main');
  expect(push(repo, 'change:main')).toMatchObject({ code: 0, stderr: '' });
});

test('before the remote has any branch, the local main one is the base', async () => {
  const repo = await clone(CART.files);
  repo.git('update-ref', '-d', 'refs/remotes/origin/main');
  repo.commit(CART.focusesTest);
  expect(push(repo.write({ 'notes.txt': '' }), 'change').stderr).toContain('test/cart.test.js:1: ');
});

test('deletions, tags and a history of its own pass unjudged', async () => {
  const repo = await clone(LINT);
  repo.commit({ bad: 'x' });
  repo.git('tag', 'v1');
  repo.git('checkout', '--quiet', '--orphan', 'pages');
  repo.commit();
  expect([push(repo, 'v1', 'pages').code, push(repo, ':pages').code]).toEqual([0, 0]);
});

test('from a linked worktree, its own branch is judged', async () => {
  const repo = await clone(LINT);
  const linked = new Repository(join(scratchFolder(), 'linked'));
  repo.git('worktree', 'add', '--quiet', '-b', 'other', linked.root);
  linked.commit({ bad: 'x' });
  expect(push(linked, 'other').stderr).toContain('`lint` failed');
  expect(push(linked.write({ bad: '' }), 'other').stderr).toContain('`lint` failed');
  expect([linked.git('status', '--porcelain'), repo.git('status', '--porcelain')]).toEqual([
    'M bad',
    '',
  ]);
});

const executable = (repo, path, text) => {
  repo.write({ [path]: text });
  chmodSync(join(repo.root, path), 0o755);
};
const RECORDS = 'echo "$1 $(cat)" >.git/seen\nexit 0\n';

test.each([
  [
    'a shell script',
    (repo) => executable(repo, HOOK, `#!/bin/bash\nset -euo pipefail\n${RECORDS}`),
  ],
  [
    'another language',
    (repo) =>
      executable(
        repo,
        HOOK,
        "#!/usr/bin/env node\nconst fs = require('fs');\nfs.writeFileSync('.git/seen', `${process.argv[2]} ${fs.readFileSync(0)}`);\n",
      ),
  ],
  [
    '`core.hooksPath`',
    (repo) => {
      repo.git('config', 'core.hooksPath', 'tools/hooks');
      executable(repo, 'tools/hooks/pre-push', `#!/bin/sh\n${RECORDS}`);
    },
  ],
  [
    'husky',
    (repo) => {
      repo.git('config', 'core.hooksPath', '.husky/_');
      repo.write({ '.husky/pre-push': RECORDS, '.husky/_/.gitignore': '*' });
      executable(repo, '.husky/_/pre-push', '#!/bin/sh\nsh -e .husky/pre-push "$@"\n');
    },
  ],
])('a hook that is there, with %s, still gets its arguments and input', async (_, prepare) => {
  const repo = await clone(LINT, prepare);
  const head = repo.commit({ 'a.js': '' });
  expect(push(repo, 'change')).toMatchObject({ code: 0, stderr: '' });
  expect(repo.read('.git/seen')).toBe(
    `origin refs/heads/change ${head} refs/heads/change ${'0'.repeat(40)}\n`,
  );
  repo.commit({ bad: 'x' });
  expect(push(repo, 'change').code).toBe(1);
});

test('without the gate, the hook says what to install and lets the push go', async () => {
  const repo = await clone(LINT);
  repo.git('config', '--unset', 'pantheon-gate.script');
  repo.commit({ bad: 'x' });
  expect(push(repo, 'change')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('npm install --global github:OWNER/pantheon-gate#v1'),
  });
});
