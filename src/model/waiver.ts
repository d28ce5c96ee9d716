import type { Statement } from './statements.js';

/** The key that adopts a pull request's own configuration. */
export const CONFIG_KEY = 'config';

/** A `pantheon: waive KEY reason` line in a review by someone who may waive. */
export interface Waiver extends Statement {
  by: string;
  /** The head commit that the review was of. */
  commit: string;
}
