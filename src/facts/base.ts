import { askGit, parentsOf, resolveCommit, unlessGitIsOld } from '../host/git/git.js';
import { GoneError, type History } from '../host/git/history.js';
import { attempt, InputError } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import { code } from '../model/words.js';
import { isAboutOneCommit, type EventBase, type WorkflowEvent } from '../model/workflow-event.js';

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

type Branch = Pick<Base, 'tip' | 'label'>;

const SOURCES = ['origin', 'upstream'];
const MOST_COMMITS_ON_TOP = 10;
const DEFAULT_BRANCH_NAMES = ['HEAD', 'main', 'master', 'trunk'];

/** The base that the user named, else the nearest of the remotes' default branches. */
export function localBase(clone: Clone, ref: string | undefined): Base | undefined {
  if (ref === undefined) return nearest(clone, remoteDefaultBranches(clone));
  const tip = resolveCommit(clone.root, ref);
  if (tip) return forkPoint(clone, tip, ref);
  throw new InputError(`The base ${code(ref)} is not a commit in this repository.`, {
    fix: unlessGitIsOld(
      'Give `--base` a branch, tag or commit that `git rev-parse` knows; fetch it first if it is remote.',
    ),
  });
}

/** For a repository that has no remote's branch to compare with. */
export function mainBranchBase(clone: Clone): Base | undefined {
  const branches = branchesAt(clone, ['refs/heads/main', 'refs/heads/master']);
  const related = branches.filter(({ tip }) => mergeBaseWith(clone, tip));
  return nearest(clone, related);
}

function branchesAt({ root }: Clone, patterns: readonly string[]): Branch[] {
  const format = '--format=%(objectname) %(refname:lstrip=2)';
  const listed = askGit(root, ['for-each-ref', format, ...patterns])?.split('\n') ?? [];
  return listed.map((line) => line.split(' ')).map(([tip = '', label = '']) => ({ tip, label }));
}

/** One for each remote, and that of `origin` first. */
function remoteDefaultBranches(clone: Clone): Branch[] {
  const listed = branchesAt(
    clone,
    DEFAULT_BRANCH_NAMES.map((name) => `refs/remotes/*/${name}`),
  );
  const remotes = new Set([...SOURCES, ...listed.map(({ label }) => label.split('/')[0] ?? '')]);
  const branches = [...remotes].flatMap(
    (remote) =>
      DEFAULT_BRANCH_NAMES.flatMap((name) =>
        listed.filter(({ label }) => label === `${remote}/${name}`),
      )[0] ?? [],
  );
  // A remote to deploy or back up to may have the change already, which would leave no diff.
  return branches.filter(
    ({ tip, label }, index) =>
      index === 0 || SOURCES.includes(label.split('/')[0] ?? '') || distance(clone, tip) > 0,
  );
}

/** Nobody chose this base, so the config too comes from where the change starts. */
function nearest(clone: Clone, branches: readonly Branch[]): Base | undefined {
  const [branch] = branches.toSorted((a, b) => distance(clone, a.tip) - distance(clone, b.tip));
  const base = branch && forkPoint(clone, branch.tip, branch.label);
  return base && { ...base, tip: base.mergeBase };
}

/** How many commits of the checkout `tip` lacks. */
function distance(clone: Clone, tip: string): number {
  return Number(askGit(clone.root, ['rev-list', '--count', ...headsOf(clone), `^${tip}`, '--']));
}

/** In the middle of a merge, the working tree holds the other side too. */
function headsOf({ root, tested }: Clone): string[] {
  return [tested, resolveCommit(root, 'MERGE_HEAD') ?? []].flat();
}

