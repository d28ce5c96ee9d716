import type { Statement } from './statements.js';

/** The key that adopts a pull request's own configuration. */
export const CONFIG_KEY = 'config';

/** A `pantheon: waive KEY reason` line. */
export interface Waiver extends Statement {
  by: string;
  /** The head commit that the review was of. */
  commit: string;
}

/** What a person meant as a waiver or an approval. It counts if it has no flaw. */
export type Tried<T> = T & { flaws: string[] };
