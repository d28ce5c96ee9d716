import { buried, observe } from './cases.js';

const STAMP = '2026-01-05T10:15:07.1234567Z ';
const RULE = '='.repeat(70);

const RUNS = [
  [
    'Surefire 2',
    ['paysHalf'],
    ['paysHalf(org.ferry.FareTest)  Time elapsed: 0.02 sec  <<< FAILURE!', 'AssertionError: no'],
  ],
  [
    'Surefire 3, with Kotlin',
    ['a child pays half'],
    ['[ERROR] org.ferry.FareTest.a child pays half -- Time elapsed: 0.02 s <<< FAILURE!', 'no'],
  ],
  [
    "Surefire's summary alone",
    ['paysHalf', 'refunds'],
    ['[ERROR] Failures: ', '[ERROR]   FareTest.paysHalf:9 no', '[ERROR]   FareTest.refunds:12 no'],
  ],
  [
    'Gradle',
    ['a child pays half', 'hasStops', 'withInfo'],
    [
      'FareTest > a child pays half() FAILED',
      'RouteTest > hasStops(int) > [2] 2 FAILED',
      'RouteTest > withInfo(TestInfo) FAILED',
    ],
  ],
  [
    'Ant',
    ['paysHalf', 'refunds'],
    [
      '    [junit] Testcase: paysHalf took 0.004 sec',
      '    [junit] \tFAILED',
      '    [junit] expected:<350> but was:<700>',
      '    [junit] Testcase: refunds(org.ferry.FareTest):\tCaused an ERROR',
    ],
  ],
  ['unittest', ['test_half'], [RULE, 'FAIL: test_half (tests.FareTest.test_half)', '-'.repeat(70)]],
  ['nose', ['test_half'], [RULE, 'ERROR: tests.fare.test_half', '-'.repeat(70)]],
  ['pytest, cut short', ['test_half'], ['tests/test_fare.py::test_half FAILED   [ 50%]']],
  ['Go', ['TestHalf'], ['--- FAIL: TestHalf (0.00s)', '    fare_test.go:3: got 1, want 2']],
  ['RSpec', ['pays half'], ['Failures:', '', '  1) Fare pays half', '     Failure/Error: no']],
  ['Mocha', ['pays half'], ['  1 failing', '', '  1) fare', '       pays half:', '     Error: no']],
  ['Jest', ['pays half'], ['FAIL fare.test.js', '  ● fare › pays half', '', '    no']],
];

describe.each(RUNS)('%s names its failed tests', (_, tests, lines) => {
  const behind = (prefix) => ['starting', '', ...lines].map((line) => prefix + line).join('\n');

  test.each(['', STAMP, `test\tRun tests\t${STAMP}`, '[CI/test]   | '])('behind %j', (prefix) => {
    expect(observe({ stdout: behind(prefix) }).failedTests).toEqual(tests);
  });

  test.each(['app-1  | ', 'web:test: ', '@ferry/api: ', '#12 3.456 ', '[api] ', '[10:15:07] '])(
    'behind a timestamp and %j',
    (prefix) => {
      expect(observe({ stdout: behind(STAMP + prefix) }).failedTests).toEqual(tests);
    },
  );

  test('deep inside a long log', () => {
    expect(observe({ stdout: buried(Buffer.from(behind(STAMP))) }).failedTests).toEqual(tests);
  });
});

test('a long pytest report deep inside a log keeps its innermost frame and its error', () => {
  const frame = (name) => [`    def ${name}():`, '>       call()', '', `${name}.py:3: `];
  const report = (name) => [
    `_ ${name} _`,
    ...frame('test_fare'),
    '_ _ _ _ _ _ _ _',
    ...frame('fare'),
    '_ _ _ _ _ _ _ _',
    ...['    def tide():', '>       raise Late', 'E       Late: by an hour', '', 'tide.py:7: Late'],
  ];
  const lines = [
    '===== FAILURES =====',
    ...report('test_a_long_name'),
    ...report('test_another_one'),
  ];
  const stdout = buried(Buffer.from(lines.join('\n')));
  expect(observe({ stdout, files: ['test_fare.py', 'fare.py', 'tide.py'] })).toMatchObject({
    failedTests: ['test_a_long_name', 'test_another_one'],
    diagnostics: [{ path: 'tide.py', line: 7, message: 'Late: by an hour' }],
  });
});

test("ExUnit's later failures are found deep inside a long log", () => {
  const names = ['rounds a fare', 'waits for the tide'];
  const lines = names.flatMap((name, at) => [
    `  ${at + 1}) test ${name} (FerryTest)`,
    `     test/ferry_test.exs:${at + 4}`,
    '     Expected truthy, got false',
    '',
    '.....',
  ]);
  const stdout = buried(Buffer.from(lines.join('\n')));
  expect(observe({ stdout, files: ['test/ferry_test.exs'] }).failedTests).toEqual(names);
});
