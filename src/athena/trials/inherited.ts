import type { Change } from '../../model/change.js';
import type { SensorResult } from '../../model/sensor.js';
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
    failed.length > 0 ? shared.size === failed.length : failsAlike(result, control.result);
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

/** With no test to go by, each error must have its like at the base; with no error, each line of output. */
function failsAlike(result: SensorResult, control: SensorResult): boolean {
  const errorsOf = ({ diagnostics, unlocated = [] }: SensorResult): string[] => [
    ...diagnostics
      .filter(({ level }) => level === 'error')
      .map(({ path, message }) => `${path}\0${message}`),
    ...unlocated,
  ];
  const outputOf = ({ stdout, stderr }: SensorResult): string[] => [...stdout, ...stderr];
  const isLocated = result.diagnostics.some(({ level }) => level === 'error');
  const [now = [], before = []] = [result, control].map((run) =>
    (isLocated ? errorsOf(run) : outputOf(run)).map((text) =>
      text.replace(/(?<=:)\d+|[\d.]+ ?m?s\b|\d{4,}/g, ''),
    ),
  );
  const isWhole = !result.omittedDiagnostics && (isLocated || now.length < 50);
  const couldNotRun = !isLocated && before.some((text) => LACKS_SOMETHING.test(text));
  return (
    isWhole &&
    !couldNotRun &&
    now.every((text) => {
      const at = before.indexOf(text);
      return at >= 0 && before.splice(at, 1).length > 0;
    })
  );
}
