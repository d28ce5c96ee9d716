import { join, resolve } from 'node:path';
import { runProcess, type StreamName } from '../../host/process/process.js';
import type { Place } from '../../host/process/programs.js';
import type { Redactor } from '../../host/secrets/redactor.js';
import { sensorEnvironment } from '../../host/process/sensor-environment.js';
import { distinctBy } from '../../model/distinct.js';
import { messageOf } from '../../model/input-error.js';
import type { SensorListener } from '../../model/sensor-listener.js';
import {
  bareResult,
  resultWithoutRun,
  type Sensor,
  type SensorResult,
} from '../../model/sensor.js';
import { identityOf, type TestResult } from '../../model/test.js';
import { type Checkout, type Tree } from '../../model/tree.js';
import { dropsStatus } from '../../shell/cannot-fail.js';
import { classify, type Ending } from './classify.js';
import { invocationOf } from './invocation.js';
import { observe, type Observer } from '../observe.js';
import { isMakeIdle, mayRunNoTests } from '../../project/scripts/no-tests.js';
import { obstacleTo } from './pre-run-check.js';
import { RawLog } from './raw-log.js';

export interface RunContext {
  checkout: Checkout;
  /** Whose scripts may allow a run without tests, which is not for the change to decide. */
  base?: Tree;
  /** Absolute. */
  outDir: string;
  redactor: Redactor;
  signal?: AbortSignal;
  listener?: SensorListener;
  /** Present in a trial, whose variables must lead into its own checkout. */
  relocate?: (env: Record<string, string>) => Record<string, string>;
}

/** Runs one sensor, again after a failure while it has retries left. Never rejects. */
export async function runSensor(
  sensor: Sensor,
  logStem: string,
  context: RunContext,
): Promise<SensorResult> {
  const startedAt = performance.now();
  const env = sensorEnvironment(process.env, sensor.env, context.redactor);
  const place = {
    cwd: resolve(context.checkout.root, sensor.cwd),
    env: context.relocate?.(env) ?? env,
  };
  try {
    const obstacle = await obstacleTo(sensor, place);
    if (obstacle !== undefined) return resultWithoutRun(sensor, 'SENS-FAIL', obstacle);

    const earlier: TestResult[][] = [];
    let result = await attempt(sensor, place, logStem, context);
    while (earlier.length < sensor.retries && mayPassNextTime(result) && !context.signal?.aborted) {
      earlier.push(result.tests);
      result = await attempt(sensor, place, `${logStem}.attempt-${earlier.length + 1}`, context);
    }
    const durationMs = Math.round(performance.now() - startedAt);
    if (earlier.length === 0) return { ...result, durationMs };
    const tests = [...result.tests, ...flakyTests(earlier.flat(), result)];
    return { ...result, durationMs, attempts: earlier.length + 1, tests };
  } catch (error) {
    return resultWithoutRun(sensor, 'SENS-FAIL', context.redactor.text(messageOf(error)));
  }
}

function mayPassNextTime({ status, exitCode }: SensorResult): boolean {
  return status !== 'PASS' && exitCode !== -1;
}

/** The earlier failures that the last attempt got past. One that broke down shows nothing. */
function flakyTests(
  earlier: TestResult[],
  { status, tests, failedTests }: SensorResult,
): TestResult[] {
  if (status === 'SENS-FAIL' || (status !== 'PASS' && failedTests.length === 0)) return [];
  const listed = new Set(tests.map(identityOf));
  return distinctBy(
    earlier.filter(({ outcome }) => outcome !== 'skipped'),
    identityOf,
  )
    .filter((test) => !listed.has(identityOf(test)))
    .map((test) => ({ ...test, outcome: 'flaky' }));
}

async function attempt(
  sensor: Sensor,
  place: Place,
  logStem: string,
  context: RunContext,
): Promise<SensorResult> {
  const { command, cwd, kind } = sensor;
  const { checkout, base = checkout.tree, redactor } = context;
  const observer = observe({
    checkout,
    cwd,
    reports: {
      patterns: sensor.reports,
      redactor,
      areOfLinter: kind === 'lint' || kind === 'typecheck',
    },
    withMessages: context.relocate !== undefined,
    isStatusDropped: dropsStatus(command, { strict: sensor.shell !== 'sh' }),
  });
  const logs = { stdout: `${logStem}.stdout.log`, stderr: `${logStem}.stderr.log` };
  const ending = await execute(sensor, place, { logs, observer }, context);
  const output = observer.end(ending.code);
  const outcome = classify(sensor, ending, output);

  // A broken run has failed already; that it left no whole report says nothing more.
  const { ranNoTests, ...observation } = await output.facts({
    skipReports: outcome.status === 'SENS-FAIL',
  });
  const passedEmpty =
    outcome.status === 'PASS' && (ranNoTests || isMakeIdle(sensor, ending.lastOutput));
  return {
    ...bareResult(sensor, outcome),
    ...observation,
    ...(passedEmpty && !mayRunNoTests(sensor, base) && { ranNoTests: true }),
    logs,
  };
}

/** Runs the command once. The logs, the observer and the listener see only redacted output. */
async function execute(
  sensor: Sensor,
  place: Place,
  { logs, observer }: { logs: Record<StreamName, string>; observer: Observer },
  { outDir, redactor, signal, listener }: RunContext,
): Promise<Ending> {
  const invocation = invocationOf(sensor.command, sensor.shell, place);
  const open = (stream: StreamName): RawLog =>
    new RawLog(join(outDir, logs[stream]), redactor, (redacted) => {
      observer.write(stream, redacted);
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
