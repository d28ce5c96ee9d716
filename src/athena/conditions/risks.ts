import type { Located, Task } from '../../model/plan.js';
import { code, plural, shorten } from '../../model/words.js';
import { folded } from '../../plan/markdown/inline.js';
import type { Condition, Problem } from './condition.js';

const QUALIFIER =
  '(?:known|significant|major|real|notable|particular|specific|obvious|identified|foreseen|' +
  'foreseeable|expected|anticipated|apparent|additional|further|special|relevant|material)';
const NONE = String.raw`none(?! of\b)|n a|na$|nil|nothing|not (?:applicable|needed|required|necessary)`;
const NO_SUCH = `no(?: ${QUALIFIER})*(?: (?:risks?|mitigations?|action)|$)|zero risks?|risk free`;
const NENHUM =
  'nenhuma?(?: (?:riscos?|mitigacao)|$)?|nada|sem (?:riscos?|mitigacao)|' +
  'nao (?:ha(?: (?:riscos?|mitigacao)|$)|se aplica|aplicavel|(?:e )?necessari[oa])';
const DENIAL = new RegExp(String.raw`^(?:there (?:are|is) )?(?:${NONE}|${NO_SUCH}|${NENHUM})\b`);
const FILLER = new RegExp(
  String.raw`\b(?:${QUALIFIER}|risks?|mitigations?|needed|required|necessary|none|no|not|n a|` +
    'applicable|at|all|this|the|time|moment|stage|for|in|task|here|so|far|now|yet|currently|are|is|' +
    'were|there|found|seen|that|we|i|know|of|to|mitigate|because|since|as|really|' +
    'riscos?|(?:identificad|conhecid|previst|necessari|significativ)[oa]s?|no momento|nesta|tarefa|momento)\\b',
  'g',
);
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
  check({ tasks }) {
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
  return risks !== undefined && risks.items.length > 0 && denies(risks.items[0]);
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
    ...answers.filter((answer) => denies(answer) || GIVES_REASON.test(folded(answer.value))),
  ];
  if (reasons.some(hasSubstance)) return [];
  return [
    {
      line: risk.line,
      message: `${task.id} gives ${code(shorten(risk.value, 60))} as its Risks, without a reason.`,
      action: 'Say why nothing can go wrong, as in `None: only comments change`, or name the risk.',
    },
  ];
}

const GIVES_REASON = /\b(?:because|since|only|justification|porque|pois|apenas|somente)\b/;

function unmitigated(task: Task, risk: Located): Problem[] {
  const answers = task.mitigation?.items ?? [];
  const isReal = (answer: Located): boolean =>
    !denies(answer) && !EMPTY_PROMISE.test(folded(answer.value));
  if (answers.some(isReal)) return [];

  const [answer] = answers;
  const isRated = MERE_RATING.test(folded(risk.value)) && answer !== undefined && denies(answer);
  const isAccepted = answers.some((item) => denies(item) && hasSubstance(item));
  const explainsRating =
    isRated && folded(risk.value).replace(MERE_RATING, '').trim().includes(' ');
  return [
    {
      line: answer?.line ?? risk.line,
      subject: `${task.id}: ${risk.value}`,
      message: answer
        ? `${task.id} lists a risk, but ${code(shorten(answer.value, 60))} does not mitigate it.`
        : `${task.id} lists a risk but no mitigation.`,
      action: `Under Mitigation, say what prevents or limits ${code(shorten(risk.value, 80))}.`,
      ...((isAccepted || explainsRating) && { severity: 'MINOR' }),
    },
  ];
}

/** "None", "N/A" or "no known risks", with or without more words. */
function denies(item: Located | undefined): boolean {
  const words = folded(item?.value ?? '');
  return words === '' || DENIAL.test(words);
}

function hasSubstance({ value }: Located): boolean {
  return /\p{L}{2}/u.test(folded(value).replace(DENIAL, '').replace(FILLER, ''));
}
