import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { isFolder } from '../../host/files.js';
import type { CheckoutWatch } from '../../host/git/watch-checkout.js';
import { mayReachInto, pathMatcher } from '../../model/path-pattern.js';
import { resultWithoutRun, type Sensor, type SensorResult } from '../../model/sensor.js';
import { code, listOf } from '../../model/words.js';
import { CANCELLED } from './classify.js';
import { logStem } from './raw-log.js';
import { runSensor, type RunContext } from './run-sensor.js';

const MOST_REWRITTEN = 1000;

interface Options extends RunContext {
  concurrency: number;
  /** Absent when there is no change to compare with; `paths` then skips nothing. */
  changedPaths?: readonly string[];
  /** Absent outside a git repository. */
  watch?: CheckoutWatch;
}

/** Runs sensors side by side in dependency order. The results are in the order given. */
export async function runSensors(
  sensors: readonly Sensor[],
  options: Options,
): Promise<SensorResult[]> {
  const { listener, redactor, signal } = options;
  if (signal) setMaxListeners(0, signal);
  redactor.learn(sensors);
  const needs = new Map(sensors.map((sensor) => [sensor, needsOf(sensor, sensors)]));
  const wanted = wantedSensors(needs, options);

  const results = new Map<Sensor, SensorResult>();
  const waiting = new Set(sensors);
  const running = new Set<Promise<void>>();

  const record = (sensor: Sensor, result: SensorResult): void => {
    const shown = { ...result, command: redactor.text(result.command) };
    if (sensor.failOnWarnings) shown.failOnWarnings = true;
    if (sensor.shell !== 'bash') shown.shell = sensor.shell;
    if (Object.keys(sensor.env).length > 0) shown.env = redactor.value(sensor.env);
    results.set(sensor, shown);
    listener?.finished(shown);
  };
  const isReady = (sensor: Sensor): boolean =>
    !wanted.has(sensor) || (needs.get(sensor) ?? []).every((need) => results.has(need));
  const resultIfLeftOut = (sensor: Sensor): SensorResult | undefined => {
    if (!wanted.has(sensor)) return resultWithoutRun(sensor, 'SKIP', whyUnwanted(sensor));
    if (signal?.aborted) return resultWithoutRun(sensor, 'SENS-FAIL', CANCELLED);
    const unmet = (needs.get(sensor) ?? []).filter((need) => results.get(need)?.status !== 'PASS');
    if (unmet.length === 0) return undefined;
    const names = listOf(unmet.map(({ name }) => code(name)));
    return resultWithoutRun(sensor, 'SKIP', `it needs ${names}, which did not pass`);
  };
  const begin = (sensor: Sensor): void => {
    waiting.delete(sensor);
    const leftOut = resultIfLeftOut(sensor);
    if (leftOut) return record(sensor, leftOut);
    listener?.started(sensor);
    const stem = logStem(sensor, sensors.indexOf(sensor));
    const run = runSensor(sensor, stem, options).then((result) => {
      running.delete(run);
      record(sensor, { ...result, ...driftOf(options.watch) });
    });
    running.add(run);
  };

  for (;;) {
    const next = running.size < options.concurrency ? [...waiting].find(isReady) : undefined;
    if (next) begin(next);
    else if (running.size > 0) await Promise.race(running);
    else break;
  }
  for (const sensor of waiting) {
    record(sensor, resultWithoutRun(sensor, 'SENS-FAIL', 'its `needs` form a cycle'));
  }
  return sensors.flatMap((sensor) => results.get(sensor) ?? []);
}

function driftOf(watch: CheckoutWatch | undefined): Pick<SensorResult, 'movedHead' | 'rewrote'> {
  const { movedHead, paths = [] } = watch?.drift() ?? {};
  if (movedHead) return { movedHead };
  return paths.length > 0 ? { rewrote: paths.slice(0, MOST_REWRITTEN) } : {};
}

/** The sensors that must pass first. A disabled one stands aside for those that it needs. */
function needsOf(sensor: Sensor, sensors: readonly Sensor[]): Sensor[] {
  const named = ({ needs }: Sensor): Sensor[] => sensors.filter(({ name }) => needs.includes(name));
  const reached = new Set(named(sensor));
  for (const need of reached) {
    if (!need.enabled) for (const further of named(need)) reached.add(further);
  }
  return [...reached].filter(({ enabled }) => enabled);
}

/** The enabled sensors that the change can affect, and whatever those need in order to work. */
function wantedSensors(
  needs: ReadonlyMap<Sensor, Sensor[]>,
  { changedPaths, checkout }: Options,
): Set<Sensor> {
  // A submodule changes as one path, whatever has changed in it.
  const isSubmodule = (path: string): boolean => isFolder(join(checkout.root, path));
  const isAffected = ({ paths }: Sensor): boolean =>
    changedPaths === undefined ||
    paths.length === 0 ||
    changedPaths.some(pathMatcher(paths)) ||
    changedPaths.some((path) => mayReachInto(paths, path) && isSubmodule(path));
  const wanted = new Set(
    [...needs.keys()].filter((sensor) => sensor.enabled && isAffected(sensor)),
  );
  for (const sensor of wanted) for (const need of needs.get(sensor) ?? []) wanted.add(need);
  return wanted;
}

function whyUnwanted({ enabled, paths }: Sensor): string {
  return enabled
    ? `the change touches none of its paths (${listOf(paths.map(code))})`
    : 'it is disabled';
}
