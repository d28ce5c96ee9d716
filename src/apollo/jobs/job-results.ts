// What became of a job, told as a sensor's result.
import { groupBy } from '../../model/group-by.js';
import { culpritsAmong, type JobRun, type NeededJob } from '../../model/job.js';
import {
  bareResult,
  resultWithoutRun,
  type SensorKind,
  type SensorResult,
} from '../../model/sensor.js';
import { code, listOf } from '../../model/words.js';
import { failureClassOf } from '../run/classify.js';
import type { Observed } from './observe-job.js';

export interface Culprit {
  run: JobRun;
  /** Absent when its log was not read. */
  observed?: Observed;
}

/** One result, but for a job whose legs failed in different ways: each further way has its own. */
export function resultsOfJob(
  job: NeededJob,
  kind: SensorKind | undefined,
  culprits: readonly Culprit[],
): SensorResult[] {
  const outcome = outcomeOf(job, kind);
  const read = culprits.filter(({ observed }) => observed);
  const [first = [], ...others] = groupBy(read, ({ observed }) => signatureOf(observed)).values();
  return [[...first, ...culprits.filter(({ observed }) => !observed)], ...others].map(
    (alike, index) => ({
      ...outcome,
      ...alike[0]?.observed,
      name: index === 0 ? job.id : (alike[0]?.run.name ?? job.id),
      durationMs: alike[0]?.run.durationMs ?? 0,
      job: {
        id: job.id,
        runs: alike.map(({ run }) => run.name),
        steps: culpritsAmong(alike[0]?.run.steps ?? []).map(({ name }) => name),
        stopped: index === 0 && outcome.failureClass ? job.stopped : [],
      },
    }),
  );
}

function outcomeOf(
  { id, result, mayBeSkipped, unmet }: NeededJob,
  kind?: SensorKind,
): SensorResult {
  const sensor = { name: id, command: '', cwd: '.', kind };
  const without = (status: 'SKIP' | 'SENS-FAIL', reason: string): SensorResult =>
    resultWithoutRun(sensor, status, reason);
  switch (result) {
    case 'success':
      return bareResult(sensor, { exitCode: 0, status: 'PASS', failureClass: null });
    case 'failure': {
      const failureClass = failureClassOf(kind);
      return bareResult(sensor, { exitCode: null, status: 'RESULT-FAIL', failureClass });
    }
    case 'cancelled':
      return without('SENS-FAIL', 'it was cancelled, or ran out of time');
    case 'skipped':
      if (unmet.length > 0) {
        return without('SKIP', `it needs ${listOf(unmet.map(code))}, which did not pass`);
      }
      return mayBeSkipped
        ? without('SKIP', '`allowed-skips` lists it')
        : without('SENS-FAIL', 'it was skipped');
    default:
      return without('SENS-FAIL', `its result is ${code(result)}`);
  }
}

/** Legs that fail in the same tests and places fail in one way, whatever else they print. */
function signatureOf(observed: Observed | undefined): string {
  const { failedTests = [], diagnostics = [], command } = observed ?? {};
  const places = diagnostics
    .filter(({ level }) => level === 'error')
    .map(({ path, line }) => `${path}:${line}`);
  const failures = [...failedTests, ...places].sort();
  return JSON.stringify(failures.length > 0 ? failures : command);
}
