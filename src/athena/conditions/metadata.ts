import { PLAN_STATUSES, type HeaderField, type Plan } from '../../model/plan.js';
import { code, listOf, shorten } from '../../model/words.js';
import { isDate } from '../../plan/values/dates.js';
import { isFastTrack } from '../fast-track.js';
import { describeAbsence } from './absence.js';
import type { Condition, Problem } from './condition.js';

const FIELDS: Record<HeaderField, { label: string; sample: string }> = {
  id: { label: 'Phase ID', sample: '01-setup' },
  status: { label: 'Status', sample: 'PENDING_AUDIT' },
  createdAt: { label: 'Created At', sample: '2026-03-02T09:00:00Z' },
};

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
    const required: HeaderField[] = isFastTrack(plan, config) ? [] : ['id', 'status', 'createdAt'];
    const stated = (Object.keys(FIELDS) as HeaderField[]).flatMap((field) => {
      const { value, line } = plan[field] ?? {};
      return value ? [`${FIELDS[field].label} ${code(shorten(value, 60))} (line ${line})`] : [];
    });
    return {
      problems: [
        ...required.filter((field) => !plan[field]).map((field) => missing(plan, field)),
        ...invalidValues(plan),
      ],
      evidence: `${listOf(stated)}.`,
    };
  },
};

function missing(plan: Plan, field: HeaderField): Problem {
  const { label, sample } = FIELDS[field];
  const blank = plan.blanks?.find((candidate) => candidate.field === field);
  const bullet = code(`- **${label}:** ${sample}`);
  return {
    line: blank?.line ?? plan.headerLine,
    message: describeAbsence('The plan', label, blank),
    action: blank
      ? `Fill it in, as in ${bullet}.`
      : `Add a line such as ${bullet} under the title.`,
  };
}

function invalidValues({ status, createdAt }: Plan): Problem[] {
  const problems: Problem[] = [];
  if (status && !PLAN_STATUSES.includes(status.value)) {
    problems.push({
      line: status.line,
      severity: 'MAJOR',
      message: `The plan's Status, ${code(shorten(status.value, 60))}, is not a known one.`,
      action: `Use one of ${PLAN_STATUSES.map(code).join(', ')}.`,
    });
  }
  if (createdAt && !isDate(createdAt.value)) {
    problems.push({
      line: createdAt.line,
      severity: 'MAJOR',
      message: `The plan's Created At, ${code(shorten(createdAt.value, 60))}, is not a date.`,
      action: `Write the day that the plan was made, such as ${code(FIELDS.createdAt.sample)}.`,
    });
  }
  return problems;
}
