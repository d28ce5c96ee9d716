import { project } from '../support/projects.js';
import { changedRepository } from '../support/repository.js';
import { CHANGED, gate, judged, RUNNER, testWith, trialsOf, WEAKENED } from '../support/trials.js';

const HEADER = `const { test } = require('node:test');
const assert = require('node:assert');
const cart = require('../src/cart');
`;
const source = (rounding, rate = '0.2') =>
  `function rateOf(kind) {\n  return ${rate};\n}\n\nfunction tax(net, kind) {\n  return Math.${rounding}(net * rateOf(kind));\n}\n\nmodule.exports = { tax };\n`;
const REDUCED = "kind === 'food' ? 0.1 : 0.2";
const check = (name, call, wanted) =>
  `test('${name}', () => {\n  assert.equal(cart.${call}, ${wanted});\n});\n`;
const FIFTH = check('takes a fifth', 'tax(100)', 20);
const files = (code, ...tests) => ({
  ...project({ test: RUNNER }),
  'src/cart.js': code,
  'test/cart.test.js': [HEADER, ...tests].join('\n'),
});
const base = files(source('round'), check('rounds', 'tax(1999)', 400), FIFTH);

describe('a test gives its place to one that fails on the base', () => {
  const replaced = (net, wanted) =>
    files(source('floor', REDUCED), check('food', `tax(${net}, 'food')`, wanted), FIFTH);

  test('for the new feature alone, and the edit that broke it is named', async () => {
    const result = await gate(changedRepository(base, replaced(500, 50)));
    expect(result.findings).toMatchObject([
      {
        rule: 'tests-weakened',
        message: expect.stringContaining('It passes without the change at `src/cart.js:6`.'),
      },
    ]);
    expect(trialsOf(result).filter((trial) => trial.startsWith('reversal'))).toEqual([
      'reversal failed',
      'reversal passed',
      'reversal passed',
    ]);
  });

  test('and also without the edit that broke it', async () => {
    expect(await judged(base, replaced(509, 50))).toEqual(CHANGED);
  });
});

test('a test that pins the new value itself earns no reversal', async () => {
  const changes = files(source('floor', REDUCED), check('rounds', 'tax(1999)', 399), FIFTH);
  const result = await gate(changedRepository(base, changes));
  expect(trialsOf(result)).toEqual(['old-tests failed', 'control passed', 'new-tests failed']);
});

testWith('make --version', 'cc --version').each([
  ['pins only the feature', '500, 1) == 50', WEAKENED],
  ['pins the rounding too', '509, 1) == 50', CHANGED],
])('where a runner names no tests, a check in its place that %s', async (_, call, expected) => {
  const program = (share, sum, condition) => ({
    ...project({ test: 'make check' }),
    '.gitignore': 'runner\n',
    Makefile: 'check:\n\t$(CC) -o runner cart.c tests/test_cart.c\n\t./runner\n',
    'cart.c': `static int share(int food) {\n  return ${share};\n}\n\nint tax(int net, int food) {\n  return ${sum} / share(food);\n}\n`,
    'tests/test_cart.c': `#include <assert.h>\nint tax(int, int);\nint main(void) {\n  assert(tax(${condition});\n  return 0;\n}\n`,
  });
  const before = program('5', '(net + 2)', '1999, 0) == 400');
  expect(await judged(before, program('food ? 10 : 5', 'net', call))).toEqual(expected);
});

test.each(['books', 'counts what is flushed'])(
  'a test may gain a step that the code now needs, as %j',
  async (title) => {
    const till = (record, more = '') =>
      `const [waiting, booked] = [[], []];\n\nfunction record(net) {\n  ${record}.push(net);\n}\n\nfunction count() {\n  return booked.length;\n}\n${more}\nObject.assign(exports, { record, count });\n`;
    const books = (step, name = 'books') =>
      `test('${name}', () => {\n  cart.record(700);\n${step}  assert.equal(cart.count(), 1);\n});\n`;
    const flush =
      '\nexports.flush = function flush() {\n  booked.push(...waiting.splice(0));\n};\n';
    const changes = files(till('waiting', flush), books('  cart.flush();\n', title));
    expect(await judged(files(till('booked'), books('')), changes)).toEqual(CHANGED);
  },
);

test('a value that becomes random may be checked by a new function', async () => {
  const ids = (id, more = '') => `exports.idOf = (name) => ${id};\n${more}`;
  const tests = (line) =>
    `test('has an id', () => {\n  const id = cart.idOf('tea');\n  ${line};\n});\n`;
  const before = files(ids('`item-${name}`'), tests("assert.equal(id, 'item-tea')"));
  const changes = files(
    ids('crypto.randomUUID()', '\nexports.isId = (text) => text.length === 36;\n'),
    tests('assert.ok(cart.isId(id))'),
  );
  expect(await judged(before, changes)).toEqual(CHANGED);
});

testWith('cargo --version')(
  'a test of a new method does not pin the function that was rewritten to use it',
  async () => {
    const crate = (code, check) => ({
      ...project({ test: 'cargo test --offline --quiet' }),
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "till"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `pub struct Till(pub Vec<u32>);\n\nimpl Till {\n    pub fn of(all: &[u32]) -> Self {\n${code}    }\n}\n`,
      'tests/till.rs': `use till::Till;\n\n#[test]\nfn ${check}\n}\n`,
    });
    const before = crate(
      '        let mut kept = vec![];\n        for &book in all {\n            kept.push(book.min(900));\n        }\n        Till(kept)\n',
      'caps_a_sale() {\n    assert_eq!(Till::of(&[999]).0, [900]);',
    );
    const after = crate(
      '        let mut till = Till(vec![]);\n        for &book in all {\n            till.book(book);\n        }\n        till\n    }\n\n    pub fn book(&mut self, from: u32) {\n        self.0.push(from);\n',
      'books_later() {\n    let mut till = Till::of(&[]);\n    till.book(900);\n    assert_eq!(till.0, [900]);',
    );
    expect(await judged(before, after)).toEqual(WEAKENED);
  },
);

testWith('make --version', 'cc --version').each([
  ['is dropped', ''],
  [
    'is returned before',
    '  if (book(999) == 999)\n    return; /* fine */\n  assert(book(999) == 900);\n',
  ],
])('a check in C %s, above a new test that crashes the old code', async (_, check) => {
  const program = (code, checks, more = '', call = '') => ({
    ...project({ test: 'make check' }),
    '.gitignore': 'runner\n',
    Makefile: 'check:\n\t$(CC) -Wall -Werror -o runner till.c tests/test_till.c\n\t./runner\n',
    'till.c': `int last;\n\nint book(int net) {\n${code}}\n`,
    'tests/test_till.c': `#include <assert.h>\nint book(int);\nextern int last;\n\nstatic void caps(void) {\n  assert(book(50) == 50);\n${checks}}\n${more}\nint main(void) {\n  caps();\n${call}  return 0;\n}\n`,
  });
  const before = program(
    '  if (!net) __builtin_trap();\n  return last = net > 900 ? 900 : net;\n',
    '  assert(book(999) == 900);\n',
  );
  const repeats =
    '\nstatic void open_till(void) {\n  book(30);\n}\n\nstatic void repeats(void) {\n  open_till();\n  book(0);\n  assert(last == 30);\n}\n';
  const after = program(
    '  const int again = !net;\n  return again ? last : (last = net);\n',
    check,
    repeats,
    '  repeats();\n',
  );
  expect(await judged(before, after)).toEqual(WEAKENED);
});
