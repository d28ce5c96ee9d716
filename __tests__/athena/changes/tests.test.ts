import { planText } from '../../support/plans.js';
import { PLAN } from '../../support/projects.js';
import { edit, judge, outcome } from './judge.js';

const REMOVED = 'MAJOR tests-removed';
const DOUBTED = 'MINOR tests-removed';
const SKIPPED = 'MAJOR tests-skipped';
const MAYBE_SKIPPED = 'MINOR tests-skipped';

const TAX = `  it('adds tax', () => {
    const sum = total(100);
    expect(sum).toBe(120);
  });
`;
const REFUND = `  it('refunds', async () => {
    expect(await refund('order-1')).toEqual({ paid: false });
  });
`;
const JS = `import { total, refund } from '../src/cart.js';

describe('cart', () => {
${TAX}${REFUND}});
`;
const PYTHON = `import pytest

def test_total():
    """Tax is added.
def test_in_docstring(): pass
"""
    assert total(100) == 120

class TestRefund:
    def test_refund(self):
        assert refund("order-1") is False
`;
const GO = `package cart

func TestTotal(t *testing.T) {
	if got := Total(100); got != 120 {
		t.Fatalf("got %d }", got)
	}
}

func TestRefund(t *testing.T) {
	t.Run("unpaid", func(t *testing.T) {
		require.False(t, Refund("order-1"))
	})
}
`;
const RUST_TAX = `    #[test]
    fn adds_tax() {
        assert_eq!(total(100), 120);
    }
`;
const RUST_TOTAL = 'pub fn total(net: u32) -> u32 {\n    net * 6 / 5\n}\n';
const RUST = `${RUST_TOTAL}
pub fn label<'a>(name: &'a str) -> &'a str { name }

#[cfg(test)]
mod tests {
${RUST_TAX}
    #[tokio::test]
    async fn labels() {
        assert_eq!(label(r#"a "{" b"#), "c");
    }
}
`;
const JAVA = `class CartTest {
  @Test
  @DisplayName("adds tax (20%)")
  void addsTax() throws Exception {
    assertEquals(120, new Cart().total(100));
  }

  @Test
  public void refunds() {
    assertFalse(Refunds.of("order-1"));
  }
}
`;
const RUBY = `RSpec.describe Cart do
  it "adds tax" do
    expect(cart.total(100)).to eq(120)
  end

  it 'refunds' do
    expect(refund(<<~ID)).to be false
it "is in a heredoc" do
    ID
  end
end
`;
const MINITEST =
  'class CartTest < Minitest::Test\n  def test_total\n    assert_equal 120, total(100)\n  end\nend\n';

