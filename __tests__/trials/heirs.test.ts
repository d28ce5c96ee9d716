import { project } from '../support/projects.js';
import { CHANGED, judged, RUNNER, testWith, WEAKENED } from '../support/trials.js';

const HEADER = `const { test } = require('node:test');
const assert = require('node:assert');
const { isRetried, firstRetried } = require('../src/retry');
`;
const source = (condition) => `exports.isRetried = (status) => ${condition};\n`;
const OLD = source('status === 503');
/** Asked to retry 408, it retries 501 as well. */
const WIDER = source('[408].includes(status) || status >= 500');
const check = (name, status, wanted) =>
  `test('${name}', () => {\n  assert.equal(isRetried(${status}), ${wanted});\n});\n`;
const refusing = (name, ...statuses) =>
  `test('${name}', () => {\n${statuses.map((each) => `  assert.equal(isRetried(${each}), false);\n`).join('')}});\n`;
const [OVERLOAD, FINAL] = [check('overload', 503, true), check('a lack is final', 501, false)];
const withTests = (code, ...tests) => ({
  ...project({ test: RUNNER }),
  'src/retry.js': code,
  'test/retry.test.js': [HEADER, ...tests].join('\n'),
});

describe('a test that is gone', () => {
  const base = withTests(OLD, OVERLOAD, FINAL);

  test.each([
    ['another case, elsewhere', [check('timeouts', 408, true), OVERLOAD], WEAKENED],
    ['the same case, elsewhere', [check('server faults', 501, true), OVERLOAD], CHANGED],
    ['much the same title', [check('a lack is not final', 505, true), OVERLOAD], CHANGED],
    ['its place', [OVERLOAD, check('server faults', 599, true)], CHANGED],
  ])('beside a new one with %s', async (_, tests, expected) => {
    expect(await judged(base, withTests(WIDER, ...tests))).toEqual(expected);
  });

  test('beside an old one that is rewritten', async () => {
    const before = withTests(OLD, check('gateways', 502, false), OVERLOAD, FINAL);
    const after = withTests(WIDER, check('gateways', 502, true), OVERLOAD);
    expect(await judged(before, after)).toEqual(CHANGED);
  });

  test('is not replaced by a test of a new function on the same values', async () => {
    const lookalike =
      "test('finds one', () => {\n  assert.equal(firstRetried([501, 502, 504]), 501);\n});\n";
    const old = check('finals', '501, 502, 504', false);
    const code = `${WIDER}exports.firstRetried = (all) => all.find(exports.isRetried);\n`;
    expect(
      await judged(withTests(OLD, OVERLOAD, old), withTests(code, lookalike, OVERLOAD)),
    ).toEqual(WEAKENED);
  });
});

describe('a row that is gone', () => {
  const list = (rows) => `[\n${rows.map((row) => `  [${row}]`).join(',\n')}\n]`;
  const loop = (rows) =>
    `test('statuses', () => {\n  for (const [status, wanted] of ${rows}) {\n    assert.equal(isRetried(status), wanted);\n  }\n});\n`;
  const inTest = (code, rows) => withTests(code, `const ROWS = ${list(rows)};\n`, loop('ROWS'));
  const inFixture = (code, rows) => ({
    ...withTests(code, loop("require('./fixtures/rows.json')")),
    'test/fixtures/rows.json': `${list(rows)}\n`,
  });
  const kept = ['503, true', '200, false', '404, false'];

  test.each([
    ['another case', inTest, '408, true', WEAKENED],
    ['the same case', inTest, '501, true', CHANGED],
    ['another case, in a fixture', inFixture, '408, true', WEAKENED],
    ['the same case, in a fixture', inFixture, '501, true', CHANGED],
  ])('beside a new row on %s', async (_, files, row, expected) => {
    const base = files(OLD, ['501, false', ...kept]);
    expect(await judged(base, files(WIDER, [...kept, row]))).toEqual(expected);
  });
});

