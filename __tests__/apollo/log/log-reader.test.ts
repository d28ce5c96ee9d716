import { DIAGNOSTICS_LIMIT } from '../../../src/apollo/log/paths.js';
import { observe } from './cases.js';

const numbered = (count, line) => Array.from({ length: count }, (_, n) => line(n + 1));
const steps = (count) => numbered(count, (n) => `step ${n}`);
const read = (lines, options = {}) => observe({ stdout: lines.join('\n'), ...options });
const places = ({ diagnostics }) => diagnostics.map((d) => `${d.level} ${d.path}:${d.line}`);

describe('the digest', () => {
  test('keeps a short output whole, and its streams apart', () => {
    const observation = read(steps(49), { stderr: 'note\n', exitCode: 0 });
    expect(observation).toMatchObject({ stdout: steps(49), stderr: ['note'] });
  });

  test('keeps the first ten and last five lines of a long one', () => {
    expect(read(steps(9000), { exitCode: 0 }).stdout).toEqual([
      ...steps(10),
      '[... 8985 lines truncated ...]',
      ...steps(9000).slice(-5),
    ]);
  });

  test('drops colours, separators, spinners and progress, and folds repeats', () => {
    const lines = [
      '\x1b[1;32mbuilding\x1b[0m\r',
      '-----------------',
      '⠋ resolving',
      '[=====>     ] 45%',
      'fetch 10%\rfetch 90%\rfetched',
      '\x1b]8;;https://example.com\x07link\x1b]8;;\x07',
      ...Array(70).fill('retrying'),
    ];
    expect(read(lines).stdout).toEqual([
      'building',
      'fetched',
      'link',
      'retrying [repeated 70 times]',
    ]);
  });

  test('counts what it cuts from a long line', () => {
    expect(read(['a'.repeat(1000), 'b'.repeat(2_000_000)]).stdout).toEqual([
      `${'a'.repeat(399)}… [601 characters cut]`,
      `${'b'.repeat(399)}… [at least 3,697 characters cut]`,
    ]);
  });

  test('keeps a failure and its values amid lines that only sound alarming', () => {
    const noise = numbered(4000, (n) => `ERROR: retry ${n} failed for job ${n.toString(36)}`);
    const failure = [
      '  ● cart › adds',
      '    expect(received).toBe(expected)',
      '    Expected: 6',
      '    Received: 2',
      '      at Object.<anonymous> (cart.test.js:7:3)',
    ];
    const { stdout } = read([...noise, ...failure, ...noise], { files: ['cart.test.js'] });
    expect(stdout).toEqual(expect.arrayContaining(failure));
  });

  test('keeps an error of no known format, with the lines after it', () => {
    const failure = ['FATAL: schema mismatch', 'wanted v4', 'found v3'];
    const { stdout } = read([...steps(5000), ...failure, ...steps(5000)]);
    expect(stdout).toEqual(expect.arrayContaining(failure));
  });
});

