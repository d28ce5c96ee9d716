import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { decodeText, refuseNul } from '../host/encoding.js';
import { isFolder, readText, relativePath, walkFiles } from '../host/files.js';
import { diffCommits, diffWorkingTree } from '../host/git/diff.js';
import { History } from '../host/git/history.js';
import { findRepository, readBlobs, trackedFiles, untrackedFiles } from '../host/git/git.js';
import type { Change } from '../model/change.js';
import { attempt, InputError } from '../model/input-error.js';
import { code } from '../model/words.js';
import { isInstalled } from '../project/path-kinds.js';
import { eventBase, localBase, type Base } from './base.js';
import { isReport } from '../commands/reports.js';
import type { Request } from '../commands/request.js';

/** The project as a run finds it. Every path is relative to `root`. */
export interface Workspace {
  root: string;
  /** The working directory; "." is the root. */
  directory: string;
  files: string[];
  history?: History;
  /** The commit that is checked out. */
  tested?: string;
  base?: Base;
  change?: Change;
}

export function workingFolder({ cwd }: Request): string {
  if (isFolder(cwd)) return realpathSync.native(cwd);
  throw new InputError(`The working directory ${code(cwd)} does not exist.`, {
    fix: 'Correct `-C` or the `working-directory` input.',
  });
}

export function openWorkspace(request: Request): Workspace {
  const { github } = request;
  const folder = workingFolder(request);
  const repository = findRepository(folder);
  const root = resolve(repository?.root ?? folder);
  const directory = relativePath(root, folder);
  const tested = repository?.head;
  if (!tested && (request.base !== undefined || github?.event.base)) {
    throw new InputError(
      'The diff cannot be had: the working directory is not a git checkout with a commit.',
      {
        fix: github
          ? 'Add `actions/checkout` before the gate, on a runner that has git.'
          : 'Run inside the repository, or drop `--base`.',
      },
    );
  }
  if (!repository) return { root, directory, files: walkFiles(root, isInstalled) };

  const outDir = isFolder(request.outDir)
    ? relativePath(root, realpathSync.native(request.outDir))
    : undefined;
  const untracked = untrackedFiles(root).filter(
    (path) => outDir === undefined || !isReport(posix.relative(outDir, path)),
  );
  const tracked = trackedFiles(root);
  const files = [...tracked, ...untracked];
  if (!tested) return { root, directory, files };

  const history = new History(root, github?.credentials);
  const clone = { root, history, tested };
  const base = github ? eventBase(clone, github.event) : localBase(clone, request.base);
  if (!base) return { ...clone, directory, files };

  // What earlier steps of a job leave in the tree is no part of the pull request.
  const changed = github
    ? diffCommits(root, base.mergeBase, tested, history.gitEnv)
    : diffWorkingTree(root, base.mergeBase, untracked);
  const deleted = new Set(
    changed.map((file) => (file.status === 'deleted' ? file.path : file.previousPath)),
  );
  return {
    ...clone,
    directory,
    files: [...tracked.filter((path) => !deleted.has(path)), ...untracked],
    base,
    change: { base: base.mergeBase, files: changed },
  };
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

/** The text of a file at `commit`, or in the working tree without one. */
export function readFile(workspace: Workspace, path: string, commit?: string): string | undefined {
  const { root, files, change, tested, history } = workspace;
  if (commit !== undefined) {
    const blob = readBlobs(root, commit, [path], history?.gitEnv).get(path);
    return blob && refuseNul(decodeText(blob), path);
  }
  const text = readText(resolve(root, path), path);
  // A sparse checkout leaves files off the disk without deleting them.
  const isSparse = text === undefined && change && tested && files.includes(path);
  return isSparse ? readFile(workspace, path, tested) : text;
}

/** The texts of those `paths` that are text files at `commit`, or in the working tree without one. */
export function readFiles(
  workspace: Workspace,
  paths: readonly string[],
  commit?: string,
): Map<string, string> {
  const blobs =
    commit === undefined
      ? undefined
      : readBlobs(workspace.root, commit, paths, workspace.history?.gitEnv);
  const texts = new Map<string, string>();
  for (const path of paths) {
    const blob = blobs?.get(path);
    const text = attempt(() =>
      blobs ? blob && refuseNul(decodeText(blob), path) : readFile(workspace, path),
    );
    if (typeof text === 'string') texts.set(path, text);
  }
  return texts;
}
