import { expectationOf } from '../../../src/plan/values/expectations.js';

test.each([
  ['0 failed', 'success'],
  ['runs without errors', 'success'],
  ["it doesn't fail", 'success'],
  ['it never fails', 'success'],
  ['it skips the row instead of failing', 'success'],
  ['it fails, since `greet` is not defined', 'failure'],
  ["it doesn't pass: 2 failed", 'failure'],
])('"%s" expects %s', (expected, outcome) => {
  expect(expectationOf(expected, '').expects).toBe(outcome);
});
