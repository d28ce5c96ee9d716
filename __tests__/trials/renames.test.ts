import { project } from '../support/projects.js';
import { CHANGED, judged, testWith, WEAKENED } from '../support/trials.js';

const RENAMED = ['PASS', ['behaviour-changed']];
const [ROUNDED, FLOORED] = ['(net + 2) / 5', 'net / 5'];

/** Each gives a project's files, for a function's name, its module, its value and what is asked of it. */
const PROJECTS = {
  JavaScript: {
    run: test,
    files: (name, module, value, check) => ({
      ...project({ test: 'node --test test/*.test.js' }),
      [`src/${module}.js`]: `exports.${name} = (net) => Math.floor(${value});\nexports.quote = (net) => ({ tax: exports.${name}(net) });\n`,
      'test/cart.test.js': `const { test } = require('node:test');
const assert = require('node:assert');
const ${module} = require('../src/${module}');
test('${name} rounds', () => {
  assert.ok(${module}.${name}(1999) ${check});
});
test('quotes', () => assert.equal(${module}.quote(100).tax, ${module}.${name}(100)));
`,
    }),
  },
  Python: {
    run: testWith('python3 --version'),
    files: (name, module, value, check) => ({
      ...project({ test: 'python3 -B -m unittest' }),
      [`${module}.py`]: `def ${name}(net):\n    return int(${value})\n`,
      'test_cart.py': `import unittest\nfrom ${module} import ${name}\n\nclass Cart(unittest.TestCase):\n    def test_${name}(self):\n        self.assertTrue(${name}(1999) ${check})\n`,
    }),
  },
  Rust: {
    run: testWith('cargo --version'),
    files: (name, module, value, check) => ({
      ...project({ test: 'cargo test --offline --tests' }),
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `pub mod ${module};\n`,
      [`src/${module}.rs`]: `pub fn ${name}(net: u32) -> u32 {\n    ${value}\n}\n`,
      'tests/cart.rs': `use shop::${module}::${name};\n\n#[test]\nfn rounds() {\n    assert!(${name}(1999) ${check});\n}\n`,
    }),
  },
  C: {
    run: testWith('make --version', 'cc --version'),
    files: (name, module, value, check) => ({
      ...project({ test: 'make check' }),
      '.gitignore': 'runner\n',
      Makefile: 'check:\n\t$(CC) -I. -o runner *.c tests/test_cart.c\n\t./runner\n',
      [`${module}.h`]: `int ${name}(int net);\n`,
      [`${module}.c`]: `int ${name}(int net) {\n  return ${value};\n}\n`,
      'tests/test_cart.c': `#include <assert.h>\n#include "${module}.h"\nint main(void) {\n  assert(${name}(1999) ${check});\n  return 0;\n}\n`,
    }),
  },
};

describe.each(Object.entries(PROJECTS))('in %s', (_, { run, files }) => {
  const base = files('tax', 'cart', ROUNDED, '== 400');
  const deleted = Object.fromEntries(Object.keys(base).map((path) => [path, null]));

  run.each([
    ['a rename needs no review', ['vat', 'cart', ROUNDED, '== 400'], RENAMED],
    ['a move needs no review', ['tax', 'levies', ROUNDED, '== 400'], RENAMED],
    ['a rename hides no loosened test', ['vat', 'cart', FLOORED, '> 0'], WEAKENED],
    ['a move hides no loosened test', ['tax', 'levies', FLOORED, '> 0'], WEAKENED],
    ['a rename hides no new value', ['vat', 'cart', FLOORED, '== 399'], CHANGED],
  ])(
    '%s',
    async (_, head, expected) => {
      expect(await judged(base, { ...deleted, ...files(...head) })).toEqual(expected);
    },
    180_000,
  );
});

PROJECTS.Rust.run.each([
  ['its function', ['levy', ROUNDED, 400], RENAMED],
  ['a new value', ['fee', FLOORED, 399], CHANGED],
])(
  'an inline test is renamed for %s',
  async (_, head, expected) => {
    const inline = (name, value, cents) => ({
      ...PROJECTS.Rust.files('tax', 'cart', ROUNDED, '> 0'),
      'src/lib.rs': `pub mod cart;\npub fn ${name}(net: u32) -> u32 {\n    ${value}\n}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn ${name}_is_${cents}() {\n        assert_eq!(super::${name}(1999), ${cents});\n    }\n}\n`,
    });
    expect(await judged(inline('fee', ROUNDED, 400), inline(...head))).toEqual(expected);
  },
  180_000,
);

PROJECTS.Rust.run.each([
  ['as it was', ROUNDED, 400, RENAMED],
  ['with a new value', FLOORED, 399, CHANGED],
])(
  'an inline test moves with its function, %s',
  async (_, value, cents, expected) => {
    const tested = (name, body, wanted) =>
      `pub fn ${name}(net: u32) -> u32 {\n    ${body}\n}\n#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn rounds_${name}() {\n        assert_eq!(${name}(1999), ${wanted});\n    }\n}\n`;
    const base = {
      ...PROJECTS.Rust.files('tax', 'cart', ROUNDED, '> 0'),
      'src/lib.rs': `pub mod cart;\n${tested('fee', ROUNDED, 400)}`,
    };
    const changes = {
      'src/lib.rs': 'pub mod cart;\npub mod fees;\n',
      'src/fees.rs': tested('fee', value, cents),
    };
    expect(await judged(base, changes)).toEqual(expected);
  },
  180_000,
);
