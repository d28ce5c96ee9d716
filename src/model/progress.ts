import type { TaskState } from './plan.js';
import type { SensorResult } from './sensor.js';

/**
 * Why a plan was selected: it was `named` by an argument or the pull request's body, the change
 * `edited` it or a companion, the change only touches its `files`, or it was `found` with no base.
 */
export const PLAN_LINKS = ['named', 'edited', 'files', 'found'] as const;
export type PlanLink = (typeof PLAN_LINKS)[number];

export const NOT_STARTED = 'not started';

export interface TaskProgress {
  id: string;
  title: string;
  line: number;
  state: TaskState;
  /** This change marks the task as done. */
  ticked: boolean;
  criteria: string[];
  planned: string[];
  /** The changed files that `planned` covers. */
  changed: string[];
  /** The sensors that run the task's verification. */
  sensors: string[];
  /** What was not run, and why. Without a command, the reason holds for the whole task. */
  notRun: { command?: string; reason: string }[];
}

/** A plan's tasks, set against the change and their verification. */
export interface PlanProgress {
  plan: string;
  planId?: string;
  link: PlanLink;
  /** Whether the base already holds the plan as approved; absent without a base. */
  approvedBefore?: boolean;
  tasks: TaskProgress[];
}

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
