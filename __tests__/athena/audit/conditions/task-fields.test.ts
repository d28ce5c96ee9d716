import { findingsOf, severitiesOf } from '../../../support/audits.js';
import { lineOf, planText } from '../../../support/plans.js';

const LABELS = [
  'ID',
  'Type',
  'Description',
  'Dependencies',
  'Files Expected',
  'Acceptance Criteria',
  'Verification Command',
  'Rollback Command',
  'Risks',
  'Mitigation',
];

describe.each(LABELS)('%s', (label) => {
  test('when absent, is reported at its task', () => {
    const text = planText({ tasks: [{}, { [label]: undefined }] });
    expect(findingsOf('task-fields', text)).toMatchObject([
      {
        severity: 'BLOCKER',
        line: lineOf(text, 'Task 2'),
        message: expect.stringContaining(`has no ${label}.`),
      },
    ]);
  });

  test.each(['', 'TBD', '`[Fill this in]`'])('as %j, is reported at its label', (value) => {
    const text = planText({ tasks: [{ [label]: value }] });
    expect(findingsOf('task-fields', text)).toMatchObject([
      { severity: 'BLOCKER', line: lineOf(text, `**${label}:`) },
    ]);
  });
});

test.each([
  [{ 'Acceptance Criteria': 'N/A' }, ['BLOCKER']],
  [{ 'Verification Command': 'None' }, ['BLOCKER']],
  [{ 'Files Expected': 'None' }, []],
  [{ 'Files Expected': 'the usual ones' }, ['BLOCKER']],
  [{ 'Files Expected': ['`a.js`', '`[Expected file path 2]`'] }, ['MINOR']],
  [{ Risks: 'None, as only comments change.', Mitigation: undefined }, ['MINOR']],
])('%j gives %j', (task, expected) => {
  expect(severitiesOf('task-fields', planText({ tasks: [task] }))).toEqual(expected);
});

test.each(['', planText({ tasks: [] })])('a plan without tasks fails (%#)', (text) => {
  expect(findingsOf('task-fields', text)).toMatchObject([
    { severity: 'BLOCKER', message: 'The plan has no tasks.' },
  ]);
});
