import type { Examination } from '../athena/changes/change-rule.js';
import type { Judged } from '../athena/trials/judge-trials.js';
import type { Facts } from '../facts/gather.js';
import { changedPaths } from '../model/change.js';
import type { FindingDraft } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { Sensor } from '../model/sensor.js';
import type { Request } from './request.js';
import type { Runs } from './run-checks.js';

interface SoFar {
  runs: Runs;
  /** The due tasks' commands. */
  verifications: Sensor[];
  findings: FindingDraft[];
  change?: Examination;
}

const [LEAST_SECONDS, MOST_SECONDS] = [60, 600];

/** Reruns sensors on mixes of the base and the head, and revises the findings by what that shows. */
export async function tryChange(
  request: Request,
  facts: Facts,
  { runs, verifications: tasks, findings, change }: SoFar,
): Promise<Judged & Pick<Result, 'trials' | 'untried'>> {
  const { config, root, tree, base, tested, history } = facts;
  if (!request.trials || !config.trials.enabled || !change || !base || !tested) {
    return { findings, sensors: runs.sensors, notes: [], trials: [], untried: [] };
  }
  const [
    { runTrials },
    { judgeTrials },
    { untriedTests },
    { asTried },
    { tellsIn, testAwareSource },
  ] = await Promise.all([
    import('../apollo/trials/run-trials.js'),
    import('../athena/trials/judge-trials.js'),
    import('../athena/trials/untried.js'),
    import('../project/trials/kinds.js'),
    import('../athena/changes/test-aware-source.js'),
  ]);
  const sensors = config.sensors.map((sensor) => asTried(sensor, change.base));
  const spent = runs.sensors.reduce((sum, { durationMs }) => sum + durationMs / 1000, 0);
  const due = new Set(runs.plans.flatMap((plan) => plan.tasks.flatMap(({ sensors }) => sensors)));
  const verifications = [...config.sensors, ...tasks].filter(
    ({ name, kind, trials }) =>
      due.has(name) &&
      trials &&
      kind !== 'install' &&
      runs.sensors.some((each) => each.name === name && each.status === 'PASS'),
  );
  const { outDir, redactor, signal, listener } = request;
  // The rules look only at the project's folder, but a checkout is the whole repository.
  const whole = { ...change, files: facts.change?.files ?? change.files };
  const changed = new Set(changedPaths(whole));
  const rewritten = new Set(runs.sensors.flatMap(({ rewrote = [] }) => rewrote));
  const evidence = await runTrials({
    checkout: { root, tree },
    change: whole,
    rewritten: [...rewritten].filter((path) => change.base.files.has(path) && !changed.has(path)),
    commits: { base: base.mergeBase, head: tested },
    gitEnv: history?.gitEnv,
    sensors,
    results: runs.sensors,
    tells: config.rules[testAwareSource.name] === 'off' ? [] : tellsIn(change),
    proof: config.trials.proof ? { verifications } : undefined,
    seconds:
      config.trials.timeoutSeconds ?? Math.min(Math.max(3 * spent, LEAST_SECONDS), MOST_SECONDS),
    outDir,
    redactor,
    signal,
    listener,
  });
  const judged = judgeTrials(evidence, { ...runs, findings }, change);
  const { value: untried, notes } = untriedTests(change, sensors, !!request.needs);
  return { ...judged, trials: evidence.records, untried, notes: [...judged.notes, ...notes] };
}
