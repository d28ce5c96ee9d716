import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, InputError } from '../../model/input-error.js';
import { askGit, git, resolveCommit, tryGit, unlessGitIsOld } from './git.js';

export interface Credentials {
  serverUrl: string;
  token: string;
}

const FETCH_TIMEOUT_MS = 300_000;
const WHOLE_HISTORY = 2 ** 31 - 1;
const DEPTHS = [32, 512, WHOLE_HISTORY];

/** The remote answered, and no longer has what was asked for. */
export class GoneError extends InputError {}

const GONE = /not our ref|unadvertised object|couldn't find remote ref/;

/** A clone's history, which is fetched from `origin` only as far as a question needs it. */
export class History {
  constructor(
    readonly root: string,
    private readonly credentials?: Credentials,
  ) {}

  /** For commands that read files, which a partial clone fetches only then. */
  get gitEnv(): NodeJS.ProcessEnv | undefined {
    return this.credentials && authorization(this.credentials);
  }

  /** That of another clone from the same server. */
  of(root: string): History {
    return new History(root, this.credentials);
  }

  /** Makes sure that the commits are here, without their ancestors. */
  obtain(...commits: string[]): void {
    const missing = commits.filter((commit) => !resolveCommit(this.root, commit));
    if (missing.length > 0) this.fetch(missing, 1);
  }

  /** The tip of one of the remote's branches. */
  branch(name: string): string {
    const ref = `refs/remotes/origin/${name}`;
    if (!resolveCommit(this.root, ref)) this.fetch([`+refs/heads/${name}:${ref}`], 1);
    return git(this.root, ['rev-parse', ref]).toString().trim();
  }

  /** Between one commit and a merge of the others. Undefined when they share no history. */
  mergeBase(one: string, others: readonly string[]): string | undefined {
    for (const other of others) this.deepen(one, other);
    return askGit(this.root, ['merge-base', one, ...others]);
  }

  /** The messages of the commits that `head` has and `base` lacks. */
  messages(base: string, head: string): string[] {
    this.obtain(head);
    this.deepen(base, head);
    const args = ['log', '-z', '--no-show-signature', '--format=%B', `${base}..${head}`, '--'];
    return git(this.root, args).toString().split('\0');
  }

  private deepen(one: string, other: string): void {
    for (const depth of DEPTHS) {
      if (!this.isCutBetween(one, other)) break;
      // The remote does not know unpushed commits, but deepening its branches serves them too.
      if (attempt(() => this.fetch([one, other], depth))) this.fetch([], depth);
    }
  }

  /** Where history is cut off on either side, git may find no common ancestor, or too old a one. */
  private isCutBetween(one: string, other: string): boolean {
    const cuts = this.shallowCommits();
    if (cuts.size === 0) return false;
    const between = git(this.root, ['rev-list', `${one}...${other}`])
      .toString()
      .split('\n');
    return between.some((commit) => cuts.has(commit));
  }

  private shallowCommits(): Set<string> {
    const file = resolve(
      this.root,
      git(this.root, ['rev-parse', '--git-path', 'shallow']).toString().trim(),
    );
    return new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);
  }

  private fetch(refs: string[], depth: number): void {
    // A depth would cut the history of a complete clone.
    const limit = this.shallowCommits().size > 0 ? [`--depth=${depth}`] : [];
    const args = [
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-auto-gc',
      '--no-recurse-submodules',
      ...limit,
      '--end-of-options',
      'origin',
      ...refs,
    ];

    let reply = tryGit(this.root, args, { timeout: FETCH_TIMEOUT_MS });
    if (!reply.ok && this.credentials) {
      reply = tryGit(this.root, args, {
        timeout: FETCH_TIMEOUT_MS,
        env: this.gitEnv,
      });
    }
    if (reply.ok) return;
    throw new (GONE.test(reply.complaint) ? GoneError : InputError)(
      `The diff cannot be had: fetching ${refs.join(' and ') || 'more history'} failed (${reply.complaint}).`,
      {
        fix: unlessGitIsOld(
          'In a workflow, give the token `contents: read`, or check out with `fetch-depth: 0`. Locally, run `git fetch --unshallow`.',
        ),
      },
    );
  }
}

/** Passed in the environment, so that the token is neither stored nor shown in a process list. */
function authorization({ serverUrl, token }: Credentials): NodeJS.ProcessEnv {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const key = `http.${serverUrl}/.extraheader`;
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    // The empty value drops a persisted header, since GitHub refuses two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: '',
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${basic}`,
  };
}
