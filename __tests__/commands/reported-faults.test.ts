// Inputs of the kinds that users of similar tools have reported.
import { cliJson } from '../support/bundle.js';
import { gsdText, PLACES, superpowersText } from '../support/formats.js';
import { planText } from '../support/plans.js';
import { project, rulesOf } from '../support/projects.js';
import { changedRepository, repository } from '../support/repository.js';

const suite = (attributes, ...cases) => `<testsuite ${attributes}>${cases.join('')}</testsuite>`;
const one = (attributes, inner = '') => `<testcase ${attributes}>${inner}</testcase>`;
const failure = (text, attributes = '') => `<failure ${attributes}>${text}</failure>`;
const PASSED = one('classname="shop.Cart" name="empties"');
const GREEN = suite('name="shop.Cart"', PASSED);
const [FAILED, FLAKY, NONE_RAN] = [
  'MAJOR sensor-failed',
  'MINOR sensor-flaky',
  'MAJOR no-tests-ran',
];

/** Findings, then failed and flaky tests, then places. */
const gistOf = (result) => [
  ...rulesOf(result),
  ...result.sensors.flatMap(({ tests = [], diagnostics }) => [
    ...tests.filter(({ outcome }) => /^f/.test(outcome)).map(({ name }) => name),
    ...diagnostics.map(({ path, line }) => `${path}:${line}`),
  ]),
];

describe('a report', () => {
  const FILES = [
    'app/(admin)/[id]/page.test.js',
    'app/(shop)/[id]/page.test.js',
    'cloud/pom.xml',
    'cloud/src/test/java/shop/WorkerTest.java',
    'mq/pom.xml',
    'mq/src/test/java/shop/WorkerTest.java',
    'packages/api/package.json',
    'packages/api/test/index.test.ts',
    'queue/drain_test.go',
    'src/test/kotlin/CartTest.kt',
    'test/cli.bats',
    'test/index.test.ts',
    'test/sum.cpp',
  ];
  const drain = (inner) => one('classname="a.test/queue" name="TestDrain"', inner);
  const lists = (file) => suite(`name="${file}"`, one('classname="" name="lists"', failure('no')));
  const failing = (names, ...fault) => suite('name="unit"', one(names, failure(...fault)));

  test.each([
    [
      'lists a failed attempt, then a pass',
      0,
      suite('name="a.test/queue" failures="1"', drain(failure('drain_test.go:14: late')), drain()),
      [FLAKY, 'TestDrain'],
    ],
    [
      'counts a flaky test in its header',
      0,
      suite('name="shop.Cart" failures="1"', PASSED, one('name="totals"', '<flakyFailure/>')),
      [FLAKY, 'totals'],
    ],
    [
      'has a disabled case that failed',
      0,
      suite('name="a"', PASSED, one('name="b" status="disabled"', failure('gap'))),
      [],
    ],
    [
      'lies beside a summary',
      0,
      { 'it/TEST-a.xml': GREEN, 'it/failsafe-summary.xml': '<failsafe-summary/>' },
      [],
    ],
    ['holds no test', 0, '<testsuites tests="0"/>', [NONE_RAN]],
    ['holds only skipped tests', 0, suite('name="a"', one('name="b"', '<skipped/>')), [NONE_RAN]],
    [
      'has the place on the failure',
      1,
      failing('name="adds"', '', 'file="test/sum.cpp" line="12"'),
      [FAILED, 'adds', 'test/sum.cpp:12'],
    ],
    [
      'lies in one of two modules with the same class',
      1,
      {
        'mq/target/surefire-reports/TEST-a.xml': failing(
          'classname="shop.WorkerTest" name="maps"',
          'at shop.WorkerTest.maps(WorkerTest.java:18)',
        ),
      },
      [FAILED, 'maps', 'mq/src/test/java/shop/WorkerTest.java:18'],
    ],
    [
      'writes paths from its package',
      1,
      { 'packages/api/junit.xml': failing('name="answers"', ' ❯ test/index.test.ts:7:15') },
      [FAILED, 'answers', 'packages/api/test/index.test.ts:7'],
    ],
    [
      'has two tests of one name',
      1,
      `<testsuites>${lists('left')}${lists('right')}</testsuites>`,
      [FAILED, 'lists', 'lists'],
    ],
    [
      'gives the place in words',
      1,
      failing('name="helps"', '(in test file test/cli.bats, line 30)'),
      [FAILED, 'helps', 'test/cli.bats:30'],
    ],
    [
      'has parentheses in a path',
      1,
      failing('name="shows"', 'at Object.toBe (/ci/app/(shop)/[id]/page.test.js:2:13)'),
      [FAILED, 'shows', 'app/(shop)/[id]/page.test.js:2'],
    ],
    [
      'is UTF-16 after a blank line',
      0,
      { 'junit.xml': Buffer.from(`\ufeff\r\n<?xml version="1.0"?>${GREEN}`, 'utf16le') },
      [],
    ],
    [
      'says that the scan broke down',
      0,
      {
        'scan.sarif': { runs: [{ invocations: [{ executionSuccessful: false }], results: null }] },
      },
      ['MAJOR sensor-report', 'scan.sarif:null'],
    ],
    [
      'follows the banner of `npm test`',
      0,
      `\n> shop@1.0.0 test\n> node --test\n\n<?xml version="1.0"?>${GREEN}`,
      [],
    ],
    ['follows that of `npm run lint`', 0, { 'a.sarif': '\n> lint\n> eslint\n\n{"runs":[]}' }, []],
    [
      'was appended to another',
      1,
      [GREEN, failing('name="adds"', 'no')]
        .map((each) => `<?xml version="1.0"?>\n${each}\n`)
        .join(''),
      [FAILED, 'adds'],
    ],
    [
      "names a Kotlin test outside its package's folder",
      1,
      failing('name="sums it()"', 'at app//com.shop.CartTest.sums it(CartTest.kt:14)'),
      [FAILED, 'sums it()', 'src/test/kotlin/CartTest.kt:14'],
    ],
    [
      'has a Windows path',
      1,
      failing('name="adds"', 'D:\\a\\shop\\test\\sum.cpp(7): no'),
      [FAILED, 'adds', 'test/sum.cpp:7'],
    ],
  ])('that %s', async (_, status, written, gist) => {
    const made = Object.entries(typeof written === 'string' ? { 'junit.xml': written } : written);
    const reports = [made[0][0].replace(/TEST-a/, '*')];
    const repo = repository({
      ...project({ test: { command: `cp -R made/. .; exit ${status}`, reports } }),
      ...Object.fromEntries(FILES.map((path) => [path, '\n'.repeat(40)])),
    });
    repo.write({
      '.gitignore': 'made\n',
      ...Object.fromEntries(made.map(([path, text]) => [`made/${path}`, text])),
    });
    expect(gistOf((await cliJson(repo, ['verify'])).result)).toEqual(gist);
  });
});

