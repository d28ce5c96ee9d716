// Which waivers and approvals count, and why the others do not.
import type { PullRequest, Remark } from '../../model/pull-request.js';
import { statementsIn } from '../../model/statements.js';
import type { Tried, Waiver } from '../../model/waiver.js';
import { code, quote } from '../../model/words.js';

const MOST_ANSWERS = 10;
const DECISIONS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
const APPROVING_WORDS = /^[ \t*]*(?:pantheon: +|I +|\/)?(?:LGTM|approved?)(?:[ *]*$|[.!,:])/im;

export function waiversIn(
  remarks: readonly Remark[],
  pullRequest: PullRequest,
  allowAuthor: boolean,
): Tried<Waiver>[] {
  return remarks.flatMap((remark) => {
    const { by, body, place, commit = '' } = remark;
    return statementsIn(body, 'waive').map((statement) => ({
      ...statement,
      by,
      commit,
      flaws: [
        place !== 'a review' && `it is in ${place}, and belongs in the summary of a review`,
        ...flawsOf(remark, allowAuthor ? undefined : pullRequest),
        !statement.reason && 'it gives no reason after the key',
      ].filter((flaw) => flaw !== false),
    }));
  });
}

/** One for each person who has approved, or has said so in words. */
export function approvalsIn(
  remarks: readonly Remark[],
  pullRequest: PullRequest,
): Tried<{ by: string }>[] {
  const inWords = remarks.filter(({ body }) => APPROVING_WORDS.test(body));
  const decisions = remarks.filter(({ state = '' }) => DECISIONS.includes(state));
  const lastWords = new Map([...inWords, ...decisions].map((remark) => [remark.by, remark]));
  const hasApproved = ({ by }: Remark): boolean =>
    decisions.some((other) => other.by === by && other.state === 'APPROVED');

  return [...lastWords.values()]
    .filter((remark) => remark.state !== 'CHANGES_REQUESTED' || hasApproved(remark))
    .map((remark) => {
      const { by, state = '', commit = '' } = remark;
      const flaws = [
        !DECISIONS.includes(state) && 'it is only in words, and takes a review with Approve chosen',
        ...flawsOf(remark, pullRequest),
        state === 'CHANGES_REQUESTED' && 'they have since asked for changes',
        state === 'APPROVED' &&
          commit !== pullRequest.head &&
          `it is of ${code(commit.slice(0, 7))}, and each push needs a new one`,
      ];
      return { by, flaws: flaws.filter((flaw) => flaw !== false) };
    });
}

function flawsOf({ by, state, mayWrite }: Remark, own?: PullRequest): (string | false)[] {
  return [
    by.toLowerCase() === own?.author.toLowerCase() &&
      'they are the author, and it takes someone else',
    mayWrite === false && 'they have no write access',
    state === 'DISMISSED' && 'their review was dismissed',
  ];
}

export function counts({ flaws }: Tried<unknown>): boolean {
  return flaws.length === 0;
}

/** Never worded as a statement, which a review that copies the answer would then make. */
export function refusals(tried: readonly Tried<{ by: string; key?: string }>[]): string[] {
  const answers = tried
    .filter((each) => !counts(each))
    .map(({ by, key, flaws }) => {
      const what = key === undefined ? 'approval' : `waiver of ${quote(key, 80)}`;
      return `The ${what} by ${by} does not count: ${flaws.join('; ')}.`;
    });
  return [...new Set(answers)].slice(0, MOST_ANSWERS);
}
