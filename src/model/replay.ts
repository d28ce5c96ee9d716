import type { Result } from './result.js';

/** What the gate would have said about one merged change. */
export interface ReplayedChange extends Pick<
  Result,
  'verdict' | 'needsReview' | 'blocked' | 'findings'
> {
  commit: string;
  date: string;
  subject: string;
  /** The plans that it was held to. */
  plans: string[];
}

/** Each number counts changes. */
export interface RuleTotal {
  rule: string;
  blocks: number;
  reviews: number;
  remarks: number;
}

export interface Replay {
  version: 1;
  /** The newest first. */
  changes: ReplayedChange[];
  totals: { changes: number; failed: number; needsReview: number; rules: RuleTotal[] };
  notes: string[];
}
