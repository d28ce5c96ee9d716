import { posix } from 'node:path';
import { isGlob } from '../model/path-pattern.js';
import { code } from '../model/words.js';
import { isAside, isGenerated } from '../project/path-kinds.js';
import { isInTestFolder, isTestCode } from '../project/tests/test-files.js';
import { itemsOf } from './wording.js';

const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|sh|exs?)$/;
const SETTINGS = /\.config\.\w+$/;
const CONTAINER = /^(packages|apps|services|crates|libs|modules)$/;

/** Where a project keeps its code. Folders end in a slash, and the fullest comes first. */
export interface Layout {
  sources: string[];
  tests: string[];
  sourceFolders: string[];
  testFolders: string[];
}

export function layoutOf(files: readonly string[]): Layout {
  const code = files.filter(
    (path) => SOURCE.test(path) && !isAside(path) && !isGenerated(path) && !SETTINGS.test(path),
  );
  const sources = code.filter((path) => !isTestCode(path));
  const tests = code.filter(isTestCode);
  return {
    sources,
    tests,
    sourceFolders: foldersOf(sources),
    testFolders: foldersOf(tests).filter(isInTestFolder),
  };
}

/** The top folder of a file, or its package in a monorepo; for a file at the root, its like. */
export function homeOf(path: string): string {
  const [top = '', second, third] = path.split('/');
  if (second === undefined) return `*${posix.extname(path)}`;
  return CONTAINER.test(top) && third !== undefined ? `${top}/${second}/` : `${top}/`;
}

function foldersOf(files: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const home of files.map(homeOf)) counts.set(home, (counts.get(home) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([folder]) => folder);
}

/** The paths in a list, with a slash after each folder that exists. */
export function pathsIn(text: string, files: readonly string[]): string[] {
  const items = isPresent(text, files) ? [text] : itemsOf(text);
  const paths = items.map((item) => {
    const path = posix.normalize(item.replaceAll('\\', '/'));
    return files.some((file) => file.startsWith(`${path}/`)) ? `${path}/` : path;
  });
  return [...new Set(paths)];
}

export function isPresent(path: string, files: readonly string[]): boolean {
  const folder = path.endsWith('/') ? path : `${path}/`;
  return files.some((file) => file === path || file.startsWith(folder));
}

/** Why a typed list is not one of paths. */
export function objectionToPaths(text: string, files: readonly string[]): string | undefined {
  const paths = pathsIn(text, files);
  const word = paths.find((path) => !/[./]/.test(path) && !isGlob(path) && !isPresent(path, files));
  if (paths.length > 0 && word === undefined) return undefined;
  return `${code(word ?? text)} is no file or folder here. End a new folder's name with \`/\`.`;
}
