// The other jobs of a workflow, where the gate is its last.
import { groupBy } from './group-by.js';

/** The inputs `jobs` and `allowed-skips`. */
export interface Needs {
  /** By job id: `success`, `failure`, `cancelled` or `skipped`. */
  results: ReadonlyMap<string, string>;
  allowedSkips: readonly string[];
}

/** A job as GitHub ran it: a whole one, a leg of a matrix, or one of a reusable workflow. */
export interface JobRun {
  id: number;
  name: string;
  conclusion: string;
  attempt: number;
  runner: string;
  /** A job that a rerun leaves alone may be listed in the new attempt too, with its old start. */
  startedAt: number;
  durationMs: number;
  steps: JobStep[];
}

export interface JobStep {
  name: string;
  conclusion: string;
  /** In milliseconds, though GitHub gives whole seconds. NaN when it does not say. */
  startedAt: number;
  completedAt: number;
}

export interface NeededJob {
  id: string;
  result: string;
  /** For a job that did not pass: the runs that are to blame, as far as GitHub names them. */
  culprits: JobRun[];
  /** For a skipped job: `allowed-skips` lists it. */
  mayBeSkipped: boolean;
  /** For a skipped job: those that it waited for, and that failed or were cancelled. */
  unmet: string[];
  /** The skipped jobs that waited for this one. */
  stopped: string[];
  /** Where the step of that name or script ran, from the repository's root. */
  folderOf(step: { name?: string; script: string }): string;
}

export function hasFailed(conclusion: string): boolean {
  return conclusion === 'failure' || conclusion === 'timed_out';
}

/** What failed, or else what was cancelled: a matrix cancels its other legs after a failure. */
export function culpritsAmong<T extends { conclusion: string }>(parts: readonly T[]): T[] {
  const failed = parts.filter(({ conclusion }) => hasFailed(conclusion));
  return failed.length > 0 ? failed : parts.filter(({ conclusion }) => conclusion === 'cancelled');
}

/** Each job as it last ran. A rerun may leave some to an earlier attempt. */
export function latestOf(runs: readonly JobRun[]): JobRun[] {
  return [...groupBy(runs, ({ name }) => name).values()].flatMap((namesakes) => {
    const last = Math.max(...namesakes.map(({ attempt }) => attempt));
    return namesakes.filter(({ attempt }) => attempt === last);
  });
}
