import type { GitHub } from '../github/github.js';
import { readWaivers } from '../github/reviews.js';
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
  waivers(allowAuthor: boolean): Promise<Noted<Waiver[]>>;
}

export async function gatherPullRequest(github?: GitHub): Promise<Noted<PullRequestFacts>> {
  const { value: own, notes } = await ownPullRequest(github);
  const reviewed = once(async () =>
    github?.event.base?.kind === 'push'
      ? github.findPushedPullRequest().catch(() => undefined)
      : own,
  );
  const waivers = once(async (allowAuthor: boolean) => {
    const pullRequest = await reviewed();
    return github && pullRequest
      ? waiversOn(pullRequest, github, allowAuthor)
      : { value: [], notes: [] };
  });
  return { value: { own, reviewed, waivers }, notes };
}

async function ownPullRequest(github?: GitHub): Promise<Noted<PullRequest | undefined>> {
  if (github?.event.queued === undefined) return { value: github?.event.pullRequest, notes: [] };
  try {
    return { value: await github.readPullRequest(github.event.queued), notes: [] };
  } catch (error) {
    const note = `The pull request could not be read (${messageOf(error)}); that takes \`pull-requests: read\`.`;
    return { value: undefined, notes: [note] };
  }
}

async function waiversOn(
  { number, author }: PullRequest,
  { api }: GitHub,
  allowAuthor: boolean,
): Promise<Noted<Waiver[]>> {
  try {
    const { waivers, refused } = await readWaivers(api, number, allowAuthor ? undefined : author);
    const note = `Waivers by ${listOf(refused)} do not count: they take write access${allowAuthor ? '' : ", and someone other than the pull request's author"}.`;
    return { value: waivers, notes: refused.length > 0 ? [note] : [] };
  } catch (error) {
    const note = `The reviews could not be read (${messageOf(error)}), so no waiver applies.`;
    return { value: [], notes: [note] };
  }
}
