import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../model/input-error.js';
import { code, shellWord } from '../../model/words.js';
import { outsideHook } from './environment.js';

export interface GitOptions {
  env?: NodeJS.ProcessEnv;
  input?: string;
  timeout?: number;
}

export interface GitReply {
  ok: boolean;
  output: Buffer;
  /** Git's own words on a failure. */
  complaint: string;
}

const OLDEST_GIT = [2, 31] as const;

/** These would change what git reads or prints, whatever its options say. */
const STEADY = {
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_DIFF_OPTS: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
};

function settings(): string[] {
  // In a container job the checkout belongs to another user; its code is about to run anyway.
  const trust = process.env.GITHUB_ACTIONS === 'true' ? ['safe.directory=*'] : [];
  // Larger files are diffed as binary, so that a data set is not read line by line.
  return ['core.quotePath=false', 'core.bigFileThreshold=4m', ...trust];
}

export function tryGit(cwd: string, args: readonly string[], options: GitOptions = {}): GitReply {
  const run = spawnSync('git', [...settings().flatMap((setting) => ['-c', setting]), ...args], {
    ...options,
    cwd,
    env: { ...outsideHook(process.env), ...STEADY, ...options.env },
    maxBuffer: 2 ** 31 - 1,
  });
  if (run.error) return { ok: false, output: Buffer.alloc(0), complaint: run.error.message };
  const lines = run.stderr.toString().trim().split('\n');
  const complaint = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines[0] ?? '';
  return { ok: run.status === 0, output: run.stdout, complaint };
}

export function git(cwd: string, args: readonly string[], options?: GitOptions): Buffer {
  const { ok, output, complaint } = tryGit(cwd, args, options);
  if (ok) return output;
  throw new InputError(`\`git ${args[0]}\` failed: ${complaint}`, {
    fix: unlessGitIsOld('Repair the repository or check it out afresh, then run the gate again.'),
  });
}

/** The advice for a failure of git, or the better one that an old git calls for. */
export function unlessGitIsOld(advice: string): string {
  const [version, major, minor] = /(\d+)\.(\d+)/.exec(askGit('.', ['version']) ?? '') ?? [];
  const isOld = (Number(major) - OLDEST_GIT[0] || Number(minor) - OLDEST_GIT[1]) < 0;
  return isOld ? `Install git ${OLDEST_GIT.join('.')} or later; this is ${version}.` : advice;
}

/** The one line that git answers, or undefined when it has no answer. */
export function askGit(
  cwd: string,
  args: readonly string[],
  options?: GitOptions,
): string | undefined {
  const { ok, output } = tryGit(cwd, args, options);
  return ok ? output.toString().trim() || undefined : undefined;
}

/** The repository that holds `folder`, if any. `head` is absent before the first commit. */
export function findRepository(folder: string): { root: string; head?: string } | undefined {
  const { output, complaint } = tryGit(folder, [
    'rev-parse',
    '--show-toplevel',
    '--verify',
    '--quiet',
    'HEAD',
  ]);
  const [root, head] = output.toString().split('\n');
  if (root) return { root, head: head || undefined };

  // A checkout that cannot be read has a diff and a base all the same.
  const checkout = checkoutAround(folder);
  if (complaint.endsWith('ENOENT')) {
    if (!checkout) return undefined;
    throw new InputError('This is a git checkout, but `git` is not on the PATH.', {
      fix: `Install git ${OLDEST_GIT.join('.')} or later, or add it to the PATH.`,
    });
  }
  const { GIT_DIR, GIT_CEILING_DIRECTORIES } = process.env;
  const isExpected = GIT_DIR || (checkout && !GIT_CEILING_DIRECTORIES);
  if (complaint.includes('not a git repository') && !isExpected) return undefined;
  const trust = `git config --global --add safe.directory ${shellWord(checkout ?? folder)}`;
  throw new InputError(`Git cannot open the repository: ${complaint}`, {
    fix: /dubious ownership|unsafe repository/.test(complaint)
      ? `Another user owns it, as in a container job. Run ${code(trust)} first.`
      : 'Make `git status` work in this folder. With `GIT_DIR`, set `GIT_WORK_TREE` too.',
  });
}

function checkoutAround(folder: string): string | undefined {
  const mark = join(folder, '.git');
  if (statSync(mark, { throwIfNoEntry: false })?.isFile() || existsSync(join(mark, 'objects'))) {
    return folder;
  }
  return folder === dirname(folder) ? undefined : checkoutAround(dirname(folder));
}

export function resolveCommit(root: string, ref: string): string | undefined {
  // A partial clone would fetch a missing commit by itself, with all of its history.
  return askGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`], {
    env: { GIT_NO_LAZY_FETCH: '1' },
  });
}

/** Read from the commit itself, because a shallow clone hides its parents from other commands. */
export function parentsOf(root: string, commit: string): string[] {
  const [header = ''] = git(root, ['cat-file', 'commit', commit]).toString().split('\n\n', 1);
  return header.match(/(?<=^parent )\w+/gm) ?? [];
}

export interface Commit {
  id: string;
  /** The first; absent at the start of history, or where a shallow clone cuts it. */
  parent?: string;
  date: string;
  subject: string;
}

/** What landed on a branch up to `tip`, newest first: each merge, squash or direct commit. */
export function mainline(root: string, tip: string, count: number): Commit[] {
  const options = ['-z', '--first-parent', '--no-show-signature', `--max-count=${count}`];
  const log = git(root, ['log', ...options, '--format=%H%n%P%n%cs%n%s', tip, '--']);
  return splitNames(log).map((entry) => {
    const [id = '', parents = '', date = '', subject = ''] = entry.split('\n');
    return { id, parent: parents.split(' ')[0] || undefined, date, subject };
  });
}

export function trackedFiles(root: string): string[] {
  return splitNames(git(root, ['ls-files', '-z', '--cached']));
}

export function filesAt(root: string, commit: string, env?: NodeJS.ProcessEnv): string[] {
  return splitNames(git(root, ['ls-tree', '-r', '-z', '--name-only', commit], { env }));
}

export function untrackedFiles(root: string): string[] {
  // A nested repository is listed as a folder.
  return splitNames(git(root, ['ls-files', '-z', '--others', '--exclude-standard'])).filter(
    (path) => !path.endsWith('/'),
  );
}

export function splitNames(output: Buffer): string[] {
  return [...new Set(output.toString().split('\0').slice(0, -1))];
}

/** The contents of those `paths` that are files at `commit`, read by one process. */
export function readBlobs(
  root: string,
  commit: string,
  paths: readonly string[],
  env?: NodeJS.ProcessEnv,
): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  const wanted = paths.filter((path) => !path.includes('\n') && !path.startsWith('../'));
  if (wanted.length === 0) return blobs;

  const input = wanted.map((path) => `${commit}:${path}\n`).join('');
  const output = git(root, ['cat-file', '--batch', '--follow-symlinks'], { input, env });
  let offset = 0;
  for (const path of wanted) {
    const headerEnd = output.indexOf('\n', offset);
    const [, type, size] =
      /^(?:\w+ )?(\w+) (\d+)$/.exec(output.toString('utf8', offset, headerEnd)) ?? [];
    offset = headerEnd + 1;
    if (size === undefined) continue;
    if (type === 'blob') blobs.set(path, output.subarray(offset, offset + Number(size)));
    offset += Number(size) + 1;
  }
  return blobs;
}