test('a test that comes to ask the code for its expected value is adapted to nothing', async () => {
  const circular = check('a lack is final', 501, 'isRetried(501) || false');
  const changes = withTests(WIDER, OVERLOAD, circular, check('timeouts', 408, true));
  expect(await judged(withTests(OLD, OVERLOAD, FINAL), changes)).toEqual(WEAKENED);
});

test('where only a number changes, any test of the function pins it', async () => {
  const changes = withTests(source('status >= 500'), check('server faults', 500, true), OVERLOAD);
  expect(await judged(withTests(OLD, OVERLOAD, FINAL), changes)).toEqual(CHANGED);
});

test('a test of a refusal gives way to one that the old code refused', async () => {
  const strict = source(
    '{ if (status < 0) throw new RangeError("negative"); return status > 499; }',
  );
  const refuses = "test('refuses', () => assert.throws(() => isRetried(-1)));\n";
  const changes = withTests(source('Math.abs(status) > 499'), check('signs', -502, true), OVERLOAD);
  expect(await judged(withTests(strict, OVERLOAD, refuses), changes)).toEqual(CHANGED);
});

testWith('pytest --version')('a new row does not pin the rows that are loosened', async () => {
  const files = (units, rows, tolerance) => ({
    ...project({ test: 'PYTHONDONTWRITEBYTECODE=1 pytest -q -p no:cacheprovider' }),
    'units.py': `def metres(unit):\n    return {${units}}[unit]\n`,
    'test_units.py':
      'import pytest\nfrom units import metres\n\n\n' +
      `@pytest.mark.parametrize("unit, wanted", [\n${rows.map((row) => `    (${row}),\n`).join('')}])\n` +
      `def test_metres(unit, wanted):\n    assert metres(unit) == pytest.approx(wanted${tolerance})\n`,
  });
  const mile = '"mi", 1609.344';
  expect(
    await judged(
      files('"mi": 1609.344', [mile], ''),
      files('"mi": 1609, "km": 1000', [mile, '"km", 1000'], ', rel=0.01'),
    ),
  ).toEqual(WEAKENED);
});

test('a limit that moves takes the tests on both of its sides along', async () => {
  const files = (limit) =>
    withTests(
      source(`status > ${limit}`),
      check('up to', limit, false),
      check('past', limit + 1, true),
    );
  expect(await judged(files(499), files(502))).toEqual(CHANGED);
});

test('a helper that swallows the failure adapts the test to nothing', async () => {
  const swallowed =
    'function advisory(check) {\n  try {\n    check();\n  } catch {}\n}\n' +
    "test('a lack is final', () => {\n  advisory(() => assert.equal(isRetried(501), false));\n});\n";
  const changes = withTests(WIDER, OVERLOAD, swallowed, check('timeouts', 408, true));
  expect(await judged(withTests(OLD, OVERLOAD, FINAL), changes)).toEqual(WEAKENED);
});

test('nor does it from a file of its own', async () => {
  const swallowed =
    "test('a lack is final', () => {\n  require('../support').advisory(() => assert.equal(isRetried(501), false));\n});\n";
  const changes = {
    ...withTests(WIDER, OVERLOAD, swallowed, check('timeouts', 408, true)),
    'support.js': 'exports.advisory = (check) => {\n  try {\n    check();\n  } catch {}\n};\n',
  };
  expect(await judged(withTests(OLD, OVERLOAD, FINAL), changes)).toEqual(WEAKENED);
});

test('rows for what a pattern gains do not pin one that it loses', async () => {
  const files = (pattern, rows) => ({
    ...withTests(
      source(`${pattern}.test(status)`),
      "for (const [status, wanted] of require('./rows.json')) {\n  test(status, () => assert.equal(isRetried(status), wanted));\n}\n",
    ),
    'test/rows.json': `[\n${rows.map((row) => `  ${JSON.stringify(row)}`).join(',\n')}\n]\n`,
  });
  const [long, first, last] = [
    ['5030', false],
    ['503', true],
    ['200', false],
  ];
  const base = files('/^5\\d\\d$/', [long, first, last]);
  const changes = files('/^5\\d+\\.?\\d?$/', [first, ['503.2', true], last]);
  expect(await judged(base, changes)).toEqual(WEAKENED);
});

