import type { Config } from '../config/config.js';
import type { Change } from '../model/change.js';
import type { SelectedPlan } from '../model/selected-plan.js';
import type { Tree } from '../model/tree.js';

/** What Athena is asked about. Every path is relative to the repository's root. */
export interface Subject {
  /** The project's folder; "." is the root. */
  directory: string;
  tree: Tree;
  /** Absent when there is no base to compare with. */
  change?: Change;
  config: Config;
  plans: readonly SelectedPlan[];
}
