import { approvalsIn, refusals, waiversIn } from '../../../src/athena/verdict/remarks.js';
import { statementsIn } from '../../../src/model/statements.js';

const PULL = { number: 7, author: 'author', body: '', head: 'abc' };
const comment = (body) => ({ by: 'maintainer', body, place: 'a plain comment' });
const review = (state) => ({
  ...comment(''),
  place: 'a review',
  state,
  commit: 'abc',
  mayWrite: true,
});

test.each([
  ['LGTM', 1],
  ['Thanks!\r\n**Approved**', 1],
  ['/approve', 1],
  ['I approve.', 1],
  ['Approved plans cannot be edited.', 0],
  ['I will approve once it is green.', 0],
  ['> LGTM', 0],
])('the comment %j gets %i answers as an approval', (body, count) => {
  expect(refusals(approvalsIn([comment(body)], PULL))).toHaveLength(count);
});

test('words neither undo an approval nor make one', () => {
  expect(approvalsIn([review('APPROVED'), comment('LGTM')], PULL)).toEqual([
    { by: 'maintainer', flaws: [] },
  ]);
  expect(approvalsIn([review('CHANGES_REQUESTED'), comment('LGTM')], PULL)).toEqual([]);
});

test('answers are few and short, and a review that copies them waives nothing', () => {
  const lines = Array.from({ length: 50 }, (_, n) => `pantheon: waive ${n}${'x'.repeat(500)} fine`);
  const answers = refusals(waiversIn([comment(lines.join('\n'))], PULL, false)).join('\n');
  expect(answers.length).toBeLessThan(2500);
  expect(statementsIn(answers, 'waive')).toEqual([]);
});
