import type { Located, Task } from '../../model/plan.js';
import { code, listOf, plural, shorten } from '../../model/words.js';
import { judgeCriterion } from '../criteria/judge.js';
import type { Condition, Problem } from './condition.js';

const LONGEST_QUOTE = 80;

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
  check({ tasks }) {
    const count = tasks.flatMap((task) => task.criteria?.items ?? []).length;
    if (count === 0) return { notApplicable: 'No task has an acceptance criterion.' };
    return {
      problems: tasks.flatMap((task) =>
        (task.criteria?.items ?? []).flatMap((criterion) => criterionProblems(task, criterion)),
      ),
      evidence: `Read ${plural(count, 'criterion', 'criteria')}.`,
    };
  },
};

function criterionProblems(task: Task, { value, line }: Located): Problem[] {
  const { verdict, words } = judgeCriterion(value);
  if (verdict === 'measurable') return [];
  const quoted = listOf(words.map((word) => code(shorten(word, LONGEST_QUOTE))));
  return [
    {
      line,
      subject: `${task.id}: ${value}`,
      message: `A criterion of ${task.id} is subjective: ${quoted} is a matter of opinion.`,
      action: 'Name what can be observed instead: an output, an exit code, a file or a limit.',
      ...(verdict === 'doubtful' && { severity: 'MINOR' }),
    },
  ];
}
