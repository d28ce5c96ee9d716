import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { cli, cliJson, PROJECT } from '../support/bundle.js';
import { planText } from '../support/plans.js';
import { CONFIG, GREET, PLAN, project, REPLAY } from '../support/projects.js';
import { Repository, repository } from '../support/repository.js';

const ESCAPE = '\x1b[';
const failing = () =>
  repository({
    ...project({ lint: REPLAY }),
    [PLAN]: planText({ tasks: [{ 'Rollback Command': 'N/A' }] }),
    'my src/é.js': GREET,
    'lint.log': 'my src/é.js:1:2: error: bad\n',
  });

test('--help and --version', async () => {
  const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  expect(await cli(new Repository(), ['--version'])).toEqual({
    code: 0,
    stdout: `${version}\n`,
    stderr: '',
  });
  expect((await cli(new Repository(), ['audit', '--help'])).stdout).toMatch(
    /^Usage: pantheon-gate/m,
  );
});

test('the text report says where, what and what next, with the log', async () => {
  const { code, stdout } = await cli(failing());
  expect(code).toBe(1);
  expect(stdout).toMatch(/^BLOCKER phases\/01-greeting\/PLAN\.md:\d+: .*\[rollback\]\n {2}Fix: /m);
  expect(stdout).toContain('│ my src/é.js:1:2: error: bad');
  expect(stdout).toMatch(/\nFAIL {2}plan REJECTED · checks FAIL.*\n$/);
  expect(stdout).not.toContain(ESCAPE);
});

test('colour can be forced, and NO_COLOR wins', async () => {
  const repo = repository(project());
  expect((await cli(repo, [], { FORCE_COLOR: '1' })).stdout).toContain(ESCAPE);
  expect((await cli(repo, [], { FORCE_COLOR: '1', NO_COLOR: '1' })).stdout).not.toContain(ESCAPE);
});

test('reports go to a folder that ignores itself, and the JSON equals result.json', async () => {
  const repo = failing();
  const { result, stderr } = await cliJson(repo);

  expect(JSON.parse(repo.read('.pantheon/reports/result.json'))).toEqual(result);
  expect(repo.read(`.pantheon/reports/${result.sensors[0].logs.stdout}`)).toBe(
    repo.read('lint.log'),
  );
  expect(repo.git('status', '--porcelain')).toBe('');
  expect(stderr).toContain('lint  RESULT-FAIL');
  expect(result).toMatchObject({
    version: 1,
    verdict: 'FAIL',
    audits: [
      {
        plan: PLAN,
        format: 'pantheon',
        verdict: 'REJECTED',
        files: ['src/greet.js'],
        tasks: [{ id: 'T-01', files: ['src/greet.js'] }],
      },
    ],
    sensors: [
      {
        name: 'lint',
        exitCode: 1,
        failureClass: 'SPEC-MISMATCH',
        diagnostics: [{ path: 'my src/é.js', line: 1, column: 2, level: 'error' }],
      },
    ],
  });
  expect(result.findings[0].id).toBe('F-01');
  expect(result.audits[0].checklist.map(({ condition }) => condition)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
  ]);
});

test('-C, --config and --out work outside git', async () => {
  const folder = new Repository().write({
    'app/gate.json': { sensors: { test: 'test -f gate.json' } },
  });
  expect(
    (await cli(folder, ['verify', '-C', 'app', '--config', 'gate.json', '--out', 'out'])).code,
  ).toBe(0);
  expect(folder.read('app/out/VERIFY-REPORT.md')).toContain('**PASS**');
  expect(existsSync(join(folder.root, 'app/.pantheon'))).toBe(false);
});

test.each([
  ['a failure', { test: 'exit 1' }, ['-C', 'app'], 'app/config.json'],
  ['an error', {}, ['--base', 'nowhere'], '.pantheon/config.json'],
])('in SARIF, %s with no place is anchored to the config', async (_, sensors, args, uri) => {
  const repo = repository({ 'app/config.json': { sensors } });
  const { runs } = JSON.parse((await cli(repo, [...args, '--format', 'sarif'])).stdout);
  expect(runs[0].results).toMatchObject([
    { locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 1 } } }] },
  ]);
});

test('--format sarif is valid SARIF 2.1.0', async () => {
  const schema = createRequire(import.meta.url)(
    '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
  );
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const log = JSON.parse((await cli(failing(), ['--format', 'sarif'])).stdout);

  validate(log);
  expect(validate.errors).toBeNull();
  const [{ results, tool }] = log.runs;
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(
    expect.arrayContaining(results.map(({ ruleId }) => ruleId)),
  );
  expect(results.filter(({ locations }) => locations.length === 0)).toEqual([]);
  expect(results.at(-1).locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'my%20src/%C3%A9.js' },
    region: { startLine: 1, startColumn: 2 },
  });
});

test('--format markdown prints the summary', async () => {
  expect((await cli(failing(), ['--format', 'markdown'])).stdout).toMatch(/^### ❌ FAIL/);
});

test('explain gives a rule by name or number, and lists them all', async () => {
  const folder = new Repository();
  const { code, stdout } = await cli(folder, ['explain', 'rollback']);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^rollback \(condition 9, BLOCKER\).*Failing:.*Mended:/s),
  ]);
  expect((await cli(folder, ['explain', '9'])).stdout).toBe(stdout);
  expect((await cli(folder, ['explain'])).stdout).toMatch(/^metadata .*^blocked /ms);
});

test.each([
  [['audti'], /no command `audti`.*nearest is `audit`/s],
  [['--reaudt'], /no option `--reaudt`.*`--reaudit`/s],
  [['--base'], /`--base` needs a value/],
  [['--reaudit=no'], /takes no value/],
  [['--config-from', 'main'], /one of `base`, `head`/],
  [['--base', 'nowhere'], /base `nowhere` is not a commit/],
  [['--config', 'none.json'], /none\.json: The config file does not exist/],
  [['--config', 'bad.json'], /bad\.json:2: The config is not valid JSON/],
  [['--out', `${CONFIG}/out`], /cannot be written/],
  [['-C', 'nowhere'], /does not exist/],
  [['audit'], /\[ATHENA-BLOCKED\] There is no plan/],
  [['audit', 'README.md'], /README\.md:1: .*pantheon, gsd/s],
  [['judge'], /takes one report/],
  [['publish', 'none'], /no result to publish/],
  [['explain', 'rolback'], /nearest is `rollback`/],
])('%j is refused with one message, exit code 2 and a FAIL document', async (args, message) => {
  const repo = repository({ ...project(), 'bad.json': '{\n"sensors" {} }' });
  const { code, stdout, stderr } = await cli(repo, ['--format', 'json', ...args]);
  expect([code, JSON.parse(stdout).verdict]).toEqual([2, 'FAIL']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("from a folder inside the project, the project's config is in force", async () => {
  const repo = repository({
    ...project({ test: 'exit 1' }),
    [PLAN]: planText(),
    'src/greet.js': GREET,
  });
  const { result } = await cliJson(new Repository(join(repo.root, 'phases')), [
    'gate',
    '01-greeting',
  ]);
  expect(result).toMatchObject({ verdict: 'FAIL', audits: [{ plan: PLAN, verdict: 'APPROVED' }] });
});
