import { posix } from 'node:path';
import type { Config } from '../config/config.js';
import { isManifest } from '../project/manifests/kinds.js';
import { WORKFLOW_FILE } from '../project/path-kinds.js';
import { isPythonTest } from '../project/tests/test-files.js';

export const APOLLO_FOLDER = '.mercury/apollo';

/** What was found in the repository before any question. Paths start from its root. */
export interface Survey {
  /** The project's folder; "." is the root. */
  directory: string;
  files: readonly string[];
  /** The texts of the files that `filesWorthReading` names, and of the config. */
  texts: ReadonlyMap<string, string>;
  /** The config file in force, or where one belongs. */
  configPath: string;
  config: Config;
  /** What a workflow names in `uses`, when that is known. */
  action?: string;
  /** Whether a path is taken, even by something that git ignores or that is not text. */
  isTaken: (path: string) => boolean;
}

/** One folder of the survey. Names start from the folder. */
export interface Folder {
  /** From the repository's root. */
  path: string;
  files: readonly string[];
  has: (name: string) => boolean;
  text: (name: string) => string | undefined;
}

const SETTINGS_FILE =
  /(^|\/)(pnpm-(workspace|lock)\.yaml|setup\.(cfg|py)|tox\.ini|(GNUm|M|m)akefile|\.pre-commit-config\.yaml|\.(prettier|git)ignore|\.tool-versions)$/;
const PLACED_FILE = /(^|\/)phases\/[^/]+\/(PLAN|SPEC)\.md$/;
const MOST_SAMPLES = 200;

export function filesWorthReading(files: readonly string[]): string[] {
  return [
    ...files.filter(
      (path) =>
        isManifest(path) || [SETTINGS_FILE, WORKFLOW_FILE, PLACED_FILE].some((is) => is.test(path)),
    ),
    ...files.filter(isPythonTest).slice(0, MOST_SAMPLES),
    ...files.filter((path) => path.endsWith('.rs')).slice(0, MOST_SAMPLES),
  ];
}

export function folderOf({ files, texts }: Survey, path: string): Folder {
  const prefix = path === '.' ? '' : `${path}/`;
  const inside = files
    .filter((file) => file.startsWith(prefix))
    .map((file) => file.slice(prefix.length));
  const names = new Set(inside);
  return {
    path,
    files: inside,
    has: (name) => names.has(name),
    text: (name) => texts.get(prefix + name),
  };
}

/** The repository path of a file of the project. */
export function inProject({ directory }: Survey, name: string): string {
  return posix.join(directory, name);
}

/** A repository path as the user would type it in the project's folder. */
export function fromProject({ directory }: Survey, path: string): string {
  return posix.relative(`/${directory}`, `/${path}`) || '.';
}
