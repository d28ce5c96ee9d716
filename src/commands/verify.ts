import { noSensors } from '../athena/runs/judge.js';
import { blockedByStatus, isEscalated } from '../athena/audit/status.js';
import type { Result } from '../model/result.js';
import { mayBeStale, type SelectedPlan } from '../model/selected-plan.js';
import { conclude, openInquiry, weigh } from './conclude.js';
import type { Request } from './request.js';
import { verifyPlans } from '../athena/runs/schedule.js';

export async function verify(request: Request): Promise<Result> {
  const inquiry = await openInquiry(request);
  const { config, path, exists } = inquiry.loaded;
  if (!config.sensors.some(({ enabled }) => enabled)) {
    return conclude(inquiry, {
      findings: await weigh([noSensors(path, exists)], inquiry),
      verified: true,
    });
  }

  const withhold = ({ plan }: SelectedPlan): string | undefined =>
    isEscalated(plan) ? 'the plan is ESCALATED' : undefined;
  // With no audit to carry it, an escalation counts against the verification.
  const escalations = inquiry.plans.filter(withhold).flatMap((selected) => {
    const blocked = blockedByStatus(selected.plan, true);
    return blocked ? [mayBeStale(selected) ? blocked : { ...blocked, plan: undefined }] : [];
  });
  const verification = await verifyPlans({ ...inquiry, config, withhold });
  const findings = await weigh([...escalations, ...verification.findings], inquiry);
  return conclude(inquiry, { ...verification, findings, verified: true });
}
