import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { InputError, messageOf } from '../model/input-error.js';
import { decodeText, refuseNul } from './encoding.js';
import { orNothing } from './or-nothing.js';

const MEBIBYTE = 2 ** 20;
const MOST_WALKED_FILES = 200_000;

function statOf(file: string): Stats | undefined {
  return orNothing(() => statSync(file));
}

export function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false;
}

export function isFolder(file: string): boolean {
  return statOf(file)?.isDirectory() ?? false;
}

/** The text of `file`, or undefined when there is no such file. Errors call it `path`. */
export function readText(file: string, path: string, mostMebibytes?: number): string | undefined {
  const bytes = readBytes(file, path, mostMebibytes);
  return bytes && refuseNul(decodeText(bytes), path);
}

export function readBytes(file: string, path: string, mostMebibytes = 64): Buffer | undefined {
  const stats = statOf(file);
  if (!stats?.isFile()) return undefined;
  if (stats.size > mostMebibytes * MEBIBYTE) {
    throw new InputError(`The file is larger than the limit of ${mostMebibytes} MiB.`, {
      path,
      fix: 'Check that this is the right file, or split it.',
    });
  }
  try {
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`The file cannot be read: ${messageOf(error)}`, {
      path,
      fix: 'Make it readable.',
    });
  }
}

/** Writes a text, or its pieces, creating the folder if need be. */
export function writeText(file: string, text: string | Iterable<string>): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '');
    for (const piece of typeof text === 'string' ? [text] : text) appendFileSync(file, piece);
  } catch (error) {
    throw new InputError(`A file cannot be written: ${messageOf(error)}`, {
      fix: 'Make the folder writable, or choose another one.',
    });
  }
}

export function removeFile(file: string): void {
  if (isFile(file)) rmSync(file);
}

/** The way from `root` to `file` with forward slashes; "." for the root itself. */
export function relativePath(root: string, file: string): string {
  return relative(root, file).split(sep).join('/') || '.';
}

/** The files under a folder, for when git cannot list them. A folder's path ends in a slash. */
export function walkFiles(root: string, isLeftOut: (folder: string) => boolean): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length > MOST_WALKED_FILES) break;
    for (const entry of orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const file = join(folder, entry.name);
      const path = relativePath(root, file);
      if (entry.isFile()) files.push(path);
      else if (entry.isDirectory() && entry.name !== '.git' && !isLeftOut(`${path}/`)) {
        folders.push(file);
      }
    }
  }
  return files.sort();
}

export function inTemporaryFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'pantheon-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
