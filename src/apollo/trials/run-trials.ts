import { type ParsedChange } from '../../model/change.js';
import { InputError } from '../../model/input-error.js';
import { type Sensor, type SensorResult } from '../../model/sensor.js';
import { identityOf, type TestResult } from '../../model/test.js';
import type { Mix, Tell, Trial, TrialRun } from '../../model/trial.js';
import { backdate, withoutFailed, withoutUncompiled } from '../../project/trials/backdate.js';
import {
  brokenTests,
  complaintOf,
  failedIn,
  isWholeFile,
  quoted,
  type SensorTrials,
  type TrialEvidence,
} from '../../project/trials/evidence.js';
import { oldTestsRenamed, renamesIn } from '../../project/trials/renames.js';
import { controlOf, servesTests, sidesOf } from '../../project/trials/sides.js';
import { tryDefused } from './defuse.js';
import { unreadTests } from './discovery.js';
import { Laboratory, type Setting } from './laboratory.js';
import { narrowedRunner } from './narrowed.js';
import { tryReversed } from './reverse.js';

export interface Order extends Setting {
  change: ParsedChange;
  results: readonly SensorResult[];
  tells: readonly Tell[];
  /** With `trials.proof`: the due tasks' verification. */
  proof?: { verifications: readonly Sensor[] };
}

const MOST_ROUNDS = 3;

/** Runs the trials that the change and the sensors' results call for. */
export async function runTrials(order: Order): Promise<TrialEvidence & { records: Trial[] }> {
  const { change, results, proof } = order;
  const laboratory = new Laboratory(order);
  const resultOf = ({ name }: Sensor): SensorResult | undefined =>
    results.find((each) => each.name === name);
  try {
    const sensors: SensorTrials[] = [];
    for (const sensor of order.sensors.filter(isTriable)) {
      const result = resultOf(sensor);
      if (result?.status === 'PASS' || result?.status === 'RESULT-FAIL') {
        sensors.push(await trySensor(sensor, result, change, laboratory));
      }
    }

    // Only if every test sensor can be asked is it certain that none reads a file.
    const testers = order.sensors.filter(({ enabled, kind }) => enabled && kind === 'test');
    const passed = new Map(
      testers.flatMap((sensor): [Sensor, SensorResult][] => {
        const result = resultOf(sensor);
        return sensor.trials && result?.status === 'PASS' ? [[sensor, result]] : [];
      }),
    );
    const isAskable = passed.size > 0 && passed.size === testers.length;
    const unread = isAskable ? await unreadTests(change, passed, { ...order, laboratory }) : [];

    for (const trials of sensors.filter(({ sensor }) => passed.has(sensor))) {
      await tryDefused(trials, order.tells, { change, laboratory });
    }

    const verifications: TrialRun[] = [];
    if (proof) {
      const hasTests = change.files.some(
        ({ path }) => servesTests(path, change) || path.endsWith('.rs'),
      );
      for (const each of sensors.filter(({ sensor }) => hasTests && passed.has(sensor))) {
        each.proof = await laboratory.run(each.sensor, 'new-tests', each.sides.newTests);
        if (each.proof.record.outcome !== 'failed') continue;
        each.control ??= await laboratory.run(each.sensor, 'control', controlOf(change));
      }
      for (const sensor of proof.verifications) {
        verifications.push(await laboratory.run(sensor, 'control', controlOf(change)));
      }
    }
    // Last, since they only sharpen a finding, and so must not take the others' time.
    for (const trials of sensors.filter(({ sensor }) => passed.has(sensor))) {
      await tryReversed(trials, { change, laboratory });
    }
    // Otherwise a run that is cancelled in time would pass, with its edited tests unexamined.
    const hasFailed = results.some(({ status }) => status === 'SENS-FAIL');
    if (order.signal?.aborted && !hasFailed) {
      throw new InputError('The run was cancelled during its trials.', {
        fix: 'Run the gate again.',
      });
    }
    return { sensors, unread, verifications, records: laboratory.records };
  } finally {
    laboratory.close();
  }
}

function isTriable({ trials, kind }: Sensor): boolean {
  return trials && kind !== undefined && kind !== 'install';
}

async function trySensor(
  sensor: Sensor,
  result: SensorResult,
  change: ParsedChange,
  laboratory: Laboratory,
): Promise<SensorTrials> {
  const trials: SensorTrials = { sensor, result, sides: sidesOf(change, sensor) };
  const { sides } = trials;
  if (result.status !== 'PASS') {
    trials.control = await laboratory.run(sensor, 'control', controlOf(change));
    // A change whose failures may all be excused still answers for its edits to other tests.
    const inherited = new Set(failedIn(trials.control).map(identityOf));
    const failed = failedIn({ result });
    if (failed.length === 0 || !failed.every((test) => inherited.has(identityOf(test)))) {
      return trials;
    }
  }
  if (sides.edited.length === 0) return trials;

  const run = narrowedRunner(trials, change, laboratory);
  trials.oldTests = await run('old-tests', sides.oldTests);
  if (trials.oldTests.record.outcome !== 'failed') return trials;
  const renames = renamesIn(change, sides);
  const renamed = sensor.kind === 'test' ? oldTestsRenamed(change, sides, renames) : undefined;
  if (renamed) {
    const rerun = await run('old-tests', renamed);
    if (rerun.record.outcome !== 'inconclusive') {
      Object.assign(trials, { renames, oldTests: rerun });
    }
    if (rerun.record.outcome === 'passed') return trials;
  }

  trials.control ??= await run('control', controlOf(change));
  const broken = brokenTests(trials);
  if (broken.length === 0) {
    const { record, result: control } = trials.control;
    const reason =
      record.reason ??
      `its control failed too, on the base alone, with ${quoted(complaintOf(control))}. ${laboratory.advice()}`;
    Object.assign(trials.oldTests.record, { outcome: 'inconclusive', reason });
    return trials;
  }

  let backdated = backdate(change, sides, trials.renames);
  let newTests = await run('new-tests', backdated.mix);
  const revised = failedIn(newTests).every(isWholeFile)
    ? withoutUncompiled(backdated, newTests.result.diagnostics, change)
    : undefined;
  if (revised) {
    laboratory.forget(newTests);
    backdated = revised;
    newTests = await run('new-tests', backdated.mix);
  }
  trials.newTests = { ...newTests, backdated };
  const failsOnOld = failedIn(newTests);
  const isUnpinned = (): boolean =>
    broken !== 'sensor' &&
    failsOnOld.length > 0 &&
    broken.some(({ name }) => !failsOnOld.some((test) => test.name === name));
  // Cargo, make and `--bail` stop at a failure, so the edited tests may not have had their turn.
  let [mix, latest]: [Mix | undefined, TestResult[]] = [backdated.mix, [...failsOnOld]];
  for (let round = 0; round < MOST_ROUNDS && isUnpinned() && !laboratory.isOver; round++) {
    mix = withoutFailed(mix, latest, change);
    if (!mix) break;
    const rest = await run('new-tests', mix);
    latest = failedIn(rest).filter((test) => !isWholeFile(test));
    failsOnOld.push(...latest);
    (trials.laterFailures ??= []).push(...latest);
  }
  const isInDoubt = newTests.record.outcome === 'passed' || isUnpinned();
  if (isInDoubt && !laboratory.isOver) {
    trials.confirmation = await run('old-tests', (trials.renames && renamed) ?? sides.oldTests);
    if (trials.confirmation.isCutShort) laboratory.forget(trials.confirmation);
  }
  return trials;
}
