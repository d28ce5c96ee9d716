import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { isFolder, relativePath, walkFiles } from '../host/files.js';
import { diffCommits, diffWorkingTree } from '../host/git/diff.js';
import { askGit, findRepository, trackedFiles, untrackedFiles } from '../host/git/git.js';
import { History, type Credentials } from '../host/git/history.js';
import { largePaths, type Change } from '../model/change.js';
import { InputError } from '../model/input-error.js';
import { code } from '../model/words.js';
import type { WorkflowEvent } from '../model/workflow-event.js';
import { isInstalled } from '../project/path-kinds.js';
import { isReport } from '../report/file-names.js';
import { eventBase, localBase, mainBranchBase, type Base } from './base.js';
import { commitTree, workingTree, type StoredTree } from './trees.js';

/** Where a run stands, and what it compares with. */
export interface Whereabouts {
  /** The working directory, absolute. */
  cwd: string;
  /** The folder for reports, absolute. */
  outDir: string;
  base?: string;
  /** Present in CI. Its event then decides the base, and only what is committed is the change. */
  ci?: WorkflowEvent;
}

/** The project as a run finds it. Every path is relative to `root`. */
export interface Workspace {
  root: string;
  /** The working directory; "." is the root. */
  directory: string;
  tree: StoredTree;
  history?: History;
  /** The commit that is checked out. */
  tested?: string;
  base?: Base;
  change?: Change;
  /** On how the base was found. */
  notes?: string[];
}

export function workingFolder(cwd: string): string {
  if (isFolder(cwd)) return realpathSync.native(cwd);
  throw new InputError(`The working directory ${code(cwd)} does not exist.`, {
    fix: 'Correct `-C` or the `working-directory` input.',
  });
}

export function openWorkspace(
  { cwd, outDir, base: ref, ci }: Whereabouts,
  credentials?: Credentials,
): Workspace {
  const folder = workingFolder(cwd);
  const repository = findRepository(folder);
  const root = resolve(repository?.root ?? folder);
  const directory = relativePath(root, folder);
  const tested = repository?.head;
  if (!tested && (ref !== undefined || ci?.base)) {
    throw new InputError(
      'The diff cannot be had: the working directory is not a git checkout with a commit.',
      {
        fix: ci
          ? 'Add `actions/checkout` before the gate, on a runner that has git.'
          : 'Run inside the repository, or drop `--base`.',
      },
    );
  }
  if (!repository) {
    return { root, directory, tree: workingTree(root, walkFiles(root, isInstalled)) };
  }

  const tracked = trackedFiles(root);
  const untracked = withoutReports(untrackedFiles(root), root, outDir);
  const unchanged = { root, directory, tree: workingTree(root, [...tracked, ...untracked]) };
  if (!tested) return unchanged;

  const history = new History(root, credentials);
  const clone = { root, history, tested };
  const { value: given, notes } = ci
    ? eventBase(clone, ci)
    : { value: localBase(clone, ref), notes: [] };
  const base = given ?? (ci ? undefined : mainBranchBase(clone));
  if (!base) return { ...unchanged, ...clone, notes };

  const env = history.gitEnv;
  const changed = ci
    ? diffCommits(root, base.mergeBase, tested, env)
    : diffWorkingTree(root, base.mergeBase, untracked);
  // On its own main branch, with nothing uncommitted, a project is judged whole.
  if (!given && changed.length === 0 && base.label === askGit(root, ['branch', '--show-current'])) {
    return { ...unchanged, ...clone };
  }
  const deleted = new Set(
    changed.map((file) => (file.status === 'deleted' ? file.path : file.previousPath)),
  );
  const files = [...tracked.filter((path) => !deleted.has(path)), ...untracked];
  const large = largePaths(changed);
  const committed = commitTree(root, tested, { env, files, large });
  const tree = workingTree(root, files, { committed, large });
  // What earlier steps of a job do to the tree is no part of the pull request.
  const head = ci ? committed : tree;
  const change = { base: commitTree(root, base.mergeBase, { env, large }), head, files: changed };
  return { ...clone, directory, tree, base, change, notes };
}

export function treeAt({ root, history }: Workspace, commit: string): StoredTree {
  return commitTree(root, commit, { env: history?.gitEnv });
}

/** The repository path of a file that the user named from the working directory. */
export function pathOf({ root, directory }: Workspace, named: string): string {
  const file = resolve(root, directory, named);
  const folder = dirname(file);
  // Links inside the repository stay as written: a change could bend them towards another file.
  const mayPassLink =
    isAbsolute(named) && relativePath(root, file).startsWith('../') && isFolder(folder);
  return relativePath(root, mayPassLink ? join(realpathSync.native(folder), basename(file)) : file);
}

function withoutReports(paths: string[], root: string, outDir: string): string[] {
  if (!isFolder(outDir)) return paths;
  const folder = relativePath(root, realpathSync.native(outDir));
  return paths.filter((path) => !isReport(posix.relative(folder, path)));
}
