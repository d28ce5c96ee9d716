import { AUDIT, RESULT } from './file-names.js';
import { partsOf } from './verify-report-parts.js';

const RESULT_START = /^\s*\{\s*"version":\s*\d+,\s*"verdict":\s*"(?:PASS|FAIL)"/;
/** People and agents write reports in the same layout, but do not date them to the millisecond. */
const AUDIT_HEADER = /^- \*\*Auditor:\*\* Athena\n- \*\*Date:\*\* \S+:\d\d\.\d{3}Z$/m;
const FOREIGN_HEADING = /^#+ (?!(?:AUDIT REPORT|Checklist|Task Graph|Findings Summary|Verdict)$)/m;
const VERIFY_HEADER = /^- \*\*Triggered by:\*\* `pantheon-gate \w+`$/m;

/** Whether the gate wrote the report, in this release or an earlier one, and nobody added to it. */
export function isOwnReport(name: string, text: string): boolean {
  if (text.trim() === '') return true;
  if (name === RESULT) return RESULT_START.test(text);
  if (name === AUDIT) return AUDIT_HEADER.test(text) && !FOREIGN_HEADING.test(text);
  return VERIFY_HEADER.test(text) && partsOf(text).rest === '';
}