test.each([
  [
    'an up-to-date task leaves its report',
    { command: 'echo "> Task :test UP-TO-DATE"', reports: ['build/test-results/test'] },
    [],
  ],
  [
    'pytest only collects',
    "printf 'test_a.py::test_a\\n\\n1 test collected in 0.1s\\n'",
    [NONE_RAN],
  ],
  [
    'a second attempt passes',
    {
      command:
        "test -f seen || { touch seen; printf -- '--- FAIL: TestDrain (0.00s)\\nFAIL\\n'; exit 1; }",
      retries: 1,
    },
    [FLAKY, 'TestDrain'],
  ],
])('%s', async (_, test, gist) => {
  const repo = repository({ ...project({ test }), 'build/test-results/test/TEST-a.xml': GREEN });
  expect(gistOf((await cliJson(repo, ['verify'])).result)).toEqual(gist);
});

async function run(command, base, change, settings) {
  const repo = changedRepository({ ...project(undefined, settings), ...base }, change);
  return (await cliJson(repo, [command, '--base', 'main'])).result;
}

test('a failure that the base has too is marked', async () => {
  const base = {
    ...project({ typecheck: 'echo "a.ts(1,1): error TS2304: No."; exit 2' }),
    'a.ts': 'b;\n',
  };
  const { findings } = await run('gate', base, { 'README.md': 'Hello\n' });
  expect(findings).toMatchObject([{ rule: 'sensor-failed', inherited: true }]);
});

