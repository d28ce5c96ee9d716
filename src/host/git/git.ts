import { spawnSync } from 'node:child_process';
import { InputError } from '../../model/input-error.js';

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
    env: {
      ...process.env,
      LC_ALL: 'C',
      GIT_TERMINAL_PROMPT: '0',
      GIT_OPTIONAL_LOCKS: '0',
      ...options.env,
    },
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
    fix: 'Repair the repository or check it out afresh, then run the gate again.',
  });
}

/** The one line that git answers, or undefined when it has no answer. */
export function askGit(cwd: string, args: readonly string[]): string | undefined {
  const { ok, output } = tryGit(cwd, args);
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
  if (/not a git repository|ENOENT/.test(complaint)) return undefined;
  throw new InputError(`Git cannot open the repository: ${complaint}`, {
    fix: 'Make `git status` work in this folder; in a container that may take `git config --global --add safe.directory`.',
  });
}

export function resolveCommit(root: string, ref: string): string | undefined {
  return askGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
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
