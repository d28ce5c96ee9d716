import { isAutoApproved, TASK_FIELDS, type Task, type TaskField } from '../../model/plan.js';
import { code, plural, shorten } from '../../model/words.js';
import { isFastTrack } from '../fast-track.js';
import { describeAbsence } from './absence.js';
import type { Condition, Problem } from './condition.js';
import { claimsNoRisk } from './risks.js';

const FIELDS: Record<TaskField, { label: string; content: string }> = {
  id: { label: 'ID', content: 'an id that other tasks can refer to, such as `T-01`' },
  type: { label: 'Type', content: 'the kind of work, such as `code` or `documentation`' },
  description: { label: 'Description', content: 'what the task does' },
  dependencies: { label: 'Dependencies', content: 'the ids of the tasks it needs, or `None`' },
  files: { label: 'Files Expected', content: 'the files that it changes, or `None`' },
  criteria: { label: 'Acceptance Criteria', content: 'what can be observed once it is done' },
  verification: { label: 'Verification Command', content: 'a command that fails until it is done' },
  rollback: { label: 'Rollback Command', content: 'a command that undoes it' },
  risks: { label: 'Risks', content: 'what may go wrong, or `None` and the reason' },
  mitigation: { label: 'Mitigation', content: 'what keeps each risk in check' },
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
    'A placeholder left beside real values is MINOR, and so is a missing Mitigation in a task that has no risk.',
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
      problems: plan.tasks.flatMap((task) => [
        ...required
          // A fast-track task is often described by its title alone.
          .filter((field) => !has(task, field) && !(fast && field === 'description' && task.title))
          .map((field) => missing(task, field, hinted)),
        ...leftovers(task),
      ]),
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

function missing(task: Task, field: TaskField, hinted: boolean): Problem {
  const { label, content } = FIELDS[field];
  const blank = task.blanks?.find((candidate) => candidate.field === field);
  const hint = hinted && !FAST_TRACK_FIELDS.includes(field) ? FAST_TRACK_HINT : '';
  const add = blank ? 'Write' : `Add ${code(`- **${label}:**`)} with`;
  return {
    line: blank?.line ?? task.line,
    message: describeAbsence(task.id, label, blank),
    action: `${add} ${content}.${hint}`,
    ...(field === 'mitigation' && claimsNoRisk(task) && { severity: 'MINOR' }),
  };
}

function leftovers(task: Task): Problem[] {
  return (task.blanks ?? [])
    .filter(({ field }) => has(task, field))
    .map(({ field, value, line }) => ({
      line,
      severity: 'MINOR',
      message: `${task.id} still has ${code(shorten(value || '…', 60))} in its ${FIELDS[field].label}.`,
      action: 'Fill it in, or remove it.',
    }));
}
