import { isOnTheDiff } from '../athena/rules.js';
import { blocks, countOf, type Finding } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { SensorStatus } from '../model/sensor.js';
import { statementLine } from '../model/statements.js';
import type { Trial, TrialKind } from '../model/trial.js';
import { code, plural } from '../model/words.js';

const STATUS_ICONS: Record<SensorStatus, string> = {
  PASS: '✅',
  'RESULT-FAIL': '❌',
  'SENS-FAIL': '⛔',
  SKIP: '⏭️',
};

export function statusLabel(status: SensorStatus): string {
  return `${STATUS_ICONS[status]} ${status}`;
}

const TRIAL_LABELS: Record<TrialKind, string> = {
  'old-tests': 'old tests on the new code',
  control: 'the base alone',
  'new-tests': 'new tests on the old code',
  discovery: 'test files spoilt',
  reversal: 'an edit taken back',
};

export function trialLabel({ kind }: Trial): string {
  return Object.hasOwn(TRIAL_LABELS, kind) ? TRIAL_LABELS[kind as TrialKind] : kind;
}

export function trialOutcome({ outcome, tests }: Trial): string {
  return outcome === 'failed' && tests.length > 0
    ? `failed in ${plural(tests.length, 'test')}`
    : outcome;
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

/** How a person has answered the finding. */
export function answerLabel({ waiver, intent }: Finding): string | undefined {
  if (waiver) return `Waived by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : '.'}`;
  return intent && `The author states that this is intended: ${intent.reason}`;
}

/** What follows a finding's message: the answer to it, or else what to do. */
export function nextStep(finding: Finding): string {
  const offer = ` If it is intended, add ${code(statementLine('intended', finding.key))} to the pull request's description or to a commit message.`;
  return answerLabel(finding) ?? finding.action + (finding.acceptsIntent ? offer : '');
}

/** The findings that a person is asked to look at now. */
export function toReview({ needsReview, findings }: Result): Finding[] {
  return needsReview ? findings.filter(({ review }) => review) : [];
}

export function outcomeOf({
  verdict,
  needsReview,
}: Pick<Result, 'verdict' | 'needsReview'>): string {
  return verdict === 'PASS' && needsReview ? 'PASS, needs review' : verdict;
}

export function approvalLabel(approvedBefore: boolean): string {
  return approvedBefore
    ? 'The plan was approved before this change.'
    : 'The plan arrives with this change, or the base does not mark it as approved.';
}

/** The blocking findings on the diff that belong to no plan. */
function changeFaults({ findings }: Pick<Result, 'findings'>): Finding[] {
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
  sensors,
}: Result): { subject: string; verdict: string }[] {
  const faults = findings.filter(
    (finding) =>
      blocks(finding) && finding.plan === undefined && finding.rule !== 'review-required',
  );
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
    ...(mode === 'inspect' && faults.length === 0 ? [{ subject: 'change', verdict: 'PASS' }] : []),
    ...(mode === 'audit' || (mode === 'inspect' && sensors.length === 0)
      ? []
      : [{ subject: 'checks', verdict: checks }]),
  ];
}
