import { fileURLToPath } from 'node:url';
import { isInstalled, run } from '../../support/sensors.js';

const JEST = fileURLToPath(new URL('../../../node_modules/jest/bin/jest.js', import.meta.url));
const testWith = (...probe) => (isInstalled(...probe) ? test : test.skip);

async function testsOf(sensor, files) {
  const { result } = await run({ test: sensor }, { files });
  return result.tests
    .map(({ outcome, file, suite, name }) => `${outcome} ${file} | ${suite} | ${name}`)
    .sort();
}

describe('JavaScript', () => {
  const suite = `
    describe('cart', () => {
      describe('totals', () => {
        it('adds', () => require('../check.js')(1));
        it.skip('rounds', () => {});
      });
      it('adds', () => require('../check.js')(2));
      it('holds', () => {});
    });`;
  const project = (head = '') => ({
    'package.json': '{}',
    'check.js': "module.exports = (n) => require('node:assert').equal(n, 0);",
    'a/cart.test.js': head + suite,
    'b/cart.test.js': head + suite,
  });
  const inBoth = (outcome, rest) =>
    ['a', 'b'].flatMap((folder) =>
      rest.map((each) => `${outcome} ${folder}/cart.test.js | ${each}`),
    );
  const failed = inBoth('failed', ['cart | adds', 'cart › totals | adds']);

  test('Jest', async () => {
    expect(await testsOf(`node "${JEST}" -i`, project())).toEqual(failed);
  });

  test.each([
    ['tap', []],
    ['spec', []],
    ['junit --test-reporter-destination=r.xml', ['r.xml']],
    [
      'spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=r.xml',
      ['r.xml'],
    ],
  ])('node --test-reporter=%s', async (reporter, reports) => {
    const files = project("const { describe, it } = require('node:test');");
    files['b/cart.test.js'] = files['b/cart.test.js'].replace('rounds', 'floors');
    expect(
      await testsOf({ command: `node --test --test-reporter=${reporter}`, reports }, files),
    ).toEqual([
      ...failed,
      'skipped a/cart.test.js | cart › totals | rounds',
      'skipped b/cart.test.js | cart › totals | floors',
    ]);
  });

  test("a Mocha test whose stack leaves its file out is found by its own and its group's names", async () => {
    const log =
      '  1 failing\n\n  1) basket\n       adds:\n     Error: no\n      at late (check.js:1:1)\n';
    const files = { ...project(), log, 'test/basket.js': suite.replace('cart', 'basket') };
    expect(await testsOf('cat log; false', files)).toEqual([
      'failed test/basket.js | basket | adds',
    ]);
    expect(await testsOf('sed s/basket/cart/ log; false', files)).toEqual([
      'failed null | cart | adds',
    ]);
  });
});

describe('Python', () => {
  const module = `import unittest
class TestCart(unittest.TestCase):
    def test_adds(self): self.assertEqual(1, 2)
    @unittest.skip("later")
    def test_rounds(self): pass
`;
  const files = { 'tests/__init__.py': '', 'tests/test_a.py': module, 'tests/test_b.py': module };
  const expected = [
    'failed tests/test_a.py | TestCart | test_adds',
    'failed tests/test_b.py | TestCart | test_adds',
    'skipped tests/test_a.py | TestCart | test_rounds',
    'skipped tests/test_b.py | TestCart | test_rounds',
  ];

  testWith('python3', '--version')('unittest', async () => {
    expect(await testsOf('python3 -m unittest -v', files)).toEqual(expected);
  });

  testWith('pytest', '--version').each([
    ['pytest -v', []],
    ['pytest --junitxml=r.xml', ['r.xml']],
    ['pytest --junitxml=r.xml > out', ['r.xml']],
  ])('%s', async (command, reports) => {
    expect(await testsOf({ command, reports }, files)).toEqual(expected);
  });
});

testWith('go', 'version').each(['-v', '-json'])(
  'go test %s',
  async (flag) => {
    const source = (name) => `package ${name}
import "testing"
func TestAdds(t *testing.T) { t.Run("two items", func(t *testing.T) { check(t) }) }
func TestRounds(t *testing.T) { t.Skip() }
`;
    const helper = (name) =>
      `package ${name}\nimport "testing"\nfunc check(t *testing.T) { t.Error("want 1") }\n`;
    const files = {
      'go.mod': 'module example.com/shop\n',
      'shop_test.go': source('shop'),
      'check_test.go': helper('shop'),
      'cart/cart_test.go': source('cart'),
      'cart/check_test.go': helper('cart'),
    };
    expect(await testsOf(`go test ${flag} ./...`, files)).toEqual([
      'failed cart/cart_test.go | TestAdds | two_items',
      'failed shop_test.go | TestAdds | two_items',
      'skipped cart/cart_test.go | null | TestRounds',
      'skipped shop_test.go | null | TestRounds',
    ]);
  },
  120_000,
);

testWith('cargo', '--version')(
  'cargo test',
  async () => {
    const unit = '#[cfg(test)]\nmod tests {\n#[test] fn adds() { assert_eq!(1, 2) }\n}\n';
    const files = {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `mod cart;\n${unit}`,
      'src/cart.rs': unit,
      'tests/a.rs': '#[test] fn works() { panic!() }\n#[test] #[ignore] fn rounds() {}\n',
      'tests/b.rs': '#[test] fn works() { panic!() }\n',
    };
    expect(await testsOf('cargo test --offline --no-fail-fast', files)).toEqual([
      'failed src/cart.rs | cart › tests | adds',
      'failed src/lib.rs | tests | adds',
      'failed tests/a.rs | null | works',
      'failed tests/b.rs | null | works',
      'skipped tests/a.rs | null | rounds',
    ]);
  },
  120_000,
);

test.each([
  ['classname="a.test.js" name="cart > adds"', '<failure/>', 'failed a.test.js | cart | adds'],
  ['classname="cart adds" name="cart adds"', '<skipped/>', 'skipped a.test.js | cart | adds'],
  ['classname="adds" name="cart adds"', '<failure/>', 'failed a.test.js | cart | adds'],
  [
    'classname="shop.CartTest" name="sums()"',
    '<flakyFailure/>',
    'flaky src/test/shop/CartTest.java | shop.CartTest | sums()',
  ],
  ['name="unheard of"', '<failure/>', 'failed null | cart | unheard of'],
])('JUnit: %s', async (attributes, inner, expected) => {
  const files = {
    draft: `<testsuite name="cart"><testcase ${attributes}>${inner}</testcase></testsuite>`,
    'a.test.js': "describe('cart', () => it('adds', () => {}));",
    'src/test/shop/CartTest.java': 'class CartTest { void sums() {} }',
    'src/test/shop/TillTest.java': 'class TillTest { void sums() {} }',
  };
  expect(await testsOf({ command: 'cp draft r.xml', reports: ['r.xml'] }, files)).toEqual([
    expected,
  ]);
});

test.each([
  ['passes', 'true', ['flaky null | null | one', 'flaky null | null | two']],
  [
    'fails in another test',
    'echo "not ok 2 - two"; false',
    ['failed null | null | two', 'flaky null | null | one'],
  ],
  ['fails before any test', 'false', []],
])('earlier failures when the last attempt %s', async (_, last, expected) => {
  const first = 'touch tried; echo "not ok 1 - one"; echo "not ok 2 - two"; false';
  const command = `if test -e tried; then ${last}; else ${first}; fi`;
  expect(await testsOf({ command, retries: 1 }, {})).toEqual(expected);
});
