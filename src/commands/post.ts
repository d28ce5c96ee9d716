import { trackFailures } from '../athena/breaker.js';
import { ApiError } from '../github/api.js';
import { MOST_ANNOTATIONS, postCheckRun, SUMMARY_BYTES } from '../github/check-runs.js';
import { StickyComment } from '../github/comments.js';
import type { GitHub } from '../github/github.js';
import { messageOf } from '../model/input-error.js';
import type { Streaks } from '../model/record.js';
import type { Result } from '../model/result.js';
import { listOf, plural } from '../model/words.js';
import { annotationsOf } from '../report/annotations.js';
import { commentBody, markerOf, recordIn } from '../report/comment.js';
import { headline, summary, type SummaryOptions } from '../report/summary.js';

export interface PostOptions {
  name?: string;
  comment: boolean;
  checkRun: boolean;
}

export interface Posted {
  /** What the summaries were made with. */
  view: SummaryOptions;
  escalated: boolean;
  /** The check run carries the annotations. */
  annotated: boolean;
  notices: string[];
  warnings: string[];
}

/** Shows a result on GitHub. A failure to do so is a warning, and leaves the verdict alone. */
export async function post(result: Result, github: GitHub, options: PostOptions): Promise<Posted> {
  const view = {
    name: options.name,
    repositoryUrl: github.repositoryUrl,
    runUrl: github.event.runUrl,
  };
  const posted: Posted = { view, escalated: false, annotated: false, notices: [], warnings: [] };
  const missing: string[] = [];
  const attempt = async (
    what: string,
    permission: string,
    write: () => Promise<void>,
  ): Promise<void> => {
    try {
      await write();
    } catch (error) {
      if (error instanceof ApiError && error.isDenied) missing.push(`\`${permission}\``);
      else
        posted.warnings.push(
          `The ${what} could not be posted: ${messageOf(error)}. The verdict stands.`,
        );
    }
  };

  if (options.comment)
    await attempt('comment', 'pull-requests: write', () => comment(result, github, posted));
  if (options.checkRun)
    await attempt('check run', 'checks: write', () => checkRun(result, github, posted));
  if (missing.length > 0) {
    posted.notices.push(
      `The token lacks ${listOf(missing)}, as it does for forks and Dependabot. The verdict is the same; the job summary shows it.`,
    );
  }
  return posted;
}

async function comment(result: Result, github: GitHub, posted: Posted): Promise<void> {
  const { event, api } = github;
  if (event.base?.kind === 'merge-group') return;
  const pullRequest = await github.pullRequest();
  if (!pullRequest) {
    if (event.source)
      posted.notices.push(
        github.notes.at(-1) ??
          'No open pull request has this commit as its head, so there is no comment.',
      );
    return;
  }

  const sticky = new StickyComment(api, pullRequest.number, markerOf(posted.view.name));
  const existing = await sticky.find();
  const record = existing?.body ? recordIn(existing.body) : undefined;

  // Asked last, to leave a newer run the least time to come in between.
  const latest = await github.readPullRequest(pullRequest.number).catch(() => undefined);
  const isOutdated = latest
    ? latest.head !== event.head
    : record?.commits.at(-2)?.commit === event.head;
  if (isOutdated) {
    posted.notices.push('The pull request has a newer commit, so its comment is left alone.');
    return;
  }
  const streaks: Streaks = trackFailures(result, event.head, record);
  posted.view = { ...posted.view, streaks };
  posted.escalated = streaks.tripped.length > 0;
  await sticky.write(commentBody(result, { ...posted.view, streaks }), existing);
}

async function checkRun(result: Result, { api, event }: GitHub, posted: Posted): Promise<void> {
  const annotations = annotationsOf(result);
  const left = annotations.length - MOST_ANNOTATIONS;
  const remark =
    left > 0
      ? `\n\n_${plural(left, 'more location')} could not be annotated; result.json lists them._`
      : '';
  const { name } = posted.view;
  await postCheckRun(api, {
    name: name ? `Pantheon Gate (${name})` : 'Pantheon Gate',
    commit: event.head,
    passed: result.verdict === 'PASS',
    title: headline(result),
    summary: summary(result, { ...posted.view, bytes: SUMMARY_BYTES - remark.length }) + remark,
    annotations: annotations.slice(0, MOST_ANNOTATIONS),
  });
  posted.annotated = true;
}
