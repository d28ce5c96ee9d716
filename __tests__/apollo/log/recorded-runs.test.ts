import { fileURLToPath } from 'node:url';
import { buried, compare, loadCases, observe } from './cases.js';

const runs = loadCases(fileURLToPath(new URL('../../fixtures/logs', import.meta.url)));

/** Nothing marks these formats' lines or these packages' headings, so they are read only near the start of a stream. */
const WITHOUT_CUES = [
  'deno-fmt',
  'djlint-default',
  'gofmt-list',
  'prettier-list',
  'mocha-npm-workspaces',
  'ruff-grouped',
  'staticcheck-stylish',
  'tsc-yarn-workspaces',
];
/** No format takes these, and the general reader needs more of a report than its cued lines. */
const WITHOUT_A_FORMAT = [
  'ajv-invalid',
  'bandit-default',
  'check-jsonschema-workflows',
  'cpplint-default',
  'cppunit-fail',
  'dart-uncaught',
  'eunit-failures',
  'htmlhint-pages',
  'lychee-offline',
  'markdown-link-check-dead',
  'reuse-lint',
  'uvu-failures',
  'valgrind-memcheck',
  'yamlfmt-lint',
];

const observed = (name) => observe(runs.find((run) => run.name === name));

test.each([
  ['cargo-test-nocapture', 'one\nerror: two\nleft: "a"\nright: "b"'],
  ['cargo-build-traits', 'expected integer, found `&str`'],
  ['catch2-failures', 'with expansion:\n300 (0x12c) == 400 (0x190)'],
  ['cmake-configure', 'Cannot find source file:\ngone.c'],
  ['cppunit-fail', 'testSign (F) line: 10 tests/MoneyTest.cpp\nassertion failed'],
  ['knip-unused', 'Unused exports: discount'],
  ['ghc-types', "Couldn't match type"],
  ['ginkgo-failures', 'Expected\n<int>: 3\nto equal\n<int>: 4'],
  ['jest-runtime-errors', 'strictly equal to:\n[2]\nReceived:\n[1]'],
  ['mocha-multiline', 'Validation failed:\n1) name is empty\n2) age is negative'],
  ['mypy-context', '(got "int", expected "str")'],
  ['mypy-protocol', 'Expected:\ndef f(self, a: int) -> int\nGot:\ndef f(self, a: str) -> int'],
])('a message of %s holds %j', (name, words) => {
  const messages = observed(name).diagnostics.map(({ message }) => message);
  expect(messages).toContainEqual(expect.stringContaining(words));
});

test.each([
  ['esbuild-pass-warning', ['Duplicate key "retries" in object literal [duplicate-object-key]']],
  ['sass-undefined-variable', ['Error: Undefined variable.']],
  [
    'vite-missing-export',
    ['"formatDate" is not exported by "src/utils/date.js", imported by "src/main.js".'],
  ],
  [
    'webpack-ts-loader-color',
    [
      "TS2345: Argument of type 'number' is not assignable to parameter of type 'string'.",
      "TS2551: Property 'lenght' does not exist on type 'string'. Did you mean 'length'?",
    ],
  ],
])('the only messages of %s are %j', (name, messages) => {
  expect(observed(name).diagnostics.map(({ message }) => message)).toEqual(messages);
});

test('an error that got its location is not also listed as having none', () => {
  expect(observed('typos-default').unlocated).toBeUndefined();
});

test.each([
  ['cargo-test-show-output', ['calm', 'thread', 'zero']],
  ['go-test-timeout-blocked', ['TestWait']],
  ['jest-process-exit', []],
  ['playwright-retries', ['adds']],
  ['vitest-tap', ['inline', 'parses', 'slow', 'soft', 'totals']],
])('the only failed tests of %s are %j', (name, tests) => {
  expect(observed(name).failedTests.toSorted()).toEqual(tests);
});

test('a digest that cannot show every failure shows their count', () => {
  expect(observed('jest-many-silent').stderr).toContain('Tests:       40 failed, 40 total');
});

describe.each(runs)('$name', (run) => {
  const observation = observe(run);

  test('yields its locations and failed tests, and no others', () => {
    expect(compare(run, observation)).toMatchObject({
      missed: [],
      wrong: [],
      missedWarnings: [],
      missedTests: [],
    });
    expect(run.exitCode === 0 && observation.ranNoTests === true).toBe(
      run.name.endsWith('no-tests'),
    );
    expect(observation.diagnostics.filter(({ message }) => message.trim() === '')).toEqual([]);
  });

  test('fits in fifty lines without control characters', () => {
    const lines = [...observation.stdout, ...observation.stderr];
    expect(lines.length).toBeLessThanOrEqual(50);
    expect(lines.join('')).not.toMatch(/(?!\t)\p{Cc}/u);
  });

  if (![...WITHOUT_CUES, ...WITHOUT_A_FORMAT].includes(run.name)) {
    test('yields the same deep inside a long log, where only cued lines are read', () => {
      const deep = observe({ ...run, stdout: buried(run.stdout), stderr: buried(run.stderr) });
      expect(deep.diagnostics).toEqual(observation.diagnostics);
      expect(deep.failedTests).toEqual(observation.failedTests);
      expect(deep.ranNoTests).toBe(observation.ranNoTests);
    });
  }
});
