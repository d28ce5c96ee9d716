import type { Located, Task, Threat } from '../../../model/plan.js';
import { plural, quote } from '../../../model/words.js';
import { folded } from '../../../plan/markdown/inline.js';
import { deniesRisk, isDenial, saysMore } from '../denials.js';
import type { Condition, Problem } from './condition.js';

const GIVES_REASON =
  /\b(?:because|since|only|just|additive|nothing \w+s|justification|porque|pois|apenas|somente)\b/;
const MERE_RATING =
  /^(?:very )?(?:low|minimal|negligible|minor|trivial|baixo|minimo)(?: risks?)?\b/;
const EMPTY_PROMISE =
  /^(?:(?:we will |will )?be careful|take care|hope for the best|unknown|later|ter cuidado|tomar cuidado)$/;

export const risks: Condition = {
  number: 8,
  name: 'risks',
  title: 'Missing Risk Mitigation',
  severity: 'MAJOR',
  summary: 'Every task with a risk has a mitigation, and a task without one says why.',
  reason:
    'A risk that nobody answers is only a forecast, and a bare "None" shows no sign that anyone ' +
    'looked. "None" needs a reason, under Risks or beside a Mitigation of "not needed". Next to a ' +
    'real risk, a mitigation of "None", "N/A" or "be careful" is missing; a risk accepted with a reason is MINOR.',
  example: {
    language: 'markdown',
    failing: '- **Risks:** None\n- **Mitigation:** N/A',
    mended: '- **Risks:** None, since nothing calls the new function yet.\n- **Mitigation:** N/A',
  },
  check({ tasks, threats = [] }) {
    if (threats.length > 0) {
      return {
        problems: threats.filter(({ mitigation }) => mitigation === undefined).map(unanswered),
        evidence: `Read ${plural(threats.length, 'threat')}, from line ${threats[0]?.line}.`,
      };
    }
    if (tasks.length === 0) return { notApplicable: 'The plan has no tasks.' };
    const riskless = tasks.filter(claimsNoRisk).length;
    return {
      problems: tasks.flatMap(problemsOf),
      evidence:
        `Read the risks of ${plural(tasks.length, 'task')}, from line ${tasks[0]?.risks?.line}: ` +
        `${tasks.length - riskless} with a mitigation, ${riskless} with a reason for having none.`,
    };
  },
};

export function claimsNoRisk({ risks }: Task): boolean {
  const [first] = risks?.items ?? [];
  return first !== undefined && deniesRisk(first.value);
}

function unanswered({ value, line, accepted }: Threat): Problem {
  const threat = quote(value);
  return accepted
    ? {
        line,
        severity: 'MINOR',
        message: `The threat ${threat} is accepted without a reason.`,
        action: 'Say why it can be lived with.',
      }
    : {
        line,
        message: `The threat ${threat} has no mitigation.`,
        action: 'Say what prevents or limits it, or accept it with a reason.',
      };
}

function problemsOf(task: Task): Problem[] {
  const [risk] = task.risks?.items ?? [];
  if (!risk) {
    const message = `${task.id} neither lists a risk nor says why it has none.`;
    const action = 'Under Risks, write what may go wrong, or `None` and the reason.';
    return [
      {
        line: task.blanks?.find(({ field }) => field === 'risks')?.line ?? task.line,
        message,
        action,
      },
    ];
  }
  return claimsNoRisk(task) ? unjustified(task, risk) : unmitigated(task, risk);
}

function unjustified(task: Task, risk: Located): Problem[] {
  const answers = task.mitigation?.items ?? [];
  const reasons = [
    ...(task.risks?.items ?? []),
    ...answers.filter(({ value }) => deniesRisk(value) || GIVES_REASON.test(folded(value))),
  ];
  if (reasons.some(({ value }) => saysMore(value))) return [];
  return [
    {
      line: risk.line,
      message: `${task.id} gives ${quote(risk.value)} as its Risks, without a reason.`,
      action: 'Say why nothing can go wrong, as in `None: only comments change`, or name the risk.',
    },
  ];
}

function unmitigated(task: Task, risk: Located): Problem[] {
  const answers = task.mitigation?.items ?? [];
  const denials = answers.filter(({ value }) => isDenial(value));
  const promises = answers.filter(({ value }) => EMPTY_PROMISE.test(folded(value)));
  if (answers.length > denials.length + promises.length) return [];

  const [answer] = answers;
  const rating = folded(risk.value);
  const isSlight = MERE_RATING.test(rating) && rating.split(' ').length > 3;
  const isAccepted = denials.some(({ value }) => isSlight || saysMore(value));
  return [
    {
      line: answer?.line ?? risk.line,
      subject: `${task.id}: ${risk.value}`,
      message: answer
        ? `${task.id} lists a risk, but ${quote(answer.value)} does not mitigate it.`
        : `${task.id} lists a risk but no mitigation.`,
      action: `Under Mitigation, say what prevents or limits ${quote(risk.value, 80)}.`,
      ...(isAccepted && { severity: 'MINOR' }),
    },
  ];
}
