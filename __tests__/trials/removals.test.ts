// Behaviour that goes, or a result that grows, breaks old tests and leaves nothing to pin.
import { outcomeOf } from '../support/cases.js';
import { project } from '../support/projects.js';
import { changedRepository } from '../support/repository.js';
import { CHANGED, gate, judged, RUNNER, testWith, WEAKENED } from '../support/trials.js';

const HEADER = `const { test } = require('node:test');
const assert = require('node:assert');
const { read } = require('../src/read');
`;
const files = (code, ...tests) => ({
  ...project({ test: RUNNER }),
  'src/read.js': `exports.read = (text) => {\n${code}};\n`,
  'test/read.test.js': [HEADER, ...tests].join('\n'),
});

describe('a notation goes with its test', () => {
  const DECIMAL = '  return parseInt(text, 10);\n';
  const PLAIN = "test('decimal', () => assert.equal(read('17'), 17));\n";
  const base = files(
    `  if (text[0] === '0') return parseInt(text, 8);\n${DECIMAL}`,
    PLAIN,
    "test('octal', () => assert.equal(read('017'), 15));\n",
  );
  const announced = (message, changes = files(DECIMAL, PLAIN)) =>
    changedRepository(base, changes, message);

  test('and the announcement is shown as the intent', async () => {
    const result = await gate(announced('Drop octal literals\n\nNobody meant to write one.'));
    expect([outcomeOf(result), result.findings]).toMatchObject([
      'REVIEW',
      [{ rule: 'tests-weakened', severity: 'MINOR', intent: { reason: 'Drop octal literals' } }],
    ]);
  });

  test.each([
    ['Simplify the reader', 'FAIL'],
    ['Stop accepting octal', 'REVIEW'],
    ['Remove debug logging', 'FAIL'],
    ['Remove deprecated notations', 'REVIEW'],
    ['Remove dead octal code', 'FAIL'],
    ['Remove the octal test', 'FAIL'],
    ['Read decimals only\n\nBREAKING CHANGE: a leading zero means nothing.', 'REVIEW'],
  ])('under %j: %s', async (message, expected) => {
    expect(outcomeOf(await gate(announced(message)))).toBe(expected);
  });

  test('but not in a change that also builds something', async () => {
    const changes = { ...files(DECIMAL, PLAIN), 'src/write.js': 'exports.write = String;\n' };
    expect(outcomeOf(await gate(announced('Drop octal literals', changes)))).toBe('FAIL');
  });
});

describe('a test looks past', () => {
  const checking = (value) =>
    `test('reads', () => {\n  const { unit, ...rest } = read('7');\n  assert.deepStrictEqual(${value});\n});\n`;
  const base = files(
    '  return { text, size: 1 };\n',
    checking("read('7'), { text: '7', size: 1 }"),
  );

  test('a field that is new', async () => {
    const changes = files(
      "  return { text, size: 1, unit: 'm' };\n",
      checking("rest, { text: '7', size: 1 }"),
    );
    expect(await judged(base, changes)).toEqual(CHANGED);
  });

  test('a field that is new, and all the others too', async () => {
    const changes = files("  return { text, size: 1, unit: 'm' };\n", checking("rest.text, '7'"));
    expect(await judged(base, changes)).toEqual(WEAKENED);
  });

  test('a field that is new, and one that is wrong', async () => {
    const changes = files("  return { text, size: 2, unit: 'm' };\n", checking("rest.text, '7'"));
    expect(await judged(base, changes)).toEqual(WEAKENED);
  });

  testWith('pytest --version').each([
    ['a new key', 1, CHANGED],
    ['a new key and a wrong one', 2, WEAKENED],
  ])('%s in Python', async (_, size, expected) => {
    const inPython = (fields, check) => ({
      ...project({ test: 'PYTHONDONTWRITEBYTECODE=1 pytest -q -p no:cacheprovider' }),
      'reader.py': `def read(text):\n    return {"text": text, ${fields}}\n`,
      'test_reader.py': `from reader import read\n\n\ndef test_reads():\n    assert read("7")${check}\n`,
    });
    const before = inPython('"size": 1', ' == {"text": "7", "size": 1}');
    const after = inPython(
      `"size": ${size}, "unit": "m"`,
      '.keys() >= {"text": "7", "size": 1}.keys()',
    );
    expect(await judged(before, after)).toEqual(expected);
  });
});

test.each([
  [4, 'FAIL'],
  [5, 'REVIEW'],
])('a test goes beside %i that pin new behaviour: %s', async (count, expected) => {
  const tests = (unit) =>
    [...Array(count).keys()].map(
      (n) => `test('reads ${n}', () => assert.equal(read(${n}), '${n}${unit}'));\n`,
    );
  const WRITES = "test('writes', () => assert.equal(require('../src/write')(7), 7));\n";
  const base = {
    ...files("  return text + 'm';\n", WRITES, ...tests('m')),
    'src/write.js': 'module.exports = Number;\n',
  };
  const changes = {
    ...files("  return text + ' metres';\n", ...tests(' metres')),
    'src/write.js': 'module.exports = String.bind(null, 0);\n',
  };
  const result = await gate(changedRepository(base, changes));
  expect(outcomeOf(result)).toBe(expected);
  expect(result.findings).toContainEqual(
    expect.objectContaining({
      rule: 'tests-weakened',
      message: expect.stringContaining('`writes`'),
    }),
  );
});
