import { auditPlans } from '../athena/audit/audit-plans.js';
import { gatherFacts } from '../facts/gather.js';
import { InputError } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import { conclude } from './conclude.js';
import type { Request } from './request.js';

export async function audit(request: Request): Promise<Result> {
  const facts = await gatherFacts(request);
  if (facts.plans.length + facts.bystanders.length === 0) {
    const why = facts.base
      ? `the change since ${facts.base.label} is tied to none`
      : 'the usual places hold no unfinished one';
    throw new InputError(`[ATHENA-BLOCKED] There is no plan to audit: ${why}.`, {
      fix: 'Name one, as in `pantheon-gate audit phases/01-setup/PLAN.md`.',
    });
  }
  return conclude(request, facts, { ...auditPlans(facts, request), verified: false });
}
