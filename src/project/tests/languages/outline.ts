import type { Source, Span } from '../../source/mask.js';

export interface Declaration extends Span {
  name: string;
  /** Where the test's statements begin. */
  body: number;
}

/**
 * `conditional` may leave a test out, as on one platform. `aside` always does, in a way that is
 * usual for a new test: a slow one that runs on demand, or one that records a known bug.
 */
export type MarkKind = 'skip' | 'focus' | 'conditional' | 'aside';

export interface Mark {
  kind: MarkKind;
  at: number;
  /** Absent for a statement, which concerns the test or suite that runs it. */
  covers?: Span;
}

/** The tests of a file, in order, and what keeps some of them from running. */
export interface Outline {
  tests: Declaration[];
  suites: Span[];
  marks: Mark[];
}

export type Outliner = (source: Source) => Outline;

export function statementMarks(bare: string, pattern: RegExp, kind: MarkKind = 'skip'): Mark[] {
  return Array.from(bare.matchAll(pattern), ({ index }) => ({ kind, at: index }));
}