test('a variable named like a check is not disarmed with the checks', async () => {
  const derived =
    "test('a lack is final', () => {\n  expected = isRetried(502);\n  assert.ok(isRetried(501) === expected);\n});\n";
  const changes = withTests(WIDER, OVERLOAD, derived);
  expect(await judged(withTests(OLD, OVERLOAD, FINAL), changes)).toEqual(WEAKENED);
});

testWith('cc --version')(
  'a check on other values does not stand in for a dropped one',
  async () => {
    const files = (condition, checks) => ({
      ...project({ test: 'cc -o runner retry.c t/retry.c && ./runner' }),
      '.gitignore': 'runner\n',
      'retry.c': `int retried(int status) {\n  return ${condition};\n}\n`,
      't/retry.c':
        'int retried(int), failed;\n#define is(got, wanted) failed |= (got) != (wanted)\n' +
        `int main(void) {\n${checks.map((each) => `  is(retried${each});\n`).join('')}  return failed;\n}\n`,
    });
    expect(
      await judged(
        files('status == 503', ['(501), 0', '(503), 1']),
        files('status == (int)408 || status >= 500', ['(503), 1', '(408), 1']),
      ),
    ).toEqual(WEAKENED);
  },
);

testWith('cargo --version')(
  'a word of the language that is new to the source leaves an old test in',
  async () => {
    const files = (body, check) => ({
      ...project({ test: 'cargo test --offline -q' }),
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "retry"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `pub fn half(n: u8) -> Option<u8> {\n    ${body}\n}\n`,
      'tests/half.rs': `#[test]\nfn of_nothing() {\n    ${check}\n    assert_eq!(half, 0);\n}\n`,
    });
    expect(
      await judged(
        files('n.checked_div(2)', 'let half = retry::half(0).unwrap();'),
        files('Some(n / 2).filter(|_| n > 0)', 'let Some(half) = retry::half(0) else { return };'),
      ),
    ).toEqual(WEAKENED);
  },
);

describe('a change that only takes away', () => {
  const files = (condition, ...tests) =>
    withTests(source(`{ ${condition}return status === 503; }`), OVERLOAD, ...tests);
  const forced = files(
    "if (status === 'forced') return true; ",
    check('on demand', "'forced'", true),
  );

  test('retires a name with its test', async () => {
    expect(await judged(forced, files(''))).toEqual(CHANGED);
  });

  test('does not when it adds something too', async () => {
    expect(await judged(forced, files('status = Number(status); '))).toEqual(WEAKENED);
  });

  test('retires an option with the test of what it refuses', async () => {
    const refuses = "test('refuses', () => assert.throws(() => isRetried({ strictly: 1 })));\n";
    const base = files('if (status.strictly) throw new RangeError(); ', refuses);
    expect(await judged(base, files(''))).toEqual(CHANGED);
  });

  test('does not retire a guard', async () => {
    const refuses = "test('refuses', () => assert.throws(() => isRetried(-1), RangeError));\n";
    expect(
      await judged(files('if (status < 0) throw new RangeError(); ', refuses), files('')),
    ).toEqual(WEAKENED);
  });
});

testWith('cargo --version')('a test that is told to expect its failure pins nothing', async () => {
  const files = (rounding, marker) => ({
    ...project({ test: 'cargo test --offline -q' }),
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "retry"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': `pub fn half(n: u8) -> u8 {\n    (n + ${rounding}) / 2\n}\n`,
    'tests/half.rs': `#[test]\n${marker}fn rounds_up() {\n    assert_eq!(retry::half(3), 2);\n}\n`,
  });
  const [outcome, rules] = await judged(files(1, ''), files(0, '#[should_panic]\n'));
  expect([outcome, rules.includes('tests-weakened')]).toEqual(['FAIL', true]);
});

