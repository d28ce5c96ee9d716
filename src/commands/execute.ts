import { decide } from '../athena/verdict/verdict.js';
import { weigh } from '../athena/verdict/weigh.js';
import type { Redactor } from '../host/secrets/redactor.js';
import { blockedBy } from '../model/finding.js';
import { InputError, messageOf } from '../model/input-error.js';
import type { Mode, Result } from '../model/result.js';
import { audit } from './audit.js';
import { gate } from './gate.js';
import { inspect } from './inspect.js';
import { judge } from './judge.js';
import { publish } from './publish.js';
import { prepareReports, saveReports } from './reports.js';
import type { Request } from './request.js';
import { workingFolder } from '../facts/workspace.js';
import { verify } from './verify.js';

const COMMANDS: Record<Mode, (request: Request) => Result | Promise<Result>> = {
  gate,
  inspect,
  audit,
  verify,
  judge,
  publish,
};

/** Runs a command and saves its reports. Whatever goes wrong, the answer is a Result. */
export async function execute(request: Request): Promise<Result> {
  const failure = (error: unknown): Result => failedResult(error, request.mode, request.ci?.head);
  try {
    workingFolder(request.cwd);
    prepareReports(request);
    const result = redacted(
      await Promise.resolve(request).then(COMMANDS[request.mode]).catch(failure),
      request.redactor,
    );
    saveReports(result, request.outDir);
    return result;
  } catch (error) {
    return redacted(failure(error), request.redactor);
  }
}

export function failedResult(error: unknown, mode: Mode, head?: string): Result {
  const cause =
    error instanceof InputError
      ? error
      : new InputError(`The gate stopped on an unexpected error: ${messageOf(error)}`, {
          fix: 'Run it again. If the error stays, report it to the maintainers of Pantheon Gate.',
        });
  return decide({
    mode,
    createdAt: new Date().toISOString(),
    commits: { head },
    findings: weigh([blockedBy(cause)]),
    auditOwed: mode === 'audit' || mode === 'gate',
    verified: mode !== 'audit' && mode !== 'inspect',
  });
}

/** Only the logs of this run's own sensors have been redacted already, as they streamed. */
function redacted(result: Result, redactor: Redactor): Result {
  if (result.mode === 'judge' || result.mode === 'publish') return redactor.value(result);
  const { audits, plans, trials, findings, notes } = result;
  return {
    ...result,
    ...redactor.value({ audits, plans, trials, findings, notes }),
    sensors: result.sensors.map((sensor) => ({
      ...sensor,
      ...redactor.value({ command: sensor.command, reason: sensor.reason }),
    })),
  };
}
