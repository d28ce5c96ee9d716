import { decide } from '../athena/verdict/verdict.js';
import { weigh } from '../athena/verdict/weigh.js';
import { blockedBy } from '../model/finding.js';
import { InputError, messageOf } from '../model/input-error.js';
import type { Mode, Result } from '../model/result.js';
import { audit } from './audit.js';
import { withoutSecrets } from './exit.js';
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
  const run = request.ci?.run;
  const signed = (result: Result): Result =>
    run ? { ...result, job: { run: run.id, attempt: run.attempt, runner: run.runner } } : result;
  try {
    workingFolder(request.cwd);
    prepareReports(request);
    const result = await withoutSecrets(request, (guarded) =>
      Promise.resolve(guarded).then(COMMANDS[request.mode]).catch(failure).then(signed),
    );
    saveReports(result, request.outDir);
    return result;
  } catch (error) {
    return request.redactor.value(failure(error));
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
