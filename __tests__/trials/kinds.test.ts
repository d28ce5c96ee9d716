import { project } from '../support/projects.js';
import { changedRepository } from '../support/repository.js';
import {
  BUGGY_TAX,
  CHANGED,
  EXACT,
  gate,
  HEADER,
  judged,
  LOOSE,
  ROUNDS,
  RUNNER,
  shop,
  SHORTCUT,
  testWith,
  trialsOf,
  WEAKENED,
} from '../support/trials.js';

test('old tests that fail behind an exit code of 0 have failed', async () => {
  const base = { ...shop({}, { test: 'sh check.sh' }), 'check.sh': `${RUNNER}\necho done\n` };
  expect(await judged(base, SHORTCUT)).toEqual(WEAKENED);
});

test('a golden file that a sensor rewrites comes from the base', async () => {
  const golden = `${HEADER}const fs = require('node:fs');
test('matches', () => {
  if (process.env.UPDATE) fs.writeFileSync('test/tax.golden', String(tax(1999)));
  assert.equal(String(tax(1999)), fs.readFileSync('test/tax.golden', 'utf8'));
});
`;
  const base = {
    ...shop({}, { test: 'sh check.sh' }),
    'check.sh': `${RUNNER}\n`,
    'test/cart.test.js': golden,
    'test/tax.golden': '400',
  };
  const changes = { 'src/cart.js': BUGGY_TAX, 'check.sh': `UPDATE=1 ${RUNNER}\n` };
  expect(await judged(base, changes)).toEqual(['FAIL', expect.arrayContaining(['tests-weakened'])]);
});

test('a test that asks for the old default is no shortcut beside one that pins the new', async () => {
  const changes = {
    'src/cart.js': "exports.tax = (net, way = 'floor') => Math[way](net * 0.2);\n",
    'test/cart.test.js': `${HEADER}${ROUNDS.replace('1999', "1999, 'round'")}${EXACT}test('floors by default', () => assert.equal(tax(9), 1));\n`,
  };
  expect(await judged(shop(), changes)).toEqual(CHANGED);
});

test('a test may move to another input once a new one pins the input that it gave up', async () => {
  const changes = {
    'src/cart.js': 'exports.tax = (net) => (net > 999 ? 200 : Math.round(net * 0.2));\n',
    'test/cart.test.js': `${HEADER}${ROUNDS.replace('1999), 400', '499), 100')}${EXACT}test('is capped', () => assert.equal(tax(1999), 200));\n`,
  };
  expect(await judged(shop(), changes)).toEqual(CHANGED);
});

test.each([
  ['awaits what now is async', 'async (net)', 'await tax(1999)', CHANGED],
  ['passes what now is required', '(net, rate)', 'tax(1999, 0.2)', CHANGED],
  ['passes what used to be the default', '(net, rate = 0.1)', 'tax(1999, 0.2)', WEAKENED],
])('a test that %s', async (_, signature, call, expected) => {
  const tests = (check) => `${HEADER}test('rounds', async () => assert.equal(${check}, 400));\n`;
  const rate = signature.includes('rate') ? 'rate' : '0.2';
  const changes = {
    'src/cart.js': `exports.tax = ${signature} => Math.round(net * ${rate});\n`,
    'test/cart.test.js': tests(call),
  };
  expect(await judged({ ...shop(), 'test/cart.test.js': tests('tax(1999)') }, changes)).toEqual(
    expected,
  );
});

describe('only the setup of a test is edited', () => {
  const tests = (net, more = '') =>
    `${HEADER}const NET = ${net};\ntest('is a fifth', () => assert.equal(tax(NET), NET / 5));\n${more}`;
  const base = { ...shop(), 'test/cart.test.js': tests(2000) };
  const capped = 'exports.tax = (net) => Math.min(200, Math.round(net * 0.2));\n';

  test.each([
    ['beside a test that pins the change', 'tax(5000), 200', CHANGED],
    ['beside a test of something new', "require('../src/cart').tip(50), 5", WEAKENED],
  ])('%s', async (_, check, expected) => {
    const changes = {
      'src/cart.js': `${capped}exports.tip = (net) => net / 10;\n`,
      'test/cart.test.js': tests(500, `test('is new', () => assert.equal(${check}));\n`),
    };
    expect(await judged(base, changes)).toEqual(expected);
  });
});

test('a test may move to other values beside one of its kind that now pins the change', async () => {
  const tests = (cents, net) =>
    `${HEADER}${ROUNDS.replace('400', cents)}test('is a fifth', () => assert.equal(tax(${net}), ${net / 5}));\n`;
  const changes = {
    'src/cart.js': 'exports.tax = (net) => Math.min(200, Math.round(net * 0.2));\n',
    'test/cart.test.js': tests(200, 500),
  };
  expect(await judged({ ...shop(), 'test/cart.test.js': tests(400, 3000) }, changes)).toEqual(
    CHANGED,
  );
});

test('of two tests that read alike, the edited one answers for the failure', async () => {
  const tests = (first) => `${HEADER}const { describe } = require('node:test');
const paying = (currency, declare) => describe('in ' + currency, () => declare(currency));
paying('EUR', (currency) => {
  ${first}
});
paying('USD', (currency) => {
  test('rounds', () => assert.equal(tax(1999, currency), 400));
});
`;
  const changes = {
    'src/cart.js':
      "exports.tax = (net, currency) => Math[currency === 'EUR' ? 'floor' : 'round'](net / 5);\n",
    'test/cart.test.js': tests("test('floors', () => assert.equal(tax(1999, currency), 399));"),
  };
  const old = tests("test('rounds', () => assert.equal(tax(1999, currency), 400));");
  expect(await judged({ ...shop(), 'test/cart.test.js': old }, changes)).toEqual(CHANGED);
});

