import { resolve } from 'node:path';
import { decodeText, refuseNul } from '../host/encoding.js';
import { readBytes } from '../host/files.js';
import { filesAt, readBlobs } from '../host/git/git.js';
import { attempt, InputError } from '../model/input-error.js';
import { once } from '../model/once.js';
import type { Tree } from '../model/tree.js';

/** A tree on disk or in git. */
export interface StoredTree extends Tree {
  /** The contents of those `paths` that are files and can be read. */
  bytes(paths: readonly string[]): Map<string, Buffer>;
  /** For a file that the verdict depends on: one that is there but unreadable is an error. */
  open(path: string): string | undefined;
}

type Contents = Buffer | InputError | undefined;

/** What a tree has read so far. Another may take it over, less the paths in which the two differ. */
export type Loaded = Map<string, { contents: Contents; text: () => string | undefined }>;

/** Paths that are known to be too large to load. */
type Large = ReadonlySet<string>;

/** `files` spares the listing, where they are known. */
export function commitTree(
  root: string,
  commit: string,
  {
    env,
    files,
    loaded,
    large,
  }: { env?: NodeJS.ProcessEnv; files?: readonly string[]; loaded?: Loaded; large?: Large } = {},
): StoredTree {
  return storedTree(
    () => files ?? filesAt(root, commit, env),
    (paths) => readBlobs(root, commit, paths, env),
    { loaded, large },
  );
}

/** A sparse checkout leaves files off the disk without deleting them; those come from `committed`. */
export function workingTree(
  root: string,
  files: readonly string[],
  { committed, large }: { committed?: StoredTree; large?: Large } = {},
): StoredTree {
  const tree = storedTree(
    () => files,
    (paths) => {
      const onDisk = new Map(
        paths.map((path) => [path, attempt(() => readBytes(resolve(root, path), path))]),
      );
      const absent = paths.filter((path) => !onDisk.get(path) && tree.files.has(path));
      return new Map<string, Contents>([...onDisk, ...(committed?.bytes(absent) ?? [])]);
    },
    { large },
  );
  return tree;
}

/** Lists its files only if asked, and loads each once. */
function storedTree(
  list: () => readonly string[],
  load: (paths: string[]) => ReadonlyMap<string, Contents>,
  { loaded = new Map(), large }: { loaded?: Loaded; large?: Large },
): StoredTree {
  const files = once(() => new Set(list()));
  const bytes = (paths: readonly string[]): Map<string, Buffer> => {
    const fresh = paths.filter((path) => !loaded.has(path));
    const found = load(fresh.filter((path) => !large?.has(path)));
    for (const path of fresh) {
      const contents = large?.has(path) ? tooLarge(path) : found.get(path);
      const text = once(() => (Buffer.isBuffer(contents) ? decodeText(contents) : undefined));
      loaded.set(path, { contents, text });
    }
    return new Map(
      paths.flatMap((path) => {
        const { contents } = loaded.get(path) ?? {};
        return Buffer.isBuffer(contents) ? [[path, contents]] : [];
      }),
    );
  };
  return {
    get files() {
      return files();
    },
    bytes,
    read: (paths) =>
      new Map([...bytes(paths).keys()].map((path) => [path, loaded.get(path)?.text() ?? ''])),
    open(path) {
      bytes([path]);
      const { contents, text } = loaded.get(path) ?? {};
      if (contents instanceof InputError) throw contents;
      return contents && refuseNul(text?.() ?? '', path);
    },
  };
}

function tooLarge(path: string): InputError {
  return new InputError('The file is larger than the limit of 4 MiB.', {
    path,
    fix: 'Check that this is the right file, or split it.',
  });
}