export function eventBase(clone: Clone, event: WorkflowEvent): Noted<Base | undefined> {
  const { base, head } = event;
  if (isAboutOneCommit(event) && !holdsHead(clone, event)) throw wrongCheckout(clone, event);
  if (!base) return { value: undefined, notes: [] };
  if (base.kind === 'push') return pushBase(clone, base);

  const label = `origin/${base.branch}`;
  const [firstParent, secondParent] = parentsOf(clone.root, clone.tested);
  // The event's base can trail the first parent of GitHub's test merge.
  if (firstParent !== undefined && secondParent === head) {
    clone.history.obtain(firstParent);
    return { value: { mergeBase: firstParent, tip: firstParent, label }, notes: [] };
  }
  const tip = isGone(clone, base.commit) ? clone.history.branch(base.branch) : base.commit;
  return { value: forkPoint(clone, tip, label), notes: [] };
}

/** An earlier step may have merged or committed on top, and a shallow clone lacks the parents. */
function holdsHead({ root, tested }: Clone, { head, merge }: WorkflowEvent): boolean {
  let commit: string | undefined = tested;
  for (let step = 0; commit !== undefined && step < MOST_COMMITS_ON_TOP; step++) {
    if (commit === head || (merge?.isFinal && commit === merge.commit)) return true;
    const parents = parentsOf(root, commit);
    if (parents.includes(head)) return true;
    commit = parents[0] && resolveCommit(root, parents[0]);
  }
  return false;
}

function wrongCheckout({ tested }: Clone, { name, head, merge }: WorkflowEvent): InputError {
  return new InputError(
    `The checkout does not hold ${code(head.slice(0, 7))}, the commit that this ${code(name)} run is about.`,
    {
      fix:
        tested === merge?.commit
          ? 'GitHub had not yet renewed its test merge. Run the workflow again by a new push, or by closing and reopening the pull request: a plain rerun gets the same commit.'
          : 'Run the gate on `pull_request`, `merge_group` or `push`, after `actions/checkout` without a `ref`.',
    },
  );
}

function pushBase(
  clone: Clone,
  { commit: before, defaultBranch, oldest = clone.tested }: EventBase & { kind: 'push' },
): Noted<Base | undefined> {
  const { root, history, tested } = clone;
  const start = before && !isGone(clone, before) && mergeBaseWith(clone, before);
  if (start) return { value: { mergeBase: start, tip: before, label: before }, notes: [] };

  const told = (value: Base | undefined, instead: string): Noted<Base | undefined> => ({
    value,
    notes: before
      ? [
          `The push replaced ${code(before.slice(0, 7))}, which is gone or unrelated, so ${instead}.`,
        ]
      : [],
  });
  if (defaultBranch !== undefined) {
    const base = forkPoint(clone, history.branch(defaultBranch), `origin/${defaultBranch}`);
    return told(base, `the change is compared with ${code(base.label)}`);
  }
  const [parent] = parentsOf(root, isGone(clone, oldest) ? tested : oldest);
  if (parent === undefined) return told(undefined, 'no diff was examined');
  history.obtain(parent);
  return told(
    { mergeBase: parent, tip: parent, label: parent },
    `only what follows ${code(parent.slice(0, 7))} was examined`,
  );
}

/** Fetches a commit, unless a force push has left the remote without it. */
function isGone({ history }: Clone, commit: string): boolean {
  const failure = attempt(() => history.obtain(commit));
  if (failure && !(failure instanceof GoneError)) throw failure;
  return failure !== undefined;
}

function mergeBaseWith(clone: Clone, tip: string): string | undefined {
  const { root, history, tested } = clone;
  const isAtHand = tip === tested || parentsOf(root, tested)[0] === tip;
  return isAtHand ? tip : history.mergeBase(tip, headsOf(clone));
}

function forkPoint(clone: Clone, tip: string, label: string): Base {
  const mergeBase = mergeBaseWith(clone, tip);
  if (mergeBase) return { mergeBase, tip, label };
  throw new InputError(
    `The diff cannot be had: ${code(label)} shares no history with this commit.`,
    {
      fix: 'Rebase the change onto its base branch, or name another base with `--base`.',
    },
  );
}
