import type { Credentials } from '../host/git/history.js';
import { messageOf } from '../model/input-error.js';
import type { PullRequest } from '../model/pull-request.js';
import type { Waiver } from '../model/waiver.js';
import { listOf } from '../model/words.js';
import type { WorkflowEvent } from '../model/workflow-event.js';
import { Api } from './api.js';
import { toPullRequest, type PullRequestPayload } from './event.js';
import { readWaivers } from './reviews.js';

/** What a run can learn from GitHub. Each question is asked once, and only when it matters. */
export class GitHub {
  readonly api: Api;
  readonly credentials?: Credentials;
  /** What could not be learned, for the report. */
  readonly notes: string[] = [];
  private found?: Promise<PullRequest | undefined>;
  private pushed?: Promise<PullRequestPayload[]>;
  private granted?: Promise<Waiver[]>;

  constructor(
    readonly event: WorkflowEvent,
    token: string,
    cancelled?: AbortSignal,
  ) {
    this.api = new Api(token, { owner: event.owner, repo: event.repo }, cancelled);
    this.credentials = token ? { serverUrl: event.serverUrl, token } : undefined;
  }

  get repositoryUrl(): string {
    return `${this.event.serverUrl}/${this.event.owner}/${this.event.repo}`;
  }

  /** The event's pull request, or the queued one. */
  pullRequest(): Promise<PullRequest | undefined> {
    return (this.found ??= this.findPullRequest().catch((error: unknown) => {
      this.notes.push(
        `The pull request could not be read (${messageOf(error)}); that takes \`pull-requests: read\`.`,
      );
      return undefined;
    }));
  }

  waivers(allowAuthor: boolean): Promise<Waiver[]> {
    return (this.granted ??= this.findWaivers(allowAuthor).catch((error: unknown) => {
      this.notes.push(`The reviews could not be read (${messageOf(error)}), so no waiver applies.`);
      return [];
    }));
  }

  async readPullRequest(number: number): Promise<PullRequest> {
    return toPullRequest(
      await this.api.call<PullRequestPayload>('GET /repos/{owner}/{repo}/pulls/{pull_number}', {
        pull_number: number,
      }),
    );
  }

  /** Under `workflow_run`: a fork's run lists no pull request, and its artifact could name any. */
  async findSourcePullRequest(): Promise<number | undefined> {
    const { source, head } = this.event;
    const open = await this.api.list<PullRequestPayload>('GET /repos/{owner}/{repo}/pulls', {
      state: 'open',
      head: `${source?.owner}:${source?.branch}`,
    });
    return open.find((candidate) => candidate.head.sha === head)?.number;
  }

  /** Like `pullRequest`, and on a push, the one that was pushed to or has just been merged. */
  async reviewedPullRequest(): Promise<PullRequest | undefined> {
    const { base, head } = this.event;
    if (base?.kind !== 'push') return this.pullRequest();
    this.pushed ??= this.api
      .list<PullRequestPayload>('GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls', {
        commit_sha: head,
      })
      .catch(() => []);
    const found = (await this.pushed).find(
      (pull) => pull.merge_commit_sha === head || pull.head.sha === head,
    );
    return found && toPullRequest(found);
  }

  private async findPullRequest(): Promise<PullRequest | undefined> {
    const { pullRequest, queued } = this.event;
    return queued === undefined ? pullRequest : this.readPullRequest(queued);
  }

  private async findWaivers(allowAuthor: boolean): Promise<Waiver[]> {
    const pullRequest = await this.reviewedPullRequest();
    if (!pullRequest) return [];
    const { waivers, refused } = await readWaivers(
      this.api,
      pullRequest.number,
      allowAuthor ? undefined : pullRequest.author,
    );
    if (refused.length > 0) {
      this.notes.push(
        `Waivers by ${listOf(refused)} do not count: they take write access${allowAuthor ? '' : ", and someone other than the pull request's author"}.`,
      );
    }
    return waivers;
  }
}