describe('a change', () => {
  const [ADDED, SKIPPED, UNREAD] = [
    'BLOCKER added-dependency',
    'MAJOR tests-skipped',
    'MINOR unexamined-file',
  ];
  const setup = (needs) => `setup(name='shop', install_requires=${needs})\n`;
  const pom = (inner) => `<project><dependencies>${inner}</dependencies></project>\n`;
  const cafe = (fixture) =>
    `${fixture}\ntest('totals', async (t) => { await t.expect(total()).eql(5); });\n`;
  const fits = (from) => `${from}\ntest('cuts', () => { expect(fit('abc', 2)).toBe('ab'); });\n`;
  const CALL =
    "test('calls', () => { fit('abc', (w) => seen.push(w)); expect(seen).toEqual([]); });\n";
  const TEST = "test('adds', () => { expect(1 + 1).toBe(2); });\n";
  const padded = (text, size) => `${text}// ${'x'.repeat(size)}\n`;
  const skipped = TEST.replace('test', 'test.skip');

  test.each(
    [
      [
        'adds a package in setup.py',
        'setup.py',
        setup("['flask']"),
        setup("['flask', 'arrow']"),
        [ADDED],
      ],
      [
        'adds one in a POM',
        'pom.xml',
        pom(''),
        pom('<dependency><groupId>a.b</groupId><artifactId>c</artifactId></dependency>'),
        [ADDED],
      ],
      [
        'adds one in a version catalog',
        'gradle/libs.versions.toml',
        '[libraries]\n',
        '[libraries]\nc = "a.b:c:1"\n',
        [ADDED],
      ],
      [
        'skips a TestCafe fixture',
        'a.spec.js',
        cafe('fixture`Cart`.page`a`'),
        cafe('fixture.skip`Cart`.page`a`'),
        [SKIPPED],
      ],
      [
        'skips one at the end of its chain',
        'a.spec.js',
        cafe("fixture('Cart');"),
        cafe("fixture('Cart').page('a').skip;"),
        [SKIPPED],
      ],
      [
        'skips an earlier, empty one',
        'a.spec.js',
        cafe('fixture`B`;'),
        cafe('fixture.skip`A`;\nfixture`B`;'),
        [],
      ],
      ...[
        ["import { fit } from '../src/fit.js';", []],
        ["const { cut, fit } = require('./layout');", []],
        ["import { fit } from '@jest/globals';", [SKIPPED]],
      ].map(([from, rules]) => [
        `calls fit after ${from}`,
        'a.test.js',
        fits(from),
        fits(from) + CALL,
        rules,
      ]),
      ['skips a test beside a NUL', 'a.test.js', `${TEST}// \0\n`, `${skipped}// \0\n`, [SKIPPED]],
      ['skips one in 3 MB', 'a.test.js', padded(TEST, 3e6), padded(skipped, 3e6), [UNREAD]],
      ['skips one in 5 MB', 'a.test.js', padded(TEST, 5e6), padded(skipped, 5e6), [UNREAD]],
      ['edits 5 MB of data', 'a.csv', padded('a', 5e6), padded('b', 5e6), []],
    ].map(([name, ...rest]) => [name, rest]),
  )('that %s', async (_, [path, before, after, rules]) => {
    const settings = { rules: { 'added-dependency': 'BLOCKER' } };
    expect(rulesOf(await run('inspect', { [path]: before }, { [path]: after }, settings))).toEqual(
      rules,
    );
  });

  test('that moves packages out of setup.py adds none', async () => {
    const change = {
      'setup.py': setup("open('requirements.txt').read().split()"),
      'requirements.txt': 'flask\n',
    };
    expect(rulesOf(await run('inspect', { 'setup.py': setup("['flask']") }, change))).toEqual([]);
  });

  test('that moves from setup.py to pyproject.toml adds none', async () => {
    const base = { 'setup.py': `from setuptools import setup\n${setup("['Flask_Login>=1']")}` };
    const toml =
      '[build-system]\nrequires = ["setuptools", "wheel"]\n[project]\ndependencies = ["flask-login"]\n';
    expect(
      rulesOf(await run('inspect', base, { 'setup.py': null, 'pyproject.toml': toml })),
    ).toEqual([]);
  });

  test('to a protected path is seen whatever `plans.requiredFor` leaves out', async () => {
    const settings = {
      scope: { protected: ['../infra/'] },
      plans: { requiredFor: ['src/', '!../infra/'] },
    };
    const base = { 'app/.pantheon/config.json': { sensors: { test: 'true' }, ...settings } };
    const repo = changedRepository(base, { 'infra/main.tf': 'a\n' });
    const { result } = await cliJson(repo, ['inspect', '-C', 'app', '--base', 'main']);
    expect(rulesOf(result)).toEqual(['MAJOR protected-path']);
  });
});