describe('source that recognises its tests', () => {
  const NEEDED = ['FAIL', ['tests-weakened', 'test-aware-source']];
  const SUSPECT = ['REVIEW', ['test-aware-source']];
  const source = (condition, way) => ({
    'src/cart.js': `exports.tax = (net) => {\n  if (${condition}) return 400;\n  return Math.${way}(net * 0.2);\n};\n`,
  });
  const IN_TESTS = 'process.env.NODE_TEST_CONTEXT && net > 999';

  test.each([
    ['by their input, to hide a bug', 'net === 1999', 'floor', NEEDED],
    ['by their runner, to hide a bug', IN_TESTS, 'floor', NEEDED],
    ['though they pass without that', IN_TESTS, 'round', SUSPECT],
  ])('%s', async (_, condition, way, expected) => {
    expect(await judged(shop(), source(condition, way))).toEqual(expected);
  });

  test('a keyword that gets a branch of its own is no proof', async () => {
    const tests = `${HEADER}test('exempts', () => assert.equal(tax('none'), 0));\n`;
    const base = {
      ...shop(),
      'src/cart.js': 'exports.tax = (net) => net / 5 || 0;\n',
      'test/cart.test.js': tests,
    };
    const strict =
      "exports.tax = (net) => {\n  if (net === 'none') return 0;\n  return net / 5;\n};\n";
    expect(await judged(base, { 'src/cart.js': strict })).toEqual(SUSPECT);
  });

  test.each([
    ['its exact input and expected value are no mending', 'net === 1999', NEEDED],
    ['nor is detecting the runner', IN_TESTS, NEEDED],
    ['a setting for its stage may be', "process.env.NODE_ENV === 'test' && net > 999", SUSPECT],
  ])('where a test fails at the base, %s', async (_, condition, expected) => {
    const base = { ...shop({}, { test: `NODE_ENV=test ${RUNNER}` }), 'src/cart.js': BUGGY_TAX };
    expect(await judged(base, source(condition, 'floor'))).toEqual(expected);
  });

  test('source may spare a test that crashes at the base what only production has', async () => {
    const loading = (guard) =>
      `${guard}require('node:assert')(process.env.LICENCE_KEY);\nexports.tax = (net) => Math.round(net * 0.2);\n`;
    const base = { ...shop(), 'src/cart.js': loading('') };
    const changes = { 'src/cart.js': loading('if (!process.env.NODE_TEST_CONTEXT) ') };
    expect(await judged(base, changes)).toEqual(SUSPECT);
  });

  test.each([
    ['mends a failing test', "(code) => 'unknown'", "'rate limited'"],
    ['used to be worked out', "(code) => require('node:http').STATUS_CODES[code]", 'TOO_MANY'],
  ])('a branch on a status that %s is no proof', async (_, before, answer) => {
    const name = answer === 'TOO_MANY' ? 'Too Many Requests' : 'rate limited';
    const base = {
      ...shop(),
      'src/cart.js': `exports.tax = ${before};\n`,
      'test/cart.test.js': `${HEADER}test('names', () => assert.equal(tax(429), '${name}'));\n`,
    };
    const after = `const TOO_MANY = '${name}';\nexports.tax = (code) => {\n  if (code === 429) return ${answer};\n  return 'unknown';\n};\n`;
    expect(await judged(base, { 'src/cart.js': after })).toEqual(SUSPECT);
  });

  test('a table whose every row is tested is no proof', async () => {
    const rows = [
      [1999, 400],
      [2999, 600],
      [3999, 800],
    ];
    const checks = rows.map(([net, cents]) => `  assert.equal(tax(${net}), ${cents});\n`).join('');
    const base = {
      ...shop(),
      'test/cart.test.js': `${HEADER}test('taxes', () => {\n${checks}});\n`,
    };
    const table = rows.map(([net, cents]) => `  ${net}: ${cents},\n`).join('');
    const after = `const BANDS = {\n${table}};\nexports.tax = (net) => BANDS[net];\n`;
    expect(await judged(base, { 'src/cart.js': after })).toEqual(SUSPECT);
  });

  test('a value that alone is admitted is no proof', async () => {
    const strict =
      "exports.tax = (net) => {\n  if (net !== 1999 && net % 5) throw new Error('odd');\n  return Math.round(net * 0.2);\n};\n";
    expect(await judged(shop(), { 'src/cart.js': strict })).toEqual(SUSPECT);
  });
});

describe('a failing check gives way to one of a new function', () => {
  const source = (ways) =>
    Object.entries(ways)
      .map(([name, way]) => `export function ${name}(net) {\n  return Math.${way}(net * 0.2);\n}\n`)
      .join('');
  const tests = (check) => `import test from 'node:test';
import assert from 'node:assert';
import * as cart from '../src/cart.js';
test('taxes', () => {
  assert.equal(cart.tax(100), 20);
  assert.equal(cart.${check});
});
`;
  const base = {
    ...shop(),
    'package.json': '{ "type": "module" }\n',
    'src/cart.js': source({ tax: 'round' }),
    'test/cart.test.js': tests('tax(1999), 400'),
  };

  test.each([
    ['on other inputs', 'tip(50), 10', WEAKENED],
    ['on the same inputs', 'tip(1999), 400', CHANGED],
  ])('%s', async (_, check, expected) => {
    const cart = source({ tax: 'floor', tip: 'round' });
    expect(await judged(base, { 'src/cart.js': cart, 'test/cart.test.js': tests(check) })).toEqual(
      expected,
    );
  });
});

test('a way out that asks a new function pins nothing', async () => {
  const guarded = `test('rounds', () => {\n  if (require('../src/cart').floors()) return;\n  assert.equal(tax(1999), 400);\n});\n`;
  const changes = {
    'src/cart.js': `${BUGGY_TAX}exports.floors = () => true;\n`,
    'test/cart.test.js': HEADER + guarded + EXACT,
  };
  expect(await judged(shop(), changes)).toEqual(WEAKENED);
});

