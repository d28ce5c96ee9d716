import type { Deviation, Plan, Task } from './plan.js';
import type { PlanLink } from './progress.js';

/** A plan that the run answers to. */
export interface SelectedPlan {
  /** With repository-relative paths. */
  plan: Plan;
  /** With its paths as written, from `folder`, like those in its commands. */
  written: Plan;
  /** The package that keeps it. The default is the working directory. */
  folder?: string;
  link: PlanLink;
  /** The same plan at the base. */
  before?: Plan;
  /** From the plan and from its execution summary. */
  deviations: Deviation[];
  /** The texts of its companions, which may announce a new package or another file. */
  background?: string[];
}

/** Only its files tie the plan to the change, so it may be stale and must not block. */
export function mayBeStale({ link }: Pick<SelectedPlan, 'link'>): boolean {
  return link === 'files';
}

/** The tasks that are done now, and were not at the base. */
export function tickedTasks({ plan, before }: Pick<SelectedPlan, 'plan' | 'before'>): Task[] {
  const done = new Set(before?.tasks.filter(({ state }) => state === 'DONE').map(({ id }) => id));
  return plan.tasks.filter(({ id, state }) => state === 'DONE' && !done.has(id));
}
