import { auditPlans, type Audited } from '../athena/audit/audit-plans.js';
import { inspectChange } from '../athena/changes/inspect.js';
import { gatherChange } from '../facts/gather-change.js';
import type { Facts } from '../facts/gather.js';

/** Audits the plans and inspects the change. None of the project's code runs. */
export async function examine(facts: Facts): Promise<Audited & { notes: string[] }> {
  const { value: change, notes } = await gatherChange(facts);
  const { audits, findings } = auditPlans(facts, { reaudit: true });
  return { audits, findings: [...findings, ...inspectChange(change)], notes };
}
