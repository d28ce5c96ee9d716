import { Repository } from '../../support/repository.js';
import { run } from '../../support/sensors.js';

const SOURCES = {
  'src/sum.js': '',
  'src/my file.js': '',
  'tests/test_sum.py': '',
  'app/sum.py': '',
  'src/test/java/org/shop/CartTest.java': '',
  'a/util.js': '',
  'b/util.js': '',
};

const junit = (cases) =>
  `<?xml version="1.0"?>\n<testsuites><testsuite name="all">${cases}</testsuite></testsuites>`;
const failing = (trace, attributes = 'name="adds"', message = 'expected 3') =>
  junit(
    `<testcase ${attributes}><failure message="${message}"><![CDATA[${trace}]]></failure></testcase>`,
  );
const sarif = (results, rest = {}) =>
  JSON.stringify({ version: '2.1.0', runs: [{ results, ...rest }] });
const located = (uri, rest = {}) => ({
  message: { text: 'Bad.' },
  locations: [
    {
      physicalLocation: {
        artifactLocation: { uri, uriBaseId: 'SRC' },
        region: { startLine: 4, startColumn: 2 },
      },
    },
  ],
  ...rest,
});

/** The result of a sensor that writes `report` and then runs `then`. */
async function reporting(report, { then = 'true', ...settings } = {}) {
  const sensor = { command: `cp draft report; ${then}`, reports: ['report'], ...settings };
  return (await run({ test: sensor }, { files: { ...SOURCES, draft: report } })).result;
}

const places = ({ diagnostics }) =>
  diagnostics.map(({ level, path, line, column }) => `${level} ${path}:${line}:${column}`);

describe('JUnit', () => {
  test('a recorded failure stands although the command exits 0', async () => {
    const result = await reporting(
      failing('at sum (src/sum.js:3:9)', 'classname="math" name="adds"'),
    );
    expect(result).toMatchObject({
      status: 'PASS',
      failedTests: ['math › adds'],
      diagnostics: [
        { path: 'src/sum.js', line: 3, column: 9, level: 'error', message: 'expected 3' },
      ],
    });
    expect(result.reportProblems).toBeUndefined();
  });

  test.each([
    [
      'at eq (/x/node_modules/a/src/sum.js:1:1)\nat go (src/my file.js:7:2)\nat src/sum.js:9:1',
      'src/my file.js:7:2',
    ],
    [' ❯ src/sum.js:5:17', 'src/sum.js:5:17'],
    ['tests/test_sum.py:8: \n_ _ _\napp/sum.py:2: ZeroDivisionError', 'app/sum.py:2:null'],
    [
      'File "tests/test_sum.py", line 8, in test\nFile "app/sum.py", line 2, in sum',
      'app/sum.py:2:null',
    ],
    [
      '\tat org.junit.Assert.fail(Assert.java:89)\n\tat org.shop.CartTest.adds(CartTest.java:21)',
      'src/test/java/org/shop/CartTest.java:21:null',
    ],
  ])('finds the innermost frame of ours in %j', async (trace, place) => {
    expect(places(await reporting(failing(trace)))).toEqual([`error ${place}`]);
  });

  test('falls back on the place that the test declares', async () => {
    const result = await reporting(failing('', 'name="adds" file="src/sum.js" line="6"'));
    expect(places(result)).toEqual(['error src/sum.js:6:null']);
  });

  test('does not guess an ambiguous path', async () => {
    const result = await reporting(failing('at util.js:3:1'));
    expect(result).toMatchObject({
      diagnostics: [],
      failedTests: ['adds'],
      unlocated: ['adds: expected 3'],
    });
  });

  test('passes, skips and recovered flakes are no failures', async () => {
    const cases = [
      '',
      '<skipped/>',
      '<flakyFailure message="x"/>',
      '<skipped type="todo"/><failure/>',
    ];
    const result = await reporting(
      junit(cases.map((inner) => `<testcase name="a">${inner}</testcase>`).join('')),
    );
    expect(result).toMatchObject({ diagnostics: [], failedTests: [] });
  });

  test('failures that are only counted are not lost', async () => {
    const result = await reporting('<testsuite failures="1" errors="1"/>');
    expect(result.failedTests).toEqual(['2 tests that the report counts as failed']);
  });

  test('UTF-16, colour codes and secrets', async () => {
    const report = failing('\x1b[2mat src/sum.js:3:9', 'name="adds"', '&#27;[31mgot hunter2-horse');
    const result = await reporting(Buffer.from(`\ufeff${report}`, 'utf16le'), {
      env: { API_KEY: 'hunter2-horse' },
    });
    expect(result.diagnostics).toMatchObject([{ line: 3, message: 'got ***' }]);
  });

  test("what Node's runner both prints and reports is listed once", async () => {
    const tests = `import assert from 'node:assert';
      import { describe, it } from 'node:test';
      describe('math', () => {
        it('adds', () => assert.equal(1 + 1, 3));
        it('multiplies', () => assert.equal(2 * 2, 4));
      });`;
    const reporter = (name, to) => `--test-reporter=${name} --test-reporter-destination=${to}`;
    const command = `node --test ${reporter('junit', 'r.xml')}`;
    const { results } = await run(
      {
        quiet: { command, reports: ['r.xml'] },
        both: { command: `${command} ${reporter('spec', 'stdout')}`, reports: ['r.xml'] },
      },
      { files: { 'sum.test.mjs': tests } },
    );
    for (const result of results) {
      expect(result.failedTests).toEqual([expect.stringContaining('adds')]);
      expect(result.diagnostics).toMatchObject([{ path: 'sum.test.mjs', line: 4 }]);
      expect(result.diagnostics[0].message).toContain('2 == 3');
    }
  });
});