describe('locations', () => {
  const twins = ['packages/api/package.json', 'packages/ui/package.json'].flatMap((file) => [
    file,
    file.replace('package.json', 'src/a.ts'),
  ]);

  test('an ambiguous path keeps its message and gets no annotation', () => {
    const line = 'src/a.ts(3,1): error TS1005: oops';
    expect(read([...steps(99), line, ...steps(99)], { files: twins })).toMatchObject({
      diagnostics: [],
      unlocated: ['src/a.ts:3: error TS1005: oops'],
      stdout: expect.arrayContaining([line]),
    });
  });

  test.each([
    ['Yarn', ['[@app/ui]: src/a.ts(3,1): error TS1005: oops']],
    ['Yarn 1', ['> @app/ui', '$ tsc', 'src/a.ts(3,1): error TS1005: oops']],
    ['Lerna', ['@app/ui: src/a.ts(3,1): error TS1005: oops']],
    ['Nx', ['> nx run ui:check', 'src/a.ts(3,1): error TS1005: oops']],
    ['npm', ['src/a.ts(3,1): error TS1005: oops', 'npm error path /app/packages/ui']],
    ['docker build', ['#8 1.52 /app/packages/ui/src/a.ts(3,1): error TS1005: oops']],
  ])('%s tells which package failed', (_, lines) => {
    expect(places(read(lines, { files: twins }))).toEqual(['error packages/ui/src/a.ts:3']);
  });

  test('reports that take turns line by line are read apart', () => {
    const report = (line) => ['  ● adds', '    Error: no', `      at f (src/a.ts:${line}:1)`];
    const lines = report(1).flatMap((text, n) => [
      `packages/api test: ${text}`,
      `packages/ui test: ${report(2)[n]}`,
    ]);
    expect(places(read(lines, { files: twins }))).toEqual([
      'error packages/api/src/a.ts:1',
      'error packages/ui/src/a.ts:2',
    ]);
  });

  test.each([
    ['VSTest', '  Failed Shop.CartTests.Adds(n: 2) [< 1 ms]', ':line 12'],
    ['the testing platform', 'failed Shop.CartTests.Adds(n: 2) (1s 4ms)', ':12'],
  ])('`dotnet test` under %s names the test and its line', (_, title, position) => {
    const frame = `     at Shop.CartTests.Adds(Int32 n) in /src/tests/CartTests.cs${position}`;
    const lines = [title, '   Expected: 5', '   Actual:   4', frame];
    expect(read(lines, { files: ['tests/CartTests.cs'] })).toMatchObject({
      failedTests: ['Adds(n: 2)'],
      diagnostics: [{ path: 'tests/CartTests.cs', line: 12, message: 'Expected: 5\nActual:   4' }],
    });
  });

  test("PHPStan's table joins a wrapped message", () => {
    const rule = ' ------ ----------------------';
    const rows = ['  12     Method add() should', '         return int.', '  :30    Dead code.'];
    const lines = [rule, '  Line   Cart.php', rule, ...rows, rule, '', ' [ERROR] Found 2 errors'];
    expect(read(lines, { files: ['src/Cart.php'] }).diagnostics).toMatchObject([
      { path: 'src/Cart.php', line: 12, message: 'Method add() should return int.' },
      { path: 'src/Cart.php', line: 30, message: 'Dead code.' },
    ]);
  });

  test('Ginkgo 2 blames the assertion, not the spec', () => {
    const lines = [
      '• [FAILED] [0.001 seconds]',
      'Cart [It] adds',
      '/src/cart_test.go:15',
      '',
      '  [FAILED] Expected 3 to equal 4',
      '  In [It] at: /src/cart_test.go:17 @ 01/05/26 10:15:00.12',
      '-'.repeat(30),
    ];
    expect(read(lines, { files: ['cart_test.go'] })).toMatchObject({
      failedTests: ['adds'],
      diagnostics: [{ line: 17, message: '[FAILED] Expected 3 to equal 4' }],
    });
  });

  test.each([
    [
      'a row of tabs',
      ['/app/app/order.rb\t13\tCommand Injection\tShell text built near line 13\tHigh'],
      ['error app/order.rb:13'],
    ],
    [
      "each of pydocstyle's entries",
      [
        'shop.py:1 at module level:',
        '    D100: Missing',
        'shop.py:8 in public class `Cart`:',
        '    D101: Missing',
      ],
      ['error shop.py:1', 'error shop.py:8'],
    ],
    [
      'an error on a whole file beside a warning with a line',
      [
        'error file=Cart.scala message=Too long',
        'warning file=Cart.scala message=Name line=6 column=7',
      ],
      ['error Cart.scala:null', 'warning Cart.scala:6'],
    ],
    [
      "a path in Bazel's sandbox",
      ['/home/dev/.cache/bazel/0a1b/sandbox/2/execroot/__main__/svc/main.go:6:2: undefined: total'],
      ['error svc/main.go:6'],
    ],
    [
      "no file of a dependency in Bazel's sandbox",
      ['/home/dev/.cache/bazel/0a1b/execroot/__main__/external/svc/main.go:6:2: undefined: total'],
      [],
    ],
    [
      'a frame that Jest garbled after a route group',
      [
        '  ● shows',
        '    no',
        '      at Object.toBe (/srv/ci/app/(shop)../../../../../../[id]/page.test.js:2:13)',
      ],
      ['error app/(shop)/[id]/page.test.js:2'],
    ],
  ])('%s is located', (_, lines, expected) => {
    const pages = ['shop', 'admin'].map((group) => `app/(${group})/[id]/page.test.js`);
    const files = ['app/order.rb', 'shop.py', 'Cart.scala', 'svc/main.go', ...pages];
    expect(places(read(lines, { files })).toSorted()).toEqual(expected);
  });

  test("ESLint's row for a whole file has no line", () => {
    const lines = ['a.ts', '  0:0  error  Parsing error: no project holds this file'];
    expect(places(read(lines, { files: ['a.ts'] }))).toEqual(['error a.ts:null']);
  });

  test('a path that climbs out of an unknown build folder is found', () => {
    const lines = ['../src/a.c:3:1: error: no'];
    expect(places(read(lines, { files: ['src/a.c'] }))).toEqual(['error src/a.c:3']);
  });

  test('a compiler keeps its indented details deep inside a long log, and no later ones', () => {
    const errors = ['a.c:1:1: error: one', '  in detail', 'a.c:2:1: error: two', 'next step'];
    const lines = [...steps(3000), ...errors, '  unrelated error text', ...steps(99)];
    const { diagnostics } = read(lines, { files: ['a.c'] });
    expect(diagnostics.map(({ message }) => message)).toEqual(['one\nin detail', 'two']);
  });

  test('each expectation that a Jasmine spec failed has its location', () => {
    const report = (line) => ['  Message:', '    no', '  Stack:', `        at f (a.js:${line}:1)`];
    const lines = ['Failures:', '1) adds', ...report(7), ...report(8)];
    expect(places(read(lines, { files: ['a.js'] }))).toEqual(['error a.js:7', 'error a.js:8']);
  });

  test("a logger's tag is not taken for a task runner's label", () => {
    const lines = ['  ● adds', '    no', '      at f (a.js:1:1)', '[db] b.js:2:1: reconnecting'];
    expect(places(read(lines, { files: ['a.js', 'b.js'] }))).toEqual(['error a.js:1']);
    expect(read(['[db] Error: lost'], { files: [] }).unlocated).toBeUndefined();
  });

  test('a long diff keeps some of each side', () => {
    const diff = [
      ...numbered(30, (n) => `    - old ${n}`),
      ...numbered(30, (n) => `    + new ${n}`),
    ];
    const lines = ['  ● adds', '    differs', ...diff, '      at f (a.js:1:1)'];
    expect(read(lines, { files: ['a.js'] }).diagnostics[0].message).toBe(
      'differs\n- old 1\n- old 2\n- old 3\n+ new 1\n+ new 2\n+ new 3',
    );
  });

  test("a vendored package is a library, and a project's own `vendor` folder is not", () => {
    const files = ['vendor/acme/http/get.js', 'src/vendor/invoice.js', 'a.js'];
    const lines = ['  ● adds', '    no', ...files.map((file) => `      at f (${file}:1:1)`)];
    expect(places(read(lines, { files }))).toEqual(['error src/vendor/invoice.js:1']);
  });

  test('a passing run keeps its warnings and nothing else', () => {
    const lines = ['a.c:1:1: error: quoted by a test', 'a.c:2:1: warning: unused'];
    expect(places(read(lines, { files: ['a.c'], exitCode: 0 }))).toEqual(['warning a.c:2']);
  });

  test('warnings stay warnings when they alone fail the run', () => {
    const lines = ['a.py:1:0: C0114: Missing module docstring (missing-module-docstring)'];
    expect(places(read(lines, { files: ['a.py'], exitCode: 16 }))).toEqual(['warning a.py:1']);
  });

  test('a numbered list or a stray error hides nothing after it', () => {
    const lines = ['1) fetch', 'Error: cache is cold', 'fatal error: none', 'a.c:4:1: error: real'];
    expect(places(read(lines, { files: ['a.c'] }))).toEqual(['error a.c:4']);
  });

  test('past the limit, diagnostics are counted, and warnings give way to errors', () => {
    const warnings = numbered(DIAGNOSTICS_LIMIT + 5, (n) => `a.c:${n}:1: warning: unused`);
    const observation = read([...warnings, 'a.c:1:1: error: late'], { files: ['a.c'] });
    expect(observation.diagnostics).toHaveLength(DIAGNOSTICS_LIMIT);
    expect(observation.diagnostics[0]).toMatchObject({ level: 'error', message: 'late' });
    expect(observation.omittedDiagnostics).toBe(6);
  });
});

