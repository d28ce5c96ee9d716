import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { blockedBy, withKey } from '../athena/findings.js';
import { decide } from '../athena/verdict.js';
import { writeText } from '../host/files.js';
import type { Redactor } from '../host/secrets.js';
import { InputError, messageOf } from '../model/input-error.js';
import type { Mode, Result } from '../model/result.js';
import { auditReport } from '../report/audit-report.js';
import { resultJson } from '../report/json.js';
import { verifyReport } from '../report/verify-report.js';
import type { Request } from './request.js';
import { workingFolder } from './workspace.js';

export const DEFAULT_OUT_DIR = '.pantheon/reports';

const COMMANDS: Record<Mode, (request: Request) => Promise<Result>> = {
  gate: async (request) => (await import('./gate.js')).gate(request),
  audit: async (request) => (await import('./audit.js')).audit(request),
  verify: async (request) => (await import('./verify.js')).verify(request),
  judge: async (request) => (await import('./judge.js')).judge(request),
  publish: async (request) => (await import('./publish.js')).publish(request),
};

/** Runs a command and saves its reports. Whatever goes wrong, the answer is a Result. */
export async function execute(request: Request): Promise<Result> {
  const failure = (error: unknown): Result =>
    failedResult(error, request.mode, request.github?.event.head);
  try {
    workingFolder(request);
    if (request.outDir === join(request.cwd, DEFAULT_OUT_DIR))
      writeText(join(request.outDir, '.gitignore'), '*\n');
    const result = redacted(await COMMANDS[request.mode](request).catch(failure), request.redactor);
    save(result, request.outDir);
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
    findings: [withKey(blockedBy(cause))],
    auditOwed: mode === 'audit' || mode === 'gate',
    verified: mode !== 'audit',
  });
}

/** Logs are redacted as they stream; this covers what plans, configs and git contribute. */
function redacted(result: Result, redactor: Redactor): Result {
  const hide = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value), (_, part: unknown) =>
      typeof part === 'string' ? redactor.text(part) : part,
    ) as T;
  const { audits, plans, findings, notes } = result;
  return {
    ...result,
    ...hide({ audits, plans, findings, notes }),
    sensors: result.sensors.map((sensor) => ({
      ...sensor,
      ...hide({ command: sensor.command, reason: sensor.reason }),
    })),
  };
}

function save(result: Result, outDir: string): void {
  writeText(join(outDir, 'result.json'), resultJson(result));

  // A gate run also replaces an earlier run's report that would otherwise pass for its own.
  const isDue = (name: string, verdict: string): boolean =>
    verdict !== 'SKIPPED' || (result.mode === 'gate' && existsSync(join(outDir, name)));
  if (isDue('AUDIT.md', result.auditVerdict))
    writeText(join(outDir, 'AUDIT.md'), auditReport(result));
  if (result.mode !== 'judge' && isDue('VERIFY-REPORT.md', result.verifyVerdict)) {
    writeText(join(outDir, 'VERIFY-REPORT.md'), verifyReport(result));
  }
}
