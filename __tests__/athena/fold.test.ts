import { folded } from '../../src/athena/fold.js';

const findings = (count, fields = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({
    rule: 'tests-removed',
    severity: 'MAJOR',
    path: 'test/a.js',
    line: index + 1,
    message: `Case ${index + 1}.`,
    ...fields(index),
  }));
const remark = () => ({ severity: 'MINOR' });

test.each([
  ['what blocks', () => ({}), {}, 21],
  ['what needs review', () => ({ severity: 'MINOR', review: true }), {}, 21],
  ['remarks', remark, {}, 3],
  ['lenient findings', () => ({ lenient: true }), {}, 3],
  ['remarks whose rule has a severity', remark, { 'tests-removed': 'MAJOR' }, 21],
  ['blocking packages', (index) => ({ package: `npm:p${index}` }), {}, 30],
  ['two rules', (index) => ({ rule: `rule-${index % 2}` }), {}, 30],
  ['findings of which intent reaches half', (index) => ({ acceptsIntent: index < 15 }), {}, 30],
])('30 of %s', (_, fields, rules, count) => {
  expect(folded(findings(30, fields), rules)).toHaveLength(count);
});

test('a single finding over the limit stays as it is', () => {
  expect(folded(findings(21), {})).toEqual(findings(21));
});

test.each([
  [() => ({}), ', on lines 4 and 5'],
  [(index) => ({ package: `npm:p${index}` }), ': `npm:p3` and `npm:p4`'],
  [
    (index) => ({ path: index > 2 ? 'lib/b.js' : 'src/a.js' }),
    '; with this one, they are in `lib/` (2) and `src/` (1)',
  ],
])('the folded finding says where the others are: %#', (fields, where) => {
  const all = findings(5, (index) => ({ ...remark(), ...fields(index) }));
  expect(folded(all, {}).at(-1).message).toBe(`Case 3. The same goes for 2 more cases${where}.`);
});

test('it stands for all their tests, and a waiver of it lapses when one more joins', () => {
  const last = (count) =>
    folded(
      findings(count, (index) => ({ tests: [`t${index}`] })),
      {},
    ).at(-1);
  expect(last(23).tests).toEqual(['t20', 't21', 't22']);
  expect(last(24).subject).not.toBe(last(23).subject);
});
