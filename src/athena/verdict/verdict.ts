import type { Audit, ChecklistEntry } from '../../model/audit.js';
import { blocks, bySeverity, type Finding } from '../../model/finding.js';
import { RESULT_VERSION, type Result } from '../../model/result.js';
import { plural } from '../../model/words.js';
import type { WeighedFinding } from './weigh.js';

type Decided = 'version' | 'verdict' | 'auditVerdict' | 'verifyVerdict' | 'needsReview' | 'blocked';

/** All that a run found out, short of its verdicts. */
export interface Evidence extends Partial<Omit<Result, Decided | 'findings'>> {
  mode: Result['mode'];
  createdAt: string;
  findings: WeighedFinding[];
  /** The run set out to audit a plan, so having none is BLOCKED rather than SKIPPED. */
  auditOwed?: boolean;
  /** The run set out to judge sensors. */
  verified: boolean;
}

/** The one place where verdicts are decided: any BLOCKER or MAJOR finding fails the run. */
export function decide({
  auditOwed,
  verified,
  findings: found,
  audits: audited = [],
  ...facts
}: Evidence): Result {
  const findings = numbered(found);
  const audits = audited.map((audit) => settle(audit, findings));
  const blocking = findings.filter(blocks);
  const faults = blocking.filter(({ rule }) => rule !== 'review-required');
  const verifyVerdict = faults.some((finding) => finding.plan === undefined) ? 'FAIL' : 'PASS';
  return {
    version: RESULT_VERSION,
    verdict: blocking.length > 0 ? 'FAIL' : 'PASS',
    auditVerdict: worstVerdict(audits) ?? (auditOwed ? 'BLOCKED' : 'SKIPPED'),
    verifyVerdict: verified ? verifyVerdict : 'SKIPPED',
    needsReview: faults.length === 0 && findings.some(({ review }) => review),
    blocked: blocking.some((finding) => finding.rule === 'blocked'),
    partial: false,
    commits: {},
    expectedSensors: [],
    circuitBreaker: 3,
    plans: [],
    sensors: [],
    trials: [],
    untried: [],
    notes: [],
    changedLines: {},
    deletedFiles: [],
    ...facts,
    audits,
    findings,
  };
}

/** Orders the findings, gravest first, and gives them their ids. */
function numbered(findings: readonly WeighedFinding[]): Finding[] {
  return findings.toSorted(bySeverity).map((finding, index) => {
    const id = `F-${String(index + 1).padStart(2, '0')}`;
    return Object.assign({ id }, finding, { id });
  });
}

function worstVerdict(audits: readonly Audit[]): Audit['verdict'] | undefined {
  return (['BLOCKED', 'REJECTED', 'APPROVED'] as const).find((verdict) =>
    audits.some((audit) => audit.verdict === verdict),
  );
}

/** Brings an audit in line with its final findings, which the diff adds to and waivers soften. */
function settle(audit: Audit, findings: readonly Finding[]): Audit {
  if (audit.verdict === 'BLOCKED') return audit;
  const own = findings.filter((finding) => finding.plan === audit.plan);
  return {
    ...audit,
    verdict: own.some(blocks) ? 'REJECTED' : 'APPROVED',
    checklist: audit.checklist.map((entry) =>
      settleEntry(
        entry,
        own.filter((finding) => finding.condition === entry.condition),
      ),
    ),
  };
}

function settleEntry(entry: ChecklistEntry, findings: readonly Finding[]): ChecklistEntry {
  const [gravest] = findings;
  if (!gravest) return entry;
  if (!blocks(gravest)) {
    const softened = entry.result === 'FAIL';
    const evidence = softened
      ? `${gravest.waiver ? 'Waived' : 'Not blocking'}: ${entry.evidence}`
      : entry.evidence;
    return {
      ...entry,
      result: softened ? 'PASS' : entry.result,
      severity: gravest.severity,
      evidence,
    };
  }
  const others =
    findings.length > 1 ? ` (and ${plural(findings.length - 1, 'other finding')})` : '';
  const evidence = entry.result === 'FAIL' ? entry.evidence : `${gravest.message}${others}`;
  return { ...entry, result: 'FAIL', severity: gravest.severity, evidence };
}
