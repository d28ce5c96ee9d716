import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { isFolder } from '../../host/files.js';
import { type Move, moved, realPathOf } from './move.js';

const SMALL_FILE = 1024 * 1024;

/** Copies a file, link or folder, if it is there. A link into the user's checkout is bent to the scratch one. */
export function copy(source: string, target: string, move: Move): void {
  const stats = lstatSync(source, { throwIfNoEntry: false });
  if (stats?.isFile()) copyFile(source, target, stats);
  else if (stats?.isSymbolicLink()) {
    const home = dirname(moved(target, { from: move.to, to: move.from }));
    link(bent(readlinkSync(source), home, move), target, isFolder(source));
  } else if (stats?.isDirectory()) {
    mkdirSync(target, { recursive: true });
    for (const name of readdirSync(source)) {
      if (name !== '.git') copy(join(source, name), join(target, name), move);
    }
  }
}

/** ext4 sends a copied file to the disk at once, which makes small ones slow to copy and to remove. */
function copyFile(source: string, target: string, { size, mode }: Stats): void {
  if (size > SMALL_FILE) copyFileSync(source, target, constants.COPYFILE_FICLONE);
  else writeFileSync(target, readFileSync(source), { mode });
}

/** What a link in the user's folder `home` must say in the scratch checkout. */
function bent(written: string, home: string, move: Move): string {
  const path = resolve(home, written);
  if (moved(path, move) !== path) return isAbsolute(written) ? moved(path, move) : written;
  // It may come back through another link, as one made by `npm link` does.
  const real = realPathOf(path);
  return moved(real, move) === real ? path : moved(real, move);
}

/** Windows lets anyone link a folder, as a junction. */
export function link(existing: string, path: string, isToFolder = isFolder(existing)): void {
  symlinkSync(existing, path, isToFolder ? 'junction' : 'file');
}
