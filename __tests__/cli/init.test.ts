import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliJson, PROJECT } from '../support/bundle.js';
import { CONFIG } from '../support/projects.js';
import { Repository, repository } from '../support/repository.js';
import { NPM_PROJECT } from '../support/starters.js';
import { describeInTerminal, Interview, KEYS } from '../support/terminal.js';

const WORKFLOW = '.github/workflows/pantheon-gate.yml';
const SENSORS = { lint: 'npm run lint', test: 'npm test' };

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

test.each([
  [[], undefined],
  [['--team', 'with-person'], undefined],
  [['--team', 'no-person'], { required: true }],
])('with %j, `review` is %j', async (args, review) => {
  const repo = repository(NPM_PROJECT.files);
  expect((await cli(repo, ['init', ...args])).code).toBe(0);
  expect(JSON.parse(repo.read(CONFIG))).toEqual({ sensors: SENSORS, review });
  expect(repo.read(WORKFLOW).includes('pull_request_review')).toBe(review !== undefined);
});

test('`--team` changes no config that is there, and says what to set', async () => {
  const repo = repository({ ...NPM_PROJECT.files, [CONFIG]: { sensors: SENSORS } });
  const { result } = await cliJson(repo, ['init', '--team', 'no-person']);
  expect(result).toMatchObject({ written: [WORKFLOW], kept: [CONFIG] });
  expect(result.notes).toContainEqual(expect.stringContaining('set `review.required` to true'));
});

describeInTerminal('at a terminal', () => {
  const init = (repo, args = [], env = {}) => new Interview(repo, args, env, 'init');

  test.each([
    [KEYS.enter, undefined],
    ['b', { required: true }],
  ])('it asks who merges, and %j makes `review` %j', async (key, review) => {
    const repo = repository(NPM_PROJECT.files);
    const run = init(repo);
    await run.answer('Does a person read each pull request', key);
    expect((await run.end()).code).toBe(0);
    expect(JSON.parse(repo.read(CONFIG))).toEqual({ sensors: SENSORS, review });
  });

  test.each(['escape', 'ctrlD'])('after %s nothing is written', async (key) => {
    const repo = repository(NPM_PROJECT.files);
    const run = init(repo);
    await run.answer('Does a person', KEYS[key]);
    expect([(await run.end()).code, repo.git('status', '--porcelain')]).toEqual([2, '']);
  });

  test.each([
    ['with the flag', {}, ['--team', 'no-person'], {}],
    ['for JSON', {}, ['--format', 'json'], {}],
    ['in CI', {}, [], { CI: 'true' }],
    ['when there is a config', { [CONFIG]: { sensors: SENSORS } }, [], {}],
  ])('it asks nothing %s', async (_, files, args, env) => {
    const run = init(repository({ ...NPM_PROJECT.files, ...files }), args, env);
    expect(await run.end()).toEqual({ code: 0, text: expect.stringContaining(WORKFLOW) });
  });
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
  [NPM_PROJECT.files, ['--team', 'bots'], 'one of `with-person`, `no-person`'],
  [NPM_PROJECT.files, ['web'], '`init` takes no argument'],
])('it exits with 2 and writes nothing (%#)', async (files, args, message) => {
  const repo = repository(files);
  const { code, stdout, stderr } = await cli(repo, ['init', ...args]);
  expect([code, stdout, repo.git('status', '--porcelain', '--ignored')]).toEqual([2, '', '']);
  expect(stderr).toContain(message);
});
