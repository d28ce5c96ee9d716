import type { Plan, Sourced } from '../../../model/plan.js';
import { code, listOf, plural, shorten } from '../../../model/words.js';
import { judgeCriterion, namesObservable, type Judgment } from '../criteria/judge.js';
import type { Condition, Outcome, Problem } from './condition.js';
import { verificationProblems } from './verification.js';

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
    'succeed whatever happens, such as `echo done` or `npm test || true`, is MAJOR; a verification in ' +
    'prose is MINOR, and is not run. In the formats that are written for an agent, who reads the output, ' +
    'only criteria and commands that leave nothing at all to observe are MAJOR.',
  example: {
    language: 'markdown',
    failing: '- **Acceptance Criteria:** The code looks clean.',
    mended: '- **Acceptance Criteria:** `npm run lint` reports 0 errors.',
  },
  check,
};

interface JudgedCriterion extends Sourced, Judgment {
  /** The task's id, or "the plan". */
  owner: string;
}

function check({ tasks, criteria: general = [], unknownRequirements = [], traits }: Plan): Outcome {
  const judge = (owner: string, items: readonly Sourced[]): JudgedCriterion[] =>
    items.map((item) => ({ owner, ...item, ...judgeCriterion(item.value) }));
  const groups = [
    ...tasks.map(({ id, criteria, manual }) => judge(id, manual ? [] : (criteria?.items ?? []))),
    judge('the plan', general),
  ];
  const judged = groups.flat();
  const verified = tasks.filter((task) => task.verification?.items.length);
  if (judged.length + verified.length + unknownRequirements.length === 0) {
    return { notApplicable: 'No task has an acceptance criterion or a verification command.' };
  }
  const problems = [
    ...(traits.contract ? judged.flatMap(criterionProblems) : groups.flatMap(opinionsAmong)),
    ...verified.flatMap((task) => verificationProblems(task, traits)),
    ...unknownRequirements.map(unknownRequirement),
  ];
  return {
    problems: problems.sort((a, b) => a.line - b.line),
    evidence: evidenceOf(judged, verified.length),
  };
}

/** For an agent, criteria add up to one description, which fails only if none of it can be observed. */
function opinionsAmong(group: readonly JudgedCriterion[]): Problem[] {
  const opinions = group.filter(({ verdict }) => verdict === 'subjective');
  const isAllOpinion =
    opinions.length === group.length &&
    opinions.every(({ value, path }) => path === undefined && !namesObservable(value));
  return opinions
    .flatMap(criterionProblems)
    .map((problem) => (isAllOpinion ? problem : { ...problem, severity: 'MINOR' }));
}

function unknownRequirement({ value, line }: Sourced): Problem {
  return {
    line,
    severity: 'MINOR',
    message: `A task refers to requirement ${code(value)}, which the requirements do not have.`,
    action: 'Correct the number, or add the requirement.',
  };
}

function evidenceOf(judged: readonly Judgment[], verifiedTasks: number): string {
  const unread = judged.filter(({ verdict }) => verdict === 'unread').length;
  const read = plural(judged.length - unread, 'criterion', 'criteria');
  const examined = `Examined ${read} and the verification of ${plural(verifiedTasks, 'task')}.`;
  if (unread === 0) return examined;
  return `${examined} Did not judge ${plural(unread, 'criterion', 'criteria')} in a language other than English or Portuguese.`;
}

function criterionProblems(judged: JudgedCriterion): Problem[] {
  const { owner, value, line, path, verdict, words } = judged;
  if (verdict === 'measurable' || verdict === 'unread') return [];
  const criterion = `The criterion ${quote(value)} of ${owner}`;
  const quoted = listOf(words.map(quote));
  const problem = { line, path, subject: `${owner}: ${value}` };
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

function quote(text: string): string {
  return code(shorten(text, LONGEST_QUOTE));
}
