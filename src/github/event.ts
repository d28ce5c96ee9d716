import { readFileSync } from 'node:fs';
import { InputError, messageOf } from '../model/input-error.js';
import type { PullRequest } from '../model/pull-request.js';
import type { EventBase, WorkflowEvent } from '../model/workflow-event.js';

export interface PullRequestPayload {
  number: number;
  body?: string | null;
  user?: { login: string } | null;
  merged?: boolean;
  merged_at?: string | null;
  merge_commit_sha?: string | null;
  head: { sha: string };
  base: { sha: string; ref: string };
}

interface Payload {
  number?: number;
  pull_request?: PullRequestPayload;
  merge_group?: { head_sha: string; head_ref: string; base_sha: string; base_ref: string };
  workflow_run?: {
    id: number;
    run_attempt?: number;
    event: string;
    head_sha: string;
    head_branch: string;
    head_repository?: { full_name?: string; owner?: { login: string } } | null;
    pull_requests?: unknown[];
  };
  before?: string;
  commits?: { id: string }[];
  repository?: { default_branch?: string };
}

const NO_COMMIT = /^0+$/;
const QUEUE_BRANCH = /\/pr-(\d+)-[^/]*$/;
// The events after which `workflow_run` is about code that is already in the repository.
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'release', 'merge_group'];

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
  const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  const runUrl = env.GITHUB_RUN_ID
    ? `${serverUrl}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`
    : undefined;
  const common = {
    name,
    owner,
    repo,
    serverUrl,
    runUrl,
    run: {
      id: env.GITHUB_RUN_ID ?? '',
      attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
      runner: env.RUNNER_NAME ?? '',
      workflow: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    },
    gatePackage: gatePackage(env, serverUrl),
    isRerun: Number(env.GITHUB_RUN_ATTEMPT) > 1,
    head: env.GITHUB_SHA ?? '',
    privileged: name === 'pull_request_target',
  };
  try {
    const payload = (
      env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')) : {}
    ) as Payload;
    return { ...common, ...specifics(name, payload, env) };
  } catch (error) {
    throw new InputError(`The workflow's event cannot be read: ${messageOf(error)}`, {
      fix: '`GITHUB_EVENT_PATH` must name the whole JSON payload of the event.',
    });
  }
}

/** The wrappers run a copy of the Action, for which the runner knows no repository. */
function gatePackage(env: NodeJS.ProcessEnv, serverUrl: string): string | undefined {
  const source =
    env.PANTHEON_GATE_SOURCE ??
    `${env.GITHUB_ACTION_REPOSITORY ?? ''}@${env.GITHUB_ACTION_REF ?? ''}`;
  const [, repository, ref] = /^([\w.-]+\/[\w.-]+)@(.+)$/.exec(source) ?? [];
  if (!repository) return undefined;
  return serverUrl === 'https://github.com'
    ? `github:${repository}#${ref}`
    : `git+${serverUrl}/${repository}.git#${ref}`;
}

function specifics(name: string, payload: Payload, env: NodeJS.ProcessEnv): Partial<WorkflowEvent> {
  const { pull_request: pull, merge_group: group, workflow_run: run } = payload;
  if (pull) {
    const pullRequest = toPullRequest({ ...pull, number: pull.number ?? payload.number });
    const merge = { commit: env.GITHUB_SHA, isFinal: Boolean(pull.merged ?? pull.merged_at) };
    return {
      head: pull.head.sha,
      merge: name === 'pull_request_target' ? undefined : merge,
      pullRequest,
      base: { kind: 'pull-request', commit: pull.base.sha, branch: pull.base.ref },
    };
  }
  if (group) {
    const base: EventBase = {
      kind: 'merge-group',
      commit: group.base_sha,
      branch: branchOf(group.base_ref),
    };
    return {
      head: group.head_sha,
      base,
      queued: Number(QUEUE_BRANCH.exec(group.head_ref)?.[1]) || undefined,
    };
  }
  if (run) {
    const repository = run.head_repository;
    const isTrusted =
      TRUSTED_EVENTS.includes(run.event) &&
      repository?.full_name === env.GITHUB_REPOSITORY &&
      !run.pull_requests?.length;
    const owner = repository?.owner?.login ?? repository?.full_name?.split('/')[0];
    const isForPullRequest = owner !== undefined && !TRUSTED_EVENTS.includes(run.event);
    return {
      head: run.head_sha,
      followed: { id: String(run.id), attempt: run.run_attempt ?? 1 },
      privileged: !isTrusted,
      source: isForPullRequest ? { owner, branch: run.head_branch } : undefined,
    };
  }
  if (name.startsWith('pull_request') || name === 'merge_group' || name === 'workflow_run') {
    throw new Error(`it does not describe a ${name}`);
  }
  return name === 'push' ? { base: pushBase(payload, env.GITHUB_REF) } : {};
}

function pushBase({ before, commits, repository }: Payload, ref = ''): EventBase | undefined {
  const commit = before && !NO_COMMIT.test(before) ? before : undefined;
  const defaultBranch =
    repository?.default_branch === branchOf(ref) ? undefined : repository?.default_branch;
  return commit || defaultBranch
    ? { kind: 'push', commit, defaultBranch, oldest: commits?.[0]?.id }
    : undefined;
}

function branchOf(ref = ''): string {
  return ref.replace(/^refs\/heads\//, '');
}

export function toPullRequest({ number, user, body, head }: PullRequestPayload): PullRequest {
  return { number, author: user?.login ?? '', body: body ?? '', head: head.sha };
}
