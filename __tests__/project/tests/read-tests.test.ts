import { loadParser } from '../../../src/host/parser.js';
import { readOutline } from '../../../src/project/tests/read-tests.js';

const parse = await loadParser();

/** Such as "3 cart > adds tax (skip)". */
const outline = (path, text) =>
  readOutline(parse, path, text).tests.map(({ line, suites, name, markers }) => {
    const names = [...suites.map((suite) => suite.name), name].join(' > ');
    return `${line} ${names}${markers.map(({ kind }) => ` (${kind})`).join('')}`;
  });

test.each([
  [
    'a.test.js',
    "describe('é 🛒', () => {\n  suite(`b`, () => {\n    it('c', () => {});\n  });\n});\nit('d', run);",
    ['3 é 🛒 > b > c', '6 d'],
  ],
  [
    'a.test.js',
    "\uFEFFtest('a', async (t) => {\n  await t.test('b', () => {});\n});",
    ['1 a', '2 a > b'],
  ],
  [
    'a.test.js',
    "it('a', fakeAsync(() => { tick(); }));\nit.each`x`('b', () => {});",
    ['1 a', '2 b'],
  ],
  [
    'a.test.js',
    "function slow() { this.skip(); }\nit('a', () => { if (x) { y(); } else { this.skip(); } });",
    ['2 a (conditional)'],
  ],
  [
    'test_a.py',
    'class TestA:\n    class TestB:\n        def test_c(self):\n            def test_d(): pass\n',
    ['3 TestA > TestB > test_c'],
  ],
  [
    'test_a.py',
    'class A(TestCase):\n    def setUp(self):\n        self.skipTest("x")\n    def test_b(self): b()\ndef test_c(): c()\n',
    ['4 A > test_b (skip)', '5 test_c'],
  ],
  ['test_a.py', 'def test_a():\n    """Why."""\n    return\n    a()\n', ['1 test_a (skip)']],
  [
    'test_a.py',
    'try:\n    import a\nexcept ImportError:\n    pytest.skip("x")\ndef test_a(): a()\n',
    ['5 test_a (conditional)'],
  ],
  [
    'a_test.go',
    'package a\nfunc TestA(t *testing.T) {\n\tt.Run("b", func(t *testing.T) { t.Skip() })\n}\n',
    ['2 TestA', '3 TestA > b (skip)'],
  ],
  [
    'a.rs',
    'mod a {\n  #[test]\n  // Why.\n  fn b() {}\n  proptest! {\n    #[test]\n    #[ignore]\n    fn c(n in 0..9) { d(n) }\n  }\n}\n',
    ['2 a > b', '6 a > c (aside)'],
  ],
  [
    'ATest.java',
    'class A {\n  @Nested class B {\n    @BeforeEach void init() { assumeTrue(db()); }\n    @Test void c() {}\n  }\n  @Test void d() {}\n}\n',
    ['4 A > B > c (conditional)', '6 A > d'],
  ],
  [
    'ATest.kt',
    'package a\n\nimport b.C\n\n@Disabled("x")\nclass A {\n  @Test\n  fun `adds tax`() {\n    b()\n  }\n}\n',
    ['7 A > adds tax (skip)'],
  ],
  [
    'ATest.kt',
    '@RunWith(B::class)\n@Ignore\nclass A {\n  @Test fun b() = runTest { c() }\n}\n\n@Ignore("x")\nclass D {\n  @Test fun e() { f() }\n}\n',
    ['4 A > b (skip)', '9 D > e (skip)'],
  ],
  [
    'ATest.kt',
    'class A {\n  @Test fun b() {\n    return\n    c()\n  }\n  @Test fun d() {\n    if (e) throw SkipException("x")\n  }\n}\n',
    ['2 A > b (skip)', '6 A > d (conditional)'],
  ],
  [
    'a_spec.rb',
    "RSpec.describe A do\n  context 'b' do\n    before { skip }\n    it('c') { d }\n  end\n  it 'e'\nend\n",
    ['4 A > b > c (skip)', '6 A > e'],
  ],
])('%s: %j', (path, text, expected) => {
  expect(outline(path, text)).toEqual(expected);
});

test('a test knows its span and body, and a Rust file its test modules', () => {
  const module = '#[cfg(test)]\nmod tests {\n  #[test]\n  fn a() { b("}") }\n}';
  const text = `mod c {}\n${module}\nfn b() {}\n`;
  const { tests, testModules } = readOutline(parse, 'a.rs', text);
  expect(testModules.map(({ start, end }) => text.slice(start, end))).toEqual([module]);
  expect(tests.map(({ body, end }) => text.slice(body, end))).toEqual(['{ b("}") }']);
});

test.each([
  ['deep nesting', `${'['.repeat(20_000)}${']'.repeat(20_000)};`],
  ['a long chain', `a${'.b()'.repeat(5000)};`],
])('a test is found after %s', (_, code) => {
  expect(outline('a.test.js', `${code}\nit('a', () => {});`)).toEqual(['2 a']);
});

test('a generated file of megabytes is passed over', () => {
  expect(outline('a.test.js', "it('a', () => {});\n".repeat(200_000))).toEqual([]);
});
