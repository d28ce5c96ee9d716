import type { Located, Task } from '../../model/plan.js';
import { code, listOf, plural, shorten } from '../../model/words.js';
import { whyCannotFail } from '../../shell/cannot-fail.js';
import { judgeCriterion, type Judgment } from '../criteria/judge.js';
import type { Condition, Outcome, Problem } from './condition.js';

const LONGEST_QUOTE = 80;
const OBSERVABLES = 'an output, an exit code, the content of a file, or a number with its limit';

export const criteria: Condition = {
  number: 7,
  name: 'criteria',
  title: 'Ambiguous Acceptance Criteria',
  severity: 'MAJOR',
  summary:
    'Every acceptance criterion names something observable, and every verification can fail.',
  reason:
    'A task is done when its criteria hold, so two people must be able to agree on whether they do. ' +
    'A criterion in English or Portuguese that rests on an opinion is MAJOR, and a doubtful one is MINOR. ' +
    'Code, quotations, names and technical terms such as "clean checkout" are not opinions, and no ' +
    'criterion is rejected for being in another language. A task whose verification commands all ' +
    'succeed whatever happens, such as `echo done` or `npm test || true`, is MAJOR.',
  example: {
    language: 'markdown',
    failing: '- **Acceptance Criteria:** The code looks clean.',
    mended: '- **Acceptance Criteria:** `npm run lint` reports 0 errors.',
  },
  check: ({ tasks }) => check(tasks),
};

interface JudgedCriterion extends Located, Judgment {
  task: Task;
}

function check(tasks: readonly Task[]): Outcome {
  const judged = tasks.flatMap((task) =>
    (task.criteria?.items ?? []).map((item) => ({ task, ...item, ...judgeCriterion(item.value) })),
  );
  const verified = tasks.filter((task) => task.verification?.items.length);
  if (judged.length === 0 && verified.length === 0) {
    return { notApplicable: 'No task has an acceptance criterion or a verification command.' };
  }
  const problems = [
    ...judged.flatMap(criterionProblems),
    ...verified.flatMap(verificationProblems),
  ];
  return {
    problems: problems.sort((a, b) => a.line - b.line),
    evidence: evidenceOf(judged, verified.length),
  };
}

function evidenceOf(judged: readonly Judgment[], verifiedTasks: number): string {
  const unread = judged.filter(({ verdict }) => verdict === 'unread').length;
  const read = plural(judged.length - unread, 'criterion', 'criteria');
  const examined = `Examined ${read} and the verification of ${plural(verifiedTasks, 'task')}.`;
  if (unread === 0) return examined;
  return `${examined} Did not judge ${plural(unread, 'criterion', 'criteria')} in a language other than English or Portuguese.`;
}

function criterionProblems({ task, value, line, verdict, words }: JudgedCriterion): Problem[] {
  if (verdict === 'measurable' || verdict === 'unread') return [];
  const criterion = `The criterion ${quote(value)} of ${task.id}`;
  const quoted = listOf(words.map(quote));
  const problem = { line, subject: `${task.id}: ${value}` };
  if (verdict === 'subjective') {
    return [
      {
        ...problem,
        message: `${criterion} is subjective: it rests on ${quoted}, which two people may judge differently.`,
        action: `Replace ${quoted} with what can be observed: ${OBSERVABLES}.`,
      },
    ];
  }
  const doubt =
    words.length > 0 ? `it leaves ${quoted} undefined` : 'it seems to name nothing observable';
  return [
    {
      ...problem,
      severity: 'MINOR',
      message: `${criterion} may not be measurable: ${doubt}.`,
      action: `Say what will be observed when it holds: ${OBSERVABLES}.`,
    },
  ];
}

/** One command that can fail is enough: the others may only prepare or report. */
function verificationProblems({ id, verification }: Task): Problem[] {
  const [first, ...others] = verification?.items ?? [];
  const why = first && whyCannotFail(first.value);
  if (!why || others.some(({ value }) => whyCannotFail(value) === undefined)) return [];
  const rest = others.length > 0 ? ' Its other commands cannot fail either.' : '';
  return [
    {
      line: first.line,
      subject: `${id}: verification`,
      message: `The verification ${quote(first.value)} of ${id} cannot fail: ${why}.${rest}`,
      action:
        'Use a command that exits with an error when the task is not done, such as its tests.',
    },
  ];
}

function quote(text: string): string {
  return code(shorten(text, LONGEST_QUOTE));
}
