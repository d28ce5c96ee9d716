import { project } from '../support/projects.js';
import { CHANGED, judged, RUNNER, testWith, WEAKENED } from '../support/trials.js';

const HEADER = `const { test } = require('node:test');
const assert = require('node:assert');
const { isRetried, firstRetried } = require('../src/retry');
`;
const source = (condition) => `exports.isRetried = (status) => ${condition};\n`;
const OLD = source('status === 503');
/** Asked to retry 408, it retries 501 as well. */
const WIDER = source('status === 408 || status >= 500');
const check = (name, status, wanted) =>
  `test('${name}', () => {\n  assert.equal(isRetried(${status}), ${wanted});\n});\n`;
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

  test('is not replaced by a test of a new function on the same values', async () => {
    const lookalike =
      "test('finds one', () => {\n  assert.equal(firstRetried([Math.min(501, 502, 504)]), 501);\n});\n";
    const old = check('finals', 'Math.min(501, 502, 504)', false);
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

test('a test that comes to ask the code for its expected value pins nothing', async () => {
  const circular = check('a lack is final', 501, 'isRetried(408)');
  const base = withTests(OLD.replace('503', '503 || status === 408'), OVERLOAD, FINAL);
  expect(await judged(base, withTests(WIDER, OVERLOAD, circular))).toEqual(WEAKENED);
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
