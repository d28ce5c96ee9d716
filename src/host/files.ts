import {
  appendFileSync,
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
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

/** The first few lines of a file of any size. */
export function readStart(file: string): string {
  const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(1024)];
  try {
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes)));
  } finally {
    closeSync(descriptor);
  }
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

/** Writes a text, or its pieces, whole or not at all. A link and a file's mode stay as they are. */
export function writeText(file: string, text: string | Iterable<string>): void {
  const target = orNothing(() => realpathSync(file)) ?? file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(draft, '', { flag: 'wx', mode: statOf(target)?.mode });
    for (const piece of typeof text === 'string' ? [text] : text) appendFileSync(draft, piece);
    renameSync(draft, target);
  } catch (error) {
    removeFile(draft);
    throw new InputError(`A file cannot be written: ${messageOf(error).replaceAll(draft, file)}`, {
      fix: 'Make the folder writable and give it room, or choose another one.',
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
