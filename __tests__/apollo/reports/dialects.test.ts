import { gistOf, reported } from '../../support/reports.js';

const files = Object.fromEntries(
  [
    'app/(shop)/[id]/page.test.js',
    'app/(admin)/[id]/page.test.js',
    'queue/drain_test.go',
    'stack/drain_test.go',
    'src/lib.rs',
    'test/sum.cpp',
    'test/cart_test.dart',
    'tests/CartTest.php',
    'tests/test_cart.py',
    'web/package.json',
    'web/tests/test_cart.py',
  ].map((path) => [path, '']),
);
const suite = (attributes, ...cases) => `<testsuite ${attributes}>${cases.join('')}</testsuite>`;
const one = (attributes, inner = '') => `<testcase ${attributes}>${inner}</testcase>`;
const FAILURE = '<failure message="no"/>';
const GREEN = suite('name="a"', one('name="adds"'));
const RED = suite('name="a"', one('name="adds"', FAILURE));

const attempts = (name, classname, ...inners) =>
  suite(
    `name="${classname}"`,
    ...inners.map((x) => one(`classname="${classname}" name="${name}"`, x)),
  );

describe('JUnit, as its writers mean it', () => {
  test.each([
    [
      'Gradle: a retry that passes',
      attempts('sums()', 'a.Cart', FAILURE, FAILURE, ''),
      ['flaky sums()'],
    ],
    [
      'Gradle: a retry that is skipped',
      attempts('sums()', 'a.Cart', FAILURE, '<skipped/>'),
      ['failed sums()'],
    ],
    [
      'Gradle: parameters with one title',
      attempts('[1] true', 'a.Cart', FAILURE, ''),
      ['failed [1] true'],
    ],
    ['a failure after a pass', attempts('sums()', 'a.Cart', '', FAILURE), ['failed sums()']],
    [
      'Vitest: two tests with one title',
      attempts('adds', 'a.test.ts', FAILURE, ''),
      ['failed adds'],
    ],
    [
      'jest-junit: two tests with one title',
      suite(
        'name="a"',
        one('classname="a b" name="a b"', FAILURE),
        one('classname="a b" name="a b"'),
      ),
      ['failed b'],
    ],
    [
      'Surefire: every rerun fails',
      suite('name="a" failures="3"', one('name="adds"', `${FAILURE}<rerunFailure/><rerunError/>`)),
      ['failed adds'],
    ],
    [
      'nextest: a flaky test',
      suite(
        'name="a"',
        one(
          'classname="a" name="cart::adds"',
          '<flakyError><system-out>panicked at src/lib.rs:3:5:</system-out></flakyError>',
        ),
      ),
      ['flaky adds'],
    ],
    [
      'nextest: the panic is in the output',
      suite(
        'name="a"',
        one(
          'classname="a" name="cart::adds"',
          "<failure type='test failure'/><system-err>thread 'adds' panicked at src/lib.rs:3:5:\nno</system-err>",
        ),
      ),
      ['failed adds', 'error src/lib.rs:3'],
    ],
    [
      'gotestsum: a file of the package',
      attempts(
        'TestDrain',
        'a.test/shop/stack',
        '<failure message="Failed">  drain_test.go:14: no</failure>',
      ),
      ['failed TestDrain', 'error stack/drain_test.go:14'],
    ],
    [
      "gotestsum: a linker's warning counts as an error",
      `<testsuites errors="2">${suite('name="a"', '<properties><property name="go.version"/></properties>', one('name="TestA"'))}</testsuites>`,
      [],
    ],
    [
      'a header alone counts a failure, beside a flaky suite',
      `<testsuites>${suite('name="a" failures="1"', one('name="a"', '<flakyFailure/>'))}${suite('name="b" errors="1"')}</testsuites>`,
      ['failed 1 test that the report counts as failed', 'flaky a'],
    ],
    [
      'a header counts no failure',
      suite('tests="0" failures="0"', one('name="adds"', FAILURE)),
      ['failed adds'],
    ],
    ['a header counts no test', suite('tests="0"', one('name="adds"')), []],
    ['a header alone counts passes', suite('tests="3" skipped="1"'), []],
    ['a header alone counts skips', suite('tests="3" skipped="1" disabled="2"'), ['none ran']],
    [
      'jest-junit: a file that does not load',
      suite('name="a.test.js" errors="1"', '<error>SyntaxError</error>'),
      ['failed a.test.js'],
    ],
    [
      'CTest: a disabled test',
      suite('name="a"', one('name="adds" classname="adds" status="disabled"')),
      ['skipped adds', 'none ran'],
    ],
    [
      'CTest: the place is in the output',
      suite(
        'name="a"',
        one(
          'name="adds" status="fail"',
          '<failure message="Failed"/><system-out>/ci/test/sum.cpp:9: no</system-out>',
        ),
      ),
      ['failed adds', 'error test/sum.cpp:9'],
    ],
    [
      'a status alone says that it failed',
      suite('name="a" failures="1"', one('name="adds" status="FAILED"')),
      ['failed adds'],
    ],
    [
      'GoogleTest: DISABLED_',
      suite('name="a"', one('name="DISABLED_b" status="notrun" result="suppressed"')),
      ['skipped DISABLED_b', 'none ran'],
    ],
    [
      'GoogleTest: GTEST_SKIP',
      suite('name="a"', one('name="b" status="run" result="skipped"')),
      ['skipped b', 'none ran'],
    ],
    [
      'GoogleTest: two failures of one test',
      suite(
        'name="a"',
        one(
          'name="b" status="run"',
          '<failure>test/sum.cpp:4\nno</failure><failure>test/sum.cpp:5\nno</failure>',
        ),
      ),
      ['failed b', 'error test/sum.cpp:4', 'error test/sum.cpp:5'],
    ],
    [
      'doctest',
      suite('name="a"', one('name="b"', '<failure>test/sum.cpp(7):\nno</failure>')),
      ['failed b', 'error test/sum.cpp:7'],
    ],
    [
      'Dart',
      suite('name="a"', one('name="b"', '<failure>no\ntest/cart_test.dart 12:5  main</failure>')),
      ['failed b', 'error test/cart_test.dart:12'],
    ],
    [
      'pytest: an expected failure has run',
      suite('name="pytest"', one('name="b"', '<skipped type="pytest.xfail"/>')),
      ['skipped b'],
    ],
    [
      'pytest: lines count from 0',
      suite('name="pytest"', one('name="b" file="tests/test_cart.py" line="0"', FAILURE)),
      ['failed b', 'error tests/test_cart.py:1'],
    ],
    [
      'PHPUnit: nested suites',
      suite(
        'name="all"',
        suite(
          'name="CartTest"',
          one(
            'name="testB" file="/app/tests/CartTest.php" line="5"',
            '<failure>no\n\n/app/tests/CartTest.php:8</failure>',
          ),
        ),
      ),
      ['failed testB', 'error tests/CartTest.php:8'],
    ],
    [
      'PHPUnit: a risky test',
      suite(
        'name="a" errors="1"',
        one('name="b"', '<error type="PHPUnit\\Framework\\RiskyTestError"/>'),
      ),
      [],
    ],
    [
      'Node: only a todo',
      `<testsuites>${one('name="b" classname="test"', '<skipped type="todo"/><failure/>')}</testsuites>`,
      ['skipped b', 'none ran'],
    ],
    [
      'Ruff',
      suite(
        'name="/ci/tests/test_cart.py"',
        one('name="org.ruff.F401"', '<failure message="unused">line 2, col 8, unused</failure>'),
      ),
      ['error tests/test_cart.py:2'],
    ],
    ...[
      'at go (/ci/app/(shop)/[id]/page.test.js:2:1)',
      'at /ci/app/(shop)/[id]/page.test.js:2:1',
      ' ❯ app/(shop)/[id]/page.test.js:2:1',
    ].map((frame) => [
      frame,
      suite('name="a"', one('name="b"', `<failure>${frame}</failure>`)),
      ['failed b', 'error app/(shop)/[id]/page.test.js:2'],
    ]),
    [
      'HTML in a message',
      suite('name="a"', one('name="adds"', '<failure>a&nbsp;b ]]></failure>')),
      ['failed adds'],
    ],
  ])('%s', async (_, report, gist) => {
    expect(gistOf(await reported({ 'r.xml': report }, { files }))).toEqual(gist);
  });

  test('attempts stand if the run failed for no other reason', async () => {
    const retried = attempts('TestA', 'shop', FAILURE, '');
    const gist = async (written) => gistOf(await reported(written, { exitCode: 1 }));
    expect(await gist({ 'a.xml': retried })).toEqual(['failed TestA']);
    expect(await gist({ 'a.xml': retried, 'b.xml': RED })).toEqual(['failed adds', 'flaky TestA']);
  });

  test.each([
    [
      'gotestsum',
      'TestA',
      '=== FAIL: shop TestA (0.00s)\n--- FAIL: TestA (0.00s)\nFAIL\n\nDONE 2 runs, 2 tests, 1 failure in 1s\n',
    ],
    [
      'Gradle',
      'sums()',
      'Cart > sums() FAILED\n    AssertionError at Cart.java:3\n\n2 tests completed, 1 failed\n\nBUILD SUCCESSFUL in 1s\n',
    ],
  ])('the attempt that %s printed is no failure', async (_, name, log) => {
    const facts = await reported({ 'a.xml': attempts(name, 'shop', FAILURE, '') }, { log });
    expect([gistOf(facts), facts.objection?.certain ?? false]).toEqual([[`flaky ${name}`], false]);
  });

  test('a pass in another report mends nothing', async () => {
    const written = {
      'a.xml': attempts('b', 'a.Cart', FAILURE),
      'b.xml': attempts('b', 'a.Cart', ''),
    };
    expect(gistOf(await reported(written))).toEqual(['failed b']);
  });

  test('no test ran only if none did in any report, and never for a linter', async () => {
    const empty = { 'a.xml': '<testsuites/>' };
    expect(gistOf(await reported(empty))).toEqual(['none ran']);
    expect(gistOf(await reported({ ...empty, 'b.xml': GREEN }))).toEqual([]);
    expect(gistOf(await reported(empty, { areOfLinter: true }))).toEqual([]);
  });

  test("paths start from the report's package", async () => {
    const report = suite(
      'name="pytest"',
      one('classname="tests.test_cart" name="b"', '<failure>tests/test_cart.py:4: no</failure>'),
    );
    const { tests, diagnostics } = await reported({ 'web/out/r.xml': report }, { files });
    expect([tests[0].file, diagnostics[0].path]).toEqual(Array(2).fill('web/tests/test_cart.py'));
  });

  const named = `<?xml version="1.0"?>${RED.replace('adds', 'ação')}`;
  test.each([
    ['a blank first line', `\r\n  ${named}`],
    ['a byte order mark', `\ufeff${named}`],
    ['UTF-16 without a mark', Buffer.from(named, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\ufeff\n${named}`, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(named.replace('?>', ' encoding="ISO-8859-1"?>'), 'latin1')],
  ])('%s', async (_, report) => {
    expect(gistOf(await reported({ 'r.xml': report }))).toEqual(['failed ação']);
  });
});

describe('the files of a glob or folder', () => {
  test.each([
    ['testng-results.xml', '<testng-results/>', []],
    ['a-output.txt', 'Tests run: 1', []],
    ['empty.dumpstream', '', []],
    ['summary.json', '{"passed":1}', []],
    ['TEST-b.xml', '', ['malformed out/TEST-b.xml']],
    ['TEST-b.xml', '<?xml version="1.0"?><testsu', ['malformed out/TEST-b.xml']],
    ['scan.sarif', '{"error":"no licence"}', ['malformed out/scan.sarif']],
  ])('%s with %j, beside a report', async (name, text, gist) => {
    const written = { 'out/TEST-a.xml': GREEN, [`out/${name}`]: text };
    expect(gistOf(await reported(written, { patterns: ['out/*'] }))).toEqual(gist);
  });

  test('side files alone are no report', async () => {
    const facts = await reported({ 'out/a.xml': '<failsafe-summary/>' }, { patterns: ['out'] });
    expect(gistOf(facts)).toEqual(['malformed out/a.xml']);
  });

  const GRADLE = 'app/build/test-results/test/a.xml';
  test.each([
    [GRADLE, '> Task :app:test UP-TO-DATE', true],
    [GRADLE, '> Task :app:testClasses UP-TO-DATE', false],
    [GRADLE, '> Task :lib:test UP-TO-DATE', false],
    [GRADLE, '> Task :app:test FAILED', false],
    ['bazel-testlogs/svc/a_test/test.xml', '//svc:a_test    (cached) PASSED in 0.1s', true],
    [
      'apps/api/junit.xml',
      '> nx run api:test  [existing outputs match the cache, left as is]',
      true,
    ],
    [
      'apps/api/junit.xml',
      '> nx run api:lint  [existing outputs match the cache, left as is]',
      false,
    ],
  ])('an untouched %s after %j', async (path, line, isRead) => {
    const facts = await reported(
      {},
      { files: { [path]: RED }, patterns: [path], log: `${line}\n` },
    );
    expect(gistOf(facts)).toEqual([isRead ? 'failed adds' : `stale ${path}`]);
  });
});

describe('SARIF', () => {
  const at = {
    physicalLocation: { artifactLocation: { uri: 'src/lib.rs' }, region: { startLine: 4 } },
  };
  const strict = { id: 'strict', defaultConfiguration: { level: 'error' } };
  const tool = { driver: { rules: [{ id: 'lax' }] }, extensions: [{ rules: [strict] }] };
  const override = { descriptor: { index: 0 }, configuration: { level: 'error' } };
  // The rules come last, as where keys are sorted.
  const log = (result, run) =>
    JSON.stringify({
      runs: [{ results: [] }, { results: [{ locations: [at], ...result }], tool, ...run }],
    });

  test.each([
    [{ level: 'Error' }, 'error'],
    [{ level: 'CRITICAL' }, 'error'],
    [{ level: 'error', kind: 'Fail', message: 'plain text' }, 'error'],
    [{ level: 'error', kind: 'review', suppressions: [] }, 'error'],
    [{ level: 'error', suppressions: [{ status: 'accepted' }, { status: 'rejected' }] }, 'error'],
    [{ rule: { id: 'strict' } }, 'error'],
    [{ rule: { index: 0, toolComponent: { index: 0 } } }, 'error'],
    [{ ruleId: 'strict/md5', level: null }, 'error'],
    [{ ruleId: 'lax' }, 'error', { invocations: [{ ruleConfigurationOverrides: [override] }] }],
    [{ ruleIndex: 0 }, 'warning'],
    [{ level: 'Warning', ruleId: 'strict' }, 'warning'],
    [{ level: 'Note' }, undefined],
    [{ kind: 'review' }, undefined],
  ])('%j is of level %s', async (...[result, level, run]) => {
    const facts = await reported({ 'r.sarif': log(result, run) }, { files });
    expect(gistOf(facts)).toEqual(level ? [`${level} src/lib.rs:4`] : []);
  });

  const notes = {
    toolConfigurationNotifications: [{ level: 'error', message: { text: 'No rules.' } }],
  };
  test.each([
    [{ executionSuccessful: false }, ['The analysis did not succeed.']],
    [{ executionSuccessful: false, ...notes }, ['The analysis did not succeed. No rules.']],
    [{ executionSuccessful: true, ...notes }, []],
  ])('an invocation with %j', async (invocation, messages) => {
    const report = JSON.stringify({ runs: [{ invocations: [invocation], results: null }] });
    const { diagnostics } = await reported({ 'r.sarif': report });
    expect(diagnostics.map(({ message }) => message)).toEqual(messages);
  });
});

test('a failure counts after any number of warnings, and the rest are counted', async () => {
  const results = Array.from({ length: 9000 }, (_, n) => ({
    message: { text: `${n} `.repeat(200) },
  }));
  const report = JSON.stringify({
    runs: [{ results: [...results, { level: 'error', message: 'Last.' }] }],
  });
  const facts = await reported({ 'r.sarif': report });
  expect(facts.diagnostics[0]).toMatchObject({ level: 'error', message: 'Last.' });
  expect(facts.omittedDiagnostics).toBeGreaterThan(0);
});
