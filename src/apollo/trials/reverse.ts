import type { ParsedChange } from '../../model/change.js';
import { outputOf } from '../../model/sensor.js';
import { identityOf, type TestResult } from '../../model/test.js';
import type { Mix, TrialKind, TrialRun } from '../../model/trial.js';
import {
  brokenTests,
  failedIn,
  isWholeFile,
  type SensorTrials,
} from '../../project/trials/evidence.js';
import { doesNotCompile, interfaceTest } from '../../project/trials/interface.js';
import { reversalsOf } from '../../project/trials/reversals.js';
import type { Laboratory } from './laboratory.js';
import { narrowedRunner } from './narrowed.js';

/** Looks for the edit that broke the old tests, and asks the new tests whether they need it. */
export async function tryReversed(
  trials: SensorTrials,
  { change, laboratory }: { change: ParsedChange; laboratory: Laboratory },
): Promise<void> {
  const { sensor, sides, oldTests, renames } = trials;
  if (!oldTests || renames || !seemsPinned(trials)) return;
  const narrowed = narrowedRunner(trials, change, laboratory);
  const run = async (kind: TrialKind, mix: Mix): Promise<TrialRun | undefined> => {
    const made = await narrowed(kind, mix);
    if (made.record.outcome !== 'inconclusive') return made;
    laboratory.forget(made);
    return undefined;
  };

  for (const reversal of reversalsOf(change, sensor, sides)) {
    const mended = await run('reversal', new Map([...sides.oldTests, ...reversal.oldTests]));
    if (!mended || !improvesOn(oldTests, mended)) continue;
    const newTests = await run('reversal', reversal.newTests);
    const isTelling =
      newTests?.record.outcome === 'passed' || (newTests && failedIn(newTests).length > 0);
    if (!isTelling) return;
    trials.confirmation ??= await run('old-tests', sides.oldTests);
    if (trials.confirmation) {
      trials.reversed = { edits: reversal.edits, oldTests: mended, newTests };
    }
    return;
  }
}

/** Whether the base left it open what pins a broken test, as it does unless that very test fails there by a value. */
function seemsPinned(trials: SensorTrials): boolean {
  const { sides, oldTests, newTests, laterFailures = [] } = trials;
  if (!oldTests || !newTests || newTests.isCutShort) return false;
  const { cut, blurred } = newTests.backdated;
  if (newTests.record.outcome === 'passed' && cut.length + blurred.size === 0) return false;
  const isOfInterface = interfaceTest(sides);
  const broken = brokenTests(trials);
  if (broken === 'sensor') {
    const output = outputOf(oldTests.result).join('\n');
    return !isOfInterface(output) && !doesNotCompile(output);
  }
  const isByValue = (test: TestResult): boolean =>
    !isWholeFile(test) && !isOfInterface(test.message ?? '');
  const pins = [...failedIn(newTests), ...laterFailures].filter(isByValue);
  return broken.filter(isByValue).some(({ name }) => !pins.some((test) => test.name === name));
}

/** Whether a run passes, or fails only some of the tests that `before` did. */
function improvesOn(before: TrialRun, run: TrialRun): boolean {
  const failed = new Set(failedIn(before).map(identityOf));
  const left = new Set(failedIn(run).map(identityOf));
  return (
    run.record.outcome === 'passed' ||
    (left.size > 0 && left.size < failed.size && [...left].every((test) => failed.has(test)))
  );
}
