import { posix } from 'node:path';
import { orNothing } from '../../host/or-nothing.js';
import { isInstalled } from '../../project/path-kinds.js';
import { groupBy } from '../../model/group-by.js';

/** Where a sensor ran. */
export interface Place {
  /** Absolute. */
  root: string;
  /** Repository-relative; "." is the root. */
  cwd: string;
  /** Repository-relative, with forward slashes. */
  files: readonly string[];
}

/** Past this many diagnostics of one sensor, the rest are only counted. */
export const DIAGNOSTICS_LIMIT = 100_000;

const PATHS_REMEMBERED = 1000;
/** Trying every tail of a path of any depth would take quadratic time. */
const DEEPEST_TAIL = 40;
const ABSOLUTE = /^(?:[A-Za-z]:)?\//;
const PLAIN_ASCII = /^[ -~]*$/;
/** What `-trimpath` leaves; a dependency's would have a version in it. */
const GO_IMPORT_PATH = /^[\w-]+\.[\w.-]+\/[^@]+\.go$/;
/** Bazel builds and tests in copies of the repository. */
const SANDBOX = /^\/.*(?:\/execroot|\.runfiles)\/[^/]+\/(?!external\/)/;
/** Jest takes what follows a `)` in a frame for a whole path, and makes that relative. */
const AFTER_A_GROUP = /\)(?:\.\.\/)+/;
const TOOLCHAINS = new RegExp(
  [
    '^/(?:usr/(?:local/)?(?:lib|lib64|include|share|go|bundle)|rustc|nix/store|Library|Applications)/',
    '/(?:hostedtoolcache|gems|pkg/mod|Program Files[^/]{0,6}|lib/python[\\d.]{1,8}|lib/ruby)/',
    '/\\.(?:cargo|rustup|m2|gradle|nuget|cache|pyenv|nvm)/',
  ].join('|'),
);

/** Whether a path leads into installed code, which is never the place to repair. */
export function isLibraryPath(printed: string): boolean {
  const path = printed.replaceAll('\\', '/');
  return isInstalled(path) || (ABSOLUTE.test(path) && TOOLCHAINS.test(path) && !SANDBOX.test(path));
}

/** Finds the repository's file behind a path as a tool printed it, and never guesses. */
export class PathResolver {
  private readonly root: string;
  private readonly cwd: string;
  /** Maps each path to itself: a path cut from a line would keep the whole line in memory. */
  private readonly files: ReadonlyMap<string, string>;
  private readonly recent = new Map<string, string[]>();
  private filesByName: Map<string, string[]> | undefined;

  constructor(place: Place) {
    this.root = spell(`${place.root}/`);
    this.cwd = posix.normalize(place.cwd);
    this.files = new Map(place.files.map((file) => [file, file]));
  }

  /** `folders` are those that the tool may have run in; they come before the sensor's own. */
  resolve(printed: string, folders: readonly string[] = []): string | undefined {
    const found = this.candidates(printed, folders);
    return found.length === 1 ? found[0] : undefined;
  }

  /** The first of `spots` that lies in the repository, with its path resolved. */
  locate<T extends { path: string }>(spots: T[], folders?: readonly string[]): T | undefined {
    for (const spot of spots) {
      const path = this.resolve(spot.path, folders);
      if (path !== undefined) return { ...spot, path };
    }
    return undefined;
  }

  /** Whether the path could be a file of the repository, even if it is unclear which. */
  knows(printed: string): boolean {
    return this.candidates(printed, []).length > 0;
  }

  filesNamed(name: string): string[] {
    this.filesByName ??= groupBy(this.files.keys(), (file) => posix.basename(file));
    return this.filesByName.get(name) ?? [];
  }

  private candidates(printed: string, folders: readonly string[]): string[] {
    const asPrinted = this.cwd === '.' && folders.length === 0 && this.files.get(printed);
    if (asPrinted) return [asPrinted];

    const key = [printed, ...folders].join('\n');
    const known = this.recent.get(key);
    if (known) return known;
    const found = this.search(printed, folders);
    if (this.recent.size >= PATHS_REMEMBERED) this.recent.clear();
    this.recent.set(key, found);
    return found;
  }

  private search(printed: string, folders: readonly string[]): string[] {
    const path = spell(printed);
    if (ABSOLUTE.test(path)) return this.absolute(path);

    const inFolders = new Set(folders.flatMap((folder) => this.inFolder(spell(folder), path)));
    if (inFolders.size > 0) return [...inFolders];
    const [exact] = [posix.join(this.cwd, path), path].flatMap((file) => this.existing(file));
    if (exact !== undefined) return [exact];
    if (GO_IMPORT_PATH.test(path)) return this.absolute(`/${path}`);
    if (isLibraryPath(path)) return [];
    const matches = this.endingWith(path.replace(/^(?:\.\.\/)+/, ''));
    return preferring(matches, (file) => folders.some((name) => `/${file}`.includes(`/${name}/`)));
  }

  private inFolder(folder: string, path: string): string[] {
    const joined = posix.join(folder, path);
    return ABSOLUTE.test(joined) ? this.absolute(joined) : this.existing(joined);
  }

  private absolute(path: string): string[] {
    if (path.startsWith(this.root)) return this.existing(path.slice(this.root.length));
    if (isLibraryPath(path)) return [];

    // Another root, such as a container's mount: the longest tail that is a whole path here.
    const parts = path.split('/').slice(1).slice(-DEEPEST_TAIL);
    for (const first of parts.keys()) {
      const tail = parts.slice(first).join('/');
      const found = new Set([...this.existing(tail), ...this.existing(`${this.cwd}/${tail}`)]);
      if (found.size > 0) return [...found];
    }
    return [];
  }

  private existing(path: string): string[] {
    const { files } = this;
    const file = PLAIN_ASCII.test(path)
      ? files.get(path)
      : (files.get(path) ?? files.get(path.normalize('NFC')) ?? files.get(path.normalize('NFD')));
    return file === undefined ? [] : [file];
  }

  private endingWith(tail: string): string[] {
    const ending = `/${tail}`;
    const matches = this.filesNamed(posix.basename(tail)).filter((file) =>
      `/${file}`.endsWith(ending),
    );
    return preferring(matches, (file) => file.startsWith(`${this.cwd}/`));
  }
}

function preferring(files: string[], isNearby: (file: string) => boolean): string[] {
  const nearby = files.filter(isNearby);
  return nearby.length > 0 ? nearby : files;
}

/** One spelling for URLs, Windows paths and paths with `.` or `..` in them. */
function spell(printed: string): string {
  const path = printed.startsWith('file:') ? fromUrl(printed) : printed;
  return posix
    .normalize(path.replaceAll('\\', '/').replace(AFTER_A_GROUP, ')/').replace(SANDBOX, '/'))
    .replace(/^(?:\/\?)?\/?([A-Za-z]):\//, (_, drive: string) => `${drive.toUpperCase()}:/`);
}

function fromUrl(url: string): string {
  const path = url.replace(/^file:(?:\/\/(?:localhost)?)?/, '').replace(/\?.*/, '');
  return orNothing(() => decodeURIComponent(path)) ?? path;
}
