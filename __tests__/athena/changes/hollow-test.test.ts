import { judge } from './judge.js';

const js = (body, name = 'adds tax') => [
  'test/cart.test.js',
  `test('${name}', () => {\n  ${body}\n});\n`,
];
const python = (body) => ['tests/test_cart.py', `def test_tax():\n    ${body}\n`];
const rust = (body, marker = '') => [
  'tests/cart.rs',
  `#[test]\n${marker}fn tax_is_added() {\n    ${body}\n}\n`,
];
const hollowIn = (base, changes) =>
  judge(base, changes).filter(({ rule }) => rule === 'hollow-test');

test.each([
  ['asserts nothing', js('total(100);')],
  ['asserts nothing', python('total(100)')],
  ['asserts nothing', rust('total(100);')],
  ['asserts only constants', js('expect(true).toBe(true);')],
  ['asserts only constants', python('assert True')],
  ['asserts only constants', js("total(100);\n  assert.ok(true, 'added');")],
  ['asserts only constants', js('t.diagnostic(total(100));\n  assert.ok(true);')],
  ['asserts nothing', python('with self.subTest(1):\n        print(total(100))')],
  ['asserts nothing', js('t.diagnostic(total(100));')],
  ['compares a call with itself', js('expect(total(100)).toBe(total(100));')],
  [
    'compares a call with itself',
    js('const wanted = total(100);\n  assert.equal(total(100), wanted);'),
  ],
  ['only in a branch or a loop', js('for (const line of lines(3)) {\n    assert.ok(line);\n  }')],
  [
    'only in a branch or a loop',
    python('rows = lines(3)\n    for row in rows:\n        assert row'),
  ],
  [
    'only in a branch or a loop',
    js('try {\n    total(-1);\n  } catch (e) {\n    assert.ok(e);\n  }'),
  ],
  ['only in a branch or a loop', js('for (const line of lines(3)) equal(line.net, 1);')],
  ['compares a call with itself', python('assert total(100) == total(100)')],
  ['compares a call with itself', rust('assert_eq!(total(100), total(100));')],
])('a new test that %s needs review: %j', (fault, [path, text]) => {
  expect(hollowIn({}, { [path]: text })).toMatchObject([
    { severity: 'MINOR', review: true, path, line: 1, message: expect.stringContaining(fault) },
  ]);
});

test.each([
  ['compares with a value', js('assert.equal(total(100), 120);')],
  ['compares two different calls', js('assert.equal(total(100), total(100.1));')],
  ['hands its checks to a helper', js('verifyTotal(100, 120);')],
  ['must only not throw', js('total(0);', 'does not throw on nothing')],
  ['is about getting the same twice', js('assert.equal(id(1), id(1));', 'is stable')],
  [
    'acts between the two calls',
    js('const old = size();\n  undo();\n  assert.equal(size(), old);'),
  ],
  ['loops over its own values', python('for net in range(3):\n        assert total(net) >= net')],
  [
    'counts before it loops',
    python('rows = lines(3)\n    assert rows\n    for row in rows:\n        assert row'),
  ],
  ['expects an exception', python('with pytest.raises(ValueError):\n        total(-1)')],
  ['expects a panic', rust('total(-1);', '#[should_panic]\n')],
])('one that %s does not', (_, [path, text]) => {
  expect(hollowIn({}, { [path]: text })).toEqual([]);
});

test('a hollow test that was there already is left alone', () => {
  const [path, text] = js('total(100);');
  expect(hollowIn({ [path]: text }, { [path]: `// Totals\n${text}` })).toEqual([]);
});

describe('a test of shape alone', () => {
  const source = { 'src/cart.js': 'function total(net) {\n  return net;\n}\n' };
  const [path, shallow] = js("assert.equal(typeof total(100), 'number');");

  test.each([
    js('assert.doesNotThrow(() => total(100));'),
    js('expect(total(100)).toBeDefined();'),
    js('const sum = total(100);\n  assert.ok(sum.length > 0);'),
    python('assert isinstance(total(100), int)'),
    rust('assert!(total(100).is_some());'),
  ])('needs review where it is all that a new function has: %s %j', (file, text) => {
    expect(hollowIn({}, { ...source, [file]: text })).toMatchObject([
      { review: true, message: expect.stringContaining('whatever values `total` gives') },
    ]);
  });

  test('is fine for an old function, or beside an exact test', () => {
    const [, exact] = js('assert.equal(total(100), 120);', 'is exact');
    expect(hollowIn(source, { [path]: shallow })).toEqual([]);
    expect(hollowIn({}, { ...source, [path]: shallow + exact })).toEqual([]);
  });
});
