import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliJson, PROJECT } from '../support/bundle.js';
import { CONFIG } from '../support/projects.js';
import { Repository, repository } from '../support/repository.js';
import { NPM_PROJECT } from '../support/starters.js';

const WORKFLOW = '.github/workflows/pantheon-gate.yml';

test('it writes the config and the one-step example, and the gate then passes and fails with the project', async () => {
  const repo = repository(NPM_PROJECT.files);
  const { code, stdout } = await cli(repo, ['init']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/placeholder `OWNER\/pantheon-gate@v1`[^]*require the check `gate`/);
  expect(repo.git('status', '--porcelain', '--ignored', '-uall')).toBe(
    `?? ${WORKFLOW}\n?? ${CONFIG}`,
  );
  expect(repo.read(WORKFLOW)).toBe(
    readFileSync(join(PROJECT, 'examples/workflows/one-step.yml'), 'utf8'),
  );
  expect((await cli(repo)).code).toBe(0);
  expect((await cli(repo.write(NPM_PROJECT.breaks))).code).toBe(1);
});

test('it keeps what is there, and says so', async () => {
  const files = {
    [CONFIG]: '{ "sensors": { "unit": "node --test" } }',
    [WORKFLOW]: 'name: Mine\n',
  };
  const repo = repository({ ...NPM_PROJECT.files, ...files });
  const { code, stdout } = await cli(repo, ['init']);
  expect([code, repo.git('status', '--porcelain')]).toEqual([0, '']);
  expect(stdout).toContain(`Kept \`${CONFIG}\`, which was already there\nKept \`${WORKFLOW}\``);
});

test('with -C the config goes to that folder and the workflow to the root', async () => {
  const inner = Object.entries(NPM_PROJECT.files).map(([path, text]) => [`apps/web/${path}`, text]);
  const repo = repository(Object.fromEntries(inner));
  const { result } = await cliJson(repo, ['init', '-C', 'apps/web', '--action', 'acme/gate@v2']);
  expect(result).toMatchObject({
    written: [CONFIG, '../../.github/workflows/pantheon-gate-apps-web.yml'],
    requiredCheck: 'gate-apps-web',
    notes: [],
  });
  expect(repo.read('.github/workflows/pantheon-gate-apps-web.yml')).toContain(
    'uses: acme/gate@v2\n        with:\n          working-directory: apps/web\n',
  );
  expect((await cli(repo, ['-C', 'apps/web'])).code).toBe(0);
});

test('it works outside a git repository', async () => {
  const folder = new Repository().write(NPM_PROJECT.files);
  expect((await cliJson(folder, ['init'])).result.written).toEqual([CONFIG, WORKFLOW]);
});

test('a project that Prettier checks stays green, reports and all', async () => {
  const scripts = { 'format:check': 'prettier --check .' };
  const repo = repository({ 'package.json': { scripts } });
  await cli(repo, ['init']);
  repo.write({ '.pantheon/reports/result.json': '[\n1]' });
  const prettier = join(PROJECT, 'node_modules/prettier/bin/prettier.cjs');
  const { status, stderr } = spawnSync(process.execPath, [prettier, '--check', '.'], {
    cwd: repo.root,
    encoding: 'utf8',
  });
  expect([status, status && stderr]).toEqual([0, 0]);
});

test.each([
  [{ 'README.md': '' }, [], 'No check was found'],
  [
    { 'package.json': { scripts: { test: 'echo "Error: no test specified" && exit 1' } } },
    [],
    '`test` is left out: it is only a placeholder',
  ],
  [{ ...NPM_PROJECT.files, [CONFIG]: {} }, [], 'The config has no enabled sensor'],
  [{ 'package.json': '{ "scripts": ' }, [], 'package.json: The file cannot be parsed'],
  [NPM_PROJECT.files, ['--action', 'gate'], '`--action` cannot be `gate`'],
  [NPM_PROJECT.files, ['-C', 'nowhere'], 'does not exist'],
  [NPM_PROJECT.files, ['web'], '`init` takes no argument'],
])('it exits with 2 and writes nothing (%#)', async (files, args, message) => {
  const repo = repository(files);
  const { code, stdout, stderr } = await cli(repo, ['init', ...args]);
  expect([code, stdout, repo.git('status', '--porcelain', '--ignored')]).toEqual([2, '', '']);
  expect(stderr).toContain(message);
});
