import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parse } from 'yaml';
import { cli, cliJson, PROJECT } from '../support/bundle.js';
import { CART, CONFIG } from '../support/projects.js';
import { Repository, repository } from '../support/repository.js';
import { NPM_PROJECT } from '../support/starters.js';
import { describeInTerminal, Interview, KEYS } from '../support/terminal.js';

const WORKFLOW = '.github/workflows/pantheon-gate.yml';
const SENSORS = { lint: 'npm run lint', test: 'npm test' };

test('it writes the config and a workflow, and the gate then passes and fails with the project', async () => {
  const repo = repository(NPM_PROJECT.files);
  const { code, stdout } = await cli(repo, ['init']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/placeholder `OWNER\/pantheon-gate@v1`[^]*require the check `gate`/);
  expect(repo.git('status', '--porcelain', '--ignored', '-uall')).toBe(
    `?? ${WORKFLOW}\n?? ${CONFIG}`,
  );
  expect(parse(repo.read(WORKFLOW))).toMatchObject({
    concurrency: {
      group: expect.stringContaining('pull_request.number'),
      'cancel-in-progress': true,
    },
    jobs: {
      gate: {
        steps: [
          { uses: expect.stringMatching(/^actions\/checkout@[\da-f]{40}$/) },
          { with: { 'node-version': 24, cache: 'npm' } },
          { run: 'npm ci' },
          { uses: 'OWNER/pantheon-gate@v1' },
        ],
      },
    },
  });
  expect((await cli(repo)).code).toBe(0);
  expect((await cli(repo.write(NPM_PROJECT.breaks))).code).toBe(1);
});

const CI = '.github/workflows/ci.yml';
const OWN_CI =
  'on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test\n';

test('where CI is, it adds one job and keeps every byte, and ends with the recent history', async () => {
  const saved = `\ufeff# café\n${OWN_CI}`.replaceAll('\n', '\r\n');
  const repo = repository({ ...CART.files, [CI]: saved });
  repo.commit(CART.focusesTest, 'Focus');
  const { stdout } = await cli(repo, ['init']);
  expect(repo.git('status', '--porcelain', '--ignored')).toBe(`M ${CI}`);
  expect(repo.read(CI).startsWith(`${saved}\r\n  gate:\r\n    needs: [test]\r\n`)).toBe(true);
  expect(stdout).toMatch(
    /`pantheon-gate inspect`[^]*check `gate`[^]*FAIL .* Focus[^]*1 would have failed.*\n$/,
  );
  expect((await cliJson(repo, ['init'])).result).toMatchObject({
    written: [],
    kept: [CI],
    requiredCheck: 'gate',
    replay: { totals: { changes: 1, failed: 1 } },
  });
});

test('with `--workflow separate` the CI stays as it is, and stays required', async () => {
  const repo = repository({ ...NPM_PROJECT.files, [CI]: OWN_CI });
  const { result } = await cliJson(repo, ['init', '--workflow', 'separate']);
  expect(result.written).toEqual([CONFIG, WORKFLOW]);
  expect(result.notes.at(-1)).toContain(`keep these required too: \`test\` in \`${CI}\``);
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

  test.each([
    [KEYS.enter, `M ${CI}`],
    ['b', `?? ${WORKFLOW}\n?? .pantheon/`],
  ])('it offers the last job first, and %j gives %j', async (key, status) => {
    const repo = repository({ ...NPM_PROJECT.files, [CI]: OWN_CI });
    const run = init(repo, ['--team', 'with-person']);
    await run.answer('How should the gate join it', key);
    expect([(await run.end()).code, repo.git('status', '--porcelain')]).toEqual([0, status]);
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
  [NPM_PROJECT.files, ['--workflow', 'last-job'], 'No workflow here can take the gate'],
  [NPM_PROJECT.files, ['web'], '`init` takes no argument'],
])('it exits with 2 and writes nothing (%#)', async (files, args, message) => {
  const repo = repository(files);
  const { code, stdout, stderr } = await cli(repo, ['init', ...args]);
  expect([code, stdout, repo.git('status', '--porcelain', '--ignored')]).toEqual([2, '', '']);
  expect(stderr).toContain(message);
});
