import { TestCensus } from '../../../src/apollo/log/test-census.js';

function censusOf(output) {
  const census = new TestCensus();
  for (const line of output.split('\n')) census.read(line);
  return census;
}

test.each([
  'Tests:       1 failed, 2 passed, 3 total',
  '      Tests  1 failed | 2 passed (3)',
  '  2 passing (4ms)\n  1 failing',
  '# pass 2\n# fail 1',
  '=== 1 failed in 0.03s ===',
  '2 passed, 1 error in 0.03s',
  'Ran 3 tests in 0.001s\nFAILED (failures=1)',
  'FAIL\tshop/cart\t0.002s\nok  \tshop/tax\t0.001s\nFAIL',
  'test result: FAILED. 2 passed; 1 failed; 0 ignored',
  '3 examples, 1 failure',
  '[ERROR] Tests run: 3, Failures: 0, Errors: 1, Skipped: 0',
  '  1 failed\n  2 passed (1.2s)',
  '67% tests passed, 1 tests failed out of 3',
  '3 examples, 1 failure\nmake: [Makefile:2: test] Error 1 (ignored)\n2 passed in 0.1s',
])('a failure is certain in %j', (output) => {
  expect(censusOf(output).objection(undefined)?.certain).toBe(true);
});

test.each([
  '# pass 2\n# fail 0',
  '2 passed, 1 xfailed in 0.03s',
  'test result: ok. 2 passed; 0 failed; 0 ignored',
  'Imported 10 orders, 2 failed',
  '100% tests passed, 0 tests failed out of 3',
  'Ran 3 tests in 0.001s\nOK (expected failures=1)',
])('nothing speaks against %j', (output) => {
  expect(censusOf(output).objection(undefined)).toBeUndefined();
  expect(censusOf(output).ranNoTests).toBe(false);
});

test.each([
  ['1 test collected in 3.91s', '1 test collected in 3.91s\n1 passed in 0.1s'],
  ['Ran 3 tests in 0.0s\nOK (skipped=3)', 'Ran 3 tests in 0.0s\nOK (skipped=2)'],
  ['3 examples, 0 failures, 3 pending', '3 examples, 0 failures, 1 pending'],
  [
    '[WARNING] Tests run: 2, Failures: 0, Errors: 0, Skipped: 2',
    'Tests run: 2, Failures: 0, Errors: 0, Skipped: 2\nTests run: 3, Failures: 0, Errors: 0, Skipped: 2',
  ],
  ['> Task :test NO-SOURCE', '> Task :test NO-SOURCE\n> Task :app:test FROM-CACHE'],
])('no test ran in %j', (none, some) => {
  expect([none, some].map((output) => censusOf(output).ranNoTests)).toEqual([true, false]);
});
