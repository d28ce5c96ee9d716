import type { ChangedFile } from '../../model/change.js';
import type { TestResult } from '../../model/test.js';
import type { Test } from '../../project/tests/read-tests.js';

export type Fate =
  // Weakened:
  | 'hidden' // It is unchanged, yet cannot fail.
  | 'loosened' // It passes on the old code and the new.
  | 'circular' // It compares the code with itself.
  | 'dropped' // It has no heir.
  // Changed:
  | 'repinned' // It, or an heir, fails on the old code.
  | 'moved' // It follows a new limit.
  | 'inexact' // It pinned the rounding of a float.
  | 'extended' // It knew nothing of a new field.
  | 'adapted' // It follows a change that another test pins.
  | 'obsolete' // It used something that is gone.
  | 'unclear'; // It could not be run on the old code.

/** An old test that passes on the old code and fails on the new. */
export interface Broken {
  /** More than one for the rows of a table. */
  failures: [TestResult, ...TestResult[]];
  before?: Test;
  now?: Test;
  /** Its file, if the change touches that. */
  file?: ChangedFile;
  /** Where it is now, or else where it was. */
  path: string | null;
}

export interface Case extends Broken {
  fate: Fate;
  /** What keeps a hidden test from failing. */
  means?: ChangedFile;
  /** It was judged with only the edits that break it taken back. */
  isReversed?: boolean;
}

export function isWeakened({ fate }: Case): boolean {
  return /hidden|loosened|circular|dropped/.test(fate);
}
