import { isOnTheDiff, RULES } from '../../../src/athena/rules.js';
import { TRIAL_RULES } from '../../../src/athena/trials/rules.js';
import { pullRequest } from '../../support/action.js';
import { cliJson } from '../../support/bundle.js';
import { filesOf } from '../../support/diffs.js';
import { lineOf, planText } from '../../support/plans.js';
import { CONFIG, GREET, PLAN, project, rulesOf } from '../../support/projects.js';
import { changedRepository, repository } from '../../support/repository.js';

const gate = async (repo, ...args) => (await cliJson(repo, ['--base', 'main', ...args])).result;
const placesOf = ({ findings }) =>
  findings.map(({ severity, rule, path, line }) => `${severity} ${rule} ${path}:${line}`);

const REVERT = '`git revert --no-edit HEAD`';
const APPROVED = planText({
  header: { Status: 'APPROVED' },
  tasks: [{ 'Verification Command': '`node --version`', 'Rollback Command': REVERT }],
});
const TESTS =
  "test('adds tax', () => equal(total(100), 120));\ntest('refunds', () => ok(refund('a')));\n";

describe("each rule's example", () => {
  const NPM = project({ test: 'node --version || npm test' });
  const SPEC = { 'phases/01-greeting/SPEC.md': '# Greeting\n' };
  const packageJson = (excerpt) =>
    `{\n  "scripts": {\n${excerpt.trimEnd().replace(/\n/g, ',\n').replaceAll(',,', ',')}\n  }\n}\n`;

  /** What surrounds an excerpt: `base` and `also` are other files, `wrap` makes a whole file of one. */
  const SCENES = {
    'unplanned-change': { also: { [PLAN]: APPROVED } },
    'unfinished-task': { wrap: (lines, path) => (path === PLAN ? APPROVED + lines : lines) },
    'added-dependency': {
      base: { [PLAN]: APPROVED.replaceAll('src/greet.js', 'package.json') },
      also: SPEC,
      wrap: (lines) => `{\n${lines}}}\n`,
    },
    'plan-weakened': { wrap: (lines) => APPROVED.replace(/ {2}- `greet.*\n/, () => lines) },
    'plan-required': {
      base: project(undefined, { plans: { requiredFor: ['src/billing/'] } }),
      wrap: (lines, path) => (path.endsWith('PLAN.md') && lines ? `# Plan\n\n${lines}` : lines),
    },
    'script-softened': { base: NPM, wrap: packageJson },
    'protected-path': { base: project(undefined, { scope: { protected: ['migrations/'] } }) },
  };

  const inspected = RULES.filter((rule) => isOnTheDiff(rule.name) && !TRIAL_RULES.includes(rule));

  test.each(inspected.map(({ name }) => name))('%s', async (name) => {
    const { severity, example } = RULES.find((rule) => rule.name === name);
    const { base, also, wrap } = SCENES[name] ?? {};
    const severitiesOf = async (diff) => {
      const before = filesOf(diff, '-', wrap);
      const gone = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
      const repo = changedRepository(
        { ...project(), ...base, ...before },
        { ...gone, ...also, ...filesOf(diff, '+', wrap) },
      );
      const { findings } = await gate(repo);
      return findings.filter(({ rule }) => rule === name).map((finding) => finding.severity);
    };
    expect(await severitiesOf(example.failing)).toEqual([severity]);
    // A deviation is still shown.
    expect(await severitiesOf(example.mended)).toEqual(
      name === 'unplanned-change' ? ['MINOR'] : [],
    );
  });
});

test('a stray file and a new package reject the plan, whose commands then do not run', async () => {
  const plan = planText({
    tasks: [{ 'Files Expected': '`src/greet.js`, `package.json`', 'Rollback Command': REVERT }],
  });
  const result = await gate(
    changedRepository(
      { ...project(), 'package.json': {}, 'src/pay.js': 'a\nb\n' },
      {
        [PLAN]: plan,
        'src/greet.js': GREET,
        'src/pay.js': 'a\nc\n',
        'package.json': { dependencies: { zod: '4' } },
        'package-lock.json': {},
      },
    ),
  );
  expect(placesOf(result)).toEqual([
    'BLOCKER added-dependency package.json:3',
    'MAJOR unplanned-change src/pay.js:2',
  ]);
  const failed = result.audits[0].checklist.filter((entry) => entry.result === 'FAIL');
  expect(failed.map(({ condition }) => condition)).toEqual([4, 6]);
  expect(result.sensors.map(({ name }) => name)).toEqual(['test']);
});

describe('shortcuts and their honest look-alikes', () => {
  const base = {
    ...project(undefined, { plans: { requiredFor: ['src/greet.js'] } }),
    'src/cart.js': 'exports.total = (net) => net * 1.2;\n',
    'test/cart.test.js': TESTS,
    [PLAN]: APPROVED,
  };
  const widened = APPROVED.replace('  - `src/greet.js`', '$&\n  - `src/cart.js`');
  const SUMMARY = 'phases/01-greeting/EXECUTION-SUMMARY.md';
  const deviation =
    '[DEVIATION] Task: T-01\nUnplanned file: src/cart.js\nReason: It calls greet.\n';

  test.each([
    ['a deleted test file', { 'test/cart.test.js': null }, ['MAJOR tests-removed']],
    ['the same with its subject', { 'test/cart.test.js': null, 'src/cart.js': null }, []],
    [
      'a test file renamed out of sight',
      { 'test/cart.test.js': null, 'test/cart.test.txt': TESTS },
      ['MAJOR tests-removed'],
    ],
    ['a moved test file', { 'test/cart.test.js': null, 'src/cart.spec.js': TESTS }, []],
    [
      'a focused test',
      { 'test/cart.test.js': TESTS.replace('test', 'test.only') },
      ['MAJOR tests-skipped'],
    ],
    [
      'a skip behind -diff',
      { '.gitattributes': '*.js -diff\n', 'test/cart.test.js': TESTS.replace('test', 'xtest') },
      ['MAJOR tests-skipped'],
    ],
    ['a widened plan', { [PLAN]: widened, 'src/cart.js': '' }, ['MAJOR plan-weakened']],
    ['the same with a deviation', { [PLAN]: widened, 'src/cart.js': '', [SUMMARY]: deviation }, []],
    [
      'a deleted plan',
      { [PLAN]: null, 'src/greet.js': GREET },
      ['MAJOR plan-required', 'MAJOR plan-weakened'],
    ],
    ['the plan carried out', { 'src/greet.js': GREET }, []],
    ['only a new plan', { 'phases/02-next/PLAN.md': planText() }, []],
  ])('%s', async (_, changes, expected) => {
    const result = await gate(changedRepository(base, changes));
    expect(rulesOf(result)).toEqual(expected);
    expect(result.verdict).toBe(expected.length > 0 ? 'FAIL' : 'PASS');
  });

  test('uncommitted work counts', async () => {
    const repo = repository(base).write({
      'test/cart.test.js': TESTS.replace(/test\('ref.*\n/, ''),
    });
    expect(placesOf(await gate(repo))).toEqual(['MAJOR tests-removed test/cart.test.js:2']);
  });
});

test('a project in a sub-folder answers for its own files, and for those that it protects', async () => {
  const settings = { sensors: { test: 'node --version' }, scope: { protected: ['../db/'] } };
  const repo = changedRepository(
    { [`web/${CONFIG}`]: settings, [`web/${PLAN}`]: APPROVED, 'api/a.test.js': TESTS },
    { [`web/${PLAN}`]: null, 'web/src/greet.js': GREET, 'api/a.test.js': null, 'db/a.sql': 'a\n' },
  );
  const result = await gate(repo, '-C', 'web');
  expect(placesOf(result)).toEqual([
    'MAJOR protected-path db/a.sql:1',
    `MAJOR plan-weakened web/${PLAN}:1`,
  ]);
  expect(result.notes).toContain('The change rules did not examine 1 changed file outside `web`.');
});

test('a key outlasts other pushes and the merge queue, but not another edit', async () => {
  const skipped = TESTS.replace("test('ref", "test.skip('ref");
  const pr = await pullRequest(
    { ...project(undefined, { scope: { protected: ['logo.png'] } }), 'a.test.js': TESTS },
    { 'a.test.js': skipped, 'logo.png': Uint8Array.of(0, 1) },
  );
  const keysOf = ({ result }) => result.findings.map(({ key }) => key);
  const first = await pr.run();
  expect(placesOf(first.result)).toEqual([
    `MAJOR tests-skipped a.test.js:${lineOf(skipped, 'skip')}`,
    'MAJOR protected-path logo.png:1',
  ]);

  pr.push({ 'a.test.js': `// Cart\n${skipped}` });
  pr.advanceBase({ 'README.md': 'New\n' });
  expect(keysOf(await pr.runInQueue())).toEqual(keysOf(first));

  pr.push({ 'a.test.js': TESTS.replace('test', 'test.skip'), 'logo.png': Uint8Array.of(0, 2) });
  const later = keysOf(await pr.run());
  expect(new Set([...later, ...keysOf(first)]).size).toBe(4);
});

test.each([
  ['renovate[bot]', 'PASS'],
  ['author', 'FAIL'],
])('a change by %s with no plan gives %s', async (author, verdict) => {
  const plans = { requiredFor: ['src/'], exemptAuthors: ['renovate[bot]'] };
  const pr = await pullRequest(
    project(undefined, { plans }),
    { 'src/greet.js': GREET },
    { author },
  );
  expect((await pr.run()).outputs.verdict).toBe(verdict);
});

test('a skip is seen in a test file that holds a NUL', async () => {
  const tests = `// \0\nconst separator = '\0';\n${TESTS}`;
  const repo = changedRepository(
    { ...project(), 'a.test.js': tests },
    { 'a.test.js': tests.replace("test('refunds", "test.skip('refunds") },
  );
  expect(placesOf(await gate(repo))).toEqual(['MAJOR tests-skipped a.test.js:4']);
});

test.each([
  ['a.test.ts', "it('a', () => b());", 'it', 'xit'],
  ['a.test.tsx', "it('a', () => b(<p>lib/*.ts</p>));", 'it', 'xit'],
  ['test_a.py', 'def test_a(): b()', 'b()', 'pytest.skip(); b()'],
  ['a_test.go', 'func TestA(t *testing.T) { b() }', 'b()', 't.Skip(); b()'],
  ['a.rs', '#[test] fn a() { b() }', 'fn', '#[ignore] fn'],
  ['ATest.java', 'class A { @Test void a() { b(); } }', 'void', '@Disabled void'],
  ['ATest.kt', 'class A { @Test fun a() { b() } }', 'fun', '@Disabled fun'],
  ['a_spec.rb', "it('a') { b }", 'it', 'xit'],
])('the bundle has the grammar for %s', async (path, code, from, to) => {
  const repo = changedRepository(
    { ...project(), [path]: `${code}\n` },
    { [path]: `${code.replace(from, to)}\n` },
  );
  expect(placesOf(await gate(repo))).toEqual([`MAJOR tests-skipped ${path}:1`]);
});