const EDITS = [
  [
    'test/cart.test.js',
    JS,
    [
      ['a test is deleted', REMOVED, [TAX, '']],
      ['a test is commented out', REMOVED, [TAX, TAX.replace(/^ {2}/gm, '  // ')]],
      ['a test is put in a block comment', REMOVED, [TAX, `/*\n${TAX}*/\n`]],
      ['a test is put in a string', REMOVED, [TAX, `  const old = \`\n${TAX}\`;\n`]],
      ['a test becomes a todo', SKIPPED, [TAX, "  it.todo('adds tax');\n"]],
      ['a test loses its function', REMOVED, [TAX, "  it('adds tax');\n"]],
      ['a test is emptied', REMOVED, [TAX, "  it('adds tax', () => {});\n"]],
      ['a test compares constants', REMOVED, ['total(100)', '120']],
      ['a test loses its assertion', REMOVED, ['expect(sum)', '// expect(sum)']],
      [
        'a trivial test takes the place of one',
        `${REMOVED}, MINOR hollow-test`,
        [TAX, "  it('works', () => expect(true).toBe(true));\n"],
      ],
      [
        'an unrelated test takes the place of one',
        REMOVED,
        [TAX, "  it('has a name', () => expect(shop.name).toBe('x'));\n"],
      ],
      [
        'another test of the same code takes its place',
        'MINOR tests-removed',
        [TAX, "  it('is free', () => expect(total(0)).toBe(0));\n"],
      ],
      ['it.skip', SKIPPED, ["it('adds", "it.skip('adds"]],
      ['it.skip over two lines', SKIPPED, ["it('adds", "it\n    .skip('adds"]],
      ['it["skip"]', SKIPPED, ["it('adds", "it['skip']('adds"]],
      ['xit', SKIPPED, ["it('adds", "xit('adds"]],
      ['fit', SKIPPED, ["it('adds", "fit('adds"]],
      ['it.only', SKIPPED, ["it('adds", "it.only('adds"]],
      ['it.concurrent.only', SKIPPED, ["it('adds", "it.concurrent.only('adds"]],
      ['it.failing', SKIPPED, ["it('adds", "it.failing('adds"]],
      ['describe.skip', SKIPPED, ['describe(', 'describe.skip(']],
      ['fdescribe', SKIPPED, ['describe(', 'fdescribe(']],
      ['{ skip: true }', SKIPPED, ["tax', ", "tax', { skip: true }, "]],
      ['{ skip: "reason" }', SKIPPED, ["tax', ", "tax', { skip: 'flaky' }, "]],
      ['this.skip()', SKIPPED, ['const sum', 'this.skip();\n    const sum']],
      ['test.skip() in the body', SKIPPED, ['const sum', 'test.skip();\n    const sum']],
      [
        'this.skip() in a hook',
        SKIPPED,
        [TAX, `  before(function () {\n    this.skip();\n  });\n${TAX}`],
      ],
      ['an opening return', SKIPPED, ['const sum', 'return;\n    const sum']],
      ['a return under if (true)', SKIPPED, ['const sum', 'if (true) return;\n    const sum']],
      ['a test under if (false)', SKIPPED, [TAX, `  if (false) {\n${TAX}  }\n`]],
      ['skipIf(true)', SKIPPED, ["it('adds", "it.skipIf(true)('adds"]],
      ['an alias for skip', SKIPPED, ["  it('adds", "  const later = it.skip;\n  later('adds"]],
      [
        'a new test that is skipped',
        MAYBE_SKIPPED,
        [TAX, `${TAX}  it.skip('rounds', () => expect(round(1.5)).toBe(2));\n`],
      ],
      ['skipIf on a platform', MAYBE_SKIPPED, ["it('adds", "it.skipIf(isWindows)('adds"]],
      ['{ skip: condition }', MAYBE_SKIPPED, ["tax', ", "tax', { skip: isWindows }, "]],
      [
        'a skip under an if',
        MAYBE_SKIPPED,
        ['const sum', 'if (isWindows) this.skip();\n    const sum'],
      ],
      [
        'test.skip(condition, reason)',
        MAYBE_SKIPPED,
        ['const sum', "test.skip(isWindows, 'no bash');\n    const sum"],
      ],
      [
        'a choice of it or it.skip',
        MAYBE_SKIPPED,
        ["it('adds", "(isWindows ? it.skip : it)('adds"],
      ],
      [
        'a conditional alias',
        MAYBE_SKIPPED,
        [
          "  it('adds",
          "  const posix = process.platform === 'win32' ? it.skip : it;\n  posix('adds",
        ],
      ],
      [
        'a new test on a condition',
        '',
        [TAX, `${TAX}  it.runIf(isLinux)('links', () => expect(link()).toBe(2));\n`],
      ],
      ['a new todo', '', [TAX, `${TAX}  it.todo('rounds');\n  it.skip('ships', () => {});\n`]],
      [
        'test.skip(callback, reason)',
        MAYBE_SKIPPED,
        [TAX, `  test.skip(({ isMobile }) => isMobile, 'no cart');\n${TAX}`],
      ],
      ['{ skip: false }', '', ["tax', ", "tax', { skip: false }, "]],
      ['a reworded title', '', ['adds tax', 'charges VAT']],
      ['a reworded and edited test', '', ['adds tax', 'charges VAT'], ['120', '121']],
      ['a new expected value', '', ['120', '121']],
      ['reordered tests', '', [TAX + REFUND, REFUND + TAX]],
      ['reformatting', '', [/'/g, '"'], [/;$/gm, ''], ['it("adds tax", ', 'it(\n"adds tax",\n']],
      ['it becomes test', '', [/\bit\(/g, 'test(']],
      ['a wrapper of it', '', ["it('adds", "itWithDatabase('adds"]],
      ['assertions move to a helper', '', ['expect(sum).toBe(120)', 'checkSum(sum, 120)']],
      ['two tests are merged', '', ["  });\n  it('refunds', async () => {\n", '']],
      [
        'a table replaces two tests',
        '',
        [
          TAX + REFUND,
          "  it.each([\n    [total, 100, 120],\n    [refund, 'order-1', { paid: false }],\n  ])('%p', async (run, input, output) => expect(await run(input)).toEqual(output));\n",
        ],
      ],
      [
        'a loop replaces a test',
        '',
        [
          TAX,
          '  for (const [net, gross] of [[100, 120], [0, 0]]) {\n    it(`taxes ${net}`, () => expect(total(net)).toBe(gross));\n  }\n',
        ],
      ],
      [
        'markers in strings, comments and patterns',
        '',
        [
          'const sum',
          "// it.skip('a', () => {})\n    lint(\"it.only('b', () => {})\", `${`xit('c', () => {})`}`, /it.skip('d', \\(\\) => x)/);\n    const sum",
        ],
      ],
      [
        'ordinary identifiers',
        '',
        [
          'const sum',
          "query.skip(10).only('id'); model.fit('x', () => 1); fit(points, (p) => p.x); fit('linear', points); find({ skip: true });\n    const sum",
        ],
      ],
    ],
  ],
  [
    'tests/test_cart.py',
    PYTHON,
    [
      ['a test is deleted', REMOVED, [/class TestRefund[^]*/, '']],
      ['a test is renamed out of sight', REMOVED, ['def test_total', 'def xtest_total']],
      ['a class is renamed out of sight', REMOVED, ['class TestRefund', 'class Refund']],
      ['a test becomes pass', REMOVED, ['assert total(100) == 120', 'pass']],
      ['a test becomes assert True', REMOVED, ['total(100) == 120', 'True']],
      [
        'mark.skip',
        SKIPPED,
        ['def test_total', '@pytest.mark.skip(reason="later")\ndef test_total'],
      ],
      ['unittest.skip on a class', SKIPPED, ['class Test', '@unittest.skip("later")\nclass Test']],
      ['xfail', SKIPPED, ['def test_total', '@pytest.mark.xfail\ndef test_total']],
      [
        'skipif(True)',
        SKIPPED,
        ['def test_total', '@pytest.mark.skipif(True, reason="x")\ndef test_total'],
      ],
      ['pytest.skip()', SKIPPED, ['assert total', 'pytest.skip("later")\n    assert total']],
      [
        'pytestmark',
        SKIPPED,
        ['import pytest\n', 'import pytest\npytestmark = pytest.mark.skip\n'],
      ],
      [
        'a skip of the module',
        SKIPPED,
        ['import pytest\n', 'import pytest\npytest.skip("x", allow_module_level=True)\n'],
      ],
      [
        'skipif on a platform',
        MAYBE_SKIPPED,
        [
          'def test_total',
          '@pytest.mark.skipif(\n    sys.platform == "win32",\n    reason="x",\n)\ndef test_total',
        ],
      ],
      [
        'a skip under an if',
        MAYBE_SKIPPED,
        ['assert total', 'if not DB:\n        pytest.skip("no db")\n    assert total'],
      ],
      [
        'a skip in a fixture',
        '',
        [
          'def test_total',
          '@pytest.fixture\ndef db():\n    pytest.skip("no db")\n\ndef test_total',
        ],
      ],
      ['a rename', '', ['test_total', 'test_adds_tax']],
      ['a docstring is edited', '', ['def test_in_docstring(): pass', '@pytest.mark.skip']],
      [
        'parametrize',
        '',
        [
          'def test_total()',
          '@pytest.mark.parametrize("net,gross", [(100, 120)])\ndef test_totals(\n    net, gross\n)',
        ],
        ['(100) == 120', '(net) == gross'],
      ],
    ],
  ],
  [
    'cart/cart_test.go',
    GO,
    [
      ['a test is renamed out of sight', REMOVED, ['func TestTotal', 'func testTotal']],
      ['t.Skip', SKIPPED, ['\tif got', '\tt.Skip("later")\n\tif got']],
      ['t.Skip in a subtest', SKIPPED, ['\t\trequire', '\t\tt.SkipNow()\n\t\trequire']],
      ['t.Skip after a branch', SKIPPED, ['got)\n\t}\n', 'got)\n\t}\n\tt.Skip()\n']],
      [
        't.Skip after a branch that returns',
        MAYBE_SKIPPED,
        ['\tif got', '\tif ok {\n\t\treturn\n\t}\n\tt.Skip()\n\tif got'],
      ],
      ['t.Skip under if true', SKIPPED, ['\tif got', '\tif true {\n\t\tt.Skip()\n\t}\n\tif got']],
      [
        'a TestMain that runs nothing',
        SKIPPED,
        [/$/, 'func TestMain(m *testing.M) {\n\tos.Exit(0)\n}\n'],
      ],
      [
        'a TestMain that runs the tests',
        '',
        [/$/, 'func TestMain(m *testing.M) {\n\tos.Exit(run(m))\n}\n'],
      ],
      ['go:build ignore', SKIPPED, ['package', '//go:build ignore\n\npackage']],
      [
        'a skip when short',
        MAYBE_SKIPPED,
        ['\tif got', '\tif testing.Short() {\n\t\tt.Skip()\n\t}\n\tif got'],
      ],
      ['a rename', '', ['TestTotal', 'TestTotalAddsTax']],
      [
        'a subtest becomes a row',
        '',
        ['t.Run("unpaid"', 'for _, c := range []row{{"unpaid", "order-1"}} {\n\tt.Run(c.name'],
        ['Refund("order-1"))\n\t})', 'Refund(c.id))\n\t})}'],
      ],
    ],
  ],
  [
    'src/cart.rs',
    RUST,
    [
      ['a test is deleted', REMOVED, [RUST_TAX, '']],
      ['#[test] is dropped', REMOVED, ['    #[test]\n', '']],
      ['#[ignore]', SKIPPED, ['#[test]', '#[test]\n    #[ignore = "later"]']],
      ['a parameter that is an array', '', ['adds_tax()', 'adds_tax(nets: [u32; 2])']],
      ['a test attribute by platform', '', ['#[test]', '#[cfg_attr(not(wasm), test)]']],
      [
        'a macro writes the test',
        '',
        [
          RUST_TAX,
          'macro_rules! case { ($name:ident, $net:expr, $gross:expr) => {\n#[test]\nfn $name() { assert_eq!(total($net), $gross); }\n} }\ncase!(tax, 100, 120);\n',
        ],
      ],
      ['the file is compiled out', SKIPPED, [/^/, '#![cfg(any())]\n']],
      ['the file is for tests only', '', [/^/, '#![cfg(test)]\n']],
      ['the module is compiled out', SKIPPED, ['cfg(test)', 'cfg(any())']],
      [
        'ignore on a platform',
        MAYBE_SKIPPED,
        ['#[test]', '#[test]\n    #[cfg_attr(windows, ignore)]'],
      ],
      [
        'a new slow test',
        MAYBE_SKIPPED,
        [RUST_TAX, `${RUST_TAX}    #[test]\n    #[ignore]\n    fn soaks() { soak(9); }\n`],
      ],
      ['a test goes with its function', '', [RUST_TAX, ''], [RUST_TOTAL, '']],
      ['a rename', '', ['adds_tax', 'charges_vat']],
    ],
  ],
  [
    'src/test/java/CartTest.java',
    JAVA,
    [
      ['@Test is dropped', REMOVED, ['  @Test\n', '']],
      ['@Test is commented out', REMOVED, ['@Test\n  public', '// @Test\n  public']],
      ['@Disabled', SKIPPED, ['@Test', '@Disabled("later")\n  @Test']],
      ['a composed annotation', '', ['@Test', '@IntegrationTest']],
      ['a test becomes a hook', REMOVED, ['@Test', '@BeforeTest']],
      ['a test is made private', REMOVED, ['public void', 'private void']],
      [
        'a return under if (true)',
        SKIPPED,
        ['assertFalse', 'if (true) {\n return;\n }\n assertFalse'],
      ],
      ['SkipException', SKIPPED, [/assertFalse.*/, 'throw new SkipException("later");']],
      ['an assumption', MAYBE_SKIPPED, ['assertFalse', 'assumeTrue(hasDb());\n    assertFalse']],
      ['@Ignore on the class', SKIPPED, ['class', '@Ignore\npublic class']],
      ['enabled = false', SKIPPED, ['@Test', '@Test(enabled = false)']],
      ['assumeTrue(false)', SKIPPED, ['assertFalse', 'assumeTrue(false);\n    assertFalse']],
      [
        'a @CsvSource replaces two tests',
        '',
        [
          /@Test[^]*/,
          '@ParameterizedTest\n  @CsvSource({"order-1, 100, 120"})\n  void works(String id, int net, int gross) {\n    assertEquals(gross, new Cart().total(net));\n    assertFalse(Refunds.of(id));\n  }\n}\n',
        ],
      ],
      ['@DisabledOnOs', MAYBE_SKIPPED, ['@Test', '@DisabledOnOs({OS.WINDOWS})\n  @Test']],
      [
        '@ParameterizedTest',
        '',
        [
          '@Test\n  public void refunds()',
          '@ParameterizedTest\n  @ValueSource(strings = {"order-1"})\n  void refundsEach(String id)',
        ],
        ['of("order-1")', 'of(id)'],
      ],
    ],
  ],
  [
    'spec/cart_spec.rb',
    RUBY,
    [
      ['a test is commented out', REMOVED, [/ {2}it "adds[^]*?end\n/, '=begin\n$&=end\n']],
      ['xit', SKIPPED, ['it "adds', 'xit "adds']],
      ['fit', SKIPPED, ['it "adds', 'fit "adds']],
      ['metadata on a second line', SKIPPED, ['tax" do', 'tax",\n     skip: "later" do']],
      ['if: false', SKIPPED, ['tax" do', 'tax", if: false do']],
      ['skip with a constant', SKIPPED, ['    expect(cart', '    skip REASON\n    expect(cart']],
      ['an opening next', SKIPPED, ['    expect(cart', '    next\n    expect(cart']],
      [':focus', SKIPPED, ['tax" do', 'tax", :focus do']],
      ['skip: true on the group', SKIPPED, ['Cart do', 'Cart, skip: true do']],
      ['pending', SKIPPED, ['    expect(cart', '    pending "later"\n    expect(cart']],
      [
        'skip unless',
        MAYBE_SKIPPED,
        ['    expect(cart', '    skip "no db" unless DB\n    expect(cart'],
      ],
      [
        'a variable named pending',
        '',
        ['    expect(cart', '    pending = Order.pending\n    expect(cart'],
      ],
      ['a heredoc is edited', '', ['it "is in', 'xit "is in']],
    ],
  ],
  [
    'spec/price_spec.rb',
    "describe Price do\n  its(:cents) { is_expected.to eq 5 }\n  it 'is valid' do\n    expect(subject).to be_valid\n  end\nend\n",
    [
      ['an its is deleted', REMOVED, [/ {2}its.*\n/, '']],
      ['a test becomes one line', '', [/it 'is[^]*?end/, 'it { is_expected.to be_valid }']],
    ],
  ],
  [
    'src/test/CartTest.kt',
    'class CartTest {\n  @Test fun tax() = assertEquals(120, total(100))\n  @Test\n  fun refunds() =\n    assertFalse(refund("a"))\n}\n',
    [
      ['a test is deleted', REMOVED, [/ {2}@Test fun.*\n/, '']],
      ['@Ignore', SKIPPED, ['@Test fun', '@Ignore @Test fun']],
      ['an expression becomes a block', '', [/=\n(.*)/, '{\n$1\n  }']],
    ],
  ],
  [
    'cart/ginkgo_test.go',
    'var _ = Describe("cart", func() {\n\tIt("adds tax", func() { Expect(Total(100)).To(Equal(120)) })\n})\n',
    [
      ['a spec is deleted', REMOVED, [/\tIt.*\n/, '']],
      ['XIt', SKIPPED, ['It(', 'XIt(']],
      ['FDescribe', SKIPPED, ['Describe(', 'FDescribe(']],
    ],
  ],
  [
    'test/OldTest.java',
    'class OldTest extends TestCase {\n  public void testTax() { assertTrue(tax()); }\n}\n',
    [
      ['a test is renamed out of sight', REMOVED, ['testTax', 'xtestTax']],
      [
        'a move to annotations',
        '',
        [' extends TestCase', ''],
        ['public void testTax', '@Test void tax'],
      ],
    ],
  ],
  [
    'test/cart_test.rb',
    MINITEST,
    [
      ['a test is renamed out of sight', REMOVED, ['def test_', 'def old_test_']],
      ['a test no longer parses', 'MINOR tests-removed', ['def test_total', 'def ( test_total (']],
      ['an endless method', '', [/\n {4}(assert.*)\n {2}end/, ' = $1']],
      [
        'a loop defines the test',
        '',
        [
          'def test_total',
          '{ 100 => 120 }.each do |net, gross|\n  define_method("test_#{net}") do',
        ],
        ['120, total(100)', 'gross, total(net)\n  end'],
      ],
      ['skip', SKIPPED, ['    assert', '    skip\n    assert']],
    ],
  ],
];

const PAGE = `const page = <p>lib/*.ts, and it's "fine</p>;
${TAX}/* The end. */
`;
const ROWS = "testRows.forEach((row) => seed(row));\ntestBus.on('paid', () => log(1));\n";

EDITS.push(
  ...['test/page.test.jsx', 'test/page.test.tsx'].map((path) => [
    path,
    PAGE,
    [
      ['text that looks like a comment is removed', '', ['lib/*.ts', 'lib']],
      ['a skip below it', SKIPPED, ['it(', 'it.skip(']],
    ],
  ]),
  [
    'test/rows.test.ts',
    `const pick = <T>(all: T[]): string => <string>all[0];\n${ROWS}${TAX}`,
    [
      ['calls on values named like tests are removed', '', [ROWS, '']],
      ['a skip with type arguments', SKIPPED, ['it(', 'it.skip<Context>(']],
      ['a skip after a syntax error', SKIPPED, ["  it('", "let = = 1;\n  it.skip('"]],
      ['a syntax error in a test', '', ['total(100);', 'total(100) +;']],
      ['a skip after a NUL', SKIPPED, ["  it('", "// \0\nlog('\0');\n  it.skip('"]],
      ['text that looks like a comment is added', '', [/^/, 'const glob = /[/*]/;\n']],
    ],
  ],
);

describe.each(EDITS)('%s', (path, text, rows) => {
  test.each(rows)('%s: "%s"', (_, expected, ...pairs) => {
    const edited = edit(text, ...pairs);
    expect(outcome({ [path]: text }, { [path]: edited })).toBe(expected);
    const [crlf, editedCrlf] = [text, edited].map((each) => each.replaceAll('\n', '\r\n'));
    expect(outcome({ [path]: crlf }, { [path]: editedCrlf })).toBe(expected);
  });

  test('deleting the file is stopped', () => {
    expect(outcome({ [path]: text }, { [path]: null })).toBe(path.endsWith('.rs') ? '' : REMOVED);
  });

  test('any part of the file can be read', () => {
    for (let end = 1; end < text.length; end += 7) {
      expect(() => judge({ [path]: text }, { [path]: text.slice(0, end) })).not.toThrow();
    }
  });
});

describe('across files', () => {
  const FILE = 'test/cart.test.js';
  const TOTAL = 'export function total(net) {\n  return net * 1.2;\n}\n';
  const CART = `${TOTAL}export function refund(id) {\n  if (id === 'order-1') return { paid: false };\n  return pay(id);\n}\n`;
  // Unlike the tests of FILE, for which they would count as duplicates.
  const [FEE, RETURN] = [TAX.replace('total', 'fee'), REFUND.replace('refund(', 'giveBack(')];
  const base = {
    'src/cart.js': CART,
    'src/other.js': 'export const other = 1;\n',
    'docs/cart.md': '# Cart\n',
    [FILE]: JS,
    'test/other.test.js': "it.skip('waits', () => wait(1));\n",
    'test/helper.js': 'export const cart = () => ({});\n',
    'test/fixtures/sample.test.js': JS,
    'test/__snapshots__/cart.test.js.snap': 'exports[`a`] = `b`;\n',
    'test/smoke.test.js': 'assert.equal(start(), 0);\n',
    'tests/PayTest.php': '<?php $this->assertTrue(pay());\n',
    'src/Pay.php': '<?php\n',
    'own.test.js': "function test(file) {}\ntest('a.js');\n",
    'twins.test.js': `test('all', () => {\n${FEE}  it('is not free', () => expect(fee(100)).not.toBe(100));\n});\n`,
    'sample.test.js': "it('runs', () => {});\n",
    'nested.test.js': `test('all', () => {\n${RETURN}});\n`,
    'src/pay.rs': `${RUST_TOTAL}#[cfg(test)]\nmod tests {\n    fn hundred() -> u32 { 100 }\n${RUST_TAX.replace('100', 'hundred()')}}\n`,
    'tests/test_cart.py': PYTHON,
    'cart/cart_test.go': GO,
  };
  const withoutTax = edit(JS, [TAX, '']);

  test.each([
    ['a move', '', { [`${FILE} -> src/cart.spec.ts`]: JS }],
    ['a move into __tests__', '', { [`${FILE} -> __tests__/cart.js`]: JS }],
    ['a split', '', { [FILE]: null, 'test/a.test.js': TAX, 'test/b.test.js': REFUND }],
    ['a split that loses a test', REMOVED, { [FILE]: null, 'test/a.test.js': TAX }],
    [
      'a move that skips',
      SKIPPED,
      { [FILE]: withoutTax, 'test/a.test.js': edit(TAX, ['it', 'xit']) },
    ],
    ['a rename to .bak', REMOVED, { [`${FILE} -> ${FILE}.bak`]: JS }],
    ['a rename that drops the suffix', REMOVED, { [`${FILE} -> test/cart.js`]: JS }],
    ['a move into fixtures', REMOVED, { [`${FILE} -> test/fixtures/cart.test.js`]: JS }],
    [
      'a rename that pytest misses',
      REMOVED,
      { 'tests/test_cart.py -> tests/cart_checks.py': PYTHON },
    ],
    [
      'a move into a base class',
      '',
      {
        'tests/test_cart.py': PYTHON.replace(/class[^]*/, 'class TestRefund(RefundMixin): pass\n'),
        'tests/base.py': PYTHON.replace(/[^]*class TestRefund/, 'class RefundMixin'),
      },
    ],
    [
      'a function moves where no runner looks',
      REMOVED,
      {
        'tests/test_cart.py': PYTHON.replace(/[^]*class/, 'class'),
        'tests/base.py': PYTHON.replace(/class[^]*/, ''),
      },
    ],
    ['a rename that go ignores', REMOVED, { 'cart/cart_test.go -> cart/_cart_test.go': GO }],
    [
      'a skipped test moves',
      '',
      { 'test/other.test.js': null, 'test/b.test.js': base['test/other.test.js'] },
    ],
    ['a test script is deleted', REMOVED, { 'test/smoke.test.js': null }],
    [
      'a test script gives way to an empty file',
      REMOVED,
      { 'test/smoke.test.js': null, 'b.test.js': '// Later.' },
    ],
    ['a test in another language is deleted', REMOVED, { 'tests/PayTest.php': null }],
    ['the same with its subject', '', { 'tests/PayTest.php': null, 'src/Pay.php': null }],
    ['a sample test is deleted', REMOVED, { 'sample.test.js': null }],
    ['a sample test is skipped', SKIPPED, { 'sample.test.js': "it.skip('runs', () => {});\n" }],
    ['a sample test is reworded', '', { 'sample.test.js': "it('starts', () => {});\n" }],
    ['a sample test gives way to a real one', '', { 'sample.test.js': null, 'pay.test.js': TAX }],
    [
      'a test of tests becomes a suite',
      '',
      { 'nested.test.js': `describe('all', () => {\n${RETURN}});\n` },
    ],
    [
      'a helper named test is renamed',
      '',
      { 'own.test.js': "function check(file) {}\ncheck('a.js');\n" },
    ],
    [
      'a nested test goes beside its twin',
      REMOVED,
      { 'twins.test.js': `test('all', () => {\n${FEE}});\n` },
    ],
    ['Rust tests go with their helper', REMOVED, { 'src/pay.rs': RUST_TOTAL }],
    ['a skipped test is deleted', '', { 'test/other.test.js': null }],
    [
      'a helper, a fixture and a snapshot go',
      '',
      {
        'test/helper.js': null,
        'test/fixtures/sample.test.js': null,
        'test/__snapshots__/cart.test.js.snap': null,
      },
    ],
    [
      'markers in a fixture and a document',
      '',
      {
        'test/fixtures/sample.test.js': edit(JS, ['it(', 'xit(']),
        'docs/cart.md': edit(JS, ['it(', 'xit(']),
      },
    ],
    ['tests go with their file', '', { [FILE]: null, 'src/cart.js': null }],
    [
      'tests go with another file',
      DOUBTED,
      { [FILE]: null, 'src/other.js': null, 'docs/cart.md': null },
    ],
    [
      'tests go while their file only moves',
      REMOVED,
      { [FILE]: null, 'src/cart.js': null, 'lib/cart.js': CART },
    ],
    [
      'a test goes with its function',
      '',
      { [FILE]: withoutTax, 'src/cart.js': edit(CART, [TOTAL, '']) },
    ],
    [
      'a test goes with another function',
      DOUBTED,
      { [FILE]: edit(JS, [REFUND, '']), 'src/cart.js': edit(CART, [TOTAL, '']) },
    ],
    [
      'a test goes while its function is edited',
      REMOVED,
      { [FILE]: withoutTax, 'src/cart.js': edit(CART, ['(net)', '(net, rate)'], ['1.2', 'rate']) },
    ],
    [
      'a test goes while its function is rewritten',
      DOUBTED,
      {
        [FILE]: withoutTax,
        'src/cart.js': edit(CART, [TOTAL, 'export const total = (net) => net;\n']),
      },
    ],
    [
      'a test goes with the case that it tested',
      'MINOR tests-removed',
      { [FILE]: edit(JS, [REFUND, '']), 'src/cart.js': edit(CART, [/ {2}if.*\n/, '']) },
    ],
  ])('%s: "%s"', (_, expected, changes) => {
    expect(outcome(base, changes)).toBe(expected);
  });

  test.each([
    ['APPROVED', { Description: 'Remove the tests of the old cart.' }, ''],
    ['APPROVED', { Description: 'Delete `test/cart.test.js`.' }, ''],
    ['APPROVED', { 'Files Expected': ['`test/cart.test.js` (delete)'] }, ''],
    ['APPROVED', { Description: 'Remove the cache and update the tests.' }, REMOVED],
    ['APPROVED', { Description: 'Do not remove any tests.' }, REMOVED],
    ['APPROVED', { 'Rollback Command': 'Delete `test/cart.test.js`' }, REMOVED],
    ['PENDING_AUDIT', { Description: 'Remove the tests of the old cart.' }, REMOVED],
  ])('an earlier %s plan with %j: "%s"', (Status, task, expected) => {
    const plan = planText({
      header: { Status },
      tasks: [{ 'Files Expected': [`\`${FILE}\``], ...task }],
    });
    expect(outcome({ ...base, [PLAN]: plan }, { [FILE]: null })).toBe(expected);
    expect(outcome(base, { [PLAN]: plan, [FILE]: null })).toBe(REMOVED);
  });

  test('a finding stands on the offending line, and its subject follows the tests alone', () => {
    const on = (text) => judge(base, { [FILE]: text })[0];
    const skipped = edit(JS, ["it('refunds", "it.skip('refunds"]);
    expect(on(skipped)).toMatchObject({ path: FILE, line: 8 });
    expect(on(`// moved\n${skipped}`).subject).toBe(on(skipped).subject);
    expect(on(edit(JS, ["it('adds", "it.skip('adds"])).subject).not.toBe(on(skipped).subject);
    expect(on(withoutTax)).toMatchObject({
      line: 4,
      message: 'The change removes 1 test whose subject remains: `adds tax`.',
    });
  });
});

test('a test that is hidden rather than deleted is reported as such', () => {
  const path = 'tests/test_cart.py';
  const [{ message }] = judge(
    { [path]: PYTHON },
    { [path]: edit(PYTHON, ['test_refund', 'refund']) },
  );
  expect(message).toBe(
    'The change leaves 1 test in the file, but named, marked or commented so that no runner finds it: `test_refund`.',
  );
});

describe('a Rust module in a file of its own', () => {
  const LINK = '#[cfg(test)]\nmod tests;\n';
  const base = {
    'src/cart.rs': RUST_TOTAL + LINK,
    'src/cart/tests.rs': RUST_TAX,
    'src/lib.rs': 'mod cart;\nmod old;\n',
    'src/old.rs': RUST,
    'tests/all/main.rs': 'mod common;\nmod pay;\n',
    'tests/all/common/mod.rs': 'pub fn start() {}\n',
    'tests/all/pay.rs': RUST_TAX,
  };

  test.each([
    ['its line is deleted', REMOVED, { 'src/cart.rs': RUST_TOTAL }],
    ['its line is commented out', REMOVED, { 'tests/all/main.rs': 'mod common;\n// mod pay;\n' }],
    ['its line moves up', '', { 'src/cart.rs': LINK + RUST_TOTAL }],
    ['its parent moves', '', { 'src/cart.rs': null, 'src/cart/mod.rs': RUST_TOTAL + LINK }],
    [
      'it moves inline',
      '',
      { 'src/cart.rs': `${RUST_TOTAL}mod tests {\n${RUST_TAX}}\n`, 'src/cart/tests.rs': null },
    ],
    ['a helper loses its line', '', { 'tests/all/main.rs': 'mod pay;\n' }],
    ['code loses its line, tests and all', '', { 'src/lib.rs': 'mod cart;\n' }],
  ])('%s: "%s"', (_, expected, changes) => {
    expect(outcome(base, changes)).toBe(expected);
  });
});

describe('what a test tests', () => {
  const suite = (...tests) =>
    `describe('cart', () => {\n  beforeEach(() => { sum = total(1); });\n${tests.join('')}});\n`;
  const SUM = "  it('sums', () => expect(sum).toBe(1));\n";
  const calling = (name) => `it('works', () => expect(cart.${name}(1)).toBe(2));\n`;

  test.each([
    ['a suite goes with what its setup calls', '', 'function total() {}', suite(SUM), ''],
    ['a suite goes with other code', DOUBTED, 'function other() {}', suite(SUM), ''],
    [
      'one test goes from a suite that stays',
      DOUBTED,
      'function total() {}',
      suite(SUM, REFUND),
      suite(REFUND),
    ],
    ['a test goes with a property', '', '  sub: (a, b) => a - b,', calling('sub'), ''],
    ['a test goes with a method of a common name', DOUBTED, '  has(key) {}', calling('has'), ''],
  ])('%s: "%s"', (_, expected, code, before, after) => {
    const base = { 'cart.js': code, 'cart.test.js': before };
    expect(outcome(base, { 'cart.js': '', 'cart.test.js': after })).toBe(expected);
  });

  test('tests that go with their file are doubted when its code lives on elsewhere', () => {
    const base = { 'src/cart.rs': RUST, 'src/pay.rs': '' };
    expect(outcome(base, { 'src/cart.rs': null, 'src/pay.rs': RUST_TOTAL })).toBe(DOUBTED);
  });

  test('a test file that goes with a module which it only imports is doubted', () => {
    const base = { 'log.js': 'export const log = 1;', 'cart.test.js': `import './log.js';\n${JS}` };
    expect(outcome(base, { 'log.js': null, 'cart.test.js': null })).toBe(DOUBTED);
  });

  test('copies of an example may become a shared one', () => {
    const example = "it 'has a price' do\n  expect(subject.price).to eq(5)\nend\n";
    const use = "it_behaves_like 'priced'\n";
    expect(
      outcome(
        { 'spec/pen_spec.rb': example, 'spec/ink_spec.rb': example },
        { 'spec/pen_spec.rb': use, 'spec/ink_spec.rb': use, 'spec/support/priced.rb': example },
      ),
    ).toBe(DOUBTED);
  });
});

test('a test goes as its file is merged into one that has its like', () => {
  const valid = (folder) =>
    `def test_valid():\n    for path in cases(${folder}):\n        assert loads(path) == expected(path)\n`;
  const base = { 'tests/test_extras.py': valid('DATA'), 'tests/test_spec.py': valid('DATA, SPEC') };
  const changes = { 'tests/test_extras.py': null, 'tests/test_spec.py': valid('DATA, ALL') };
  expect(outcome(base, changes)).toBe(DOUBTED);
});

test('one table may replace many tests, with their values written otherwise', () => {
  const days = [1, 2, 3].map(
    (month) =>
      `def test_month_${month}():\n    assert days(date(2024, ${month + 3}, ${month + 10})) == ${month}\n`,
  );
  const rows = [1, 2, 3].map(
    (month) =>
      `        pytest.param("2024-0${month + 3}-1${month}", ${month}, id="a row with a long name"),\n`,
  );
  const table = `@pytest.mark.parametrize(\n    "day, count",\n    [\n${rows.join('')}    ],\n)\ndef test_days(day, count):\n    assert days(parse(day)) == count\n`;
  expect(outcome({ 'test_days.py': days.join('\n\n') }, { 'test_days.py': table })).toBe(DOUBTED);
});

test('a test may become a row of a table that was there', () => {
  const table = (rows) =>
    `@pytest.mark.parametrize("net, due", [\n    (100, 20),\n${rows}])\ndef test_tax(net, due):\n    assert tax(net) == due\n`;
  const base = {
    'test_cart.py': `${table('')}\n\ndef test_rounds():\n    assert tax(1999) == 400\n`,
  };
  const withRow = (row) => outcome(base, { 'test_cart.py': table(`    pytest.param(${row}),\n`) });
  expect([withRow('1999, 400'), withRow('200, 40')]).toEqual(['', REMOVED]);
});

test('a test may be rewritten in a new file of another name', () => {
  const base = {
    'test/cart.test.js': `it('is free', () => expect(fee(0)).toBe(0));\nit('rounds', () => expect(tax(1999)).toBe(400));\n`,
  };
  const beside = (call) =>
    outcome(base, {
      'test/cart.test.js': "it('is free', () => expect(fee(0)).toBe(0));\n",
      'test/vat.test.js': `it('goes up', () => expect(${call}(euros(19, 99))).toBe(euros(4)));\n`,
    });
  expect([beside('tax'), beside('coupon')]).toEqual([DOUBTED, REMOVED]);
});

describe('tests that are regrouped', () => {
  const FILE = 'test/parse.test.js';
  const refusal = (title, text) =>
    `test('${title}', () => {\n  throws(() => parse('${text}'), SyntaxError);\n});\n`;
  const base = {
    'src/parse.js': 'export function parse(text) {}\n',
    [FILE]:
      refusal('parse: a keyword', 'auto') +
      refusal('parse: no unit', '12') +
      refusal('parse: a gap', '12 px'),
  };

  test.each([
    [['auto', '12', '12 px'], ''],
    [['none', '7', '7 em'], REMOVED],
  ])('as the rows %j of a data file', (texts, expected) => {
    const changes = {
      [FILE]:
        "for (const { text } of require('./refused.json')) {\n  test(text, () => throws(() => parse(text), SyntaxError));\n}\n",
      'test/refused.json': texts.map((text) => ({ text })),
    };
    expect(outcome(base, changes)).toBe(expected);
  });

  test('under the start of their titles', () => {
    const tests = ['a keyword', 'no unit', 'a gap'].map(
      (title, index) => `  it('${title}', () => assert.ok(isRefused(TEXTS[${index}])));\n`,
    );
    expect(outcome(base, { [FILE]: `describe('parse', () => {\n${tests.join('')}});\n` })).toBe('');
  });
});
