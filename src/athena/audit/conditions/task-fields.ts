import {
  isAutoApproved,
  TASK_FIELDS,
  type Demand,
  type Plan,
  type Sourced,
  type Task,
  type TaskField,
} from '../../../model/plan.js';
import { code, plural, quote } from '../../../model/words.js';
import { isFastTrack } from '../fast-track.js';
import { describeAbsence } from './absence.js';
import type { Condition, Problem } from './condition.js';
import { claimsNoRisk } from './risks.js';

const CONTENTS: Record<TaskField, string> = {
  id: 'an id that other tasks can refer to, such as `T-01`',
  type: 'the kind of work, such as `code` or `documentation`',
  description: 'what the task does',
  dependencies: 'the ids of the tasks it needs, or `None`',
  files: 'the files that it changes, or `None`',
  criteria: 'what can be observed once it is done',
  verification: 'a command that fails until it is done',
  rollback: 'a command that undoes it',
  risks: 'what may go wrong, or `None` and the reason',
  mitigation: 'what keeps each risk in check',
};

const FAST_TRACK_FIELDS: TaskField[] = ['description', 'verification'];
const FAST_TRACK_HINT =
  ' An AUTO-APPROVED plan may leave it out if it has at most three tasks and `audit.fastTrack` is on.';

export const taskFields: Condition = {
  number: 2,
  name: 'task-fields',
  title: 'Missing Mandatory Task Fields',
  severity: 'BLOCKER',
  summary:
    'The plan has tasks, and each has an ID, Type, Description, Dependencies, Files Expected, ' +
    'Acceptance Criteria, Verification Command, Rollback Command, Risks and Mitigation.',
  reason:
    'The other conditions, and the check of the change against the plan, can only judge what is ' +
    'written down. An empty label, TBD and a placeholder from the template count as missing. ' +
    'A placeholder left beside real values is MINOR, and so is a missing Mitigation in a task that has no risk. ' +
    'The other formats are held to their own fields, and an unanswered `[NEEDS CLARIFICATION: …]` in them is MAJOR.',
  example: {
    language: 'markdown',
    failing: '- **Verification Command:** TBD',
    mended: '- **Verification Command:** `node --test test/greet.test.js`',
  },
  check(plan, { config }) {
    const [first] = plan.tasks;
    if (!first) return { problems: [noTasks(plan.prose.at(-1)?.line ?? 1)], evidence: '' };
    const fast = isFastTrack(plan, config);
    const required = fast ? FAST_TRACK_FIELDS : TASK_FIELDS;
    const hinted = !fast && isAutoApproved(plan);
    return {
      problems: [
        ...plan.tasks.flatMap((task) => [
          ...required
            // A fast-track task is often described by its title alone.
            .filter(
              (field) => !has(task, field) && !(fast && field === 'description' && task.title),
            )
            .flatMap((field) => missing(task, field, plan.traits.taskFields[field], hinted)),
          ...leftovers(task, plan),
        ]),
        ...(plan.placeholders ?? []).map(unresolved),
      ],
      evidence:
        `Read ${plural(plan.tasks.length, 'task')} from line ${first.line}; ` +
        (fast
          ? 'a fast-track task needs only a description and a verification (`audit.fastTrack`).'
          : 'no field that a task needs is missing.'),
    };
  },
};

function has(task: Task, field: TaskField): boolean {
  return (field === 'id' ? task.idLine : task[field]) !== undefined;
}

function noTasks(line: number): Problem {
  return {
    line,
    message: 'The plan has no tasks.',
    action: 'Under `## Tasks`, add a `### Task 1: name` with its fields for each piece of work.',
  };
}

function missing(
  task: Task,
  field: TaskField,
  demand: Demand | undefined,
  hinted: boolean,
): Problem[] {
  const isExcused = task.excused?.includes(field);
  if (!demand || task.manual || (isExcused && demand.severity === 'MINOR')) return [];
  const { label, advice, severity } = demand;
  const blank = task.blanks?.find((candidate) => candidate.field === field);
  const hint = hinted && !FAST_TRACK_FIELDS.includes(field) ? FAST_TRACK_HINT : '';
  const add = blank ? 'Write' : `Add ${code(`- **${label}:**`)} with`;
  return [
    {
      line: blank?.line ?? task.line,
      severity: isExcused || (field === 'mitigation' && claimsNoRisk(task)) ? 'MINOR' : severity,
      message: describeAbsence(task.id, label, blank),
      action: advice ?? `${add} ${CONTENTS[field]}.${hint}`,
    },
  ];
}

function leftovers(task: Task, { traits }: Plan): Problem[] {
  return (task.blanks ?? [])
    .filter(({ field }) => has(task, field))
    .map(({ field, value, line }) => ({
      line,
      severity: 'MINOR',
      message: `${task.id} still has ${quote(value || '…')} in its ${traits.taskFields[field]?.label ?? field}.`,
      action: 'Fill it in, or remove it.',
    }));
}

/** A companion's question may have been answered in another file. */
function unresolved({ value, line, path }: Sourced): Problem {
  return {
    line,
    path,
    severity: path === undefined ? 'MAJOR' : 'MINOR',
    message: `${quote(value, 100)} is still to be settled.`,
    action: 'Replace it with what was decided.',
  };
}
