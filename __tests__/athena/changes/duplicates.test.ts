import { edit, judge, outcome } from './judge.js';

const [LOST, DOUBTED] = ['MAJOR tests-removed', 'MINOR tests-removed'];
const [FILE, OTHER] = ['test/cart.test.js', 'test/shop.test.js'];
const TAX = "test('adds tax', () => {\n  expect(total(100)).toBe(120);\n});\n";
const base = { 'src/cart.js': 'export const total = (net) => net * 1.2;\n', [FILE]: TAX };

test.each([
  ['the same test', DOUBTED, OTHER, TAX],
  ['one under another name', DOUBTED, OTHER, edit(TAX, ['adds tax', 'is gross'])],
  ['one that checks more', DOUBTED, OTHER, edit(TAX, ['});', 'expect(total(0)).toBe(0);\n});'])],
  ['one with other values', LOST, OTHER, edit(TAX, ['100', '10'], ['120', '12'])],
  ['one of another function', LOST, OTHER, edit(TAX, ['total', 'subtotal'])],
  ['a skipped one', LOST, OTHER, edit(TAX, ['test', 'test.skip'])],
  ['one in a comment', LOST, OTHER, `/* ${TAX} */`],
  ['a fixture', LOST, 'test/fixtures/shop.test.js', TAX],
  ['another language', LOST, 'test_shop.py', 'def test_tax():\n    assert total(100) == 120\n'],
])('a test is deleted, and elsewhere stands %s: %s', (_, expected, path, text) => {
  expect(outcome({ ...base, [path]: text }, { [FILE]: null })).toBe(expected);
});

test('a duplicate leaves the removal to a person', () => {
  expect(judge({ ...base, [OTHER]: TAX }, { [FILE]: null })).toMatchObject([{ review: true }]);
});

test('two duplicates do not excuse each other', () => {
  expect(outcome({ ...base, [OTHER]: TAX }, { [FILE]: null, [OTHER]: null })).toBe(
    `${LOST}, ${LOST}`,
  );
});

test('a duplicate is found among many tests of the same function', () => {
  const others = [1, 2, 3, 4, 5, 6].map((n) => [`test/a${n}.test.js`, edit(TAX, ['100', `${n}`])]);
  expect(outcome({ ...base, ...Object.fromEntries(others), [OTHER]: TAX }, { [FILE]: null })).toBe(
    DOUBTED,
  );
});

test('a duplicate may stand in the same file, in other words', () => {
  const twin =
    "test('is gross', () => {\n  const net = 100;\n  expect(total(net)).toBe(120);\n});\n";
  expect(outcome({ ...base, [FILE]: TAX + twin }, { [FILE]: twin })).toBe(DOUBTED);
});

test.each([
  ['its values', '"www", "@"', DOUBTED],
  ['other values', '"mail", "ftp"', LOST],
])('a test gives way to a table that puts a string together from %s', (_, cells, expected) => {
  const old = 'def test_apex():\n    assert parse("@ A 192.0.2.1").name == ORIGIN\n';
  const kept = '\n\ndef test_empty():\n    assert parse("") is None\n';
  const table = `@pytest.mark.parametrize("owner", [${cells}])\ndef test_owner(read, owner):\n    assert read(f"{owner} A 192.0.2.1").host\n`;
  const before = { 'zone.py': 'def parse(text):\n    pass\n', 'tests/test_zone.py': old + kept };
  expect(outcome(before, { 'tests/test_zone.py': kept, 'tests/test_names.py': table })).toBe(
    expected,
  );
});

test.each([
  ['its steps', "'b'", 'TypeError', DOUBTED],
  ['another value', "'12'", 'TypeError', LOST],
  ['another outcome', "'x'", 'RangeError', LOST],
])('a longer test beside it has %s', (_, value, error, expected) => {
  const refuses = (name, input, thrown, more = '') =>
    `test('${name}', () => {\n  lock(cart);\n  const failure = tryPut(cart, ${input});\n  expect(failure).toBeInstanceOf(${thrown});\n${more}});\n`;
  const longer = refuses('stays empty', value, error, '  expect(sizeOf(cart)).toBe(0);\n');
  const before = { ...base, [FILE]: longer + refuses('is locked', "'x'", 'TypeError') };
  expect(outcome(before, { [FILE]: longer })).toBe(expected);
});
