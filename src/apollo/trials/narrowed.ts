import type { ParsedChange } from '../../model/change.js';
import { oncePer } from '../../model/once.js';
import { outputOf } from '../../model/sensor.js';
import type { Mix, TrialKind, TrialRun } from '../../model/trial.js';
import { failedIn, type SensorTrials } from '../../project/trials/evidence.js';
import { unaffectedTests } from '../../project/trials/narrow.js';
import type { Laboratory } from './laboratory.js';

/** Runs a sensor's trials without the test files that the change cannot affect. */
export const narrowedRunner = oncePer(
  (
    { sensor, sides }: SensorTrials,
    change: ParsedChange,
    laboratory: Laboratory,
  ): ((kind: TrialKind, mix: Mix) => Promise<TrialRun>) => {
    const unaffected = sensor.kind === 'test' ? unaffectedTests(change, sensor, sides) : [];
    return async (kind, mix) => {
      const absent = unaffected.map((path) => [path, 'absent'] as const);
      const narrowed = await laboratory.run(sensor, kind, new Map([...mix, ...absent]));
      if (unaffected.length === 0 || !missesFiles(narrowed, unaffected)) return narrowed;
      laboratory.forget(narrowed);
      return laboratory.run(sensor, kind, mix);
    };
  },
);

/** Whether a narrowed run may have failed for want of the files that it left out. */
function missesFiles(run: TrialRun, absent: readonly string[]): boolean {
  if (run.record.outcome === 'passed' || run.isCutShort) return false;
  const { diagnostics } = run.result;
  const output = outputOf(run.result).join('\n');
  return (
    (failedIn(run).length === 0 && !diagnostics.some(({ level }) => level === 'error')) ||
    absent.some((path) => output.includes(path.split('/').at(-1) ?? path))
  );
}
