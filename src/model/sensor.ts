import type { TestResult } from './test.js';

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
}

export interface Diagnostic {
  path: string;
  line: number | null;
  column: number | null;
  level: 'error' | 'warning';
  message: string;
}

/** What a command's output and reports say. */
export interface Observation {
  /** The filtered lines: at most 50 in both streams together. */
  stdout: string[];
  stderr: string[];
  diagnostics: Diagnostic[];
  failedTests: string[];
  /** Passed tests need not be listed. */
  tests: TestResult[];
  /** Diagnostics past the limit, which are only counted. */
  omittedDiagnostics?: number;
  /** Messages of failures whose file is unknown or ambiguous. */
  unlocated?: string[];
  /** The whole output shows that no test ran. */
  ranNoTests?: boolean;
  reportProblems?: ReportProblem[];
}

export interface ReportProblem {
  report: string;
  problem: 'missing' | 'stale' | 'malformed';
  detail?: string;
}

/** Facts about one run of a sensor; Athena gives them their weight. */
export interface SensorResult extends Observation {
  name: string;
  command: string;
  cwd: string;
  kind?: SensorKind;
  /** -1 when the command could not start; null when it was skipped. */
  exitCode: number | null;
  status: SensorStatus;
  failureClass: FailureClass | null;
  durationMs: number;
  /** Why the sensor is SKIP or SENS-FAIL, as a lower-case clause. */
  reason?: string;
  /** Present when the sensor ran more than once. */
  attempts?: number;
  /** Present when the sensor is configured so. */
  failOnWarnings?: true;
  /** The raw logs, relative to the report folder. */
  logs?: { stdout: string; stderr: string };
}

/** The result of a sensor that never started. */
export function resultWithoutRun(
  sensor: Pick<Sensor, 'name' | 'command' | 'cwd' | 'kind'>,
  status: 'SKIP' | 'SENS-FAIL',
  reason: string,
): SensorResult {
  const skipped = status === 'SKIP';
  return {
    name: sensor.name,
    command: sensor.command,
    cwd: sensor.cwd,
    kind: sensor.kind,
    exitCode: skipped ? null : -1,
    status,
    failureClass: skipped ? null : 'SENS-FAIL',
    reason,
    durationMs: 0,
    stdout: [],
    stderr: [],
    diagnostics: [],
    failedTests: [],
    tests: [],
  };
}
