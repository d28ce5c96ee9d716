import { findingsOf, severitiesOf } from '../../../support/audits.js';
import { planText } from '../../../support/plans.js';

test.each([
  [{ 'Phase ID': undefined }, 'BLOCKER', 'The plan has no Phase ID.', 3],
  [{ 'Phase ID': '[e.g. 01-setup]' }, 'BLOCKER', 'has only `[e.g. 01-setup]` as its Phase ID', 3],
  [{ Status: '' }, 'BLOCKER', 'leaves its Status empty', 4],
  [{ Status: '[PENDING_AUDIT | APPROVED]' }, 'BLOCKER', 'as its Status', 4],
  [{ Status: 'PENDING_AUDIT | APPROVED' }, 'BLOCKER', 'as its Status', 4],
  [{ Status: 'Not approved' }, 'MAJOR', '`NOT_APPROVED`, is not a known one', 4],
  [{ 'Created At': undefined, 'Updated At': '2026-03-02' }, 'BLOCKER', 'no Created At', 3],
  [{ 'Created At': 'YYYY-MM-DD' }, 'BLOCKER', 'as its Created At', 5],
  [{ 'Created At': 'last week' }, 'MAJOR', '`last week`, is not a date', 5],
])('%j is %s', (header, severity, message, line) => {
  expect(findingsOf('metadata', planText({ header }))).toMatchObject([
    { severity, line, message: expect.stringContaining(message) },
  ]);
});

test.each([
  { Status: 'Aprovado' },
  { Status: 'auto_approved' },
  { Status: 'PENDING\\_AUDIT' },
  { 'Created At': undefined, Date: '2 March 2026' },
])('%j is sound', (header) => {
  expect(severitiesOf('metadata', planText({ header }))).toEqual([]);
});

test("a task's status is not the plan's", () => {
  const text = planText({ header: { Status: undefined }, tasks: [{ Status: 'DONE' }] });
  expect(severitiesOf('metadata', text)).toEqual(['BLOCKER']);
});
