import * as z from 'zod/mini';
import { object, text } from './fields.js';
import { groupBy } from './group-by.js';

export const testResultSchema = object({
  /** Repository-relative; null when the runner does not tell. */
  file: z.nullable(text),
  /** The groups around it in its file, outermost first, joined by " › "; null if none is known. */
  suite: z.nullable(text),
  name: text,
  outcome: z.enum(['failed', 'flaky', 'skipped', 'passed']),
  /** How it failed. Only in a trial, whose output the result does not hold. */
  message: z.optional(text),
  /** It fails at the base too. */
  inherited: z.optional(z.literal(true)),
});
/** A test, and how it ended in one run. */
export type TestResult = z.infer<typeof testResultSchema>;

export const SUITE_SEPARATOR = ' › ';

/** Equal for one test in any run and checkout, and different for any other. */
export function identityOf({
  file,
  suite,
  name,
}: Pick<TestResult, 'file' | 'suite' | 'name'>): string {
  return [file, suite, name].join('\0');
}

/** A run's failed tests, each with a title that tells it from the others. */
export function failuresIn(run: {
  tests: TestResult[];
  failedTests: string[];
}): (TestResult & { title: string })[] {
  const failed = run.tests.filter(({ outcome }) => outcome === 'failed');
  // A result that an earlier release saved has only the names.
  if (failed.length === 0) {
    return run.failedTests.map((name) => ({
      file: null,
      suite: null,
      name,
      outcome: 'failed',
      title: name,
    }));
  }
  const printed = new Set(run.failedTests);
  const namesakes = groupBy(failed, ({ name }) => name);
  return failed.map((test) => {
    const { file, suite, name } = test;
    const parts =
      namesakes.get(name)?.length !== 1
        ? [file, suite, name]
        : printed.has(name)
          ? [name]
          : [suite, name];
    return { ...test, title: parts.filter(Boolean).join(SUITE_SEPARATOR) };
  });
}
