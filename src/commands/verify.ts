import { blockedByStatus, isEscalated } from '../athena/audit/status.js';
import { judgeRuns, noSensors } from '../athena/runs/judge.js';
import { gatherFacts } from '../facts/gather.js';
import type { Result } from '../model/result.js';
import { mayBeStale, type SelectedPlan } from '../model/selected-plan.js';
import { conclude } from './conclude.js';
import type { Request } from './request.js';
import { runChecks } from './run-checks.js';

export async function verify(request: Request): Promise<Result> {
  const facts = await gatherFacts(request);
  if (!request.needs && !facts.config.sensors.some(({ enabled }) => enabled)) {
    return conclude(request, facts, { findings: [noSensors(facts.configFile)], verified: true });
  }

  const withhold = ({ plan }: SelectedPlan): string | undefined =>
    isEscalated(plan) ? 'the plan is ESCALATED' : undefined;
  // With no audit to carry it, an escalation counts against the verification.
  const escalations = facts.plans.filter(withhold).flatMap((selected) => {
    const blocked = blockedByStatus(selected.plan, true);
    return blocked ? [mayBeStale(selected) ? blocked : { ...blocked, plan: undefined }] : [];
  });
  const { verifications, ...runs } = await runChecks(request, facts, withhold);
  const findings = [...escalations, ...runs.findings, ...judgeRuns(runs)];
  return conclude(request, facts, { ...runs, findings, verified: true });
}
