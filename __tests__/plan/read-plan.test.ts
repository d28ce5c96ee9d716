import fc from 'fast-check';
import { InputError } from '../../src/model/input-error.js';
import { readPlan } from '../../src/plan/read-plan.js';
import { auditText } from '../support/audits.js';
import { lineOf, planText } from '../support/plans.js';

const PLAN = planText();

function refusalOf(text) {
  try {
    readPlan('PLAN.md', text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

describe('what is a plan', () => {
  test.each([
    ['PLAN.md', ''],
    ['phases/01/PLAN.md', '# Thoughts'],
    ['docs/greeting.md', PLAN],
    ['docs/greeting.md', planText({ header: { 'Phase ID': undefined, Status: 'DONE' } })],
    ['docs/greeting.md', planText({ tasks: [{ 'Rollback Command': undefined }] })],
    ['docs/greeting.md', planText({ tasks: [] })],
  ])('%s is one (%#)', (path, text) => {
    expect(readPlan(path, text)).toMatchObject({ path, format: 'pantheon' });
  });

  test.each([
    ['README.md', '# Rollback\n\nHow to roll back.'],
    ['specs/001/plan.md', '# Design\n\n### Task 1: Think\n\n**Files:** a.ts'],
    ['docs/format.md', `# The format\n\n\`\`\`markdown\n${PLAN}\`\`\`\n`],
    ['phases/01/EXECUTION-SUMMARY.md', PLAN],
    ['CHANGELOG.md', '- a change\n'.repeat(300_000)],
  ])('%s is none', (path, text) => {
    expect(readPlan(path, text)).toBeUndefined();
  });
});

describe('an ambiguous plan is refused', () => {
  test('two statuses', () => {
    const text = `---\nstatus: APPROVED\n---\n${PLAN}`;
    expect(refusalOf(text)).toMatchObject({
      message: 'The plan has two statuses: `APPROVED` on line 2 and `PENDING_AUDIT` on line 7.',
      path: 'PLAN.md',
      line: 7,
    });
  });

  test('two statuses of a task', () => {
    const text = planText({ tasks: [{ Status: 'DONE', State: 'TODO' }] });
    expect(refusalOf(text).message).toMatch(/^T-01 has two statuses/);
  });

  test('a fence that swallows tasks', () => {
    const text = planText({ tasks: [{}, {}] }).replace('### Task 2', '```sh\nmake\n\n### Task 2');
    expect(refusalOf(text)).toMatchObject({
      line: lineOf(text, '```'),
      message: expect.stringContaining('never closed'),
    });
  });

  test('conflict markers', () => {
    const text = PLAN.replace('## Tasks', '<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n## Tasks');
    expect(refusalOf(text)).toMatchObject({
      line: lineOf(text, '<<<'),
      message: expect.stringContaining('conflict'),
    });
  });

  test.each([
    ['a status that is repeated', `---\nstatus: pending audit\n---\n${PLAN}`],
    ['the status of something else', planText({ ending: '## Context\n\n- **Status:** 404' })],
    ['markers in a sample', planText({ ending: '```\n<<<<<<< HEAD\n```' })],
  ])('but not %s', (_, text) => {
    expect(readPlan('PLAN.md', text).status.value).toBe('PENDING_AUDIT');
  });
});

test.each([
  ['2 MiB', 'é'.repeat(1024 * 1024 + 1)],
  ['100,000 lines', '\n'.repeat(100_001)],
  ['100,000 list markers', '> - > - a\n'.repeat(26_000)],
  ['20 levels', `${'>'.repeat(10_000)} a`],
  ['20 levels', Array.from({ length: 500 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n')],
  ['20 levels', `---\na:\n${'- '.repeat(30_000)}\n---\n`],
  ['20 levels', `---\na: ${'['.repeat(30_000)}\n---\n`],
  ['10,000 tasks', `|ID|Type|Files|Risks|Verify|\n|-|-|-|-|-|\n${'|a|b|c|d|e|\n'.repeat(10_001)}`],
  ['20,000 paths', planText({ tasks: [{ 'Files Expected': 'a.js,'.repeat(20_001) }] })],
  [
    '500 different globs',
    planText({
      tasks: [{ 'Files Expected': Array.from({ length: 501 }, (_, n) => `src/${n}*.js`) }],
    }),
  ],
  ['6 wildcards', planText({ tasks: [{ 'Files Expected': '*/*/*/*/*/*/*.js' }] })],
  ['3 wildcards', planText({ tasks: [{ 'Files Expected': '*a*a*a*.js' }] })],
  ['64 KiB', `---\n${'a: b\n'.repeat(20_000)}---\n`],
])('input past the limit of %s is refused (%#)', (limit, text) => {
  expect(refusalOf(text).message).toContain(`limit of ${limit}.`);
});

describe('no text crashes the reader or the audit', () => {
  const piece = fc.oneof(
    fc.constantFrom(...PLAN.split('\n').map((line) => `${line}\n`)),
    fc.constantFrom(
      ...'\n|\n\n|  |\t|- |> |```|`|~~~|---\n|<!--|-->|**|:|[|]|(|\\|# |a: |\0|[DEVIATION] '.split(
        '|',
      ),
    ),
    fc.constantFrom(
      '| a | ID |\n|-|-|\n',
      '|',
      '## Scope\n',
      '- Files: ',
      '- Dependencies: ',
      '../',
      '{',
      '*',
    ),
    fc.string({ unit: 'binary', maxLength: 8 }),
  );
  const soup = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
  const damaged = fc
    .array(fc.tuple(fc.nat(PLAN.length), fc.nat(12), piece), { maxLength: 6 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), PLAN),
    );

  test.each([
    ['random pieces', soup],
    ['a damaged plan', damaged],
  ])('%s', (_, texts) => {
    const holds = (text) => {
      if (refusalOf(text)) return;
      const { audit, findings } = auditText(text);
      expect(audit.checklist.filter(({ evidence }) => evidence.length > 5)).toHaveLength(11);
      const last = text.split(/\r\n?|\n/).length;
      expect(findings.filter(({ line }) => !(line >= 1 && line <= last))).toEqual([]);
    };
    fc.assert(fc.property(texts, holds), { seed: 20260302, numRuns: 300 });
  });
});

test('a label inside inline code is no field', () => {
  const Description = 'Print `done and **Status:** DONE` at the end.';
  expect(readPlan('PLAN.md', planText({ tasks: [{ Description }] })).tasks).toMatchObject([
    { state: 'TODO', description: { value: Description } },
  ]);
});
