import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, readStart, readText, relativePath, removeFile, writeText } from '../host/files.js';
import { orNothing } from '../host/or-nothing.js';
import { InputError } from '../model/input-error.js';
import type { Mode, Result } from '../model/result.js';
import { code, listOf } from '../model/words.js';
import { auditReport } from '../report/audit-report.js';
import { isOwnReport } from '../report/authorship.js';
import { AUDIT, isRawLog, RESULT, VERIFY_REPORT } from '../report/file-names.js';
import { resultJson } from '../report/json.js';
import { verifyReport } from '../report/verify-report.js';
import type { Request } from './request.js';

export const DEFAULT_OUT_DIR = '.pantheon/reports';

// `judge` and `publish` may be reading these very files.
const REPLACED: Record<Mode, string[]> = {
  gate: [RESULT, AUDIT, VERIFY_REPORT],
  inspect: [RESULT, AUDIT],
  audit: [RESULT, AUDIT],
  verify: [RESULT, VERIFY_REPORT],
  judge: [],
  publish: [],
};

/** Earlier reports go first: a killed run must leave no old PASS, and a formatter would trip on them. */
export function prepareReports({ mode, cwd, outDir }: Request): void {
  const isOwnFolder =
    outDir === join(cwd, DEFAULT_OUT_DIR) && !orNothing(() => lstatSync(outDir).isSymbolicLink());
  const ignore = join(outDir, '.gitignore');
  if (isOwnFolder && !isFile(ignore)) writeText(ignore, '*\n');

  const foreign = REPLACED[mode].filter((name) => isForeign(outDir, name));
  const stale = REPLACED[mode].filter((name) => isOwnFolder || name === RESULT);
  const logs = REPLACED[mode].includes(VERIFY_REPORT) ? logsIn(outDir) : [];
  for (const path of [...stale.filter((name) => !foreign.includes(name)), ...logs]) {
    removeFile(join(outDir, path));
  }
  // Whether there will be an audit to write is not known yet.
  if (foreign.some((name) => name !== AUDIT)) throw refusal(outDir, foreign);
}

export function saveReports(result: Result, outDir: string): void {
  const { mode, auditVerdict, verifyVerdict } = result;
  const reports = new Map<string, string | Iterable<string>>();
  if (mode !== 'judge') {
    if (auditVerdict !== 'SKIPPED') reports.set(AUDIT, auditReport(result));
    if (verifyVerdict !== 'SKIPPED') reports.set(VERIFY_REPORT, verifyReport(result));
  }
  // Last, so that a run which could not save its reports leaves no PASS.
  reports.set(RESULT, resultJson(result));

  const foreign = [...reports.keys()].filter((name) => isForeign(outDir, name));
  if (foreign.length > 0) throw refusal(outDir, foreign);
  for (const [name, text] of reports) writeText(join(outDir, name), text);
}

function logsIn(outDir: string): string[] {
  const names = orNothing(() => readdirSync(join(outDir, 'logs'))) ?? [];
  return names.map((name) => `logs/${name}`).filter(isRawLog);
}

function refusal(outDir: string, names: readonly string[]): InputError {
  const paths = names.map((name) => code(relativePath(process.cwd(), join(outDir, name))));
  return new InputError(
    `The reports would replace ${listOf(paths)}, which the gate did not write or someone added to.`,
    { fix: 'Choose another folder with `--out`, or move what is there.' },
  );
}

function isForeign(outDir: string, name: string): boolean {
  const file = join(outDir, name);
  // Its start tells whose a result is, and it may be very large.
  const read = name === RESULT ? readStart : readText;
  return isFile(file) && !orNothing(() => isOwnReport(name, read(file, name) ?? ''));
}
