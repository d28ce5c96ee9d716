import { criteria } from '../../../../src/athena/audit/conditions/criteria.js';
import { readPlan } from '../../../../src/plan/read-plan.js';
import { lineOf, planText } from '../../../support/plans.js';

function check(...tasks) {
  const text = planText({ tasks });
  return { text, ...criteria.check(readPlan('PLAN.md', text)) };
}

test('a sound plan has no problem, and says what was examined', () => {
  expect(check({}, {})).toMatchObject({
    problems: [],
    evidence: 'Examined 2 criteria and the verification of 2 tasks.',
  });
});

test('each subjective criterion is reported on its line, with its words', () => {
  const { text, problems } = check({
    'Acceptance Criteria': ['The code looks clean', '`npm test` passes', 'O menu é intuitivo'],
  });
  expect(problems).toEqual([
    {
      line: lineOf(text, 'looks clean'),
      subject: 'T-01: The code looks clean',
      message:
        'The criterion `The code looks clean` of T-01 is subjective: it rests on `looks clean`, which two people may judge differently.',
      action: expect.stringContaining('Replace `looks clean` with'),
    },
    expect.objectContaining({
      line: lineOf(text, 'intuitivo'),
      message: expect.stringContaining('rests on `intuitivo`'),
    }),
  ]);
});

test.each([
  ['User input is properly escaped', 'it leaves `properly` undefined'],
  ['The importer is done', 'it seems to name nothing observable'],
])('"%s" is MINOR', (criterion, doubt) => {
  expect(check({ 'Acceptance Criteria': [criterion] }).problems).toMatchObject([
    { severity: 'MINOR', message: expect.stringContaining(doubt) },
  ]);
});

test('a criterion in another language is counted, not reported', () => {
  expect(check({ 'Acceptance Criteria': ['El código es elegante'] })).toMatchObject({
    problems: [],
    evidence: expect.stringContaining('Did not judge 1 criterion'),
  });
});

test.each(['true', 'echo done', 'npm test || true'])('`%s` verifies nothing', (command) => {
  const { text, problems } = check({ 'Verification Command': `\`${command}\`` });
  expect(problems).toEqual([
    {
      line: lineOf(text, 'Verification Command'),
      subject: 'T-01: verification',
      message: expect.stringContaining(`\`${command}\` of T-01 cannot fail: `),
      action: expect.stringContaining('exits with an error'),
    },
  ]);
});

test('one command that can fail is enough', () => {
  expect(check({ 'Verification Command': ['`echo start`', '`npm test`'] }).problems).toEqual([]);
});

test('several commands that cannot fail are one problem', () => {
  expect(check({ 'Verification Command': ['`echo start`', '`true`'] }).problems).toMatchObject([
    { message: expect.stringContaining('Its other commands cannot fail either.') },
  ]);
});

test('missing fields are left to condition 2', () => {
  expect(check({ 'Acceptance Criteria': undefined }).problems).toEqual([]);
  expect(
    check({ 'Acceptance Criteria': undefined, 'Verification Command': undefined }),
  ).toHaveProperty('notApplicable');
});
