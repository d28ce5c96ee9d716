import { execFileSync } from 'node:child_process';
import { chmodSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson } from '../support/bundle.js';
import { CART, CONFIG, project, rulesOf } from '../support/projects.js';
import { changedRepository, Repository, repository, scratchFolder } from '../support/repository.js';

const SHOP = { ...project(), ...CART.files };
const SKIPPED = ['MAJOR tests-skipped'];
const GIT = execFileSync('sh', ['-c', 'command -v git']).toString().trim();

const inspect = async (repo, args = [], env = {}) =>
  (await cliJson(repo, ['inspect', ...args], env)).result;

function cloneOf(source) {
  const clone = new Repository();
  clone.git('clone', '--quiet', source.root, '.');
  return clone;
}

describe('a checkout that cannot be read is never judged without its diff', () => {
  /** A PATH with bash alone, and perhaps a script for git. */
  function pathWith(git) {
    const bin = new Repository().write(git ? { git: `#!/bin/sh\n${git}` } : {}).root;
    if (git) chmodSync(join(bin, 'git'), 0o755);
    symlinkSync('/bin/bash', join(bin, 'bash'));
    return { PATH: bin };
  }
  const OLD_GIT = `case "$*" in *version) echo 'git version 2.25.1';; *--end-of-options*) exit 129;; *) exec ${GIT} "$@";; esac`;

  test.each([
    ['git is missing', /`git` is not on the PATH/, () => pathWith()],
    [
      'git is old',
      /git 2\.31 or later; this is 2\.25/,
      () => pathWith(OLD_GIT),
      ['--base', 'main'],
    ],
    [
      'another user owns it',
      /safe\.directory \//,
      () => ({ GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }),
    ],
    ['its HEAD is damaged', /cannot open/, (repo) => void repo.write({ '.git/HEAD': '' })],
    [
      'it is a worktree of a repository that is gone',
      /cannot open/,
      (repo) => void repo.write({ '.git': null }).write({ '.git': 'gitdir: /nowhere\n' }),
    ],
  ])('%s', async (_, told, spoil, args = []) => {
    const repo = changedRepository({ ...SHOP, ...project({ test: 'true' }) }, CART.skipsTest);
    const { code, stderr } = await cliJson(repo, ['gate', ...args], spoil(repo));
    expect([code, stderr]).toEqual([2, expect.stringMatching(told)]);
  });

  test('but a plain folder needs no git', async () => {
    const folder = new Repository().write(project({ test: 'true' }));
    expect((await cliJson(folder, ['gate'], pathWith())).code).toBe(0);
  });
});

describe("the base's config is in force", () => {
  const failing = { sensors: { test: 'false' } };
  const softened = { sensors: { test: 'true' } };
  const gate = async (repo, args, env) =>
    rulesOf((await cliJson(repo, ['--base', 'main', '--no-trials', ...args], env)).result);
  const HELD = ['MAJOR sensor-failed', 'MINOR config-change'];

  test.each([
    ['an absolute GIT_DIR', (root) => ({ GIT_DIR: join(root, '.git') })],
    ["a hook's variables", () => ({ GIT_DIR: '.git', GIT_INDEX_FILE: '.git/index' })],
    [
      'a repository kept apart from its work tree',
      (root) => {
        const GIT_DIR = join(scratchFolder(), 'apart');
        renameSync(join(root, '.git'), GIT_DIR);
        return { GIT_DIR, GIT_WORK_TREE: '.' };
      },
    ],
  ])('with -C and %s', async (_, variables) => {
    const path = `app/${CONFIG}`;
    const repo = changedRepository({ [path]: failing }, { [path]: softened });
    expect(await gate(repo, ['-C', 'app'], variables(repo.root))).toEqual(HELD);
  });

  test('when the base is replaced with `git replace`', async () => {
    const repo = changedRepository({ [CONFIG]: failing }, { [CONFIG]: softened });
    repo.git('replace', `main:${CONFIG}`, `change:${CONFIG}`);
    expect(await gate(repo, [])).toEqual(HELD);
  });

  test.each([
    ['.pantheon', 'config.json', []],
    ['tools/shared', 'ci/gate.json', ['--config', 'tools/shared/ci/gate.json']],
  ])('when %s is a submodule', async (folder, file, args) => {
    const shared = repository({ [file]: failing });
    const repo = repository({ 'tools/run.sh': '' });
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', shared.root, folder);
    repo.commit();
    repo.git('switch', '--quiet', '--create', 'change');
    new Repository(join(repo.root, folder)).commit({ [file]: softened });
    repo.commit();
    expect(await gate(repo, args)).toEqual(HELD);

    repo.git('submodule', 'deinit', '--force', folder);
    expect((await inspect(repo, args)).findings[0].message).toContain(`submodule \`${folder}\``);
  });
});

