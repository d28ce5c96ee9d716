import { askGit, parentsOf, resolveCommit } from '../host/git/git.js';
import type { History } from '../host/git/history.js';
import { InputError } from '../model/input-error.js';
import { code } from '../model/words.js';
import { isAboutOneCommit, type WorkflowEvent } from '../model/workflow-event.js';

export interface Base {
  /** Where the change starts, so that later commits on the base branch are never blamed on it. */
  mergeBase: string;
  /** The commit whose config decides. */
  tip: string;
  /** How to name the base with `--base`. */
  label: string;
}

interface Clone {
  root: string;
  history: History;
  /** The commit that is checked out. */
  tested: string;
}

const MOST_COMMITS_ON_TOP = 10;
const DEFAULT_BRANCH_NAMES = ['HEAD', 'main', 'master', 'trunk'];

export function localBase(clone: Clone, ref: string | undefined): Base | undefined {
  const label = ref ?? remoteDefaultBranch(clone.root);
  if (label === undefined) return undefined;
  const tip = resolveCommit(clone.root, label);
  if (!tip) {
    throw new InputError(`The base ${code(label)} is not a commit in this repository.`, {
      fix: 'Give `--base` a branch, tag or commit that `git rev-parse` knows; fetch it first if it is remote.',
    });
  }
  const base = forkPoint(clone, tip, label);
  return ref === undefined ? { ...base, tip: base.mergeBase } : base;
}

function remoteDefaultBranch(root: string): string | undefined {
  const patterns = DEFAULT_BRANCH_NAMES.map((name) => `refs/remotes/*/${name}`);
  const listed =
    askGit(root, ['for-each-ref', '--format=%(refname:lstrip=2)', ...patterns])?.split('\n') ?? [];
  const remote = listed.some((ref) => ref.startsWith('origin/'))
    ? 'origin'
    : listed[0]?.split('/')[0];
  return DEFAULT_BRANCH_NAMES.map((name) => `${remote}/${name}`).find((ref) =>
    listed.includes(ref),
  );
}

export function eventBase(clone: Clone, event: WorkflowEvent): Base | undefined {
  const { base, head } = event;
  if (isAboutOneCommit(event) && !holdsHead(clone, event)) {
    throw new InputError(
      `The checkout does not hold ${code(head.slice(0, 7))}, the commit that this ${code(event.name)} run is about.`,
      {
        fix: 'Run the gate on `pull_request`, `merge_group` or `push`, after `actions/checkout` without a `ref`.',
      },
    );
  }
  if (!base) return undefined;
  if (base.kind === 'push') return pushBase(clone, base.commit, base.defaultBranch);

  const label = `origin/${base.branch}`;
  const [firstParent, secondParent] = parentsOf(clone.root, clone.tested);
  // The event's base can trail the first parent of GitHub's test merge.
  const isTestMerge = firstParent !== undefined && secondParent === head;
  const tip = isTestMerge ? firstParent : base.commit;
  clone.history.obtain(tip);
  return isTestMerge ? { mergeBase: tip, tip, label } : forkPoint(clone, tip, label);
}

/** An earlier step may have merged or committed on top, and a shallow clone lacks the parents. */
function holdsHead({ root, tested }: Clone, { head, merge }: WorkflowEvent): boolean {
  let commit: string | undefined = tested;
  for (let step = 0; commit !== undefined && step < MOST_COMMITS_ON_TOP; step++) {
    if (commit === head || commit === merge) return true;
    const parents = parentsOf(root, commit);
    if (parents.includes(head)) return true;
    commit = parents[0] && resolveCommit(root, parents[0]);
  }
  return false;
}

function pushBase(
  clone: Clone,
  before: string | undefined,
  defaultBranch: string | undefined,
): Base | undefined {
  if (before !== undefined) {
    try {
      clone.history.obtain(before);
      return forkPoint(clone, before, before);
    } catch (error) {
      // After a force push the earlier tip may be gone; the branch then counts as new.
      if (defaultBranch === undefined) throw error;
    }
  }
  if (defaultBranch === undefined) return undefined;
  return forkPoint(clone, clone.history.branch(defaultBranch), `origin/${defaultBranch}`);
}

function forkPoint({ root, history, tested }: Clone, tip: string, label: string): Base {
  const isAtHand = tip === tested || parentsOf(root, tested)[0] === tip;
  const mergeBase = isAtHand ? tip : history.mergeBase(tip, tested);
  if (mergeBase) return { mergeBase, tip, label };
  throw new InputError(
    `The diff cannot be had: ${code(label)} shares no history with this commit.`,
    {
      fix: 'Rebase the change onto its base branch, or name another base with `--base`.',
    },
  );
}
