import type { Sensor, SensorResult } from '../../model/sensor.js';
import { identityOf, SUITE_SEPARATOR, type TestResult } from '../../model/test.js';
import type { TrialRun } from '../../model/trial.js';
import { code, shorten } from '../../model/words.js';
import type { Backdated } from './backdate.js';
import type { Sides } from './sides.js';

/** The trials of one sensor; each is absent unless it was called for. */
export interface SensorTrials {
  sensor: Sensor;
  sides: Sides;
  oldTests?: TrialRun;
  control?: TrialRun;
  newTests?: TrialRun & { backdated: Backdated };
  /** The old tests once more, so that a flaky one does not count against the change. */
  confirmation?: TrialRun;
  /** The new tests, whole, for `trials.proof`. */
  proof?: TrialRun;
}

export interface TrialEvidence {
  sensors: SensorTrials[];
  /** New test files that no sensor reads. */
  unread: string[];
  /** Each due task's verification at the base, for `trials.proof`. */
  verifications: TrialRun[];
}

/** A group that fails only through a test inside it is not listed. */
export function failedIn({ result }: Pick<TrialRun, 'result'>): TestResult[] {
  const failed = result.tests.filter(({ outcome }) => outcome === 'failed');
  const groups = new Set(
    failed.flatMap(({ file, suite }) =>
      (suite?.split(SUITE_SEPARATOR) ?? []).map((name) => `${file}\0${name}`),
    ),
  );
  return failed.filter(
    ({ file, name, suite }) => !groups.has(`${file}\0${name}`) || suite?.includes(name),
  );
}

/** A runner reports a file that it cannot load as a failed test of that name. */
export function isWholeFile({ file, name }: TestResult): boolean {
  const base = file?.split('/').at(-1)?.replace(/\.py$/, '');
  return (
    (!!base &&
      name.split(/[ /\\]/).some((part) => part === base || part.split('.').includes(base))) ||
    /^Test suite failed/.test(name)
  );
}

/**
 * The old tests that fail on the new code and not on the old. `sensor` where the runner names
 * none, and nothing when the control cannot tell.
 */
export function brokenTests({ oldTests, control }: SensorTrials): TestResult[] | 'sensor' {
  if (!oldTests || !control || control.isCutShort) return [];
  const [failed, excused] = [failedIn(oldTests), failedIn(control)];
  if (control.result.status === 'PASS') return failed.length > 0 ? failed : 'sensor';
  if (excused.length === 0) return [];
  const known = new Set(excused.map(identityOf));
  const unloaded = new Set(excused.filter(isWholeFile).map(({ file }) => file));
  return failed.filter((test) => !known.has(identityOf(test)) && !unloaded.has(test.file));
}

/** The first thing that a run says of its failure. */
export function complaintOf(result: SensorResult): string {
  const { tests, diagnostics, unlocated = [], stdout, stderr, reason } = result;
  return (
    tests.find(({ outcome, message }) => outcome === 'failed' && message)?.message ??
    diagnostics.find(({ level }) => level === 'error')?.message ??
    unlocated[0] ??
    reason ??
    [...stdout.slice(-3), ...stderr.slice(-3)].join(' ')
  );
}

export function quoted(complaint: string): string {
  return code(shorten(complaint.replace(/\s+/g, ' '), 200));
}
