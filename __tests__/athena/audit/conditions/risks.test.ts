import { findingsOf, severitiesOf } from '../../../support/audits.js';
import { lineOf, planText } from '../../../support/plans.js';

const severities = (Risks, Mitigation) =>
  severitiesOf('risks', planText({ tasks: [{ Risks, Mitigation }] }));

test.each([
  ['None', 'N/A'],
  ['N/A', 'N/A'],
  ['-', '-'],
  ['None identified at this time.', 'None needed.'],
  ['There are no known risks for this task.', 'Not applicable'],
  ['No risks.', 'Cover it with a test.'],
  ['Nenhum risco identificado.', 'Não se aplica'],
  ['Data may be lost.', 'None'],
  ['Data may be lost.', 'N/A'],
  ['Data may be lost.', 'No mitigation needed.'],
  ['Data may be lost.', 'Be careful.'],
  ['Data may be lost.', 'No mitigation planned.'],
  ['Data may be lost.', 'None available.'],
  ['No risks associated with this task.', 'N/A'],
  ['Nenhum risco envolvido.', 'N/A'],
  ['Data may be lost.', undefined],
  ['No backup exists.', 'None'],
  ['Nothing validates the input.', 'N/A'],
  ['Nenhum teste cobre o módulo.', 'Nenhuma'],
  ['Low', 'None'],
  [undefined, 'Test it.'],
])('%j with %j is MAJOR', (risks, mitigation) => {
  expect(severities(risks, mitigation)).toEqual(['MAJOR']);
});

test.each([
  ['None — only comments change.', 'N/A'],
  ['None (docs only)', 'None'],
  ['None', 'A new file, and nothing imports it yet.'],
  ['No risks: the file is new.', 'Not needed.'],
  ['No runtime risk, since this is a test.', 'N/A'],
  ['This task has no risks because nothing calls it yet.', 'N/A'],
  ['Documentation only, so no risk.', 'N/A'],
  ['None', 'Not needed, because nothing calls it yet.'],
  ['Nenhum, pois só altera comentários.', 'N/A'],
  ['None of the callers check for null.', 'Return an empty list.'],
  ['Data may be lost.', 'No write happens before the backup.'],
  ['Data may be lost.', 'Nothing is deleted until the copy is checked.'],
  ['数据可能丢失', '先备份'],
])('%j with %j is sound', (risks, mitigation) => {
  expect(severities(risks, mitigation)).toEqual([]);
});

test.each([
  ['The page may load 5 ms later.', 'None: accepted, as it is internal.'],
  ['Minimal, since only comments change.', 'N/A'],
])('%j with %j is MINOR', (risks, mitigation) => {
  expect(severities(risks, mitigation)).toEqual(['MINOR']);
});

test('the reason may be a field of its own', () => {
  const tasks = [{ Risks: 'None', Mitigation: 'N/A', Justification: 'It is a new file.' }];
  expect(findingsOf('risks', planText({ tasks }))).toEqual([]);
});

test('the finding quotes the risk', () => {
  const text = planText({ tasks: [{ Mitigation: 'None' }] });
  expect(findingsOf('risks', text)).toMatchObject([
    { line: lineOf(text, 'Mitigation'), action: expect.stringContaining('an empty name') },
  ]);
});