describe('whether no test ran', () => {
  const cargo = (passed) => `test result: ok. ${passed} passed; 0 failed; 0 ignored`;

  test.each([
    [true, ['No test files found, exiting with code 0']],
    [true, ['Tests:       3 skipped, 3 total']],
    [true, ['===== 2 skipped in 0.01s =====']],
    [true, ['1..0', '# tests 0', '# pass 0']],
    [true, ['1..1', '# tests 1', '# pass 0', '# skipped 1']],
    [true, ['0 examples, 0 failures']],
    [true, [cargo(0), cargo(0)]],
    [true, ['ok  \texample.com/a\t0.002s [no tests to run]']],
    [false, [cargo(2), cargo(0)]],
    [false, ['?   \texample.com/a\t[no test files]', 'ok  \texample.com/b\t(cached)']],
    [false, ['No tests found, exiting with code 0', 'Tests:       1 skipped, 4 passed, 5 total']],
    [false, ['No tests found', '1..2', 'ok 1', 'ok 2']],
    [false, ['  10 passing (4ms)']],
    [false, ['all good']],
    [false, []],
  ])('is %s of %j', (expected, lines) => {
    expect(read(lines, { exitCode: 0 }).ranNoTests ?? false).toBe(expected);
  });
});

test("esbuild's position counts below a message of several lines", () => {
  const stderr = [
    "✘ [ERROR] NG8001: 'app-cart' is not a known element:",
    '1. Import it.',
    '',
    '    src/app.html:4:0:',
    '      4 │ <app-cart />',
  ].join('\n');
  expect(observe({ stderr, files: ['src/app.html'] }).diagnostics).toMatchObject([
    { path: 'src/app.html', line: 4, message: "NG8001: 'app-cart' is not a known element:" },
  ]);
});

test('a Go timeout names the subtests that were running, and not their parents', () => {
  const stdout = [
    'panic: test timed out after 2s',
    '\trunning tests:',
    ...['TestA', 'TestB', 'TestB/GET_/users'].map((name) => `\t\t${name} (2s)`),
  ].join('\n');
  expect(observe({ stdout }).failedTests).toEqual(['TestA', 'users']);
});

test("a file's name after a compiler's line is no formatter's list", () => {
  const observation = read(['a.c:1:1: error: no', 'b.c'], { files: ['a.c', 'b.c'] });
  expect(places(observation)).toEqual(['error a.c:1']);
});
