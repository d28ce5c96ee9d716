import type { TestResult } from '../../model/test.js';

/** What a runner tells of a test beside its name. Paths are as it printed them. */
export interface Clues {
  /** Outermost first; the first may be the file. Absent when the runner does not tell. */
  groups?: string[];
  /** Spellings of its file, the likeliest first. */
  files?: string[];
  /** A dotted name that may be a Python module and the classes in it. */
  module?: string;
  /** For runners that never name the file, which is then found by the test's declaration. */
  language?: 'go' | 'rust';
  /** Failed, unless this says otherwise. */
  outcome?: TestResult['outcome'];
}

export interface NamedTest {
  test: string;
  clues?: Clues;
}

/** One time that a log or a report speaks of a test. */
export interface Mention extends NamedTest {
  /** The files in its stack, innermost first. */
  frames: string[];
  /** Those that the runner may have run in. */
  folders: readonly string[];
  /** How it failed. */
  message?: string;
}

/** The test that a name such as `cart › totals › adds` ends in. */
export function testAt(path: string, separator: string | RegExp, clues: Clues = {}): NamedTest {
  const parts = path.split(separator).map((part) => part.trim());
  const groups = [...(clues.groups ?? []), ...parts.slice(0, -1)];
  return { test: parts.at(-1) ?? path, clues: { ...clues, groups } };
}

export function goTest(path: string, outcome?: Clues['outcome']): NamedTest {
  return testAt(path, '/', { language: 'go', outcome });
}

export function rustTest(path: string, outcome?: Clues['outcome']): NamedTest {
  return testAt(path, '::', { language: 'rust', outcome });
}
