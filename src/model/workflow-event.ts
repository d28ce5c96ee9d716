import type { PullRequest } from './pull-request.js';

/** What a workflow run's change is compared with. */
export type EventBase =
  | { kind: 'pull-request' | 'merge-group'; commit: string; branch: string }
  | {
      kind: 'push';
      commit?: string;
      defaultBranch?: string;
      /** The first of the commits that were pushed. */
      oldest?: string;
    };

/** The facts of the GitHub event that started the run. */
export interface WorkflowEvent {
  name: string;
  owner: string;
  repo: string;
  serverUrl: string;
  runUrl?: string;
  /** `workflow` is the path of the file that started the run. */
  run: { id: string; attempt: number; runner: string; workflow?: string };
  /** Under `workflow_run`, the run that has finished. */
  followed?: { id: string; attempt: number };
  /** The gate's own repository, as npm would install it. */
  gatePackage?: string;
  /** A rerun is given the old event, whose description may have been edited since. */
  isRerun: boolean;
  /** The commit that the verdict is about. */
  head: string;
  /** GitHub's merge of a pull request into its base, whose final one, as a squash, may lack `head`. */
  merge?: { commit?: string; isFinal: boolean };
  base?: EventBase;
  pullRequest?: PullRequest;
  /** In a merge queue, the number of the queued pull request. */
  queued?: number;
  /** Under `workflow_run`, the branch that the finished run was for. */
  source?: { owner: string; branch: string };
  /** The run holds the repository's secrets, and is about code that nobody has approved. */
  privileged: boolean;
}

/** On other events, such as a schedule, a workflow checks out whatever it likes. */
export function isAboutOneCommit({ name, base }: WorkflowEvent): boolean {
  return base !== undefined || name === 'workflow_run';
}
