import { auditText, findingsOf, severitiesOf } from '../../../support/audits.js';
import { lineOf, planText } from '../../../support/plans.js';

const depending = (...lists) =>
  planText({ tasks: lists.map((Dependencies) => ({ Dependencies })) });

test.each([
  ['t-01', ['T-01']],
  ['T1', ['T-01']],
  ['Task 2', ['T-02']],
  ['#2', ['T-02']],
  ['Tarefa 2', ['T-02']],
  ['Task T-02', ['T-02']],
  ['Tasks 1 and 3', ['T-01', 'T-03']],
  ['T-01 T-03', ['T-01', 'T-03']],
  ['T-01/T-03', ['T-01', 'T-03']],
  ['Tasks 1-3', ['T-01', 'T-02', 'T-03']],
  ['T-01 through T-03', ['T-01', 'T-02', 'T-03']],
  ['T-02–T-03', ['T-02', 'T-03']],
  ['All previous tasks', ['T-01', 'T-02', 'T-03']],
  ['After T-02 is merged', ['T-02']],
  ['Requires Task 2.', ['T-02']],
  ['T\u201102', ['T-02']],
  ['T-01; runs in parallel with T-03', ['T-01']],
  ['T-02 must be merged before T-04', ['T-02']],
])('%s names %j', (written, ids) => {
  const { audit, findings } = auditText(depending('None', 'None', 'None', written));
  expect(audit.tasks[3].dependsOn).toEqual(ids);
  expect(findings).toEqual([]);
});

test('an unknown id is reported with the nearest one', () => {
  const tasks = [{ ID: 'T1-SKILLS' }, { ID: 'T2-DOCS' }, { Dependencies: 'T1-SKILS, T2' }];
  const text = planText({ tasks });
  expect(findingsOf('task-dependencies', text)).toMatchObject([
    {
      severity: 'BLOCKER',
      line: lineOf(text, 'SKILS'),
      action: expect.stringContaining('`T1-SKILLS`'),
    },
  ]);
});

test.each([
  ['Task 7', ['BLOCKER']],
  ['T-07, T-08', ['BLOCKER', 'BLOCKER']],
  ['once T-07 is done', ['BLOCKER']],
  ['T-01 to T-07', ['BLOCKER']],
  ['Node 20 on the path', ['MINOR']],
  ['Docker', ['MINOR']],
  ['Phase 01', ['MINOR']],
])('%s gives %j', (written, expected) => {
  expect(severitiesOf('task-dependencies', depending('None', written))).toEqual(expected);
});

test('a repeated id is reported where it is repeated', () => {
  const text = planText({ tasks: [{}, { ID: 't-01' }] });
  expect(findingsOf('task-dependencies', text)).toMatchObject([{ line: lineOf(text, 't-01') }]);
});

test('a cycle is spelled out from its earliest task, and so is a task that needs itself', () => {
  const text = depending('T-03', 'T-04', 'T-02', 'T-03', 'Task 5');
  const { audit, findings } = auditText(text);
  expect(findings).toMatchObject([
    {
      line: lineOf(text, 'Dependencies:** T-04'),
      message: 'Tasks depend on each other in a cycle: T-02 → T-04 → T-03 → T-02.',
    },
    { message: 'T-05 depends on itself.' },
  ]);
  expect(audit.cycles).toEqual([['T-05'], ['T-02', 'T-04', 'T-03']]);
});
