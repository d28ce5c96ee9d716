import { readDeviations } from '../../src/plan/read-plan.js';

const ENTRY =
  '[DEVIATION] Task: T-01\nUnplanned file: __tests__/a.ts\nReason: The import moved.\nImpact: None';
const read = (text) => readDeviations('EXECUTION-SUMMARY.md', text);
const summaryOf = ({ task, files, reason }) => [task, files.map(({ value }) => value), reason];

test.each([
  ['plain', ENTRY],
  ['fenced', `\`\`\`\n${ENTRY}\n\`\`\``],
  ['quoted', ENTRY.replace(/^/gm, '> ')],
  ['as bullets', ENTRY.replace(/\n(.+?):/g, '\n- **$1:**')],
  ['under a heading', `### ${ENTRY.replace(/\n/g, '\n\n')}`],
  ['with a bold marker', ENTRY.replace('[DEVIATION] Task:', '**[DEVIATION]**')],
  ['all in bold', ENTRY.replace(/^.*/, '**$&**')],
  ['wrapped', ENTRY.replace(' moved', '\nmoved')],
  ['on one line', ENTRY.replace(/\n/g, ' | ')],
  [
    'in Portuguese',
    ENTRY.replace('Unplanned file', 'Arquivo não planejado').replace('Reason', 'Motivo'),
  ],
])('an entry that is %s', (_, text) => {
  expect(read(text).map(summaryOf)).toEqual([['T-01', ['__tests__/a.ts'], 'The import moved.']]);
});

test('entries keep their lines, and may list several files', () => {
  const text = `# Summary\n\n${ENTRY}\n[DEVIATION] Task: T-02\nUnplanned files:\n- a.ts\n- b.ts\n`;
  expect(read(text)[1]).toEqual({
    source: 'EXECUTION-SUMMARY.md',
    line: 7,
    task: 'T-02',
    files: [
      { value: 'a.ts', line: 9 },
      { value: 'b.ts', line: 10 },
    ],
    reason: undefined,
  });
});

test.each(['TBD', '[why it was needed]', 'N/A', ''])('%j is no reason', (reason) => {
  expect(read(ENTRY.replace('The import moved.', reason))[0].reason).toBeUndefined();
});

test('a later section lends an entry nothing', () => {
  const text =
    '[DEVIATION] Task: T-01\nUnplanned file: a.ts\n\n## Task 2\n\nFiles: b.ts\nReason: x';
  expect(read(text).map(summaryOf)).toEqual([['T-01', ['a.ts'], undefined]]);
});

test('a comment and a mention are no entries', () => {
  expect(read(`<!--\n${ENTRY}\n-->\nNo [DEVIATION] was needed.`)).toEqual([]);
});
