export const RESULT = 'result.json';
export const AUDIT = 'AUDIT.md';
export const VERIFY_REPORT = 'VERIFY-REPORT.md';

const RAW_LOG = /^logs\/(?:trial-)?\d{2,}-[\w-]+(?:\.attempt-\d+)?\.std(?:out|err)\.log$/;

/** Tests whether a path, from the report folder, is one that the gate writes. */
export function isReport(path: string): boolean {
  return [RESULT, AUDIT, VERIFY_REPORT].includes(path) || isRawLog(path);
}

export function isRawLog(path: string): boolean {
  return RAW_LOG.test(path);
}