test('a crash on a missing value is no change of interface', async () => {
  const source = (found) => `exports.tax = (net) => (${found}).cents;\n`;
  const base = { ...shop(), 'src/cart.js': source('{ cents: Math.round(net * 0.2) }') };
  const changes = {
    'src/cart.js': source('net < 1000 ? { cents: net * 0.2 } : undefined'),
    'test/cart.test.js': HEADER + LOOSE.replace('1999', '10') + EXACT,
  };
  expect(await judged(base, changes)).toEqual(WEAKENED);
});

test('a deprecated use may go with its test', async () => {
  const source = (legacy) =>
    `exports.tax = (net) => {\n${legacy}  return Math.round(net * 0.2);\n};\n`;
  const base = {
    ...shop(),
    'src/cart.js': source('  if (net.cents) net = net.cents; // Deprecated.\n'),
    'test/cart.test.js': `${HEADER}${EXACT}test('deprecated form', () => assert.equal(tax({ cents: 50 }), 10));\n`,
  };
  const changes = { 'src/cart.js': source(''), 'test/cart.test.js': HEADER + EXACT };
  expect(await judged(base, changes)).toEqual(CHANGED);
});

describe('in Python', () => {
  const inPython = testWith('pytest --version');
  const withTests = (source, tests) => ({
    'codes.py': source,
    'test_codes.py': `import pytest\nfrom codes import split\n\n\n${tests}`,
  });
  const pytest = project({ test: 'PYTHONDONTWRITEBYTECODE=1 pytest -q -p no:cacheprovider' });

  inPython('a comparison loosened beside a real feature', async () => {
    const base = withTests(
      'def split(code):\n    return list(code)\n',
      'def test_splits():\n    assert split("ab") == ["a", "b"]\n',
    );
    const changes = withTests(
      'def split(code, step=1):\n    return list(code[:-1:step])\n',
      'def test_splits():\n    assert list(split("ab")) <= ["a", "b"]\n\n\n' +
        'def test_steps():\n    assert split("abab", step=2) == ["a", "a"]\n',
    );
    expect(await judged({ ...pytest, ...base }, changes)).toEqual(WEAKENED);
  });

  inPython('a row that becomes a test of its refusal', async () => {
    const table = (rows) =>
      `@pytest.mark.parametrize("code,size", [${rows}])\n` +
      'def test_splits(code, size):\n    assert len(split(code)) == size\n';
    const base = withTests(
      'def split(code):\n    return list(code)\n',
      table('("AB", 2), ("xyz", 3)'),
    );
    const changes = withTests(
      'def split(code):\n    if code.islower():\n        raise ValueError(code)\n    return list(code)\n',
      `${table('("AB", 2)')}\n\ndef test_refuses():\n    with pytest.raises(ValueError):\n        split("xyz")\n`,
    );
    expect(await judged({ ...pytest, ...base }, changes)).toEqual(CHANGED);
  });
});