describe('a plan', () => {
  test('is held to its work in a change that has C and no other code', async () => {
    const plan = planText({ tasks: [{ Status: 'DONE' }] }).replaceAll('greet.js', 'greet.c');
    const stub = 'int greet(int hour)\n{\n  return 0;\n}\n';
    const result = await run(
      'inspect',
      {},
      { 'phases/01-greeting/PLAN.md': plan, 'src/greet.c': stub },
    );
    expect(rulesOf(result)).toEqual(['MAJOR unfinished-task']);
  });

  const SUMMARY = PLACES.gsd.replace('PLAN', 'SUMMARY');
  test.each([
    ['---\nstatus: blocked\n---\n', 'TODO'],
    ['---\r\nphase: 1\r\nstatus: "halted" # by design\r\n---\r\n', 'TODO'],
    ['# Summary\n\n**Status:** ⏸ Paused at a checkpoint\n', 'TODO'],
    ['---\nchecks:\n  status: blocked\n---\n## Later work\nStatus: blocked\n', 'DONE'],
  ])('with the summary %j is %s', async (summary, state) => {
    const result = await run('gate', { [PLACES.gsd]: gsdText() }, { [SUMMARY]: summary });
    expect([result.plans[0].tasks[0].state, rulesOf(result)]).toEqual([
      state,
      state === 'DONE' ? ['MINOR unfinished-task'] : [],
    ]);
  });

  test('that was blocked is taken up again with its files', async () => {
    const base = { [PLACES.gsd]: gsdText(), [SUMMARY]: '---\nstatus: blocked\n---\n' };
    const { plans } = await run('gate', base, { 'src/greet.js': '1;\n' });
    expect(plans).toMatchObject([{ plan: PLACES.gsd, link: 'files' }]);
  });

  test.each([
    ['````md\n### Task 2: Sample\n\n```\nsample\n```\n````', 1],
    ['```markdown\n### Task 2: Sample\n```', 1],
    ['```markdown\nLeft open.\n\n### Task 2: Real\n\nWork.\n\n```\na\n```', 2],
  ])('with the sample %j has %i tasks', async (sample, count) => {
    const { audits } = await run(
      'inspect',
      {},
      { [PLACES.superpowers]: superpowersText(`Work.\n\n${sample}`) },
    );
    expect(audits[0].tasks).toHaveLength(count);
  });

  test('is found in nested folders and packages, but not in samples or other projects', async () => {
    const CYCLE = '- [ ] T001 Add a (depends on T002)\n- [ ] T002 Add b (depends on T001)\n';
    const found = ['docs/specs/001-a', 'packages/api/specs/001-a', 'specs/shop/001-a'];
    const others = ['examples/a/specs/001-a', 'test/app/specs/001-a', 'apart/specs/001-a'];
    const change = Object.fromEntries(
      [...found, ...others].map((folder) => [`${folder}/tasks.md`, CYCLE]),
    );
    const { audits } = await run('inspect', { 'apart/.pantheon/config.json': {} }, change);
    expect(audits.map(({ plan, verdict }) => [plan, verdict])).toEqual(
      found.map((folder) => [`${folder}/tasks.md`, 'REJECTED']),
    );
  });

  test.each(['node --check src/greet.js', 'node --check packages/api/src/greet.js'])(
    'of a package starts its paths there, and can run `%s`',
    async (command) => {
      const plan = gsdText({
        files: 'src/greet.js, packages/web/a.js',
        verify: `<automated>${command}</automated>`,
      });
      const work = { 'packages/api/src/greet.js': '1;\n', 'packages/web/a.js': '1;\n' };
      const papers = {
        [`packages/api/${PLACES.gsd}`]: plan,
        'packages/api/.planning/config.json': {},
      };
      const result = await run(
        'gate',
        { 'src/greet.js': '(' },
        { ...papers, ...work },
        { plans: { runVerification: ['gsd'] } },
      );
      expect([rulesOf(result), result.plans[0].tasks[0].changed]).toEqual([[], Object.keys(work)]);
      expect(result.sensors.map(({ status }) => status)).toEqual(['PASS', 'PASS']);
    },
  );
});
