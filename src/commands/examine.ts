import { auditPlans, type Audited } from '../athena/audit/audit-plans.js';
import type { Examination } from '../athena/changes/change-rule.js';
import { examinationOf, inspectChange } from '../athena/changes/inspect.js';
import { gatherChange } from '../facts/gather-change.js';
import type { Facts } from '../facts/gather.js';

/** Audits the plans and inspects the change. None of the project's code runs. */
export async function examine(
  facts: Facts,
): Promise<Audited & { notes: string[]; change?: Examination }> {
  const { value, notes } = await gatherChange(facts);
  const change = value && examinationOf(value);
  const { audits, findings } = auditPlans(facts, { reaudit: true });
  return {
    audits,
    findings: [...findings, ...(change ? inspectChange(change) : [])],
    notes,
    change,
  };
}
