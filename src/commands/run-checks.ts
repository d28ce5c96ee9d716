import { alteredBeforehand, isUnderTest } from '../athena/runs/checkout-changed.js';
import { runSensors } from '../apollo/run/run-sensors.js';
import { scheduleRuns, type Order } from '../athena/runs/schedule.js';
import { unmatchedPatterns } from '../athena/runs/unmatched-patterns.js';
import type { Facts } from '../facts/gather.js';
import { CheckoutWatch } from '../host/git/watch-checkout.js';
import { changedPaths } from '../model/change.js';
import type { FindingDraft } from '../model/finding.js';
import { InputError } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import type { Sensor } from '../model/sensor.js';
import { code } from '../model/words.js';
import type { Request } from './request.js';

export type Runs = Pick<Result, 'plans' | 'sensors' | 'expectedSensors' | 'partial'>;

/** Runs the sensors and the due tasks' verification in the user's checkout. */
export async function runChecks(
  { ci, sensors: names, outDir, redactor, signal, listener, leavesOut }: Request,
  facts: Facts,
  withhold: Order['withhold'],
): Promise<Runs & { verifications: Sensor[]; findings: FindingDraft[] }> {
  const { root, tree, change, config } = facts;
  const order = { sensors: names, isCi: ci !== undefined, withhold };
  const { sensors, verifications, ...schedule } = scheduleRuns(facts, order);
  if (ci?.privileged && sensors.length + verifications.length > 0) {
    throw new InputError(
      `Sensors do not run under ${code(ci.name)}, where a pull request's code would reach the repository's secrets.`,
      {
        fix: 'Run the gate on `pull_request`, and post its saved result from here with `mode: publish`.',
      },
    );
  }

  const isWatched = (path: string): boolean => tree.files.has(path) && isUnderTest(path);
  // Locally, new files are part of the change.
  const watch = facts.tested ? new CheckoutWatch(root, isWatched, ci ? 'no' : 'all') : undefined;
  const altered = ci && watch ? alteredBeforehand(watch.uncommitted) : [];
  const context = {
    checkout: { root, tree },
    base: change?.base,
    watch,
    outDir,
    // With nothing changed, as when a tag is pushed, every sensor is wanted.
    changedPaths: change?.files.length ? changedPaths(change) : undefined,
    redactor,
    signal,
    listener,
  };
  const unlessLeftOut = (sensor: Sensor): Sensor =>
    leavesOut?.(sensor) ? { ...sensor, enabled: false } : sensor;
  return {
    ...schedule,
    verifications,
    findings: [...altered, ...unmatchedPatterns(sensors, facts, facts.configFile.path)],
    sensors: [
      ...(await runSensors(sensors.map(unlessLeftOut), {
        ...context,
        concurrency: config.concurrency,
      })),
      // Tasks declare no `needs`, so they come after any install or build, one at a time.
      ...(await runSensors(verifications.map(unlessLeftOut), { ...context, concurrency: 1 })),
    ],
  };
}