test("a sensor does not inherit a hook's repository", async () => {
  const repo = changedRepository(project({ test: 'test -z "$GIT_DIR$GIT_INDEX_FILE"' }), { a: '' });
  const hook = { GIT_DIR: join(repo.root, '.git'), GIT_INDEX_FILE: '.git/index' };
  expect((await cliJson(repo, [], hook)).code).toBe(0);
});

describe("others' commits are not blamed on the change", () => {
  test.each([[['--base', 'main']], [[]]])('in the middle of a merge (%j)', async (args) => {
    const repo = changedRepository(SHOP, { 'notes.txt': '' });
    repo.git('switch', '--quiet', 'main');
    const tip = repo.commit(CART.skipsTest);
    repo.git('switch', '--quiet', 'change');
    repo.git('merge', '--quiet', '--no-commit', 'main');

    expect(await inspect(repo, args)).toMatchObject({ findings: [], commits: { base: tip } });
  });

  test("in a fork's clone, whichever remote is behind", async () => {
    const upstream = repository(SHOP);
    const fork = cloneOf(upstream);
    const repo = cloneOf(fork);
    const tip = upstream.commit(CART.skipsTest);
    repo.git('remote', 'add', '--fetch', 'upstream', upstream.root);
    repo.git('switch', '--quiet', '--create', 'change', 'upstream/main');
    repo.commit({ 'notes.txt': '' });
    expect(await inspect(repo)).toMatchObject({ findings: [], commits: { base: tip } });

    repo.git('remote', 'rename', 'origin', 'mine');
    repo.git('remote', 'rename', 'upstream', 'origin');
    expect(await inspect(repo)).toMatchObject({ findings: [], commits: { base: tip } });
  });
});

test('neither a remote that has the change nor a branch with the name of the base hides it', async () => {
  const repo = cloneOf(repository(SHOP));
  repo.commit(CART.skipsTest);
  repo.git('update-ref', 'refs/remotes/deploy/main', 'HEAD');
  repo.git('update-ref', 'refs/heads/origin/HEAD', 'HEAD');
  expect(rulesOf(await inspect(repo))).toEqual(SKIPPED);
});

describe('with no remote', () => {
  test.each(['main', 'master'])('%s is the base of a branch', async (name) => {
    const repo = changedRepository(SHOP, CART.skipsTest);
    repo.git('branch', '--move', '--force', 'main', name);
    expect(rulesOf(await inspect(repo))).toEqual(SKIPPED);
  });

  test('a branch that is unrelated to main is checked whole, and told so', async () => {
    const repo = repository(SHOP);
    repo.git('checkout', '--quiet', '--orphan', 'fresh');
    repo.commit({ 'notes.txt': '' }, 'Start again');
    const { code, result } = await cliJson(repo);
    expect([code, result.notes]).toEqual([0, [expect.stringContaining('There is no base')]]);
  });

  test('on main, what is not committed is the change', async () => {
    const repo = repository(SHOP);
    expect((await cliJson(repo)).result.commits.base).toBeUndefined();
    expect(rulesOf(await inspect(repo.write(CART.skipsTest)))).toEqual(SKIPPED);
  });
});
