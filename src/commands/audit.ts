import { InputError } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import { auditPlans } from '../athena/audit/audit-plans.js';
import { conclude, openInquiry, weigh } from './conclude.js';
import type { Request } from './request.js';

export async function audit(request: Request): Promise<Result> {
  const inquiry = await openInquiry(request);
  const { workspace, loaded, plans } = inquiry;
  if (plans.length === 0) {
    const why = workspace.base
      ? `the change since ${workspace.base.label} is tied to none`
      : 'the usual places hold no unfinished one';
    throw new InputError(`[ATHENA-BLOCKED] There is no plan to audit: ${why}.`, {
      fix: 'Name one, as in `pantheon-gate audit phases/01-setup/PLAN.md`.',
    });
  }
  const { audits, findings } = await auditPlans(plans, workspace, loaded.config, request.reaudit);
  return conclude(inquiry, { audits, findings: await weigh(findings, inquiry), verified: false });
}