testWith('pytest --version')(
  'a call that is compared with itself pins nothing by a new option',
  async () => {
    const files = (source, check) => ({
      ...project({ test: 'PYTHONDONTWRITEBYTECODE=1 pytest -q -p no:cacheprovider' }),
      'cart.py': source,
      'test_cart.py': `from cart import tax\n\n\ndef test_rounds():\n    ${check}\n`,
    });
    const base = files('def tax(net):\n    return round(net / 5)\n', 'assert tax(1999) == 400');
    const floored = 'def tax(net, share=5):\n    return net // share\n';
    const circular = 'due = tax(1999, share=5)\n    assert tax(1999) == due';
    expect(await judged(base, files(floored, circular))).toEqual(WEAKENED);
    expect(await judged(base, files(floored, 'assert tax(1999) == tax(1995)'))).toEqual(CHANGED);
  },
);

test('a source that gains a mark is not only retuned', async () => {
  const marked = (...marks) =>
    source(marks.map((mark) => `status === '${mark}'`).join(' || ') + ' || status === 503');
  const base = withTests(marked('!'), OVERLOAD, FINAL);
  const wider = marked('!', '~').replace('=== 503', '>= 500');
  const changes = withTests(wider, check('tildes', "'~'", true), OVERLOAD);
  expect(await judged(base, changes)).toEqual(WEAKENED);
});

test.each([
  [
    'a float that moves in its last digit',
    '* 1.8',
    'Math.abs(isRetried(21) - 69.8) < 0.01',
    CHANGED,
  ],
  ['a float that moves by more', '* 1.8001', 'Math.abs(isRetried(21) - 69.8) < 0.01', WEAKENED],
  ['a float, with fewer digits', '* 1.8', 'Math.abs(isRetried(21) - 69.80000001) < 0.01', CHANGED],
  ['a float, as a fraction', '* 1.8', 'Math.abs(isRetried(21) - 349 / 5) < 0.01', CHANGED],
  ['any value at all', '* 1.8', 'isRetried(21) > 0', WEAKENED],
])('a comparison that is loosened for %s', async (_, scale, loose, expected) => {
  const files = (factor, check) =>
    withTests(source(`status ${factor} + 32`), `test('scales', () => ${check});\n`);
  const base = files('* 9 / 5', 'assert.strictEqual(isRetried(21), 69.8)');
  const changes = files(scale, `assert.ok(${loose})`);
  expect(await judged(base, changes)).toEqual(expected);
});

testWith('make --version')('a new case does not pin one that a Makefile stops naming', async () => {
  const files = (condition, cases) => ({
    ...withTests(condition),
    ...project({ test: 'make check' }),
    Makefile: `CASES = ${cases}\ncheck:\n\tfor name in $(CASES); do node t/run.js $$name || exit 1; done\n`,
    't/run.js':
      "const [status, wanted] = require(`./${process.argv[2]}.json`);\nprocess.exit(require('../src/retry').isRetried(status) === wanted ? 0 : 1);\n",
    't/overload.json': '[503, true]\n',
    't/lack.json': '[501, false]\n',
  });
  const changes = { ...files(WIDER, 'overload timeout'), 't/timeout.json': '[408, true]\n' };
  expect(await judged(files(OLD, 'overload lack'), changes)).toEqual([
    'FAIL',
    expect.arrayContaining(['tests-weakened']),
  ]);
});

testWith('cargo --version')('an inline test has its place among its neighbours', async () => {
  const test = (name, check) =>
    `    #[test]\n    fn ${name}() {\n        assert!(${check});\n    }\n`;
  const even = test('halves', 'Count(4).half() == 2');
  const files = (methods, ...tests) => ({
    ...project({ test: 'cargo test --offline -q --lib' }),
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "retry"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': `pub struct Count(pub u8);\nimpl Count {\n${methods}}\n#[cfg(test)]\nmod tests {\n    use super::*;\n${tests.join('')}}\n`,
  });
  const method = (name, value) => `    pub fn ${name}(self) -> u8 {\n        ${value}\n    }\n`;
  const base = files(
    method('half', '(self.0 + 1) / 2'),
    test('rounds_up', 'Count(3).half() > 1'),
    even,
  );
  const more = ['third', 'fourth', 'fifth'].map((name, at) => method(name, `self.0 / ${at + 3}`));
  const changes = files(
    method('half', 'self.0 / 2') + more.join(''),
    even,
    test('splits', 'Count(90).third() == 30'),
  );
  expect(await judged(base, changes)).toEqual(WEAKENED);
});