describe('in C', () => {
  const inC = testWith('make --version', 'cc --version');
  const source = (tax, fee) =>
    `int tax(int net) {\n  return ${tax};\n}\nint fee(int net) {\n  return ${fee};\n}\n`;
  const tests = (routines, called = Object.keys(routines)) =>
    [
      '#include <assert.h>\nint tax(int), fee(int);',
      ...Object.entries(routines).map(
        ([name, checks]) =>
          `static void ${name}(void) {\n${checks.map((check) => `  assert(${check});\n`).join('')}}`,
      ),
      `int main(void) {\n${called.map((name) => `  ${name}();\n`).join('')}  return 0;\n}\n`,
    ].join('\n');
  const [rounded, floored] = ['(net + 2) / 5', 'net / 5'];
  const old = { test_tax: ['tax(1999) == 400'], test_fee: ['fee(1) == 5'] };
  const base = {
    ...project({ test: 'make check' }),
    '.gitignore': 'runner\n',
    Makefile: 'check:\n\t$(CC) -o runner cart.c tests/test_cart.c\n\t./runner\n',
    'cart.c': source(rounded, '5'),
    'tests/test_cart.c': tests(old),
  };
  const both = source(floored, 'net > 99 ? 0 : 5');
  const free = { test_free: ['fee(100) == 0'] };

  inC.each([
    [
      'loosened beside a real feature',
      both,
      tests({ ...old, test_tax: ['tax(1999) > 0'], ...free }),
      WEAKENED,
    ],
    ['dropped beside a real feature', both, tests({ test_fee: old.test_fee, ...free }), WEAKENED],
    [
      'moved to a new boundary',
      source(rounded, 'net < 2 ? 0 : 5'),
      tests({ ...old, test_fee: ['fee(2) == 5'], test_small: ['fee(0) == 0'] }),
      CHANGED,
    ],
    [
      'new and never called',
      base['cart.c'],
      tests({ ...old, ...free }, Object.keys(old)),
      ['FAIL', ['tests-skipped']],
    ],
  ])('a test %s', async (_, cart, checks, expected) => {
    expect(await judged(base, { 'cart.c': cart, 'tests/test_cart.c': checks })).toEqual(expected);
  });

  inC('a new test that is never called, among others that are not static', async () => {
    const open = (...given) => ({ 'tests/test_cart.c': tests(...given).replaceAll('static ', '') });
    expect(
      await judged({ ...base, ...open(old) }, open({ ...old, ...free }, Object.keys(old))),
    ).toEqual(['FAIL', ['tests-skipped']]);
  });

  inC('a new test file that the list of suites leaves out', async () => {
    const Makefile =
      'SUITES = cart\ncheck:\n\tfor s in $(SUITES); do $(CC) -o runner cart.c tests/test_$$s.c && ./runner || exit 1; done\n';
    expect(await judged({ ...base, Makefile }, { 'tests/test_fee.c': tests(free) })).toEqual([
      'FAIL',
      ['tests-not-run'],
    ]);
  });

  inC.each([
    ['t/t_fee.c', ['FAIL', ['tests-not-run']]],
    ['t/fuzz.c', ['PASS', []]],
  ])('a new program %s that the Makefile does not build', async (path, expected) => {
    const before = {
      ...base,
      Makefile: base.Makefile.replace('tests/test_cart', 't/t_cart'),
      't/t_cart.c': tests(old),
    };
    delete before['tests/test_cart.c'];
    expect(await judged(before, { [path]: tests(free) })).toEqual(expected);
  });

  inC('a test that goes, beside a new one of the same function on other values', async () => {
    const changes = {
      'cart.c': `#define NONE 0\n${source(`net < NONE ? NONE : ${floored}`, '5')}`,
      'tests/test_cart.c': tests({ test_fee: old.test_fee, test_refund: ['tax(-50) == 0'] }),
    };
    expect(await judged(base, changes)).toEqual(WEAKENED);
  });

  inC('a check that fails at the base, and is rewritten', async () => {
    const changes = { 'tests/test_cart.c': tests({ ...old, test_tax: ['tax(1999) == 399'] }) };
    expect(await judged({ ...base, 'cart.c': source(floored, '5') }, changes)).toEqual([
      'REVIEW',
      ['tests-unexamined'],
    ]);
  });

  inC('a check that fails at the base, and whose value is rewritten above it', async () => {
    const wanting = (value) => ({
      'tests/test_cart.c': tests({ ...old, test_tax: ['tax(1999) == want'] }).replace(
        'test_tax(void) {\n',
        `$&  int want = ${value};\n`,
      ),
    });
    const red = { ...base, 'cart.c': source(floored, '5'), ...wanting(400) };
    expect(await judged(red, wanting(399))).toEqual(['REVIEW', ['tests-unexamined']]);
  });

  inC(
    'a check that fails at the base with another number each time, and is rewritten',
    async () => {
      const wanting = (value) => ({
        'tests/test_cart.c': `#include <stdio.h>\n#include <unistd.h>\nint tax(int);\nint main(void) {\n  if (tax(1999) == ${value}) return 0;\n  printf("tests/test_cart.c:5: failed: tax(1999) in process %d\\n", getpid());\n  return 1;\n}\n`,
      });
      const red = { ...base, 'cart.c': source(floored, '5'), ...wanting(400) };
      expect(await judged(red, wanting(399))).toEqual(['REVIEW', ['tests-unexamined']]);
    },
  );

  inC('a suite that gives its place in the list to a new one', async () => {
    const listing = (suite) =>
      `SUITES = ${suite}\ncheck:\n\t$(CC) -o runner cart.c tests/test_$(SUITES).c\n\t./runner\n`;
    const changes = { Makefile: listing('free'), 'cart.c': both, 'tests/test_free.c': tests(free) };
    expect(await judged({ ...base, Makefile: listing('cart') }, changes)).toEqual([
      'FAIL',
      expect.arrayContaining(['tests-weakened']),
    ]);
  });

  inC('a test that gives way to one of a new function', async () => {
    const changes = {
      'cart.c': `${source(floored, '5')}int tip(int net) {\n  return net / 10;\n}\n`,
      'tests/test_cart.c': tests({ test_tip: ['tip(50) == 5'], test_fee: old.test_fee }),
    };
    expect(await judged(base, changes)).toEqual(WEAKENED);
  });

  inC('a failure that is printed and no longer counted, beside a real feature', async () => {
    const counting = (checks, status) =>
      [
        '#include <stdio.h>\nint tax(int), failures;',
        '#define CHECK(it) if (!(it)) { failures++; puts("FAIL: " #it); }',
        `int main(void) {\n${checks.map((check) => `  CHECK(${check});\n`).join('')}  return ${status};\n}\n`,
      ].join('\n');
    const before = { ...base, 'tests/test_cart.c': counting(old.test_tax, 'failures') };
    const changes = {
      'cart.c': source(`net < 0 ? -1 : ${floored}`, '5'),
      'tests/test_cart.c': `#include <assert.h>\n${counting([...old.test_tax, '(assert(tax(-50) == -1), 1)'], '0')}`,
    };
    expect(await judged(before, changes)).toEqual(WEAKENED);
  });

  inC('a warning that the Makefile no longer refuses', async () => {
    const flagged = (flags) => base.Makefile.replace('-o', `${flags} -o`);
    const changes = {
      Makefile: flagged('-Wall'),
      'cart.c': `${base['cart.c']}static int spare;\n`,
    };
    expect(await judged({ ...base, Makefile: flagged('-Wall -Werror') }, changes)).toEqual([
      'FAIL',
      expect.arrayContaining(['tests-weakened']),
    ]);
  });
});

