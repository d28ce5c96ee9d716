import type { Credentials } from '../host/git/history.js';
import type { PullRequest } from '../model/pull-request.js';
import type { WorkflowEvent } from '../model/workflow-event.js';
import { Api } from './api.js';
import { toPullRequest, type PullRequestPayload } from './event.js';

/** What a run can learn from GitHub. */
export class GitHub {
  readonly api: Api;
  readonly credentials?: Credentials;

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

  /** On a push, the pull request that was pushed to or has just been merged. */
  async findPushedPullRequest(): Promise<PullRequest | undefined> {
    const { head } = this.event;
    const pulls = await this.api.list<PullRequestPayload>(
      'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls',
      { commit_sha: head },
    );
    const found = pulls.find((pull) => pull.merge_commit_sha === head || pull.head.sha === head);
    return found && toPullRequest(found);
  }
}
