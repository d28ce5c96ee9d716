import { blocks, type FindingDraft } from '../../model/finding.js';
import type { Noted } from '../../model/noted.js';
import { listOf, plural } from '../../model/words.js';
import type { WeighedFinding } from './weigh.js';

/** Whether these findings make a pass that needs review. */
export function awaitsPerson(findings: readonly WeighedFinding[]): boolean {
  return !findings.some(blocks) && findings.some(({ review }) => review);
}

/** What `review.required` makes of such a pass, given who has approved the head. */
export function requiredReview(
  findings: readonly WeighedFinding[],
  approvers: readonly string[],
): Noted<FindingDraft[]> {
  if (approvers.length > 0) {
    return {
      value: [],
      notes: [`${listOf(approvers)} approved this commit, as \`review.required\` asks.`],
    };
  }
  const doubts = findings.filter(({ review }) => review).length;
  const finding: FindingDraft = {
    rule: 'review-required',
    severity: 'MAJOR',
    subject: 'review',
    message: `${plural(doubts, 'finding needs', 'findings need')} review, and \`review.required\` is set.`,
    action:
      'Ask someone with write access, other than the author, to approve this commit. Then run the gate again.',
  };
  return { value: [finding], notes: [] };
}
