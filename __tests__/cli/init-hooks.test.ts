import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliJson } from '../support/bundle.js';
import { stopAsInstalled } from '../support/hooks.js';
import { CART, project } from '../support/projects.js';
import { changedRepository, Repository, repository, scratchFolder } from '../support/repository.js';

const AGENTS = ['claude', 'codex', 'cursor'];
const INSTALL = ['init', '--hooks', AGENTS.join()];

test('the hooks run as installed, from any folder, and tell a teammate what to install', async () => {
  const repo = changedRepository(CART.files, {});
  const { result } = await cliJson(repo, [...INSTALL, '--action', 'acme/gate@v2']);
  expect(result.written).toEqual([
    '.pantheon/hook.sh',
    '.claude/settings.json',
    '.codex/hooks.json',
    '.cursor/hooks.json',
  ]);
  repo.commit(CART.focusesTest);
  const teammate = new Repository();
  teammate.git('clone', '--quiet', repo.root, '.');

  for (const agent of AGENTS) {
    const own = stopAsInstalled(repo, agent, { cwd: join(repo.root, 'src') });
    expect([own.code, own.stdout]).toEqual([0, expect.stringContaining('test/cart.test.js:1: ')]);
    const { code, stdout, stderr } = stopAsInstalled(teammate, agent);
    expect(stderr).toContain('npm install --global github:acme/gate#v2');
    expect([code, stdout && JSON.parse(stdout)]).toEqual(
      agent === 'cursor' ? [1, ''] : [0, { systemMessage: stderr.trim() }],
    );
  }
});

test("in a linked worktree, a check's own git commands do not reach the repository", async () => {
  const inner = scratchFolder();
  const repo = repository(project({ test: `cd "${inner}" && git init --quiet && test -d .git` }));
  await cli(repo, ['init', '--hooks', 'claude']);
  repo.commit();
  const linked = new Repository(join(scratchFolder(), 'linked'));
  repo.git('worktree', 'add', '--quiet', '-b', 'other', linked.root);
  expect(stopAsInstalled(linked, 'claude')).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(readdirSync(inner)).toEqual(['.git']);
});

test('settings and hooks that are there keep their bytes, and a second run adds nothing', async () => {
  const lines = [
    '\ufeff{',
    '\t"permissions": { "deny": ["Read(café)"] },',
    '\t"hooks": {',
    '\t\t"Stop": [',
    '\t\t\t{',
    '\t\t\t\t"hooks": []',
    '\t\t\t}',
    '\t\t]',
    '\t}',
    '}',
  ];
  const cursor = {
    version: 1,
    hooks: { stop: [{ command: 'a' }], afterFileEdit: [{ command: 'b' }] },
  };
  const repo = repository({
    ...project(),
    '.claude/settings.json': lines.join('\r\n'),
    '.codex/hooks.json': '',
    '.cursor/hooks.json': cursor,
  });
  await cli(repo, [...INSTALL, '--hooks', 'pre-push']);
  const now = repo.read('.claude/settings.json').split('\r\n');
  expect([...now.slice(0, 6), ...now.slice(-4)]).toEqual(lines);
  expect(now.join()).toMatch(/^[^\n]*hook claude[^\n]*$/);
  cursor.hooks.stop.push(expect.objectContaining({ loop_limit: null }));
  expect(JSON.parse(repo.read('.cursor/hooks.json'))).toEqual(cursor);
  expect((await cliJson(repo, [...INSTALL, '--hooks', 'pre-push'])).result.written).toEqual([]);
});

test('each project of a repository gets its own hook', async () => {
  const inner = (folder, command) => ({
    [`${folder}/.pantheon/config.json`]: { sensors: { lint: command } },
  });
  const repo = repository({ ...inner('a b', 'echo no; exit 3'), ...inner('a', 'test -d .') });
  for (const folder of ['a', 'a b']) await cli(repo, ['init', '-C', folder, '--hooks', 'claude']);
  expect(JSON.parse(repo.read('.claude/settings.json')).hooks.Stop).toHaveLength(2);
  expect(stopAsInstalled(repo, 'claude').stdout).toContain('exit code 3');
});

test.each([
  [{ '.codex/hooks.json': '{\n"hooks": \n' }, 'claude,codex', 'hooks.json:3: No hook can be added'],
  [{ '.claude/settings.json': { hooks: { Stop: {} } } }, 'claude', '`hooks.Stop` is not a list'],
  [{}, 'claude,vim', 'cannot be `vim`'],
  [{}, 'pre-push', 'which other repositories may share'],
])('it exits with 2 and writes nothing (%#)', async (files, list, message) => {
  const repo = repository({ ...project(), ...files });
  repo.git('config', 'core.hooksPath', scratchFolder());
  const { code, stderr } = await cli(repo, ['init', '--hooks', list]);
  expect([code, stderr, repo.git('status', '--porcelain')]).toEqual([
    2,
    expect.stringContaining(message),
    '',
  ]);
});
