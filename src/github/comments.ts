import { once } from '../model/once.js';
import { ApiError, type Api } from './api.js';

export interface Comment {
  id: number;
  body?: string;
  user?: { login: string } | null;
}

const WORKFLOW_BOT = 'github-actions[bot]';

/** The one comment that a gate keeps on a pull request. */
export class StickyComment {
  private readonly userName = once(() => this.userLogin());
  private readonly botName = once(() => this.botLogin());

  constructor(
    private readonly api: Api,
    private readonly pullRequest: number,
    private readonly marker: string,
  ) {}

  /** Anyone can paste the marker, so the author must be the token's owner too. */
  async find(): Promise<Comment | undefined> {
    const comments = await this.api.list<Comment>(
      'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
      { issue_number: this.pullRequest },
    );
    for (const comment of comments.toReversed()) {
      const author = comment.user?.login;
      if (author && comment.body?.startsWith(this.marker) && (await this.isOwn(author))) {
        return comment;
      }
    }
    return undefined;
  }

  async write(body: string, existing: Comment | undefined): Promise<void> {
    if (existing) {
      try {
        await this.api.call('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', {
          comment_id: existing.id,
          body,
        });
        return;
      } catch (error) {
        // Somebody deleted it just now.
        if (!(error instanceof ApiError) || error.status !== 404) throw error;
      }
    }
    await this.api.call(
      'POST /repos/{owner}/{repo}/issues/{issue_number}/comments',
      { issue_number: this.pullRequest, body },
      () => this.find(),
    );
  }

  private async isOwn(author: string): Promise<boolean> {
    return author === (await (author.endsWith('[bot]') ? this.botName() : this.userName()));
  }

  /** Only a person's token may ask this. */
  private async userLogin(): Promise<string | undefined> {
    try {
      return (await this.api.call<{ login: string }>('GET /user')).login;
    } catch (error) {
      if (error instanceof ApiError && !error.isUncertain && !error.isRateLimit) return undefined;
      throw error;
    }
  }

  /** An app's token learns its name only from GraphQL, which may leave out the `[bot]`. */
  private async botLogin(): Promise<string> {
    const url = process.env.GITHUB_GRAPHQL_URL || '/graphql';
    const reply = await this.api
      .once<{ data?: { viewer?: { login?: string } } }>(`POST ${url}`, {
        query: '{ viewer { login } }',
      })
      .catch(() => undefined);
    const login = reply?.data?.viewer?.login;
    return login ? `${login.replace(/\[bot\]$/, '')}[bot]` : WORKFLOW_BOT;
  }
}
