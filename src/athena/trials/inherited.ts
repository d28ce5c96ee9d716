import type { Change } from '../../model/change.js';
import { outputOf, type SensorResult } from '../../model/sensor.js';
import { identityOf, type TestResult } from '../../model/test.js';
import type { TrialRun } from '../../model/trial.js';
import { code } from '../../model/words.js';
import { alteredDependencies } from '../../project/trials/dependencies.js';
import { isWholeFile, type SensorTrials } from '../../project/trials/evidence.js';

export interface Blame {
  /** With each inherited test marked. */
  result: SensorResult;
  /** The base has every one of its failures. */
  isInherited: boolean;
  note?: string;
}

/** Output of this length may have been cut. */
const DIGEST_LINES = 50;
/** Such a failure may be the scratch checkout's own. */
const LACKS_SOMETHING =
  /cannot find|not found|ENOENT|no such file|no module named|failed to (?:load|resolve)/i;

/** Compares a sensor's failures with those of its control. */
export function blameOf(result: SensorResult, { control }: SensorTrials, change: Change): Blame {
  const own = { result, isInherited: false };
  if (result.status !== 'RESULT-FAIL' || control?.result.status !== 'RESULT-FAIL') return own;
  const failed = result.tests.filter(({ outcome }) => outcome === 'failed');
  const shared = new Set(failed.filter(sharedWith(control)));
  const isInherited =
    failed.length > 0
      ? shared.size === failed.length && !failsElsewhere(result, control.result)
      : failsAlike(result, control.result);
  if (!isInherited && shared.size === 0) return own;

  const altered = alteredDependencies(change);
  if (altered !== undefined) {
    const note = `The check ${code(result.name)} fails at the base too, but ran there on the packages that ${code(altered)} now asks for, so that excuses nothing.`;
    return { ...own, note };
  }
  const tests = result.tests.map((test) =>
    shared.has(test) ? { ...test, inherited: true as const } : test,
  );
  return { result: { ...result, tests }, isInherited };
}

function sharedWith({ result: control }: TrialRun): (test: TestResult) => boolean {
  const atBase = new Map(
    control.tests
      .filter(({ outcome }) => outcome === 'failed')
      .map((test) => [identityOf(test), test]),
  );
  return (test) => {
    const { message = '', outcome } = atBase.get(identityOf(test)) ?? {};
    if (!outcome || LACKS_SOMETHING.test(message)) return false;
    // A file that does not load ran none of its tests, on either side.
    return !isWholeFile(test);
  };
}

/** Beside the tests that fail on both sides, a package may no longer compile, or a floor be missed. */
function failsElsewhere(result: SensorResult, control: SensorResult): boolean {
  const known = new Set(errorsIn(control).map(({ path }) => path));
  return (
    errorsIn(result).some(({ path }) => !known.has(path)) ||
    !isAmong(result.unlocated ?? [], control.unlocated ?? [])
  );
}

/** With no test to go by, each error must have its like at the base; with no error, the output must be the same. */
function failsAlike(result: SensorResult, control: SensorResult): boolean {
  if (result.omittedDiagnostics) return false;
  if (errorsIn(result).length > 0) {
    const errorsOf = (run: SensorResult): string[] => [
      ...errorsIn(run).map(({ path, message }) => `${path}\0${message}`),
      ...(run.unlocated ?? []),
    ];
    return isAmong(errorsOf(result), errorsOf(control));
  }
  const [now, before] = [outputOf(result), outputOf(control)];
  // A package manager's echo of the script says nothing of why it failed.
  const isTelling = now.some((line) => /\w/.test(line) && !/^[>$] /.test(line));
  return (
    isTelling &&
    now.length < DIGEST_LINES &&
    now.length === before.length &&
    !before.some((line) => LACKS_SOMETHING.test(line)) &&
    isAmong(now, before)
  );
}

function errorsIn({ diagnostics }: SensorResult): SensorResult['diagnostics'] {
  return diagnostics.filter(({ level }) => level === 'error');
}

/** Whether each text has a twin of its own, but for line numbers, times and ids. */
function isAmong(texts: readonly string[], others: readonly string[]): boolean {
  const steady = (text: string): string => text.replace(/(?<=:)\d+|[\d.]+ ?m?s\b|\d{4,}/g, '');
  const left = others.map(steady);
  return texts.every((text) => {
    const at = left.indexOf(steady(text));
    return at >= 0 && left.splice(at, 1).length > 0;
  });
}
