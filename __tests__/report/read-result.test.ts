import { readFileSync } from 'node:fs';
import { mergeResults } from '../../src/athena/verdict/merge-results.js';
import { resultJson } from '../../src/report/json.js';
import { readResult } from '../../src/report/read-result.js';

const STORED = new URL('../fixtures/released/1.0.0/result.json', import.meta.url);

const read = (value) => readResult({ path: 'result.json', text: JSON.stringify(value) });
const stored = () => read(JSON.parse(readFileSync(STORED, 'utf8')));

function published(...values) {
  const saved = values.map((value) => ({ path: 'result.json', result: read(value) }));
  const merged = mergeResults(saved, { absent: [], createdAt: values[0].createdAt });
  return JSON.parse([...resultJson(merged)].join(''));
}

test("a later release's fields, rules and formats are published, at every depth", () => {
  const result = stored();
  const [[audit], [plan], [sensor]] = [result.audits, result.plans, result.sensors];
  sensor.tests.push({ file: null, suite: null, name: 'greets', outcome: 'failed' });
  const parts = [
    [result, result.commits, result.findings],
    [audit, audit.tasks, audit.checklist],
    [plan, plan.tasks, plan.tasks[0].notRun],
    [sensor, sensor.diagnostics, sensor.tests, sensor.logs],
  ].flat(2);
  for (const [index, part] of parts.entries()) part.later = { index, list: [null, '},{"path":'] };
  audit.format = 'later-format';
  result.findings[0].rule = 'later-rule';

  expect(published(result)).toEqual({ ...result, mode: 'publish' });
});

test('unknown lists of several results join, and of other values the first holds', () => {
  const one = { ...stored(), shards: [1, 1], tools: ['node'], label: 'one' };
  const two = { ...stored(), shards: [2], tools: ['node'], label: 'two', extra: true };
  expect(published(one, two)).toMatchObject({
    shards: [1, 1, 2],
    tools: ['node'],
    label: 'one',
    extra: true,
  });
});

test('an unknown field has no say in the verdict', () => {
  const forged = {
    ...stored(),
    verdict: 'PASS',
    verified: false,
    ['__proto__']: { blocked: true },
  };
  expect(published(forged)).toMatchObject({
    verdict: 'FAIL',
    verifyVerdict: 'FAIL',
    blocked: false,
  });
});

test.each([
  ['findings.0.rule', (result) => (result.findings[0].rule = '<img>')],
  ['audits.0.format', (result) => (result.audits[0].format = '[a](b)')],
  ['commits.head', (result) => (result.commits.head = '../..')],
  ['sensors.0.stdout', (result) => (result.sensors[0].stdout = Array(51).fill(''))],
  ['findings', (result) => delete result.findings],
  ['later', (result) => (result.later = JSON.parse('['.repeat(21) + ']'.repeat(21)))],
])('a wrong %s is refused by name', (field, spoil) => {
  const result = stored();
  spoil(result);
  expect(() => read(result)).toThrow(`has a missing or wrong \`${field}\``);
});

test('an endless text is cut', () => {
  expect(read({ ...stored(), notes: ['a'.repeat(30_000)] }).notes[0]).toHaveLength(20_000);
});
