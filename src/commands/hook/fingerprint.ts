import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { localBase, mainBranchBase } from '../../facts/base.js';
import { relativePath } from '../../host/files.js';
import { ignoredPaths } from '../../host/git/borrow.js';
import { findRepository, git, splitNames } from '../../host/git/git.js';
import { History } from '../../host/git/history.js';
import { orNothing } from '../../host/or-nothing.js';
import { VERSION } from '../../model/version.js';
import { languageOf } from '../../project/source/language.js';
import { RESULT } from '../../report/file-names.js';
import type { Request } from '../request.js';

/** All that a verdict rests on, as far as it can be had without running anything. */
export interface Footing {
  settings: string;
  hasBase: boolean;
  /** One entry for each file that is not as HEAD has it. */
  edits: Edit[];
  /** Installed packages, local settings and built output. */
  ignored: string[];
}

interface Edit {
  stamp: string;
  /** Untracked and no source code, like a log or a report that a check leaves behind. */
  mayBeLitter: boolean;
}

type Question = Omit<Request, 'mode'>;

/** Undefined outside a repository, where no verdict is kept. */
export function footingOf(question: Question): Footing | undefined {
  const { cwd, outDir, base, config, configFrom, sensors, trials } = question;
  const { root, head } = findRepository(cwd) ?? {};
  if (!root || !head) return undefined;
  const clone = { root, history: new History(root), tested: head };
  const { mergeBase, tip } = localBase(clone, base) ?? mainBranchBase(clone) ?? {};
  const flags = { cwd, config, configFrom, sensors, trials };
  const reports = `${relativePath(root, outDir)}/`;
  return {
    settings: JSON.stringify([VERSION, flags, head, mergeBase, tip]),
    hasBase: mergeBase !== undefined,
    edits: editsIn(root, reports),
    // A run by hand rewrites the result, and may know more than the verdict that was kept.
    ignored: [
      ...ignoredPaths(root).filter(
        (path) => !path.startsWith(reports) && !reports.startsWith(path),
      ),
      reports + RESULT,
    ].map((path) => stampOf(root, path)),
  };
}

export function fingerprintOf(footing: Footing): string {
  return createHash('sha256').update(JSON.stringify(footing)).digest('hex');
}

/** Whether a verdict that began on one footing holds for the one that it ended on. */
export function isUndisturbed(before: Footing, after: Footing): boolean {
  const [from, to] = [before, after].map(({ settings, edits }) =>
    JSON.stringify([settings, edits.filter(({ mayBeLitter }) => !mayBeLitter)]),
  );
  return from === to;
}

export function editsIn(root: string, reports: string): Edit[] {
  const options = ['--porcelain', '-z', '--no-renames', '-uall', '--ignore-submodules=none'];
  return splitNames(git(root, ['status', ...options])).flatMap((entry) => {
    const path = entry.slice(3);
    if (path.startsWith(reports)) return [];
    const mayBeLitter = entry.startsWith('??') && languageOf(path) === undefined;
    // A submodule is listed once, whatever changes inside it.
    const inner = orNothing(() => lstatSync(join(root, path, '.git')))
      ? [findRepository(join(root, path))?.head, editsIn(join(root, path), reports)]
      : [];
    return { stamp: stampOf(root, path) + JSON.stringify(inner), mayBeLitter };
  });
}

/** No program can set the time of a file's last change back, as it can that of its content. */
function stampOf(root: string, path: string): string {
  const stats = orNothing(() => lstatSync(join(root, path), { bigint: true }));
  return [path, stats?.size, stats?.ctimeNs].join('\0');
}
