import { trackFailures } from '../athena/verdict/breaker.js';
import { ApiError } from '../github/api.js';
import { MOST_ANNOTATIONS, postCheckRun, SUMMARY_BYTES } from '../github/check-runs.js';
import { StickyComment } from '../github/comments.js';
import type { GitHub } from '../github/github.js';
import { messageOf } from '../model/input-error.js';
import type { Streaks } from '../model/record.js';
import type { Result } from '../model/result.js';
import { code, listOf, plural } from '../model/words.js';
import { annotationsOf } from '../report/annotations.js';
import { commentBody, markerOf, recordIn, withRecord } from '../report/comment.js';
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

/** How one write went. */
interface Outcome {
  streaks?: Streaks;
  notice?: string;
  error?: unknown;
}

/** Shows a result on GitHub. A failure to do so is a warning, and leaves the verdict alone. */
export async function post(result: Result, github: GitHub, options: PostOptions): Promise<Posted> {
  const failed = (error: unknown): Outcome => ({ error });
  const links = {
    name: options.name,
    repositoryUrl: github.repositoryUrl,
    runUrl: github.event.runUrl,
    gatePackage: github.event.gatePackage,
  };
  const comment = options.comment
    ? await postComment(result, github, links).catch(failed)
    : undefined;
  const view = { ...links, streaks: comment?.streaks };
  const isChecked = options.checkRun && !hidesFailure(result, view.streaks);
  const check = isChecked ? await postCheck(result, github, view).catch(failed) : undefined;

  const failures = [
    { what: 'comment', permission: 'pull-requests: write', error: comment?.error },
    { what: 'check run', permission: 'checks: write', error: check?.error },
  ].filter(({ error }) => error !== undefined);
  const denied = failures.filter(({ error }) => error instanceof ApiError && error.isDenied);
  const denial = `The token lacks ${listOf(denied.map(({ permission }) => code(permission)))}: a fork's and Dependabot's can only read, and a personal one cannot create check runs. The verdict is the same; the job summary shows it.`;
  return {
    view,
    escalated: Boolean(comment?.streaks?.tripped.length),
    annotated: check !== undefined && check.error === undefined,
    notices: [...(comment?.notice ? [comment.notice] : []), ...(denied.length > 0 ? [denial] : [])],
    warnings: failures
      .filter((failure) => !denied.includes(failure))
      .map(
        ({ what, error }) =>
          `The ${what} could not be posted: ${messageOf(error)}. The verdict stands.`,
      ),
  };
}

function hidesFailure({ verdict }: Result, streaks: Streaks | undefined): boolean {
  return verdict === 'PASS' && Boolean(streaks?.elsewhere.length);
}

async function postComment(result: Result, github: GitHub, view: SummaryOptions): Promise<Outcome> {
  const { event, api } = github;
  const number = event.source ? await github.findSourcePullRequest() : event.pullRequest?.number;
  if (number === undefined) {
    return event.source
      ? { notice: 'No open pull request has this commit as its head, so there is no comment.' }
      : {};
  }

  const sticky = new StickyComment(api, number, markerOf(view.name));
  const existing = await sticky.find();
  const record = existing?.body ? recordIn(existing.body) : undefined;

  // Asked last, to leave a newer run the least time to come in between.
  const latest = await github.readPullRequest(number).catch(() => undefined);
  const isOutdated = latest
    ? latest.head !== event.head
    : record?.commits.at(-2)?.commit === event.head;
  if (isOutdated) {
    return { notice: 'The pull request has a newer commit, so its comment is left alone.' };
  }

  const streaks = trackFailures(result, event.head, record);
  const isKept = existing?.body && hidesFailure(result, streaks);
  const body = isKept
    ? withRecord(existing.body ?? '', streaks.record)
    : commentBody(result, { ...view, streaks });
  const notice = isKept
    ? `Another run of this commit fails in ${listOf(streaks.elsewhere)}, so its comment and check run stand. Give each job a \`name\`, or merge their results with \`publish\`.`
    : undefined;
  return sticky.write(body, existing).then(
    () => ({ streaks, notice }),
    (error: unknown) => ({ streaks, error }),
  );
}

async function postCheck(
  result: Result,
  { api, event }: GitHub,
  view: SummaryOptions,
): Promise<Outcome> {
  const annotations = annotationsOf(result);
  const left = annotations.length - MOST_ANNOTATIONS;
  const remark =
    left > 0
      ? `\n\n_${plural(left, 'more location')} could not be annotated; result.json lists them._`
      : '';
  await postCheckRun(api, {
    name: view.name ? `Pantheon Gate (${view.name})` : 'Pantheon Gate',
    commit: result.commits.head ?? event.head,
    passed: result.verdict === 'PASS',
    title: headline(result),
    summary: summary(result, { ...view, bytes: SUMMARY_BYTES - remark.length }) + remark,
    annotations: annotations.slice(0, MOST_ANNOTATIONS),
  });
  return {};
}