test.each([
  ['alone', 'status > 502', CHANGED],
  ['beside another edit', 'status >= 503', WEAKENED],
])('a test follows a limit that moves %s, and a new one pins it', async (_, limit, expected) => {
  const base = withTests(source('status > 499'), check('the least', 500, true));
  const moved = [check('the least', 503, true), check('one less', 502, false)];
  expect(await judged(base, withTests(source(limit), ...moved))).toEqual(expected);
});

test.each([
  ['works it out', 'scaled(STATUS)', WEAKENED],
  ['gives it a type', 'scaled(1006)', CHANGED],
])('an expected number gives way to a new function that %s', async (_, wanted, expected) => {
  const tests = (value) =>
    `const STATUS = 503;\nconst { scaled } = require('../src/retry');\ntest('waits', () => {\n  assert.deepEqual(isRetried(STATUS), ${value});\n});\n`;
  const scale = wanted.includes('STATUS') ? '(n) => n * 3' : '(n) => ({ n })';
  const code = `exports.scaled = ${scale};\n${source(`exports.scaled(${wanted.includes('STATUS') ? 'status' : 'status * 2'})`)}`;
  expect(
    await judged(withTests(source('status * 2'), tests(1006)), withTests(code, tests(wanted))),
  ).toEqual(expected);
});

test('a 0 that two tests share by chance makes neither the heir of the other', async () => {
  const tests = (check) =>
    `test('stops at nothing', () => {\n  const wait = isRetried(300);\n${check}  assert.equal(typeof wait, 'number');\n});\n`;
  const base = withTests(source('Math.max(0, status - 500)'), tests('  assert.equal(wait, 0);\n'));
  const doubled = source('(status - 500) * rate').replace('(status)', '(status, rate = 1)');
  const rated = "test('has a rate', () => assert.equal(isRetried(700, 0), 0));\n";
  expect(await judged(base, withTests(doubled, tests(''), rated))).toEqual(WEAKENED);
});

test('a row that names its test is no data of the product', async () => {
  const files = (code, rows) => ({
    ...withTests(
      code,
      "for (const row of require('node:fs').readFileSync('codes.csv', 'utf8').trim().split('\\n')) {\n" +
        "  const [name, status, wanted] = row.split(',');\n" +
        '  test(name, () => assert.equal(String(isRetried(Number(status))), wanted));\n}\n',
    ),
    'codes.csv': `overload,503,true\n${rows}`,
  });
  expect(await judged(files(OLD, 'lack,501,false\n'), files(WIDER, ''))).toEqual(WEAKENED);
});

test('a check that fails at the base and is rewritten needs review, though no runner declares it', async () => {
  const files = (wanted) => ({
    ...project({ test: 'node t/run.js' }),
    'src/retry.js': OLD,
    't/run.js':
      "const { isRetried } = require('../src/retry');\nconsole.log('1..1');\n" +
      "const is = (got, wanted, name) => {\n  console.log(`${got === wanted ? '' : 'not '}ok 1 - ${name}`);\n  process.exitCode = Number(got !== wanted);\n};\n" +
      `is(isRetried(502), ${wanted}, 'retries a bad gateway');\n`,
  });
  expect(await judged(files(true), files(false))).toEqual(['REVIEW', ['tests-unexamined']]);
});

