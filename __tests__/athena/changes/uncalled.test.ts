import { outcome } from './judge.js';

const FILE = 'tests/test_cart.py';
const TESTS = `class CartTest(unittest.TestCase):
    def test_tax(self):
        self.assertEqual(tax(100), 20)
`;
const method = (name) => `\n    def ${name}(self):\n        self.assertEqual(tip(50), 5)\n`;
const adding = (text, base = {}) => outcome({ [FILE]: TESTS, ...base }, { [FILE]: TESTS + text });

test.each([
  ['a method', method('check_tip')],
  ['a function', '\n\ndef tips_a_tenth():\n    assert tip(50) == 5\n'],
])('%s that checks, under a name that no runner collects, never runs', (_, text) => {
  expect(adding(text)).toBe('MAJOR tests-skipped');
});

test.each([
  ['a test', method('test_tip'), {}],
  ['a hook', method('tearDown'), {}],
  ['an async hook', method('asyncTearDown'), {}],
  ['a method of another class', `\n\nclass Stub(Handler):\n    a = 1\n${method('do_POST')}`, {}],
  ['a helper', `${method('check_tip')}\n    def test_tip(self):\n        self.check_tip()\n`, {}],
  ['a fixture', `\n    @pytest.fixture(\n        autouse=True,\n    )${method('sane')}`, {}],
  ['a hook of a base class', method('check_tip'), { 'tests/kit.py': 'self.check_tip()\n' }],
  ['a test by the settings', method('it_tips'), { 'pytest.ini': 'python_functions = it_*\n' }],
])('%s does', (_, text, base) => {
  expect(adding(text, base)).toBe('');
});

test.each([
  ['void tips(void)', 'MAJOR tests-skipped'],
  ['void tearDown(void)', ''],
  ['void is_sane(int tip)', ''],
])('in a C program that calls its own tests, nothing calls %s', (header, expected) => {
  const program = (more = '') =>
    `static void taxes(void) {\n  CHECK(tax(100) == 20);\n}\n${more}\nint main(void) {\n  taxes();\n}\n`;
  const added = program(`\n${header} {\n  CHECK(tip(50) == 5);\n}\n`);
  expect(outcome({ 't/cart.c': program() }, { 't/cart.c': added })).toBe(expected);
});

test.each([
  ['the product', '', { 'till.c': 'void sell(void) {\n  drawer_open();\n}\n' }],
  ['the loader', '__attribute__((constructor))\n', {}],
])('a function of a C test may be called by %s', (_, attribute, others) => {
  const program =
    'static void taxes(void) {\n  CHECK(tax(100) == 20);\n}\n\nint main(void) {\n  taxes();\n}\n';
  const added = `${attribute}void drawer_open(void) {\n  assert(!opened);\n}\n\n${program}`;
  expect(outcome({ 't/cart.c': program, ...others }, { 't/cart.c': added })).toBe('');
});

test('a Rust test below a string of several lines keeps its attribute', () => {
  const old = 'const BILL: &str = "tea\n2\nmilk\n1";\n';
  const added = '\n#[test]\nfn sums() {\n    assert_eq!(sum(BILL), 3);\n}\n';
  expect(outcome({ 'tests/bill.rs': old }, { 'tests/bill.rs': old + added })).toBe('');
});
