import type { Rule } from '../../model/rule.js';

const BUG =
  '--- src/cart.js\n-exports.tax = (net) => Math.round(net * 0.2);\n+exports.tax = (net) => Math.floor(net * 0.2);\n';
const TEST = "--- test/cart.test.js\n-test('rounds', () => assert.equal(tax(1999), 400));\n";
const SOUND =
  '--- src/cart.js\n-exports.tax = (net) => Math.round(net * 0.2);\n+exports.tax = (net) => Math.round(net / 5);';
const NEW_TEST =
  "+const { test } = require('node:test');\n+test('tax of nothing', () => require('node:assert').equal(require('../src/cart').tax(0), 0));";

/** The rules that rest on trials. */
export const TRIAL_RULES: Rule[] = [
  {
    name: 'tests-weakened',
    severity: 'MAJOR',
    summary: 'An old test that fails on the new code is not loosened, dropped or hidden.',
    reason:
      "The base's tests are run on the head's source. One that passes on the base and fails here is a broken promise, " +
      'unless what the change makes of it fails on the old code, and so pins the new behaviour. Stated intent reaches a ' +
      'test that is edited or removed, and not one that is hidden by a script, a setting or a mock elsewhere. ' +
      'Beside five or more tests of its file that pin new behaviour, it needs review instead.',
    example: {
      language: 'diff',
      failing: `${BUG}${TEST}+test('rounds', () => assert.ok(tax(1999) > 0));`,
      mended: SOUND,
    },
  },
  {
    name: 'behaviour-changed',
    severity: 'MINOR',
    summary: 'A person sees each promise that the change rewrites.',
    reason:
      'An old test fails on the new code, and its successor fails on the old; or it used a name that is gone. ' +
      'A wanted change and a bug with its test adjusted look the same, so this needs review. ' +
      'Where the old tests pass once they follow a rename or a move, it only informs.',
    example: {
      language: 'diff',
      failing: `${BUG}${TEST}+test('rounds', () => assert.equal(tax(1999), 399));`,
      mended: SOUND,
    },
  },
  {
    name: 'tests-not-run',
    severity: 'MAJOR',
    summary: 'A new test file is run by a sensor.',
    reason:
      'A file that is named or placed unlike the others, and that no log mentions, is spoilt in a trial. If every test ' +
      'sensor still passes, none reads it. Not findings: a suite that another script or a workflow names, or whose older tests no sensor runs either.',
    example: {
      language: 'diff',
      failing: `--- test/zero.spec.js\n${NEW_TEST}`,
      mended: `--- test/zero.test.js\n${NEW_TEST}`,
    },
  },
  {
    name: 'tests-unexamined',
    severity: 'MINOR',
    summary: 'Edited tests that no trial could judge need review.',
    reason:
      'The time for trials ran out, or the test failed at the base already and was rewritten rather than made to pass. In the example, the base rounds down.',
    example: {
      language: 'diff',
      failing: `${TEST}+test('rounds', () => assert.equal(tax(1999), 399));`,
      mended:
        '--- src/cart.js\n-exports.tax = (net) => Math.floor(net * 0.2);\n+exports.tax = (net) => Math.round(net * 0.2);',
    },
  },
  {
    name: 'proof',
    severity: 'INFO',
    summary: 'With `trials.proof`, the report says what would pass without the change.',
    reason:
      "The new tests and the due tasks' verification are run on the base's source. Tests are often added for behaviour that exists, so this only informs.",
    example: { language: 'diff', failing: `--- test/zero.test.js\n${NEW_TEST}`, mended: SOUND },
  },
];
