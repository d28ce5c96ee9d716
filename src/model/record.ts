import * as z from 'zod/mini';
import { commitId, object, positive } from './fields.js';

export const RECORD_VERSION = 1;

const failure = z.tuple([z.string(), positive, z.optional(z.string())], z.unknown());
/** A failure's key, the commits in a row that had it, and for the first few, its name. */
export type RecordedFailure = z.infer<typeof failure>;

export const recordSchema = object({
  version: z.literal(RECORD_VERSION),
  commits: z.array(
    object({
      commit: commitId,
      failures: z.array(failure),
      /** The parts of the gate that fail, in whichever run of the commit. */
      failing: z.optional(z.array(z.string())),
    }),
  ),
});
/** What the comment remembers: the latest commit, after the one before it. */
export type CommentRecord = z.infer<typeof recordSchema>;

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
  /** What fails in another run of this commit, which this one did not cover. */
  elsewhere: string[];
}