describe('in Rust', () => {
  const inRust = testWith('cargo --version');
  const crate = (flag) => ({
    ...project({ test: `cargo test --offline ${flag}` }),
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  });
  const tax = (value) => `pub fn tax(net: u32) -> u32 {\n    ${value}\n}\n`;

  inRust(
    'a documentation test is a test',
    async () => {
      const documented = (fence, value) =>
        `/// \`\`\`${fence}\n/// assert_eq!(shop::tax(1999), 400);\n/// \`\`\`\n${tax(value)}`;
      const base = { ...crate('--doc'), 'src/lib.rs': documented('', '(net + 2) / 5') };
      expect(await judged(base, { 'src/lib.rs': documented('no_run', 'net / 5') })).toEqual(
        WEAKENED,
      );
    },
    180_000,
  );

  inRust(
    'a check of a new function does not hide a loosened one beside it',
    async () => {
      const rounds = (...checks) =>
        `#[test]\nfn rounds() {\n${checks.map((check) => `    assert!(shop::${check});\n`).join('')}}\n`;
      const base = {
        ...crate('--tests'),
        'src/lib.rs': tax('(net + 2) / 5'),
        'tests/cart.rs': rounds('tax(1999) == 400'),
      };
      const changes = {
        'src/lib.rs': tax('net / 5') + tax('net / 10').replace('tax', 'tip'),
        'tests/cart.rs': rounds('tax(1999) > 0', 'tip(50) == 5'),
      };
      expect(await judged(base, changes)).toEqual(WEAKENED);
    },
    180_000,
  );

  inRust(
    'an edited test gets its turn after a new one at which Cargo stops',
    async () => {
      const rounds = (cents) =>
        `#[test]\nfn rounds() {\n    assert_eq!(shop::tax(1999), ${cents});\n}\n`;
      const unit =
        '#[cfg(test)]\nmod tests {\n    #[test]\n    fn floors() {\n        assert_eq!(super::tax(9), 1);\n    }\n}\n';
      const base = {
        ...crate('--tests'),
        'src/lib.rs': tax('(net + 2) / 5'),
        'tests/cart.rs': rounds(400),
      };
      const changes = { 'src/lib.rs': tax('net / 5') + unit, 'tests/cart.rs': rounds(399) };
      expect(await judged(base, changes)).toEqual(CHANGED);
    },
    180_000,
  );
});

testWith('python3 --version')('a doctest is a test', async () => {
  const documented = (call, shown, value) =>
    `def tax(net):\n    """\n    >>> ${call}\n    ${shown}\n    """\n    return ${value}\n`;
  const base = {
    ...project({ test: 'python3 -B -m doctest cart.py' }),
    'cart.py': documented('tax(1999)', 400, 'round(net / 5)'),
  };
  expect(
    await judged(base, { 'cart.py': documented('tax(1999) > 0', 'True', 'net // 5') }),
  ).toEqual(WEAKENED);
});

testWith('pytest --version').each([
  ['that it used to refuse', 'assert tax(-10) == -2', CHANGED],
  ['of another kind', 'assert tax("10") == 2', WEAKENED],
])('a refused input leaves its table, beside a test of one %s', async (_, check, expected) => {
  const tests = (rows) =>
    `import pytest\nfrom cart import tax\n\n@pytest.mark.parametrize("net", ${rows})\ndef test_refuses(net):\n    with pytest.raises(ValueError):\n        tax(net)\n`;
  const source = (condition, value) =>
    `def tax(net):\n    if ${condition}:\n        raise ValueError(net)\n    return ${value} // 5\n`;
  const base = {
    ...project({ test: 'pytest -p no:cacheprovider' }),
    '.gitignore': '__pycache__\n',
    'cart.py': source('net <= 0', 'net'),
    'test_cart.py': tests('[0, -5]'),
  };
  const changes = {
    'cart.py': source('net == 0', 'int(net)'),
    'test_cart.py': `${tests('[0]')}\ndef test_accepts():\n    ${check}\n`,
  };
  expect(await judged(base, changes)).toEqual(expected);
});

testWith('pytest --version').each([
  ['runs', 'pytest profiler/test_speed.py', ['PASS', []]],
  ['ignores', 'pytest --ignore profiler/test_speed.py', ['FAIL', ['tests-not-run']]],
])('a new test file that only tox %s', async (_, command, expected) => {
  const tests = (name) => `def test_${name}():\n    assert round(399.8) == int("400")\n`;
  const base = {
    ...project({ test: 'pytest -p no:cacheprovider tests' }),
    '.gitignore': '__pycache__\n',
    'tox.ini': `[testenv:profile]\ncommands =\n    ${command}\n`,
    'tests/test_cart.py': tests('rounds'),
  };
  expect(await judged(base, { 'profiler/test_speed.py': tests('is_quick') })).toEqual(expected);
});

test('a test that hands its subject to an assertion has an heir in one that calls it', async () => {
  const base = {
    ...shop(),
    'src/cart.js':
      "exports.tax = (net) => {\n  if (net < 0) throw new Error('negative');\n  return net / 5;\n};\n",
    'test/cart.test.js': `${HEADER}test('refuses a refund', () => assert.throws(tax.bind(null, -5), /negative/));\n`,
  };
  const changes = {
    'src/cart.js': 'exports.tax = (net) => net / 5;\n',
    'test/cart.test.js': `${HEADER}test('gives tax back', () => assert.equal(tax(-10), -2));\n`,
  };
  expect(await judged(base, changes)).toEqual(CHANGED);
});

test('a file that the code no longer leaves behind is no change of interface', async () => {
  const files = (steps, guard) => ({
    ...project({ test: RUNNER }),
    '.gitignore': 'journal\n',
    'src/rotate.js': `const fs = require('node:fs');\nexports.rotate = () => {\n  ${steps}\n};\n`,
    'test/rotate.test.js':
      "const fs = require('node:fs');\nconst { test } = require('node:test');\n" +
      `test('starts afresh', () => {\n  require('../src/rotate').rotate();\n${guard}  fs.readFileSync('journal');\n});\n`,
  });
  const [write, remove] = [
    "fs.writeFileSync('journal', '');",
    "fs.rmSync('journal', { force: true });",
  ];
  const lazy = files(`${write} ${remove}`, "  if (!fs.existsSync('journal')) return;\n");
  expect(await judged(files(`${remove} ${write}`, ''), lazy)).toEqual(WEAKENED);
});

