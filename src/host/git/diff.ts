import { posix } from 'node:path';
import type { ChangedFile } from '../../model/change.js';
import { git } from './git.js';
import { parsePatch } from './patch.js';
import { withIndexCopy } from './snapshots.js';

// Spelled out, so that no user setting changes what is read.
const DIFF = [
  'diff',
  '--unified=0',
  '--inter-hunk-context=0',
  '--find-renames',
  '-l2000',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--submodule=short',
  '--ignore-submodules=dirty',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

const SOURCE_EXTENSION =
  /^\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|sh|json|toml|ya?ml|txt|mod|cfg|ini|md)$/;

export function diffCommits(
  root: string,
  from: string,
  to: string,
  env?: NodeJS.ProcessEnv,
): ChangedFile[] {
  return diff(root, [from, to], env);
}

/** The working tree against `from`, with `untracked` files as additions. */
export function diffWorkingTree(
  root: string,
  from: string,
  untracked: readonly string[],
): ChangedFile[] {
  if (untracked.length === 0) return diff(root, [from]);

  // A copy of the index learns of the new files, so that a plain `mv` shows as a rename.
  return withIndexCopy(root, (env) => {
    const empty = git(root, ['hash-object', '-w', '--stdin'], { input: '' }).toString().trim();
    const input = untracked.map((path) => `100644 ${empty}\t${path}\0`).join('');
    git(root, ['update-index', '-z', '--index-info'], { env, input });
    return diff(root, [from], env);
  });
}

function diff(root: string, commits: string[], env?: NodeJS.ProcessEnv): ChangedFile[] {
  const { files, binary } = parsePatch(git(root, [...DIFF, ...commits, '--'], { env }));

  // `-diff` in .gitattributes, or one NUL byte, must not hide an edit to source code.
  const hidden = [...new Set(binary.map((path) => posix.extname(path)))].filter((extension) =>
    SOURCE_EXTENSION.test(extension),
  );
  if (hidden.length === 0) return files;
  const globs = hidden.map((extension) => `*${extension}`);
  const forced = parsePatch(git(root, [...DIFF, '--text', ...commits, '--', ...globs], { env }));
  const hunks = new Map(forced.files.map((file) => [file.path, file.hunks]));
  return files.map((file) =>
    file.hunks.length > 0 ? file : { ...file, hunks: hunks.get(file.path) ?? [] },
  );
}
