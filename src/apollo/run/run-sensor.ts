import { join, resolve } from 'node:path';
import { runProcess, type StreamName } from '../../host/process/process.js';
import type { Place } from '../../host/process/programs.js';
import type { Redactor } from '../../host/secrets/redactor.js';
import { sensorEnvironment } from '../../host/process/sensor-environment.js';
import { invocationOf } from '../../host/process/shells.js';
import { messageOf } from '../../model/input-error.js';
import type { SensorListener } from '../../model/sensor-listener.js';
import { resultWithoutRun, type Sensor, type SensorResult } from '../../model/sensor.js';
import { classify, type Ending } from './classify.js';
import { LogReader } from '../log/log-reader.js';
import { allowsNoTests } from '../no-tests-allowed.js';
import { obstacleTo } from './pre-run-check.js';
import { RawLog } from './raw-log.js';

export interface RunContext {
  /** The repository's absolute path. */
  root: string;
  /** Every file in the repository. */
  files: readonly string[];
  outDir: string;
  redactor: Redactor;
  signal?: AbortSignal;
  listener?: SensorListener;
}

/** Runs one sensor, again after a failure while it has retries left. Never rejects. */
export async function runSensor(
  sensor: Sensor,
  logStem: string,
  context: RunContext,
): Promise<SensorResult> {
  const startedAt = performance.now();
  const place = {
    cwd: resolve(context.root, sensor.cwd),
    env: sensorEnvironment(process.env, sensor.env, context.redactor),
  };
  try {
    const obstacle = await obstacleTo(sensor, place);
    if (obstacle !== undefined) return resultWithoutRun(sensor, 'SENS-FAIL', obstacle);

    let attempts = 1;
    let result = await attempt(sensor, place, logStem, context);
    while (attempts <= sensor.retries && mayPassNextTime(result) && !context.signal?.aborted) {
      result = await attempt(sensor, place, `${logStem}.attempt-${++attempts}`, context);
    }
    const durationMs = Math.round(performance.now() - startedAt);
    return { ...result, durationMs, ...(attempts > 1 && { attempts }) };
  } catch (error) {
    return resultWithoutRun(sensor, 'SENS-FAIL', context.redactor.text(messageOf(error)));
  }
}

function mayPassNextTime({ status, exitCode }: SensorResult): boolean {
  return status !== 'PASS' && exitCode !== -1;
}

async function attempt(
  sensor: Sensor,
  place: Place,
  logStem: string,
  context: RunContext,
): Promise<SensorResult> {
  const { name, command, cwd, kind } = sensor;
  const location = { root: context.root, cwd, files: context.files };
  const reading =
    sensor.reports.length > 0 ? await import('../reports/watch-reports.js') : undefined;
  const addReports = reading?.watchReports(sensor.reports, location, context.redactor);

  const logs = { stdout: `${logStem}.stdout.log`, stderr: `${logStem}.stderr.log` };
  const reader = new LogReader(location);
  const ending = await execute(sensor, place, { logs, reader }, context);
  const { ranNoTests, ...logged } = reader.finish(ending.code);
  const outcome = classify(sensor, ending, logged.failedTests);

  const passed = outcome.status === 'PASS';
  // A broken run has failed already; that it left no whole report says nothing more.
  const observation =
    addReports && outcome.status !== 'SENS-FAIL' ? await addReports(logged, passed) : logged;
  const passedEmpty = ranNoTests && kind === 'test' && passed;
  return {
    name,
    command,
    cwd,
    kind,
    ...outcome,
    durationMs: 0,
    ...observation,
    ...(passedEmpty && !allowsNoTests(command, place.cwd) && { ranNoTests }),
    logs,
  };
}

/** Runs the command once. The logs, the reader and the listener see only redacted output. */
async function execute(
  sensor: Sensor,
  place: Place,
  { logs, reader }: { logs: Record<StreamName, string>; reader: LogReader },
  { outDir, redactor, signal, listener }: RunContext,
): Promise<Ending> {
  const invocation = invocationOf(sensor.command, sensor.shell, place);
  const open = (stream: StreamName): RawLog =>
    new RawLog(join(outDir, logs[stream]), redactor, (redacted) => {
      reader.write(stream, redacted);
      return listener?.output?.(sensor, stream, redacted);
    });
  const raw = { stdout: open('stdout'), stderr: open('stderr') };
  const exit = await runProcess(invocation, {
    ...place,
    timeoutMs: sensor.timeoutSeconds * 1000,
    signal,
    onOutput: (stream, chunk) => raw[stream].write(chunk),
  }).finally(() => Promise.all([raw.stdout.close(), raw.stderr.close()]));
  const lastOutput = `${raw.stdout.lastOutput()}\n${raw.stderr.lastOutput()}`;
  return { ...exit, shell: invocation.program, lastOutput };
}
