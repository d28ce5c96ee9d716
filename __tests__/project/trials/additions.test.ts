import { textIn } from '../../../src/model/tree.js';
import { onlyAddsTests } from '../../../src/project/trials/additions.js';
import { changeOf, edit } from '../../athena/changes/judge.js';

function isAddition(base, changes) {
  const change = changeOf(base, changes);
  const [file] = change.files;
  return onlyAddsTests(file, textIn(change.base, file.path), change);
}

const FILES = {
  'test/cart.test.js': `import assert from 'node:assert';
import {
  tax,
} from '../src/cart.js';

test('rounds', () => {
  assert.equal(
    tax(1999),
    400,
  );
});
`,
  'tests/test_cart.py':
    'from shop import tax\n\n\ndef test_rounds():\n    assert tax(1999) == 400\n',
  'cart_test.go':
    'package shop\n\nimport (\n\t"testing"\n)\n\nfunc TestRounds(t *testing.T) {\n\trequire.Equal(t, 400, Tax(1999))\n}\n',
  'test/__snapshots__/cart.test.js.snap': 'exports[`receipt 1`] = `\n"Total"\n`;\n',
  'test/fixtures/rates.json': '[\n  20\n]\n',
};
const [JS, PY, GO, SNAP, FIXTURE] = Object.keys(FILES);
const NEW_SNAPSHOT = [/$/, '\nexports[`refund 1`] = `"None"`;\n'];
const HELPER = ['test(', 'function cents(value) {\n  return value * 100;\n}\ntest('];
const isAdditionTo = (path, edits) => isAddition(FILES, { [path]: edit(FILES[path], ...edits) });

test.each([
  [
    'a test and its import',
    JS,
    ['  tax,', '  fee,\n  tax,'],
    [/$/, "test('fee', () => {\n  assert.ok(fee());\n});\n"],
  ],
  ['an assertion', JS, ['  );\n', '  );\n  assert.equal(tax(0), 0);\n']],
  ['a helper', JS, HELPER],
  ['a comment', JS, ['test(', '/**\n * Half up.\n */\ntest(']],
  [
    'a Python test',
    PY,
    ['import tax', 'import fee, tax'],
    [/$/, '\n\ndef test_fee():\n    assert fee() == 1\n'],
  ],
  [
    'a Go test',
    GO,
    ['\t"testing"', '\t"fmt"\n\t"testing"'],
    [/$/, '\nfunc TestFee(t *testing.T) {\n\tfmt.Println(Fee())\n}\n'],
  ],
  ['a snapshot', SNAP, NEW_SNAPSHOT],
])('%s is only an addition', (_, path, ...edits) => {
  expect(isAdditionTo(path, edits)).toBe(true);
});

test.each([
  ['an expected value on a line of its own', JS, ['400', '399']],
  ['an early return', JS, ['  assert.equal(', '  return;\n  assert.equal(']],
  [
    'an early return after a new helper',
    JS,
    HELPER,
    ['  assert.equal(', '  return;\n  assert.equal('],
  ],
  [
    'a comment around an assertion',
    JS,
    ['  assert.equal(', '  /*\n  assert.equal('],
    ['  );', '  );\n  */'],
  ],
  ['a replaced assertion function', JS, ['test(', 'assert.equal = () => {};\ntest(']],
  ['a step with a word for checks in its name', JS, ['  );\n', '  );\n  skipChecks();\n']],
  ['an import for its effects', JS, ['test(', "import './mock-cart.js';\ntest("]],
  ['an import from elsewhere', PY, ['from shop', 'from shop_fakes']],
  ['an import that takes over a name', PY, ['import tax\n', 'import tax\nfrom fakes import tax\n']],
  ['a hook that the runner calls', PY, [/$/, '\n\ndef setup_module():\n    patch_all()\n']],
  ['a longer `require` assertion', GO, ['400', '400 - 1']],
  ['a changed snapshot beside a new one', SNAP, ['Total', 'Sum'], NEW_SNAPSHOT],
  ['a line in a fixture', FIXTURE, ['[', '[\n  19,']],
])('%s is an edit', (_, path, ...edits) => {
  expect(isAdditionTo(path, edits)).toBe(false);
});

test.each([
  ['test/fee.test.js', true],
  ['tests/conftest.py', false],
  ['src/__mocks__/cart.js', false],
  ['pytest.ini', false],
])('the new file %s: %s', (path, expected) => {
  expect(isAddition({}, { [path]: 'text\n' })).toBe(expected);
});

test('a Makefile may list a new test, but not in place of an old one', () => {
  const listing = (names) =>
    isAddition(
      { Makefile: 'TESTS = test_cart\n' },
      { Makefile: `TESTS = ${names}\n`, 'test_fee.c': 'int a;\n' },
    );
  expect([listing('test_cart test_fee'), listing('test_fee')]).toEqual([true, false]);
});