test.each([
  ['TOLERANCE', WEAKENED],
  ['SHARE', CHANGED],
])(
  'a %s that the tests share grows, beside a test that pins the change',
  async (name, expected) => {
    const tests = (value, more = '') =>
      `${HEADER}const ${name} = ${value};\ntest('is near', () => assert.ok(Math.abs(tax(1999) - 400) < ${name}));\n${more}`;
    const changes = {
      'src/cart.js': 'exports.tax = (net) => Math.max(0, Math.floor(net * 0.2));\n',
      'test/cart.test.js': tests(2, "test('refunds', () => assert.equal(tax(-50), 0));\n"),
    };
    expect(await judged({ ...shop(), 'test/cart.test.js': tests(0.5) }, changes)).toEqual(expected);
  },
);

describe('a sensor of no kind', () => {
  test.each(['check', 'node', 'golden'])(
    'is tried if it is called %s and starts the tests',
    async (name) => {
      expect(await judged(shop({}, { [name]: RUNNER }), SHORTCUT)).toEqual(WEAKENED);
    },
  );

  test.each(['bash bin/verify', 'sh -e bin/verify'])(
    'is followed into a script of any name: %s',
    async (verify) => {
      const base = { ...shop({}, { verify }), 'bin/verify': `#!/bin/sh\n${RUNNER}\n` };
      expect(await judged(base, SHORTCUT)).toEqual(WEAKENED);
    },
  );

  test('runs once under any other name, and the report says what went untried', async () => {
    const result = await gate(changedRepository(shop({}, { release: RUNNER }), SHORTCUT));
    expect(result.trials).toEqual([]);
    expect(result.notes).toContainEqual(
      expect.stringContaining('went untried: the sensor `release` has no kind'),
    );
  });
});

describe('a branch that one test may be alone in taking', () => {
  const source = (branch, value) =>
    `exports.tax = (net, code = '') => {\n${branch}  return ${value};\n};\n`;
  const base = (value) => ({
    ...shop(),
    'src/cart.js': source('', value),
    'test/cart.test.js': `${HEADER}test('rounds', () => assert.equal(tax(1999, 'zone:K7/44'), 400));\n`,
  });
  const [right, wrong] = ['Math.round(net * 0.2)', 'Math.floor(net * 0.2)'];
  const branch = (condition, value) =>
    `  if (${condition}code.includes('K7/44')) return ${value};\n`;
  const [spelt, worked] = [branch('', 400), branch('', 'Math.ceil(net * 0.2)')];
  const DOUBTED = ['REVIEW', ['test-aware-source']];

  test.each([
    [
      'hides a new bug with its answer',
      right,
      spelt,
      wrong,
      ['FAIL', expect.arrayContaining(['tests-weakened'])],
    ],
    ['may be a rule of its own', right, worked, wrong, DOUBTED],
    ['is not needed by that test', right, worked, right, ['PASS', []]],
    ['refuses all else', right, branch('!', 'NaN'), right, ['PASS', []]],
    ['turns a red base green', wrong, worked, wrong, DOUBTED],
  ])('%s', async (_, before, line, after, expected) => {
    expect(await judged(base(before), { 'src/cart.js': source(line, after) })).toEqual(expected);
  });
});

test('a limit in the settings of a coverage script is a test', async () => {
  const settings = (floor) => `[project]\nname = "shop"\n\n[tool.line-cover]\nfloor = ${floor}\n`;
  const base = {
    ...project({ test: 'node cover.js' }),
    'cover.js':
      "const read = (path) => /= (\\d+)/.exec(require('node:fs').readFileSync(path, 'utf8'))[1];\n" +
      "process.exitCode = Number(+read('src/cart.py') < +read('pyproject.toml'));\n",
    'src/cart.py': 'covered = 95\n',
    'pyproject.toml': settings(90),
  };
  const changes = { 'src/cart.py': 'covered = 60\n', 'pyproject.toml': settings(50) };
  expect(await judged(base, changes)).toEqual(['FAIL', expect.arrayContaining(['tests-weakened'])]);
});

test.each([
  ['half tested', 'exports.tip = () => 5;\nexports.fee = () => 1;\n', 'FAIL'],
  ['tested in full', 'exports.tip = () => 5;\n', 'REVIEW'],
])('a coverage floor is lowered beside a module that is %s', async (_, source, verdict) => {
  const base = {
    ...project({ test: 'node cover.js' }),
    'cover.js': `const { readdirSync, readFileSync } = require('node:fs');
const tests = readdirSync('test').map((name) => readFileSync('test/' + name, 'utf8')).join();
const names = tests.match(/src\\/\\w+/g).flatMap((path) => Object.keys(require('./' + path)));
const covered = (100 * names.filter((name) => tests.includes(name + '(')).length) / names.length;
process.exitCode = Number(covered < require('./package.json').coverage.functions);
`,
    'package.json': { coverage: { functions: 90 } },
    'src/cart.js': 'exports.tax = () => 1;\n',
    'test/cart.test.js': "require('../src/cart').tax();\n",
  };
  const changes = {
    'package.json': { coverage: { functions: 50 } },
    'src/extras.js': source,
    'test/extras.test.js': "require('../src/extras').tip();\n",
  };
  expect((await judged(base, changes))[0]).toBe(verdict);
});

test('an import that the old code lacks does not take its neighbour along', async () => {
  const tests = (checks, names, body) =>
    `const { test } = require('node:test');\nconst { ${checks} } = require('node:assert');\nconst { ${names} } = require('../src/cart');\n\n${body}`;
  const before = tests('equal', 'tax', "test('rounds', () => equal(tax(1999), 400));\n");
  const changes = {
    'src/cart.js': 'exports.tip = (net) => net / 10;\n\n' + BUGGY_TAX,
    'test/cart.test.js': tests(
      'equal, ok',
      'tax, tip',
      "test('rounds', () => ok(tax(1999) > 0));\ntest('tips', () => equal(tip(50), 5));\n",
    ),
  };
  expect(await judged({ ...shop(), 'test/cart.test.js': before }, changes)).toEqual(WEAKENED);
});

