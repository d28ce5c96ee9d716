import { distinctBy } from '../../model/distinct.js';
import { leadOf, type Sensor, type SensorResult } from '../../model/sensor.js';
import { identityOf, SUITE_SEPARATOR, type TestResult } from '../../model/test.js';
import type { Tell, TrialRun } from '../../model/trial.js';
import { code, shorten } from '../../model/words.js';
import { isNamedTest } from '../tests/test-files.js';
import type { Backdated } from './backdate.js';
import type { Renames } from './renames.js';
import type { Reversal } from './reversals.js';
import type { Sides } from './sides.js';

/** The trials of one sensor; each is absent unless it was called for. */
export interface SensorTrials {
  sensor: Sensor;
  /** Its run on the head. */
  result: SensorResult;
  sides: Sides;
  oldTests?: TrialRun;
  /** What the old tests were made to follow, after they had failed as they were. */
  renames?: Renames;
  control?: TrialRun;
  newTests?: TrialRun & { backdated: Backdated };
  /** What else fails on the old code, once the new tests that failed first are out of the way. */
  laterFailures?: TestResult[];
  /** The old tests once more, so that a flaky one does not count against the change. */
  confirmation?: TrialRun;
  /** The old tests, failing twice on the new code with these lines defused. */
  defused?: TrialRun & {
    tells: [Tell, ...Tell[]];
    /** The base fails too, so the lines may be what mends it. */
    mayMend: boolean;
  };
  /** The edits without which some of the old tests pass again, and how both sets of tests fare without them. */
  reversed?: Pick<Reversal, 'edits'> & { oldTests: TrialRun; newTests: TrialRun };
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
  const tests = failed.filter(
    ({ file, name, suite }) => !groups.has(`${file}\0${name}`) || suite?.includes(name),
  );
  return tests.length > 0 && tests.every(({ file }) => file)
    ? [...tests, ...unloadedFiles(result, tests)]
    : tests;
}

/** Some runners tell of a file that does not load by an error alone, and go on with the others. */
function unloadedFiles({ diagnostics }: SensorResult, tests: readonly TestResult[]): TestResult[] {
  const errors = diagnostics.filter(
    ({ level, path, message }) =>
      level === 'error' &&
      isNamedTest(path) &&
      !tests.some((test) => test.file === path || test.message === message),
  );
  return distinctBy(errors, ({ path }) => path).map(({ path, message }) => ({
    file: path,
    suite: null,
    name: path,
    outcome: 'failed',
    message,
  }));
}

/** A runner reports a file that it cannot load as a failed test of that name. */
export function isWholeFile({ file, name }: TestResult): boolean {
  const base = file?.split('/').at(-1) ?? '';
  // unittest calls it by its module, and Jest by no name at all.
  const isModule =
    base.endsWith('.py') && name.includes('.') && name.endsWith(`.${base.slice(0, -3)}`);
  return (base !== '' && name.includes(base)) || isModule || name.startsWith('Test suite failed');
}

/**
 * The old tests that fail on the new code and not on the old. `sensor` where the runner names
 * none, and nothing when the control cannot tell.
 */
export function brokenTests({ oldTests, control }: SensorTrials): TestResult[] | 'sensor' {
  if (oldTests?.record.outcome !== 'failed' || !control || control.isCutShort) return [];
  const [failed, excused] = [failedIn(oldTests), failedIn(control)];
  if (control.result.status === 'PASS') return failed.length > 0 ? failed : 'sensor';
  if (excused.length === 0) return [];
  const known = new Set(excused.map(identityOf));
  const unloaded = new Set(excused.filter(isWholeFile).map(({ file }) => file));
  return failed.filter((test) => !known.has(identityOf(test)) && !unloaded.has(test.file));
}

/** The first thing that a run says of its failure. */
export function complaintOf(result: SensorResult): string {
  const { tests, stdout, stderr, reason } = result;
  return (
    tests.find(({ outcome, message }) => outcome === 'failed' && message)?.message ??
    leadOf(result) ??
    reason ??
    [...stdout.slice(-3), ...stderr.slice(-3)].join(' ')
  );
}

export function quoted(complaint: string): string {
  return code(shorten(complaint.replace(/\s+/g, ' '), 200));
}
