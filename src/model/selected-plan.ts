import type { Deviation, Plan } from './plan.js';
import type { PlanLink } from './progress.js';

/** A plan that the run answers to. */
export interface SelectedPlan {
  /** With repository-relative paths. */
  plan: Plan;
  /** With its paths as written, from the working directory, like those in its commands. */
  written: Plan;
  link: PlanLink;
  /** The same plan at the base. */
  before?: Plan;
  /** From the plan and from its execution summary. */
  deviations: Deviation[];
  /** The texts of its companions, where a new package may be announced. Read only if a manifest changes. */
  background?: string[];
}

/** Only its files tie the plan to the change, so it may be stale and must not block. */
export function mayBeStale({ link }: Pick<SelectedPlan, 'link'>): boolean {
  return link === 'files';
}
