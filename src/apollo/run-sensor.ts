import { join, resolve } from 'node:path';
import { runProcess, type StreamName } from '../host/process.js';
import type { Place } from '../host/programs.js';
import type { Redactor } from '../host/secrets.js';
import { sensorEnvironment } from '../host/sensor-environment.js';
import { invocationOf } from '../host/shells.js';
import { messageOf } from '../model/input-error.js';
import type { SensorListener } from '../model/sensor-listener.js';
import { resultWithoutRun, type Sensor, type SensorResult } from '../model/sensor.js';
import { classify } from './classify.js';
import { LogReader } from './log/log-reader.js';
import { allowsNoTests } from './no-tests-allowed.js';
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
  const invocation = invocationOf(command, sensor.shell, place);
  const logs = { stdout: `${logStem}.stdout.log`, stderr: `${logStem}.stderr.log` };
  const reader = new LogReader({ root: context.root, cwd, files: context.files });
  const deliver = (stream: StreamName, redacted: Buffer): void | Promise<void> => {
    if (redacted.length === 0) return;
    reader.write(stream, redacted);
    return context.listener?.output?.(sensor, stream, redacted);
  };

  const raw = {
    stdout: new RawLog(join(context.outDir, logs.stdout), context.redactor),
    stderr: new RawLog(join(context.outDir, logs.stderr), context.redactor),
  };
  try {
    const exit = await runProcess(invocation, {
      ...place,
      timeoutMs: sensor.timeoutSeconds * 1000,
      signal: context.signal,
      onOutput: (stream, chunk) => deliver(stream, raw[stream].write(chunk)),
    });
    await deliver('stdout', raw.stdout.flush());
    await deliver('stderr', raw.stderr.flush());

    const { ranNoTests, ...observation } = reader.finish(exit.code);
    const outcome = classify(sensor, {
      ...exit,
      shell: invocation.program,
      lastOutput: `${raw.stdout.lastOutput()}\n${raw.stderr.lastOutput()}`,
      testsFailed: observation.failedTests.length > 0,
    });
    const result: SensorResult = {
      name,
      command,
      cwd,
      kind,
      ...outcome,
      durationMs: 0,
      ...observation,
      logs,
    };
    if (
      ranNoTests &&
      kind === 'test' &&
      outcome.status === 'PASS' &&
      !allowsNoTests(command, place.cwd)
    ) {
      result.ranNoTests = true;
    }
    return result;
  } finally {
    raw.stdout.close();
    raw.stderr.close();
  }
}
