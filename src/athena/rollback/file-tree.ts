import { posix } from 'node:path';
import { isGlob, pathMatcher } from '../../model/path-pattern.js';

/** A repository's files, indexed once for all the rollbacks of a plan. */
export interface FileTree {
  has(path: string): boolean;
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
  const under = (folder: string): string[] =>
    folder === '.' ? sorted : sorted.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
  return {
    has: (path) => isFile(path) || under(path).length > 0,
    filesAt(pattern) {
      if (isFile(pattern)) return [pattern];
      return isGlob(pattern)
        ? under(fixedFolderOf(pattern)).filter(reachOf(pattern))
        : under(pattern);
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
