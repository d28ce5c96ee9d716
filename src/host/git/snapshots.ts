// Commits of a working tree as it stands, which no branch, index or stash ever learns of.
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { inTemporaryFolder } from '../files.js';
import { git, tryGit } from './git.js';

const IDENTITY = {
  GIT_AUTHOR_NAME: 'Pantheon Gate',
  GIT_AUTHOR_EMAIL: 'pantheon-gate@localhost',
  GIT_COMMITTER_NAME: 'Pantheon Gate',
  GIT_COMMITTER_EMAIL: 'pantheon-gate@localhost',
};
const DIFF_TREE = ['--literal-pathspecs', 'diff-tree', '-r', '--no-renames'];

/** Gives `work` the variable that points git at a copy of its index, which it may then change. */
export function withIndexCopy<T>(root: string, work: (env: NodeJS.ProcessEnv) => T): T {
  return inTemporaryFolder((folder) => {
    const copy = join(folder, 'index');
    const index = resolve(root, git(root, ['rev-parse', '--git-path', 'index']).toString().trim());
    if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true });
    return work({ GIT_INDEX_FILE: copy });
  });
}

/** A commit on top of HEAD with every file that git does not ignore. */
export function snapshot(root: string): string {
  const tree = withIndexCopy(root, (env) => {
    git(root, ['add', '--all'], { env });
    return git(root, ['write-tree'], { env }).toString().trim();
  });
  const commit = ['commit-tree', '--no-gpg-sign', '-p', 'HEAD', '-m', 'Work in progress', tree];
  return git(root, commit, { env: IDENTITY }).toString().trim();
}

export function pathsBetween(root: string, from: string, to: string): string[] {
  return git(root, [...DIFF_TREE, '--name-only', '-z', from, to])
    .toString()
    .split('\0')
    .slice(0, -1);
}

/** The diff of one file, for a person to read. */
export function diffBetween(root: string, from: string, to: string, path: string): string {
  return git(root, [...DIFF_TREE, '--patch', from, to, '--', path]).toString();
}

/** What `git apply` needs to make the changes to `paths`, or to every file. */
export function patchBetween(
  root: string,
  from: string,
  to: string,
  paths: readonly string[] = [],
): Buffer {
  return git(root, [...DIFF_TREE, '--binary', from, to, '--', ...paths]);
}

/** Changes the working tree alone, and either wholly or not at all. */
export function applyPatch(root: string, file: string): void {
  git(root, ['apply', '--whitespace=nowarn', file]);
}

/** Gives `work` a checkout of `commit`, which is removed whatever happens. */
export async function inScratchWorktree<T>(
  root: string,
  commit: string,
  work: (scratch: string) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'pantheon-build-'));
  const scratch = join(folder, basename(root) || 'project');
  try {
    // The repository's hooks are meant for its owner's checkouts.
    const noHooks = ['-c', `core.hooksPath=${join(folder, 'no-hooks')}`];
    git(root, [...noHooks, 'worktree', 'add', '--quiet', '--detach', scratch, commit]);
    return await work(scratch);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    tryGit(root, ['worktree', 'remove', '--force', '--force', scratch]);
  }
}
