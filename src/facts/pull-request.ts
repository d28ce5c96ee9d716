import type { GitHub } from '../github/github.js';
import { readReviews, type Reviews } from '../github/reviews.js';
import { messageOf } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import { once } from '../model/once.js';
import type { PullRequest } from '../model/pull-request.js';
import type { Waiver } from '../model/waiver.js';
import { listOf } from '../model/words.js';

/** What GitHub knows of the change. Each question costs a call, so it is put once, and late. */
export interface PullRequestFacts {
  /** The event's pull request, or the queued one. */
  own?: PullRequest;
  /** Like `own`, and on a push, the one that was pushed to or has just been merged. */
  reviewed(): Promise<PullRequest | undefined>;
  /** The description of that one as it stands now, or failing that, as the event had it. */
  description(): Promise<string>;
  waivers(allowAuthor: boolean): Promise<Noted<Waiver[]>>;
  /** Those with write access, other than the author, who have approved its head. */
  approvers(): Promise<Noted<string[]>>;
}

const NO_REVIEWS: Reviews = { waivers: [], approvals: [], outsiders: [] };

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
  const opinions = once(async () => {
    const pullRequest = await reviewed();
    const isAuthor = (login: string): boolean =>
      login.toLowerCase() === pullRequest?.author.toLowerCase();
    return { ...(await reviewsOf(pullRequest, github)), isAuthor, head: pullRequest?.head };
  });

  const waivers = async (allowAuthor: boolean): Promise<Noted<Waiver[]>> => {
    const { value: reviews, notes, isAuthor } = await opinions();
    const counts = (by: string): boolean => allowAuthor || !isAuthor(by);
    const authors = reviews.waivers.map(({ by }) => by).filter((by) => !counts(by));
    const refused = [...new Set([...authors, ...reviews.outsiders])];
    const note = `Waivers by ${listOf(refused)} do not count: they take write access${allowAuthor ? '' : ", and someone other than the pull request's author"}.`;
    return {
      value: reviews.waivers.filter(({ by }) => counts(by)),
      notes: refused.length > 0 ? [note] : notes,
    };
  };
  const approvers = async (): Promise<Noted<string[]>> => {
    const { value: reviews, notes, isAuthor, head } = await opinions();
    const current = reviews.approvals.filter(({ by, commit }) => !isAuthor(by) && commit === head);
    return { value: current.map(({ by }) => by), notes };
  };
  return { value: { own, reviewed, description, waivers, approvers }, notes };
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

async function reviewsOf(pullRequest?: PullRequest, github?: GitHub): Promise<Noted<Reviews>> {
  if (!github || !pullRequest) return { value: NO_REVIEWS, notes: [] };
  try {
    return { value: await readReviews(github.api, pullRequest.number), notes: [] };
  } catch (error) {
    const note = `The reviews could not be read (${messageOf(error)}), so no waiver or approval applies.`;
    return { value: NO_REVIEWS, notes: [note] };
  }
}
