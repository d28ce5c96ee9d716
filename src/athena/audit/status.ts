import type { FindingDraft } from '../../model/finding.js';
import { claimsApproval, type Plan } from '../../model/plan.js';
import { code } from '../../model/words.js';

/**
 * The finding that stops an audit before it starts, if the plan's status calls for one.
 * With `reaudit`, a plan that says it is approved is audited all the same: saying so proves nothing.
 */
export function blockedByStatus(plan: Plan, reaudit: boolean): FindingDraft | undefined {
  const { status } = plan;
  if (!plan.traits.contract || !status || status.value === 'PENDING_AUDIT') return undefined;
  if (reaudit && claimsApproval(plan)) return undefined;
  return {
    rule: 'blocked',
    severity: 'BLOCKER',
    plan: plan.path,
    path: plan.path,
    line: status.line,
    message: `[ATHENA-BLOCKED] The plan's status is ${code(status.value)}, not \`PENDING_AUDIT\`.`,
    action: nextStep(plan),
  };
}

export function isEscalated(plan: Plan): boolean {
  return plan.traits.contract && plan.status?.value === 'ESCALATED';
}

function nextStep(plan: Plan): string {
  if (claimsApproval(plan)) {
    return 'Pass `--reaudit` (in the Action, `reaudit: true`) to audit it afresh.';
  }
  if (isEscalated(plan)) {
    return 'A person must resolve the escalation, then set the status to `PENDING_AUDIT`; `--reaudit` does not lift it.';
  }
  return 'Set the status to `PENDING_AUDIT` when the plan is ready; `--reaudit` only takes up approved and finished plans.';
}