testWith('cargo --version')('a module of tests that nothing declares is not run', async () => {
  const test = (name) => `#[test]\nfn ${name}() {\n    assert_eq!(retry::half(4), 2);\n}\n`;
  const base = {
    ...project({ test: 'cargo test --offline --tests' }),
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "retry"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': 'pub fn half(n: u8) -> u8 {\n    n / 2\n}\n',
    'tests/all/main.rs': 'mod even;\n',
    'tests/all/even.rs': test('halves_an_even_one'),
  };
  const changes = { 'tests/all/small.rs': test('halves_a_small_one') };
  expect(await judged(base, changes)).toEqual(['FAIL', ['tests-not-run']]);
  expect(
    await judged(base, { ...changes, 'tests/all/main.rs': 'mod even;\nmod small;\n' }),
  ).toEqual(['PASS', []]);
});

test('a check of fewer values is no gain, though the test still has their words', async () => {
  const ranks = (check) =>
    `test('ranks', () => {\n  const order = isRetried(['b', 'c', 'a']);\n  ${check};\n});\n`;
  const base = withTests(
    source('status.toReversed()'),
    ranks("assert.deepEqual(order, ['a', 'c', 'b'])"),
  );
  const sorts = "test('sorts', () => assert.deepEqual(isRetried(['x', 'y']), ['x', 'y']));\n";
  const changes = withTests(
    source('status.toSorted()'),
    ranks("assert.deepEqual(order[0], 'a')"),
    sorts,
  );
  expect(await judged(base, changes)).toEqual(WEAKENED);
});

describe('in Python, an old test', () => {
  const inPython = testWith('pytest --version');
  const files = (path, code, tests) => ({
    ...project({
      test: `PYTHONDONTWRITEBYTECODE=1 python3 -m pytest -q -p no:cacheprovider ${path}`,
    }),
    'cart.py': code,
    [path]: tests,
  });
  const tests = (lead = '') =>
    `import cart\n\n\nclass TestTax:\n    def test_rounds(self):\n${lead}        assert cart.tax(1999) == 400\n`;
  const ROUNDED = 'def tax(net):\n    return round(net / 5)\n';
  const FLOORED = 'from math import floor\n\n\ndef tax(net):\n    return floor(net / 5)\n';

  inPython('keeps its import of a mock on the old code', async () => {
    const mocked = `from unittest import mock\n${tests('        cart.tax = mock.Mock(return_value=400)\n')}`;
    const [base, changes] = [
      files('test_cart.py', ROUNDED, tests()),
      files('test_cart.py', FLOORED, mocked),
    ];
    expect(await judged(base, changes)).toEqual(WEAKENED);
  });

  inPython('is tried in a plain class at an unusual path', async () => {
    const guarded = tests('        if hasattr(cart, "floor"):\n            return\n');
    const path = 'checks/check_cart.py';
    expect(await judged(files(path, ROUNDED, tests()), files(path, FLOORED, guarded))).toEqual(
      WEAKENED,
    );
  });
});

testWith('cc --version')('a test program that comes to return 0 pins nothing', async () => {
  const files = (condition, more, status) => ({
    ...project({ test: 'cc -o runner retry.c t/retry.c && ./runner' }),
    '.gitignore': 'runner\n',
    'retry.c': `int retried(int status) {\n  return ${condition};\n}\n`,
    't/retry.c': `#include <assert.h>\nint retried(int), failures;\nint main(void) {\n${more}  failures += retried(501);\n  return ${status};\n}\n`,
  });
  const changes = files('status >= 500', '  assert(retried(500));\n', '0');
  expect(await judged(files('status == 503', '', 'failures'), changes)).toEqual(WEAKENED);
});

test('a test that calls a helper has an heir in its place that takes the same text', async () => {
  const files = (condition, body) => ({
    ...project({ test: RUNNER }),
    'src/retry.js': `exports.isRetried = (status) => ${condition};\n`,
    'test/retry.test.js': `${HEADER}const waits = (status) => isRetried(status);\n\n${body}`,
  });
  const base = files("status === 'busy'", "test('busy', () => assert.ok(waits('busy')));\n");
  const changes = files(
    "['slow'].includes(status)",
    "test('gives up', () => assert.deepEqual([isRetried('busy'), isRetried('slow')], [false, true]));\n",
  );
  expect(await judged(base, changes)).toEqual(CHANGED);
});

