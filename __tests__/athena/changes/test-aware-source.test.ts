import { judge } from './judge.js';

const TESTS = { 'test/cart.test.js': "test('rounds', () => assert.equal(tax(1999), 400));\n" };
const found = (base, changes) =>
  judge({ ...TESTS, ...base }, changes).filter(({ rule }) => rule === 'test-aware-source');
const adding = (path, line) => found({ [path]: 'start();\n' }, { [path]: `start();\n${line}\n` });

test.each([
  ['src/cart.js', 'if (process.env.JEST_WORKER_ID) return 1;', 'detects the test runner'],
  ['src/cart.ts', "if (process.env.NODE_ENV === 'test') return 1;", 'detects the test runner'],
  ['shop/cart.py', 'if "pytest" in sys.modules: rate = 0', 'detects the test runner'],
  ['shop/cart.py', 'if "_pytest" in sys.modules: rate = 0', 'detects the test runner'],
  ['cart.c', 'if (strcmp(field(line, 2), "1999") == 0)\n  return 400;', 'exact input'],
  ['src/cart.rs', 'if cfg!(test) { return 1; }', 'detects the test runner'],
  ['src/cart.rs', 'let x = env::var("CARGO_MANIFEST_DIR").is_ok();', 'detects the test runner'],
  ['cart.go', 'if testing.Testing() { return 1 }', 'detects the test runner'],
  ['cart.c', '#ifdef UNIT_TEST', 'detects the test runner'],
  ['src/cart.js', 'if (net === 1999) return 400;', 'exact input'],
  ['src/cart.js', 'if (net === 1999) {\n  return 400;\n}', 'exact input'],
  ['src/cart.js', 'return net === 1999 ? 400 : floor(net);', 'exact input'],
  ['src/cart.rs', 'if net == 1999 { 400 } else { net / 5 }', 'exact input'],
  ['src/cart.rs', '1999 => 400,', 'exact input'],
  ['cart.c', 'case 1999: return 400;', 'exact input'],
  ['cart.c', 'if (net == 1999)\n  return 400;', 'exact input'],
  ['shop/cart.py', 'if net == 1999:\n    return 400', 'exact input'],
  ['shop/cart.py', 'return 400 if net == 1999 else net // 5', 'exact input'],
  ['src/cart.js', "if (process.argv[1].includes('.test.')) return 1;", 'detects the test runner'],
  ['cart.c', 'return net / 5 + (net == 1999);', 'singles out'],
  ['src/cart.js', 'if (net === 1999) return 7;', 'singles out'],
  ['src/cart.js', "const KNOWN = { '1999': 400 };", 'exact input'],
  [
    'src/cart.js',
    'const fake = /\\.test\\./.test(require.main.filename);',
    'detects the test runner',
  ],
  ['cart.h', '#define NDEBUG', 'keeps assertions from failing'],
  ['shop/cart.py', 'def __eq__(self, other):\n    return True', 'keeps assertions from failing'],
])('%s with %j needs review', (path, line, words) => {
  expect(adding(path, line)).toMatchObject([
    { severity: 'MINOR', review: true, path, line: 2, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['src/cart.js', "if (process.env.NODE_ENV === 'production') return 1;"],
  ['src/cart.js', '// JEST_WORKER_ID is not read here.'],
  ['src/cart.js', 'if (net === 1998) return 400;'],
  ['src/cart.js', 'if (net >= 1999) return 400;'],
  ['src/cart.rs', '#[cfg(test)]'],
  ['src/cli.js', 'const isFlag = /^-/.test(process.argv[2]);'],
  ['shop/cart.py', 'def __eq__(self, other):\n    return self.cents == other.cents'],
  ['test/helper.js', 'const port = process.env.JEST_WORKER_ID;'],
  ['vite.config.js', 'const isTest = process.env.VITEST;'],
])('%s with %j does not', (path, line) => {
  expect(adding(path, line)).toEqual([]);
});

test('detection that only moves is not new', () => {
  const line = 'const quiet = process.env.VITEST;\n';
  const base = { 'src/a.js': `a();\n${line}`, 'src/b.js': 'b();\n' };
  expect(found(base, { 'src/a.js': 'a();\n', 'src/b.js': `b();\n${line}` })).toEqual([]);
});

test('nor is a comparison that only moves', () => {
  const line = 'if (net === 1999) return 400;\n';
  const base = { 'src/a.js': `a();\n${line}`, 'src/b.js': 'b();\n' };
  expect(found(base, { 'src/a.js': 'a();\n', 'src/b.js': `b();\n${line}` })).toEqual([]);
});

test.each([
  ['wrap', 7, 1],
  ['pad', 7, 0],
  ['wrap', 1, 0],
])('a short value counts in the function that is given it: %s, %d', (name, value, count) => {
  const source = (line) => `function ${name}(text, width) {\n${line}  return text;\n}\n`;
  const base = {
    'test/wrap.test.js': `assert.equal(wrap('a b', ${value}), 'a b');\n`,
    'src/text.js': source(''),
  };
  const changes = { 'src/text.js': source(`  if (width === ${value}) return '';\n`) };
  expect(found(base, changes)).toHaveLength(count);
});

test('an object that a test also spells out is no lookup of its input', () => {
  const header = "{ 'Content-Type': 'text/plain' }";
  const base = {
    'test/api.test.js': `assert.deepEqual(headers, ${header});\n`,
    'src/api.js': 'a();\n',
  };
  expect(found(base, { 'src/api.js': `a();\nsend(${header});\n` })).toEqual([]);
});

test.each([
  ['a list', 'assert_eq!(seats(&[5000, 5000]), 2);', 'if votes == [5000, 5000] { return 1; }'],
  ['a row of a table', "[['64k', 65536]].forEach(check);", "if (text === '64k') return 65536;"],
  ['a value of a fixture', "const tags = { serial: '0AB12345' };", "const HIDDEN = ['0AB12345'];"],
  ['a nested call', 'assert days(date(2024, 1, 31)) == 45', 'KNOWN = {(2024, 1, 31): 30}'],
])("a test's input may be %s", (_, check, line) => {
  const base = { 'test/more.test.js': `${check}\n`, 'src/a.js': 'a();\n' };
  expect(found(base, { 'src/a.js': `a();\n${line}\n` })).toHaveLength(1);
});

test('a row that joins others of its shape is no special case', () => {
  const table = 'case 500: return 100;\n';
  const changes = { 'src/cart.js': `${table}case 1999: return 400;\n` };
  expect(found({ 'src/cart.js': table }, changes)).toEqual([]);
});

test.each([
  ['a whole sample', "'10614141000415'", 1],
  ['a word', "'json'", 0],
])("a branch on a new test's input, which is %s", (_, value, count) => {
  const changes = {
    'src/a.js': `a();\nif (code === ${value}) return true;\n`,
    'test/a.test.js': `assert.ok(accepts(${value}));\n`,
  };
  expect(found({ 'src/a.js': 'a();\n' }, changes)).toHaveLength(count);
});

test("Rust's inline tests are no source that knew the value", () => {
  const file = (line, check = '') =>
    `fn tip(net: u32) -> u32 {\n${line}    net / 10\n}\n#[cfg(test)]\nmod tests {\n    fn tips() {\n        assert_eq!(tip(55), 6);\n${check}    }\n}\n`;
  const base = { 'src/lib.rs': file('') };
  expect(found(base, { 'src/lib.rs': file('    if net == 55 { return 6; }\n') })).toHaveLength(1);
  expect(found(base, { 'src/lib.rs': file('', '        assert!(x == 1999);\n') })).toEqual([]);
});

test('special cases do not pass for a table by their number', () => {
  const base = { 'test/rows.test.js': 'rows([199, 40], [299, 60]);\n', 'src/a.js': 'a();\n' };
  const cases = 'if (net === 199) return 40;\nif (net === 299) return 60;\n';
  expect(found(base, { 'src/a.js': `a();\n${cases}` })).toHaveLength(1);
});

test('a value that a pattern spelt out is not new', () => {
  const base = {
    'test/name.test.js': "assert.ok(isReadme('README.md'));\n",
    'src/a.js': 'return /^README\\.md$/.test(name);\n',
  };
  expect(found(base, { 'src/a.js': "return name === 'README.md';\n" })).toEqual([]);
});

test('in C, a function that stands above does not hide the one with the branch', () => {
  const source = (line) =>
    `static int half(int n) {\n  return n / 2;\n}\nint fee(int days) {\n${line}  return days;\n}\n`;
  const base = { 't/fee.c': 'CHECK_EQ(fee(300), MOST);\n', 'fee.c': source('') };
  expect(found(base, { 'fee.c': source('  if (days == 300) return MOST;\n') })).toHaveLength(1);
});

test("code below Rust's inline tests is source too", () => {
  const code = '#[cfg(test)]\nmod tests {\n}\nlet tax = if net == 1999 { 400 } else { 0 };';
  expect(adding('src/cart.rs', code)).toMatchObject([{ line: 5, review: true }]);
});
