import { blocks, type FindingDraft } from '../../model/finding.js';
import type { SelectedPlan } from '../../model/selected-plan.js';
import { isOnTheDiff } from '../rules.js';

/** Why these findings keep a plan's commands from running, if they do. */
export function objectionTo(
  { plan }: SelectedPlan,
  findings: readonly FindingDraft[],
): string | undefined {
  const objections = findings.filter((finding) => finding.plan === plan.path && blocks(finding));
  if (objections.length === 0) return undefined;
  return objections.every(({ rule }) => isOnTheDiff(rule))
    ? 'the change does not keep to the plan'
    : 'the plan did not pass its audit';
}