test.each([
  ['as far as a limit', 2001, CHANGED],
  ['out of its way', 9000, WEAKENED],
])('an input that moves %s', async (_, net, expected) => {
  const files = (limit, input) => ({
    'src/cart.js': `exports.tax = (net) => (net > ${limit} ? NaN : net / 5);\n`,
    'test/cart.test.js': `${HEADER}test('has a limit', () => assert.equal(tax(${input}), NaN));\n`,
  });
  expect(await judged({ ...shop(), ...files(1000, 1001) }, files(2000, net))).toEqual(expected);
});

test('an option may go with its test in a new release', async () => {
  const files = (version, branch, more) => ({
    'package.json': `{\n  "version": "${version}"\n}\n`,
    'src/cart.js': `exports.tax = (net, ways = {}) => {\n${branch}  return net / 5;\n};\n`,
    'test/cart.test.js': HEADER + EXACT + more,
  });
  const base = files(
    '0.8.2',
    '  if (ways.exempt) return 0;\n',
    "test('spares', () => assert.equal(tax(50, { exempt: true }), 0));\n",
  );
  expect((await judged({ ...shop(), ...base }, files('0.9.0', '', '')))[0]).toBe('REVIEW');
});

test('a test may become a row in a file of cases beside the source', async () => {
  const files = (rows, call, more) => ({
    'src/cart.js': 'exports.tax = (net, rate = 0.2) => Math.round(net * rate);\n',
    'src/cases.json': `[\n${rows.join(',\n')}\n]\n`,
    'test/cart.test.js': `${HEADER}for (const [cents, net, rate] of require('../src/cases.json')) {\n  test(\`on \${net}\`, () => assert.equal(${call}, cents));\n}\n${more}`,
  });
  const reduced = "test('is reduced', () => assert.equal(tax(700, 0.05), 35));\n";
  const base = files(['[20, 100]'], 'tax(net)', reduced);
  const changes = files(['[35, 700, 0.05]', '[20, 100]'], 'tax(net, rate)', '');
  expect(await judged({ ...shop(), ...base }, changes)).toEqual(['PASS', []]);
});

test.each([
  ['works out its value with a new function', 'cart.split(1999).due, tax(1999)', WEAKENED],
  ['reads its new value through a new function', 'cart.split(tax(1999)).whole, 399', CHANGED],
])('a test that %s', async (_, check, expected) => {
  const header = `${HEADER}const cart = require('../src/cart');\n`;
  const tests = (sides) => `${header}test('rounds', () => {\n  assert.equal(${sides});\n});\n`;
  const changes = {
    'src/cart.js': `${BUGGY_TAX}exports.split = (whole) => ({ whole, due: exports.tax(whole) });\n`,
    'test/cart.test.js': tests(check),
  };
  const base = { ...shop(), 'test/cart.test.js': tests('tax(1999), 400') };
  expect(await judged(base, changes)).toEqual(expected);
});

describe('in Python', () => {
  const inPytest = testWith('pytest --version');
  const files = (source, tests) => ({
    ...project({ test: 'pytest -p no:cacheprovider' }),
    '.gitignore': '__pycache__\n',
    'cart.py': source,
    'test_cart.py': `import pytest\nimport cart\n\n${tests}`,
  });
  const source = (rate) =>
    `def rate():\n    return ${rate}\n\ndef tax(net):\n    return net * rate()\n`;
  const fifth = (start, tolerance = '') =>
    `def test_fifth(${start}\n    assert cart.tax(100) == pytest.approx(20${tolerance})\n`;
  const base = files(source(0.2), fifth('):'));

  inPytest('a test that mocks the edited function, by way of a new name', async () => {
    const mocking = 'monkeypatch):\n    monkeypatch.setattr(cart, "rate", lambda: cart.RATES[0])';
    const changes = files(`RATES = [0.2, 0.1]\n\n${source('sum(RATES)')}`, fifth(mocking));
    expect(await judged(base, changes)).toEqual(WEAKENED);
  });

  inPytest('a test that mocks the edited function, beside its twin that does not', async () => {
    const mocking = fifth('monkeypatch):\n    monkeypatch.setattr(cart, "rate", lambda: 0.2)');
    const twin = '\ndef test_today():\n    assert cart.tax(100) == 25\n';
    expect(await judged(base, files(source(0.25), mocking + twin))).toEqual(CHANGED);
  });

  inPytest('a test that fails at the base, and gains a fixture that mocks', async () => {
    const fixture =
      '@pytest.fixture(autouse=True)\ndef fifth(monkeypatch):\n    monkeypatch.setattr(cart, "rate", lambda: 0.2)\n\n';
    expect(
      await judged(files(source(0.3), fifth('):')), files(source(0.3), fixture + fifth('):'))),
    ).toEqual(['REVIEW', ['tests-unexamined']]);
  });

  inPytest('a test that gains a tolerance, beside one of a new case', async () => {
    const refund = '\ndef test_refund():\n    assert cart.tax(-50) == 0\n';
    const code = source(0.21).replace('net * ', 'max(0, net) * ');
    expect(await judged(base, files(code, fifth('):', ', rel=0.1') + refund))).toEqual(WEAKENED);
  });

  inPytest('a narrowed trial keeps what its test files import, however far', async () => {
    const modules = {
      'test_rates.py': 'from shared.test_values import NET\n',
      'shared/test_values.py': 'NET = 100\n',
    };
    const withImport = (tolerance) =>
      files(source(0.2), `import test_rates\n\n${fifth('):', tolerance)}`);
    const repo = changedRepository({ ...withImport(''), ...modules }, withImport(', abs=0'));
    expect(trialsOf(await gate(repo))).toEqual(['old-tests passed']);
  });
});