describe('SARIF', () => {
  test('levels come from the result, else its rule, else are warnings', async () => {
    const tool = {
      driver: { rules: [{ id: 'strict', defaultConfiguration: { level: 'error' } }] },
    };
    const results = [
      located('src/sum.js'),
      located('src/my%20file.js', { ruleId: 'strict' }),
      located('app/sum.py', { level: 'note' }),
      located('app/sum.py', { kind: 'pass' }),
      located('app/sum.py', { suppressions: [{ kind: 'inSource' }] }),
      located('app/sum.py', { baselineState: 'absent' }),
    ];
    const result = await reporting(sarif(results, { tool }));
    expect(places(result)).toEqual(['error src/my file.js:4:2', 'warning src/sum.js:4:2']);
    expect(result.diagnostics[0].message).toBe('Bad. (strict)');
  });

  test('a path starts from its base', async () => {
    const report = sarif([located('util.js')], { originalUriBaseIds: { SRC: { uri: 'b/' } } });
    expect(places(await reporting(report))).toEqual(['warning b/util.js:4:2']);
  });

  test('an error without a file keeps its message, and points at the report after exit code 0', async () => {
    const report = sarif([{ level: 'error', message: { text: 'No licence.' } }]);
    expect(await reporting(report, { then: 'false' })).toMatchObject({
      unlocated: ['No licence.'],
      diagnostics: [],
    });
    expect(places(await reporting(report))).toEqual(['error report:null:null']);
  });

  test('what the log has told is not repeated', async () => {
    const report = sarif(
      ['src/sum.js', 'app/sum.py'].map((uri) => located(uri, { level: 'error' })),
    );
    const result = await reporting(report, { then: 'echo "src/sum.js:4:2: error: Bad."; false' });
    expect(places(result)).toEqual(['error src/sum.js:4:2', 'error app/sum.py:4:2']);
  });
});

describe('problems', () => {
  test.each([
    ['', 'it is empty'],
    ['all good', 'it is neither JUnit XML nor SARIF'],
    [failing('x').slice(0, -15), 'unclosed tag'],
    ['<coverage/>', 'its root is <coverage>'],
    [sarif([]).slice(0, -2), 'it is cut short'],
    [`${sarif([])}\n${sarif([])}`, 'it is not valid JSON'],
    ['{"tests":[]}', 'it has no `runs`'],
    [sarif([null]), 'it does not follow SARIF 2.1'],
  ])('%j is malformed', async (report, detail) => {
    expect((await reporting(report)).reportProblems).toEqual([
      { report: 'report', problem: 'malformed', detail: expect.stringContaining(detail) },
    ]);
  });

  test('a report that this run did not write is missing or stale, and is not read', async () => {
    const sensor = { command: 'true', reports: ['absent.xml', 'none/**/*.xml', 'old.xml'] };
    const { result } = await run({ test: sensor }, { files: { 'old.xml': failing('') } });
    expect(result.reportProblems.map(({ problem }) => problem)).toEqual([
      'missing',
      'missing',
      'stale',
    ]);
    expect(result.failedTests).toEqual([]);
  });

  test.each(['out/**/*.xml', '*/unit/*.xml', 'out'])(
    '`%s` reads the fresh files alone, from `cwd`',
    async (pattern) => {
      const named = (name) => failing('', `name="${name}"`);
      const folder = new Repository().write({
        'web/draft': named('new'),
        'web/out/unit/a.xml': named('new'),
        'web/out/unit/b.xml': named('old'),
      });
      const sensor = { command: 'cp -p draft out/unit/a.xml', cwd: 'web', reports: [pattern] };
      const { result } = await run({ test: sensor }, { folder });
      expect([result.failedTests, result.reportProblems]).toEqual([['new'], undefined]);
    },
  );

  test("an earlier attempt's report is stale", async () => {
    const sensor = {
      command: 'test -e r.xml || { cp draft r.xml; false; }',
      reports: ['r.xml'],
      retries: 1,
    };
    const { result } = await run({ test: sensor }, { files: { draft: failing('') } });
    expect(result).toMatchObject({ attempts: 2, reportProblems: [{ problem: 'stale' }] });
  });
});
