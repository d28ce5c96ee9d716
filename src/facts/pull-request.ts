import { approvalsIn, counts, refusals, waiversIn } from '../athena/verdict/remarks.js';
import type { GitHub } from '../github/github.js';
import { readComments, readReviews } from '../github/reviews.js';
import { messageOf } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import { once } from '../model/once.js';
import type { PullRequest, Remark } from '../model/pull-request.js';
import type { Tried, Waiver } from '../model/waiver.js';
import { isGateComment } from '../report/comment.js';

/** What GitHub knows of the change. Each question costs a call, so it is put once, and late. */
export interface PullRequestFacts {
  /** The event's pull request, or the queued one. */
  own?: PullRequest;
  /** Like `own`, and on a push, the one that was pushed to or has just been merged. */
  reviewed(): Promise<PullRequest | undefined>;
  /** The description of that one as it stands now, or failing that, as the event had it. */
  description(): Promise<string>;
  /** Those that count. */
  waivers(allowAuthor: boolean): Promise<Noted<Waiver[]>>;
  /** All that was meant as one: in a review, a comment, or the author's `messages`. */
  triedWaivers(allowAuthor: boolean, messages?: readonly string[]): Promise<Tried<Waiver>[]>;
  /** Those with write access, other than the author, who have approved its head; else why none has. */
  approvers(): Promise<Noted<string[]>>;
}

export async function gatherPullRequest(github?: GitHub): Promise<Noted<PullRequestFacts>> {
  const current = once(() => currentPullRequest(github));
  const { pullRequest: told, isRerun } = github?.event ?? {};
  const { value: own, notes } = told && !isRerun ? { value: told, notes: [] } : await current();
  const reviewed = once(async () =>
    github?.event.base?.kind === 'push'
      ? github.findPushedPullRequest().catch(() => undefined)
      : own,
  );
  const description = async (): Promise<string> =>
    ((await current()).value ?? (await reviewed()))?.body ?? '';
  const reviews = once(async () => reviewsOf(await reviewed(), github));
  const allRemarks = once(async (): Promise<Remark[]> => [
    ...(await reviews()).value,
    ...(await commentsOf(await reviewed(), github)),
  ]);

  const waivers = async (allowAuthor: boolean): Promise<Noted<Waiver[]>> => {
    const [pullRequest, { value, notes }] = [await reviewed(), await reviews()];
    const tried = pullRequest ? waiversIn(value, pullRequest, allowAuthor) : [];
    return { value: tried.filter(counts), notes };
  };
  const triedWaivers = async (
    allowAuthor: boolean,
    messages: readonly string[] = [],
  ): Promise<Tried<Waiver>[]> => {
    const pullRequest = await reviewed();
    if (!pullRequest) return [];
    const place = 'the description or a commit message';
    const own = messages.map((body): Remark => ({ by: pullRequest.author, body, place }));
    return waiversIn([...(await allRemarks()), ...own], pullRequest, allowAuthor);
  };
  const approvers = async (): Promise<Noted<string[]>> => {
    const [pullRequest, { value, notes }] = [await reviewed(), await reviews()];
    if (!pullRequest) return { value: [], notes };
    const approvals = approvalsIn(value, pullRequest).filter(counts);
    const refused = approvals.length > 0 ? [] : approvalsIn(await allRemarks(), pullRequest);
    return { value: approvals.map(({ by }) => by), notes: [...notes, ...refusals(refused)] };
  };
  return { value: { own, reviewed, description, waivers, triedWaivers, approvers }, notes };
}

async function currentPullRequest(github?: GitHub): Promise<Noted<PullRequest | undefined>> {
  const { pullRequest, queued = pullRequest?.number } = github?.event ?? {};
  if (!github || queued === undefined) return { value: undefined, notes: [] };
  try {
    const current = await github.readPullRequest(queued);
    return { value: pullRequest ? { ...pullRequest, body: current.body } : current, notes: [] };
  } catch (error) {
    const note = `The pull request could not be read (${messageOf(error)}); that takes \`pull-requests: read\`.`;
    return { value: pullRequest, notes: pullRequest ? [] : [note] };
  }
}

async function reviewsOf(pullRequest?: PullRequest, github?: GitHub): Promise<Noted<Remark[]>> {
  if (!github || !pullRequest) return { value: [], notes: [] };
  try {
    return { value: await readReviews(github.api, pullRequest.number), notes: [] };
  } catch (error) {
    const note = `The reviews could not be read (${messageOf(error)}), so no waiver or approval applies.`;
    return { value: [], notes: [note] };
  }
}

/** They change no verdict, so failing to read them is not worth a note. */
async function commentsOf(pullRequest?: PullRequest, github?: GitHub): Promise<Remark[]> {
  if (!github || !pullRequest) return [];
  const comments = await readComments(github.api, pullRequest.number).catch(() => []);
  return comments.filter(({ body }) => !isGateComment(body));
}
