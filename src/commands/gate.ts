import { withKey } from '../athena/verdict/findings.js';
import { noSensors } from '../athena/runs/judge.js';
import { blocks } from '../model/finding.js';
import type { Result } from '../model/result.js';
import { CHANGE_RULES } from '../model/rule.js';
import { mayBeStale, type SelectedPlan } from '../model/selected-plan.js';
import { auditPlans } from '../athena/audit/audit-plans.js';
import { checkChange } from '../facts/gather-change.js';
import { conclude, openInquiry, weigh } from './conclude.js';
import type { Request } from './request.js';
import { verifyPlans } from '../athena/runs/schedule.js';

export async function gate(request: Request): Promise<Result> {
  const inquiry = await openInquiry(request);
  const { workspace, loaded, plans } = inquiry;
  const { config } = loaded;

  const audited = await auditPlans(plans, workspace, config, true);
  const checked = await checkChange(inquiry);
  const findings = await weigh([...audited.findings, ...checked.findings], inquiry);

  // A team may adopt the gate for its plans alone; a config with no sensor is a mistake.
  const hasSensors = config.sensors.some(({ enabled }) => enabled);
  if (!hasSensors && (loaded.exists || plans.length === 0)) {
    const blocked = withKey(noSensors(loaded.path, loaded.exists));
    return conclude(inquiry, {
      audits: audited.audits,
      findings: [...findings, blocked],
      notes: checked.notes,
      verified: true,
    });
  }

  // A stale plan's findings do not block the merge, yet they still keep its commands from running.
  const withhold = (selected: SelectedPlan): string | undefined => {
    const against = mayBeStale(selected) ? audited.findings : findings;
    const objections = against.filter(
      (finding) => finding.plan === selected.plan.path && blocks(finding),
    );
    if (objections.length === 0) return undefined;
    const isInDiff = objections.every(({ rule }) => CHANGE_RULES.some((name) => name === rule));
    return isInDiff ? 'the change does not keep to the plan' : 'the plan did not pass its audit';
  };
  const verification = await verifyPlans({ ...inquiry, config, withhold });
  return conclude(inquiry, {
    ...verification,
    audits: audited.audits,
    findings: [...findings, ...verification.findings.map(withKey)],
    notes: hasSensors
      ? checked.notes
      : [
          ...checked.notes,
          'No checks are configured. `pantheon-gate init` writes a config with those that it finds.',
        ],
    verified: verification.sensors.length > 0,
  });
}