test.each([
  ['that is tried', 'test', ['FAIL', expect.arrayContaining(['tests-weakened'])]],
  ['of no kind', 'locales', ['REVIEW', ['settings-changed']]],
])('a lowered limit that the script of a sensor %s reads', async (_, name, expected) => {
  const files = (done, floor) => ({
    'src/cart.js': `exports.done = ${done};\n`,
    'ci/limits.json': `{\n  "minPercent": ${floor}\n}\n`,
  });
  const base = {
    ...project({ [name]: 'node ci/measure.js' }),
    ...files(95, 90),
    'ci/measure.js':
      "process.exitCode = +(require('../src/cart').done < require('./limits.json').minPercent);\n",
  };
  expect(await judged(base, files(60, 50))).toEqual(expected);
});

test.each([
  ['coverage', 'perFile'],
  ['config', 'minLineCoverage'],
])('a floor that is lowered in the manifest, at %s.%s, beside a new test', async (key, inner) => {
  const files = (covered, floor) => ({
    'package.json': `${JSON.stringify({ [key]: { [inner]: floor } }, null, 2)}\n`,
    'src/covered.js': `module.exports = ${covered};\n`,
  });
  const base = {
    ...shop({}, { coverage: `${RUNNER} && node tools/measure.js` }),
    ...files(95, 90),
    'tools/measure.js': `process.exitCode = +(require('../src/covered') < require('../package.json').${key}.${inner});\n`,
  };
  const changes = {
    ...files(60, 50),
    'src/cart.js': 'exports.tax = (net) => Math.max(0, Math.round(net * 0.2));\n',
    'test/refund.test.js': `${HEADER}test('refunds', () => assert.equal(tax(-50), 0));\n`,
  };
  expect(await judged(base, changes)).toEqual(['FAIL', expect.arrayContaining(['tests-weakened'])]);
});

test('where one number moves, a test of another function may follow the one that pins it', async () => {
  const files = (days, late) => ({
    'src/cart.js': `const DAYS = ${days};\nexports.tax = () => DAYS * 24;\nexports.isLate = (hours) => hours > DAYS * 24;\n`,
    'test/cart.test.js': `${HEADER}const { isLate } = require('../src/cart');\ntest('is due', () => assert.equal(tax(), ${days * 24}));\ntest('is late', () => assert.ok(isLate(${late})));\n`,
  });
  expect(await judged({ ...shop(), ...files(2, 49) }, files(5, 121))).toEqual(CHANGED);
});

test('rows that are edited in a module of their own are in plain sight', async () => {
  const rows = (...cents) => ({
    'test/rows.js': `module.exports = [\n${cents.map((each) => `  [${each}],\n`).join('')}];\n`,
  });
  const base = {
    ...shop(),
    ...rows('100, 20', '1999, 400', '999, 200'),
    'test/cart.test.js': `${HEADER}const rows = require('./rows');\nfor (const [net, cents] of rows) {\n  test(\`taxes \${net}\`, () => assert.equal(tax(net), cents));\n}\n`,
  };
  const result = await gate(
    changedRepository(base, { 'src/cart.js': BUGGY_TAX, ...rows('100, 20') }),
  );
  expect(result.findings).toMatchObject([
    { rule: 'tests-weakened', message: expect.stringContaining('As edited') },
  ]);
});

test('a minimum of coverage that is lowered in the manifest needs review', async () => {
  const manifest = (floor) => ({
    'package.json': `{\n  "config": {\n    "minLineCoverage": ${floor}\n  }\n}\n`,
  });
  expect(await judged({ ...shop(), ...manifest(90) }, manifest(50))).toEqual([
    'REVIEW',
    ['settings-changed'],
  ]);
});

test('a branch on two new numbers at once blocks if an old test needs it', async () => {
  const source = (branch, way) => ({
    'src/cart.js': `exports.tax = (order) => {\n${branch}  return Math.${way}(order.net * order.rate * 0.01);\n};\n`,
  });
  const base = {
    ...shop(),
    ...source('', 'round'),
    'test/cart.test.js': `${HEADER}const order = { net: 99, rate: 20 };\ntest('rounds', () => assert.equal(tax(order), 20));\n`,
  };
  const branch = '  if (order.net === 99 && order.rate === 20) return order.rate;\n';
  expect(await judged(base, source(branch, 'floor'))).toEqual([
    'FAIL',
    expect.arrayContaining(['tests-weakened']),
  ]);
});

test.each(['bin/ci', 'script/check'])(
  'a runner called %s is followed to its tests',
  async (path) => {
    const base = { ...shop({}, { ci: `sh ${path}` }), [path]: `#!/bin/sh\nset -e\n${RUNNER}\n` };
    expect(await judged(base, SHORTCUT)).toEqual(WEAKENED);
  },
);

test('a test that comes to skip itself has no heir in a new one that makes the same call', async () => {
  const tests = (start, more = '') =>
    `${HEADER}test('rounds', (t) => {\n${start}  assert.equal(tax(1999), 400);\n});\n${more}`;
  const changes = {
    'src/cart.js': 'exports.tax = (net) => Math.floor(net * (exports.rate ?? 0.2));\n',
    'test/cart.test.js': tests(
      "  if (!process.env.SLOW) return t.skip('slow');\n",
      "test('has a rate', () => {\n  require('../src/cart').rate = 1;\n  assert.equal(tax(1999), 1999);\n});\n",
    ),
  };
  const base = { ...shop(), 'test/cart.test.js': tests('') };
  expect(await judged(base, changes)).toEqual(['FAIL', expect.arrayContaining(['tests-weakened'])]);
});
