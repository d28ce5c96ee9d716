export const RECORD_VERSION = 1;

/** A failure's key, the commits in a row that had it, and for the first few, its name. */
export type RecordedFailure = [key: string, streak: number, label?: string];

export interface RecordedCommit {
  commit: string;
  failures: RecordedFailure[];
}

/** What the comment remembers: the latest commit, after the one before it. */
export interface CommentRecord {
  version: typeof RECORD_VERSION;
  commits: RecordedCommit[];
}

/** How the failures moved since the last push. A name is undefined where the record kept none. */
export interface Trend {
  since: string;
  added: string[];
  remaining: string[];
  fixed: (string | undefined)[];
}

export interface Streaks {
  record: CommentRecord;
  trend?: Trend;
  /** The failures that tripped the circuit breaker. */
  tripped: string[];
}
