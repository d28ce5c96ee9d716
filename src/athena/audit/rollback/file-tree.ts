import { posix } from 'node:path';
import { isGlob, pathMatcher } from '../../../model/path-pattern.js';

/** A repository's files, indexed once for all the rollbacks of a plan. */
export interface FileTree {
  has(path: string): boolean;
  /** How many files `filesAt` would look at. */
  sizeAt(pattern: string): number;
  /** The files that a path, a folder or a glob reaches. */
  filesAt(pattern: string): readonly string[];
}

export function fileTree(files: readonly string[]): FileTree {
  const sorted = [...new Set(files)].sort();
  const firstFrom = (bound: string): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] ?? '') < bound) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const isFile = (path: string): boolean => sorted[firstFrom(path)] === path;
  // "0" is the character after "/".
  const spanOf = (folder: string): [number, number] =>
    folder === '.' ? [0, sorted.length] : [firstFrom(`${folder}/`), firstFrom(`${folder}0`)];
  const sizeOf = (folder: string): number => {
    const [start, end] = spanOf(folder);
    return end - start;
  };
  return {
    has: (path) => isFile(path) || sizeOf(path) > 0,
    sizeAt: (pattern) => sizeOf(fixedFolderOf(pattern)),
    filesAt(pattern) {
      if (isFile(pattern)) return [pattern];
      const files = sorted.slice(...spanOf(fixedFolderOf(pattern)));
      return isGlob(pattern) ? files.filter(reachOf(pattern)) : files;
    },
  };
}

/** The folder above a glob's first wildcard. */
export function fixedFolderOf(pattern: string): string {
  const wildcard = pattern.search(/[*?[{]/);
  return wildcard < 0 ? pattern : posix.dirname(`${pattern.slice(0, wildcard)}x`);
}

/** Tests whether a command's operand reaches a path: the path itself, or a folder above it. */
export function reachOf(operand: string): (path: string) => boolean {
  if (operand === '.') return () => true;
  if (!isGlob(operand)) return pathMatcher([operand]);
  // Many wildcards make a matcher backtrack without end, and no honest path has them.
  if (operand.split(/[*{]/).length > 8) return pathMatcher([fixedFolderOf(operand)]);
  return pathMatcher([operand, `${operand}/**`]);
}
