export const TEST_OUTCOMES = ['failed', 'flaky', 'skipped', 'passed'] as const;

/** A test, and how it ended in one run. */
export interface TestResult {
  /** Repository-relative; null when the runner does not tell. */
  file: string | null;
  /** The groups around it in its file, outermost first, joined by " › "; null if none is known. */
  suite: string | null;
  name: string;
  outcome: (typeof TEST_OUTCOMES)[number];
}

export const SUITE_SEPARATOR = ' › ';

/** Equal for one test in any run and checkout, and different for any other. */
export function identityOf({ file, suite, name }: Omit<TestResult, 'outcome'>): string {
  return [file, suite, name].join('\0');
}
