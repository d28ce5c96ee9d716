import type { Config } from '../../config/config.js';
import { type ParsedChange, type ChangedFile } from '../../model/change.js';
import type { FindingDraft, Severity } from '../../model/finding.js';
import type { Plan } from '../../model/plan.js';
import type { Rule } from '../../model/rule.js';
import type { SelectedPlan } from '../../model/selected-plan.js';
import type { Coverage } from './plans/coverage.js';
import type { TestComparison } from './tests/compare.js';

export interface ChangeFacts extends ParsedChange {
  /** The working directory; "." is the root. */
  directory: string;
  config: Config;
  configPath: string;
  plans: readonly SelectedPlan[];
  /** Open plans that the change leaves alone. */
  bystanders: readonly SelectedPlan[];
  /** Plans at the base that the change deletes, or turns into something else. */
  removedPlans: readonly Plan[];
  /** Content hashes of the protected files whose diff has no lines. */
  hashes: ReadonlyMap<string, string>;
  /** Who opened the pull request. */
  author?: string;
}

/** The facts, with what several rules derive from them. */
export interface Examination extends ChangeFacts {
  coverage: Coverage;
  tests: TestComparison;
}

/** A finding that has its rule's severity unless it names another. */
export type Problem = Omit<FindingDraft, 'rule' | 'severity'> & { severity?: Severity };

export interface ChangeRule extends Rule {
  check(change: Examination): Problem[];
}

export function firstChangedLine({ hunks, status }: ChangedFile): number {
  return status === 'deleted' ? 1 : (hunks[0]?.line ?? 1);
}

export function pathAtBase(file: ChangedFile): string {
  return file.previousPath ?? file.path;
}
