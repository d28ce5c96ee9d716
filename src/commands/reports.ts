import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { removeFile, writeText } from '../host/files.js';
import type { Mode, Result } from '../model/result.js';
import { auditReport } from '../report/audit-report.js';
import { AUDIT, RESULT, VERIFY_REPORT } from '../report/file-names.js';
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
  const isOwnFolder = outDir === join(cwd, DEFAULT_OUT_DIR);
  if (isOwnFolder) writeText(join(outDir, '.gitignore'), '*\n');
  if (isOwnFolder && REPLACED[mode].includes(VERIFY_REPORT)) {
    rmSync(join(outDir, 'logs'), { recursive: true, force: true });
  }
  for (const name of REPLACED[mode]) {
    if (isOwnFolder || name === RESULT) removeFile(join(outDir, name));
  }
}

export function saveReports(result: Result, outDir: string): void {
  writeText(join(outDir, RESULT), resultJson(result));
  if (result.auditVerdict !== 'SKIPPED') writeText(join(outDir, AUDIT), auditReport(result));
  if (result.verifyVerdict !== 'SKIPPED' && result.mode !== 'judge') {
    writeText(join(outDir, VERIFY_REPORT), verifyReport(result));
  }
}