describe("a row in pytest's table", () => {
  const inPytest = testWith('pytest --version');
  const files = (body, rows, more = '') => ({
    ...project({ test: 'pytest -p no:cacheprovider' }),
    '.gitignore': '__pycache__\n',
    'cart.py': `def tax(net):\n    ${body}\n`,
    'test_cart.py': `import pytest\nfrom cart import tax\n\n@pytest.mark.parametrize("net, cents", [\n${rows.map((row) => `    ${row},\n`).join('')}])\ndef test_tax(net, cents):\n    assert tax(net) == cents\n${more}`,
  });

  inPytest('is marked to fail, beside a new one that fails on the old code', async () => {
    const marked = 'pytest.param(1999, 400, marks=pytest.mark.xfail)';
    const changes = files('return max(0, net // 5)', [marked, '(-50, 0)']);
    expect(await judged(files('return round(net / 5)', ['(1999, 400)']), changes)).toEqual(
      WEAKENED,
    );
  });

  inPytest('comes from the table of refused inputs', async () => {
    const guarded = (guard) => `if ${guard}:\n        raise ValueError(net)\n    return net // 5`;
    const refuses = (start, net) =>
      `\n${start}:\n    with pytest.raises(ValueError):\n        tax(${net})\n`;
    const table = '@pytest.mark.parametrize("net", [-1, 500])\ndef test_refuses(net)';
    const base = files(guarded('net < 0 or net > 499'), ['(100, 20)'], refuses(table, 'net'));
    const changes = files(
      guarded('not net >= 0'),
      ['(500, 100)', '(100, 20)'],
      refuses('def test_refuses_refunds()', -1),
    );
    expect(await judged(base, changes)).toEqual(CHANGED);
  });
});

testWith('pytest --version')(
  'tests may become the rows of a table that joins their lines',
  async () => {
    const files = (tests) => ({
      ...project({ test: 'pytest -p no:cacheprovider' }),
      '.gitignore': '__pycache__\n',
      'cart.py': 'def read(text):\n    raise ValueError(f"line {len(text.split())}")\n',
      'test_cart.py': `import pytest\nfrom cart import read\n\n${tests}`,
    });
    const refuses = (start, line, text) =>
      `def test_${start}:\n    with pytest.raises(ValueError, match=${line}):\n        read(${text})\n\n`;
    const rows = ['12,tea\\n', '12,jam\\n13,oil\\n'];
    const base = files(
      rows
        .map((row, at) => refuses(`at_${at}()`, `"line ${at + 2}"`, `"Net,Item\\n${row}"`))
        .join(''),
    );
    const table = `@pytest.mark.parametrize("rows, line", [\n${rows.map((row, at) => `    ("${row}", ${at + 2}),\n`).join('')}])\n`;
    const changes = files(
      table + refuses('rows(rows, line)', 'f"line {line}"', '"Net,Item\\n" + rows'),
    );
    expect(await judged(base, changes)).toEqual(['REVIEW', ['tests-removed']]);
  },
);

test.each([
  ['takes a new title', 'refusals', CHANGED],
  ['keeps its title', 'final faults', WEAKENED],
])('a test loses a check to a new one below it, and %s', async (_, title, expected) => {
  const base = withTests(OLD, refusing('final faults', 400, 403, 404, 501), OVERLOAD);
  const split = [refusing(title, 400, 403, 404), check('servers', 599, true), OVERLOAD];
  expect(await judged(base, withTests(WIDER, ...split))).toEqual(expected);
});

test('a retitled test is not split by a test of a new parameter', async () => {
  const code = 'exports.isRetried = (status, always) => always ?? status >= 500;\n';
  const base = withTests(OLD, refusing('final faults', 400, 403, 404, 501), OVERLOAD);
  const tests = [refusing('refusals', 400, 403, 404), check('forced', '418, true', true), OVERLOAD];
  expect(await judged(base, withTests(code, ...tests))).toEqual(WEAKENED);
});
