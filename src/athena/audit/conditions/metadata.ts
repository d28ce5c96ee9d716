import { PLAN_STATUSES, type Demand, type HeaderField, type Plan } from '../../../model/plan.js';
import { code, listOf, quote } from '../../../model/words.js';
import { NATIVE_TRAITS } from '../../../plan/formats/pantheon/traits.js';
import { isDate } from '../../../plan/values/dates.js';
import { isFastTrack } from '../fast-track.js';
import { describeAbsence } from './absence.js';
import { isDemanded, type Condition, type Problem } from './condition.js';

const SAMPLES: Record<HeaderField, string> = {
  id: '01-setup',
  status: 'PENDING_AUDIT',
  createdAt: '2026-03-02T09:00:00Z',
};
const HEADER_FIELDS = Object.keys(SAMPLES) as HeaderField[];

export const metadata: Condition = {
  number: 1,
  name: 'metadata',
  title: 'Missing/Invalid Metadata',
  severity: 'BLOCKER',
  summary: 'The plan has a Phase ID, a Status and a creation date.',
  reason:
    'Reports name a plan by its id, and its status decides what may happen to it. A field that is ' +
    'missing, empty or still a placeholder is a BLOCKER. A status that is none of the known ones, ' +
    'or a creation date that is no day of the calendar, is MAJOR. Any usual way to write a date will do.',
  example: {
    language: 'markdown',
    failing: '- **Created At:** [Timestamp]',
    mended: '- **Created At:** 2 March 2026',
  },
  check(plan, { config }) {
    const { headerFields } = plan.traits;
    const demands = isDemanded('metadata', config)
      ? { ...NATIVE_TRAITS.headerFields, ...headerFields }
      : headerFields;
    const asked = HEADER_FIELDS.flatMap((field) => {
      const demand = demands[field];
      return demand ? [{ field, demand, found: plan[field] }] : [];
    });
    const absent = isFastTrack(plan, config) ? [] : asked.filter(({ found }) => !found);
    const stated = asked.flatMap(({ demand, found }) =>
      found ? [`${demand.label} ${quote(found.value)} (line ${found.line})`] : [],
    );
    return {
      problems: [
        ...absent.map(({ field, demand }) => missing(plan, field, demand)),
        ...(plan.traits.contract ? invalidValues(plan) : []),
      ],
      evidence: stated.length > 0 ? `${listOf(stated)}.` : '',
    };
  },
};

function missing(plan: Plan, field: HeaderField, { label, severity, advice }: Demand): Problem {
  const blank = plan.blanks?.find((candidate) => candidate.field === field);
  const bullet = code(`- **${label}:** ${SAMPLES[field]}`);
  return {
    line: blank?.line ?? plan.headerLine,
    severity,
    message: describeAbsence('The plan', label, blank),
    action:
      advice ??
      (blank ? `Fill it in, as in ${bullet}.` : `Add a line such as ${bullet} under the title.`),
  };
}

function invalidValues({ status, createdAt }: Plan): Problem[] {
  const problems: Problem[] = [];
  if (status && !PLAN_STATUSES.includes(status.value)) {
    problems.push({
      line: status.line,
      severity: 'MAJOR',
      message: `The plan's Status, ${quote(status.value)}, is not a known one.`,
      action: `Use one of ${PLAN_STATUSES.map(code).join(', ')}.`,
    });
  }
  if (createdAt && !isDate(createdAt.value)) {
    problems.push({
      line: createdAt.line,
      severity: 'MAJOR',
      message: `The plan's Created At, ${quote(createdAt.value)}, is not a date.`,
      action: `Write the day that the plan was made, such as ${code(SAMPLES.createdAt)}.`,
    });
  }
  return problems;
}
