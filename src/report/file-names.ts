export const RESULT = 'result.json';
export const AUDIT = 'AUDIT.md';
export const VERIFY_REPORT = 'VERIFY-REPORT.md';

/** Tests whether a path, from the report folder, is one that the gate writes. */
export function isReport(path: string): boolean {
  return [RESULT, AUDIT, VERIFY_REPORT].includes(path) || /^logs\/[^/]+$/.test(path);
}
