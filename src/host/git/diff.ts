import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { namesOf, type ChangedFile } from '../../model/change.js';
import { inTemporaryFolder } from '../files.js';
import { orNothing } from '../or-nothing.js';
import { blobsAt } from './blobs.js';
import { git } from './git.js';
import { readPatch, type Patch } from './patch.js';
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
  /^\.([cm]?[jt]sx?|py|go|rs|java|kts?|gradle|rb|php|cs|sh|xml|json|toml|ya?ml|txt|mod|cfg|ini|md)$/;

/** Git's `core.bigFileThreshold`, past which it gives no lines. */
const LARGEST_FILE = 4 * 2 ** 20;

/** Without the second, the working tree. */
type Commits = [from: string] | [from: string, to: string];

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

function diff(root: string, commits: Commits, env?: NodeJS.ProcessEnv): ChangedFile[] {
  const patch = patchOf(root, [...commits, '--'], env);
  // Git gives the lines of a renamed file whatever its size.
  const doubtful = patch.files.filter(
    ({ path, previousPath, tooLarge }) => tooLarge ?? previousPath ?? patch.binary.has(path),
  );
  const large = new Set(largeAmong(doubtful, root, commits, env));
  const files = patch.files.map((file): ChangedFile =>
    large.has(file) ? { ...file, tooLarge: 'file' } : file,
  );

  // `-diff` in .gitattributes, or one NUL byte, must not hide an edit to source code.
  const isSource = (path: string): boolean => SOURCE_EXTENSION.test(posix.extname(path));
  const hidden = files.filter(
    ({ path, tooLarge }) => patch.binary.has(path) && isSource(path) && !tooLarge,
  );
  if (hidden.length === 0) return files;
  const pathspecs = [
    ...new Set(
      hidden
        .flatMap(namesOf)
        .filter(isSource)
        .map((path) => `*${posix.extname(path)}`),
    ),
    ...[...large]
      .flatMap(namesOf)
      .filter(isSource)
      .map((path) => `:(exclude,literal)${path}`),
  ];
  const forced = patchOf(root, ['--text', ...commits, '--', ...pathspecs], env);
  const shown = new Map(forced.files.map((file) => [file.path, file]));
  return files.map((file) => {
    const { hunks = [], tooLarge } = shown.get(file.path) ?? {};
    return patch.binary.has(file.path) ? { ...file, hunks, ...(tooLarge && { tooLarge }) } : file;
  });
}

/** By way of a file, since a patch may be larger than the memory that a run should take. */
function patchOf(root: string, args: readonly string[], env?: NodeJS.ProcessEnv): Patch {
  return inTemporaryFolder((folder) => {
    const file = join(folder, 'patch');
    git(root, [...DIFF, `--output=${file}`, ...args], { env });
    return readPatch(file);
  });
}

function largeAmong(
  files: readonly ChangedFile[],
  root: string,
  [from, to]: Commits,
  env?: NodeJS.ProcessEnv,
): ChangedFile[] {
  const paths = files.flatMap(namesOf);
  const before = blobsAt(root, from, paths, env);
  const after = to === undefined ? undefined : blobsAt(root, to, paths, env);
  const isLarge = (path: string): boolean => {
    const now = after ? after.get(path) : orNothing(() => lstatSync(join(root, path)));
    return [before.get(path), now].some((file) => file && file.size > LARGEST_FILE);
  };
  return files.filter((file) => namesOf(file).some(isLarge));
}
