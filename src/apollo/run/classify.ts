import { constants } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import type { Exit } from '../../host/process/process.js';
import {
  type FailureClass,
  type Observation,
  type Sensor,
  type SensorKind,
  type SensorResult,
} from '../../model/sensor.js';
import { code, plural } from '../../model/words.js';

export type Classification = Pick<SensorResult, 'status' | 'exitCode' | 'failureClass' | 'reason'>;

export interface Ending extends Exit {
  /** The path of the shell that ran the command, with which it signs its own messages. */
  shell: string;
  /** The last lines of both streams. */
  lastOutput: string;
}

export const CANCELLED = 'the run was cancelled';

const CLASS_BY_KIND: Record<SensorKind, FailureClass> = {
  lint: 'SPEC-MISMATCH',
  test: 'SPEC-MISMATCH',
  typecheck: 'SPEC-MISMATCH',
  build: 'INTEG-FAIL',
  install: 'INFRA-FAIL',
};

/** These end no program, except SIGPIPE, which a command brings on itself as in `yes | head`. */
const HARMLESS_SIGNAL = /^SIG(PIPE|CHLD|CONT|URG|WINCH|INFO)$/;

const NOT_FOUND = /not found|No such file or directory/;
const SHELL_COMPLAINT = new RegExp(
  `: ([^:]+): (?:command )?(?:${NOT_FOUND.source}|Permission denied|Is a directory|cannot execute)`,
);
const WINDOWS_COMPLAINT = /'([^'\n]{1,200})' is not recognized as (?:an?|the) /;

/** What the output says of the failures. */
interface Told {
  logged: Pick<Observation, 'failedTests' | 'diagnostics'>;
  failures?: number;
}

export function classify(sensor: Sensor, ending: Ending, told: Told): Classification {
  const { failedTests, diagnostics } = told.logged;
  const broken = (reason: string, exitCode = ending.code): Classification => ({
    status: 'SENS-FAIL',
    failureClass: 'SENS-FAIL',
    exitCode,
    reason,
  });
  if (ending.stoppedBy === 'cancellation') return broken(CANCELLED);
  if (ending.stoppedBy === 'timeout') {
    return broken(`it timed out after ${plural(sensor.timeoutSeconds, 'second')}`);
  }
  if (ending.code === 0) return { status: 'PASS', failureClass: null, exitCode: 0 };

  // Mocha and its like exit with the number of failures, which may look like a signal.
  const isCount = [told.failures, failedTests.length, diagnostics.length].includes(ending.code);
  const signal = isCount ? undefined : signalOf(ending.code);
  if (signal !== undefined) return broken(`it was ended by ${signal}`);
  const missing = failedTests.length > 0 ? undefined : missingProgram(ending);
  if (missing !== undefined) return broken(missing.reason, missing.ownCommand ? -1 : ending.code);

  return {
    status: 'RESULT-FAIL',
    failureClass: failureClassOf(sensor.kind),
    exitCode: ending.code,
  };
}

export function failureClassOf(kind: SensorKind | undefined): FailureClass {
  return kind ? CLASS_BY_KIND[kind] : 'SPEC-MISMATCH';
}

function signalOf(exitCode: number): string | undefined {
  const name = Object.entries(constants.signals).find(([, n]) => n === exitCode - 128)?.[0];
  return name === undefined || HARMLESS_SIGNAL.test(name) ? undefined : name;
}

/** The exit code alone proves nothing, since a program may exit with any; a shell has to say so. */
function missingProgram(ending: Ending): { reason: string; ownCommand: boolean } | undefined {
  const output = stripVTControlCharacters(ending.lastOutput);
  if (ending.code === 126 || ending.code === 127) {
    const line = output.split('\n').findLast((text) => SHELL_COMPLAINT.test(text)) ?? '';
    const program = SHELL_COMPLAINT.exec(line)?.[1]?.replace(/^['‘]|['’]$/g, '');
    if (program === undefined) return undefined;
    const fault = ending.code === 127 ? 'was not found' : 'is not executable';
    return { reason: `${code(program)} ${fault}`, ownCommand: line.startsWith(`${ending.shell}:`) };
  }

  // PowerShell and cmd.exe have no exit code for it.
  const ownCommand = /(pwsh|powershell|cmd)(\.exe)?$/i.test(ending.shell);
  if (!ownCommand && process.platform !== 'win32') return undefined;
  const program = WINDOWS_COMPLAINT.exec(output)?.[1];
  return program === undefined
    ? undefined
    : { reason: `${code(program)} was not found`, ownCommand };
}
