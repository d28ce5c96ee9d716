import * as z from 'zod/mini';
import { flag, list, MOST_ENTRIES, object, positive, text } from './fields.js';
import { TASK_STATES } from './plan.js';
import type { SensorResult } from './sensor.js';

/**
 * Why a plan was selected: it was `named` by an argument or the pull request's body, the change
 * `edited` it or a companion, the change only touches its `files`, or it was `found` with no base.
 */
const PLAN_LINKS = ['named', 'edited', 'files', 'found'] as const;
export type PlanLink = (typeof PLAN_LINKS)[number];

export const NOT_STARTED = 'not started';

const taskProgress = object({
  id: text,
  title: text,
  line: positive,
  state: z.enum(TASK_STATES),
  /** This change marks the task as done. */
  ticked: flag,
  criteria: list(text),
  planned: list(text),
  /** The changed files that `planned` covers. */
  changed: list(text, MOST_ENTRIES),
  /** The sensors that run the task's verification. */
  sensors: list(text),
  /** What was not run, and why. Without a command, the reason holds for the whole task. */
  notRun: list(object({ command: z.optional(text), reason: text })),
});
export type TaskProgress = z.infer<typeof taskProgress>;

export const planProgressSchema = object({
  plan: text,
  planId: z.optional(text),
  link: z.enum(PLAN_LINKS),
  /** Whether the base already holds the plan as approved; absent without a base. */
  approvedBefore: z.optional(z.boolean()),
  tasks: list(taskProgress),
});
/** A plan's tasks, set against the change and their verification. */
export type PlanProgress = z.infer<typeof planProgressSchema>;

export function taskOutcome(
  task: TaskProgress,
  sensors: readonly SensorResult[],
): 'PASS' | 'FAIL' | 'NOT RUN' {
  const statuses = task.sensors.map(
    (name) => sensors.find((sensor) => sensor.name === name)?.status,
  );
  if (task.state === 'ESCALATED' || statuses.some((status) => status?.endsWith('FAIL'))) {
    return 'FAIL';
  }
  return statuses.length > 0 && statuses.every((status) => status === 'PASS') ? 'PASS' : 'NOT RUN';
}
