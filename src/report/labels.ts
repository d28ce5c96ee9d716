import { isOnTheDiff } from '../athena/rules.js';
import { blocks, countOf, type Finding } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { SensorStatus } from '../model/sensor.js';

const STATUS_ICONS: Record<SensorStatus, string> = {
  PASS: '✅',
  'RESULT-FAIL': '❌',
  'SENS-FAIL': '⛔',
  SKIP: '⏭️',
};

export function statusLabel(status: SensorStatus): string {
  return `${STATUS_ICONS[status]} ${status}`;
}

export interface Place {
  path?: string;
  line?: number | null;
  column?: number | null;
}

/** "path:line:column", as far as they are known. */
export function placeOf({ path, line, column }: Place): string {
  return [path, line, line && column].filter(Boolean).join(':');
}

export function duration(milliseconds: number): string {
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** The specification's closing count. */
export function tally(findings: readonly Finding[]): string {
  return `${countOf(findings, 'BLOCKER')} BLOCKER finding(s), ${countOf(findings, 'MAJOR')} MAJOR finding(s).`;
}

export function waiverLabel({ waiver }: Finding): string | undefined {
  return waiver && `Waived by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : '.'}`;
}

export function approvalLabel(approvedBefore: boolean): string {
  return approvedBefore
    ? 'The plan was approved before this change.'
    : 'The plan arrives with this change, or the base does not mark it as approved.';
}

/** The blocking findings on the diff that belong to no plan. */
export function changeFaults({ findings }: Pick<Result, 'findings'>): Finding[] {
  return findings.filter(
    (finding) => blocks(finding) && finding.plan === undefined && isOnTheDiff(finding.rule),
  );
}

/** The verdicts as people read them: a fault in the diff is no failure of the checks. */
export function verdictsOf({
  auditVerdict,
  verifyVerdict,
  audits,
  findings,
  mode,
}: Result): { subject: string; verdict: string }[] {
  const faults = findings.filter((finding) => blocks(finding) && finding.plan === undefined);
  const inChange = changeFaults({ findings });
  const checks =
    verifyVerdict === 'FAIL' && inChange.length === faults.length ? 'PASS' : verifyVerdict;
  return [
    ...(auditVerdict === 'SKIPPED'
      ? []
      : [
          { subject: audits.length > 1 ? `${audits.length} plans` : 'plan', verdict: auditVerdict },
        ]),
    ...(inChange.length > 0 ? [{ subject: 'change', verdict: 'FAIL' }] : []),
    ...(mode === 'audit' ? [] : [{ subject: 'checks', verdict: checks }]),
  ];
}
