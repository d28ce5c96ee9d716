import * as z from 'zod/mini';
import { count, list, MOST_ENTRIES, object, text } from './fields.js';
import { testResultSchema } from './test.js';

export const SENSOR_KINDS = ['lint', 'test', 'typecheck', 'build', 'install'] as const;
export type SensorKind = (typeof SENSOR_KINDS)[number];

export const SHELLS = ['bash', 'sh', 'pwsh', 'cmd'] as const;
export type Shell = (typeof SHELLS)[number];

export const SENSOR_STATUSES = ['PASS', 'RESULT-FAIL', 'SENS-FAIL', 'SKIP'] as const;
export type SensorStatus = (typeof SENSOR_STATUSES)[number];

export const FAILURE_CLASSES = [
  'SPEC-MISMATCH',
  'INTEG-FAIL',
  'INFRA-FAIL',
  'SENS-FAIL',
  'PROCESS-VIOLATION',
] as const;
export type FailureClass = (typeof FAILURE_CLASSES)[number];

/** A command to run: a configured check, or a task's verification. */
export interface Sensor {
  name: string;
  /** Empty only when the sensor is disabled. */
  command: string;
  enabled: boolean;
  /** Absent when neither the config nor the name tells. */
  kind?: SensorKind;
  /** Repository-relative; "." is the root. */
  cwd: string;
  env: Record<string, string>;
  shell: Shell;
  timeoutSeconds: number;
  needs: string[];
  /** Repository-relative patterns; the sensor is skipped when the change touches none. */
  paths: string[];
  /** JUnit XML and SARIF files or globs, relative to `cwd`. */
  reports: string[];
  retries: number;
  failOnWarnings: boolean;
  trials: boolean;
}

const diagnostic = object({
  path: text,
  line: z._default(z.nullable(count), null),
  column: z._default(z.nullable(count), null),
  level: z.enum(['error', 'warning']),
  message: text,
});
export type Diagnostic = z.infer<typeof diagnostic>;

const reportProblem = object({
  report: text,
  problem: z.enum(['missing', 'stale', 'malformed']),
  detail: z.optional(text),
});
export type ReportProblem = z.infer<typeof reportProblem>;

const objection = object({
  /** A runner's summary, or the name of a failed test. */
  said: text,
  /** The run's last summary fails, or make says that it ignored an error. */
  certain: z.boolean(),
});
export type Objection = z.infer<typeof objection>;

const observation = object({
  /** The filtered lines: at most 50 in both streams together. */
  stdout: list(text, 50),
  stderr: list(text, 50),
  diagnostics: list(diagnostic, MOST_ENTRIES),
  failedTests: list(text, MOST_ENTRIES),
  /** Passed tests need not be listed. */
  tests: list(testResultSchema, MOST_ENTRIES),
  /** Diagnostics past the limit, which are only counted. */
  omittedDiagnostics: z.optional(count),
  /** Messages of failures whose file is unknown or ambiguous. */
  unlocated: z.optional(z.array(text)),
  /** The line that best explains a failure of no known format, if no diagnostic leads with it. */
  cause: z.optional(text),
  /** The whole output shows that no test ran. */
  ranNoTests: z.optional(z.boolean()),
  /** The exit code is 0, yet the output tells of failed tests. */
  objection: z.optional(objection),
  reportProblems: z.optional(z.array(reportProblem)),
});
/** What a command's output and reports say. */
export type Observation = z.infer<typeof observation>;

export const sensorResultSchema = object({
  name: text,
  command: text,
  cwd: z._default(text, '.'),
  kind: z.optional(z.enum(SENSOR_KINDS)),
  /** -1 when the command could not start; null when it was skipped, or a job's is unknown. */
  exitCode: z.nullable(z.int()),
  status: z.enum(SENSOR_STATUSES),
  failureClass: z._default(z.nullable(z.enum(FAILURE_CLASSES)), null),
  durationMs: z.number(),
  ...observation.shape,
  /** Why the sensor is SKIP or SENS-FAIL, as a lower-case clause. */
  reason: z.optional(text),
  /** Present when the sensor ran more than once. */
  attempts: z.optional(count),
  /** Present when the sensor is configured so. */
  failOnWarnings: z.optional(z.literal(true)),
  /** Present when the sensor sets them. */
  env: z.optional(z.record(z.string(), text)),
  shell: z.optional(z.enum(SHELLS)),
  /** The project's source and test files that changed while it ran. */
  rewrote: z.optional(list(text)),
  /** Present when another commit was checked out while it ran. */
  movedHead: z.optional(z.literal(true)),
  /** Present for another job of the workflow: its runs and steps that did not pass, and the jobs skipped for that. */
  job: z.optional(object({ id: text, runs: list(text), steps: list(text), stopped: list(text) })),
  /** The raw logs, relative to the report folder. */
  logs: z.optional(object({ stdout: text, stderr: text })),
});
/** Facts about one run of a sensor; Athena gives them their weight. */
export type SensorResult = z.infer<typeof sensorResultSchema>;

type Named = Pick<Sensor, 'name' | 'command' | 'cwd' | 'kind'>;

/** A result with nothing observed. */
export function bareResult(
  { name, command, cwd, kind }: Named,
  outcome: Pick<SensorResult, 'exitCode' | 'status' | 'failureClass' | 'reason'>,
): SensorResult {
  return {
    name,
    command,
    cwd,
    kind,
    ...outcome,
    durationMs: 0,
    stdout: [],
    stderr: [],
    diagnostics: [],
    failedTests: [],
    tests: [],
  };
}

/** The result of a sensor that never started. */
export function resultWithoutRun(
  sensor: Named,
  status: 'SKIP' | 'SENS-FAIL',
  reason: string,
): SensorResult {
  return status === 'SKIP'
    ? bareResult(sensor, { exitCode: null, status, failureClass: null, reason })
    : bareResult(sensor, { exitCode: -1, status, failureClass: status, reason });
}

/** What a failed run's output gives as the first reason. */
export function leadOf({
  cause,
  diagnostics,
  unlocated,
}: Pick<Observation, 'cause' | 'diagnostics' | 'unlocated'>): string | undefined {
  return cause ?? diagnostics.find(({ level }) => level === 'error')?.message ?? unlocated?.[0];
}

/** The lines that a result shows, of both streams. */
export function outputOf({ stdout, stderr }: Pick<SensorResult, 'stdout' | 'stderr'>): string[] {
  return [...stdout, ...stderr];
}
