import { type Parse } from './syntax.js';
import type { Tree } from './tree.js';

export interface DiffLine {
  line: number;
  text: string;
}

/** A run of changed lines, without context. */
export interface Hunk {
  /** Numbered as in the base. */
  removed: DiffLine[];
  /** Numbered as in the changed file. */
  added: DiffLine[];
  /** The line of the changed file at which the hunk stands. */
  line: number;
}

export interface ChangedFile {
  path: string;
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  /** The name in the base, for a rename. */
  previousPath?: string;
  /** Empty for a binary file, a pure rename and a change of mode. */
  hunks: Hunk[];
  /** What was too large to read: the file, which no tree then gives either, or only its hunks. */
  tooLarge?: 'file' | 'diff';
}

/** What a pull request, a push or the working tree changes, against the merge base. */
export interface Change {
  base: Tree;
  head: Tree;
  files: readonly ChangedFile[];
}

export interface ParsedChange extends Change {
  parse: Parse;
}

/** Both names of a rename, else the one path. */
export function namesOf(file: ChangedFile): string[] {
  return file.previousPath === undefined ? [file.path] : [file.path, file.previousPath];
}

export function changedPaths(change: Pick<Change, 'files'>): string[] {
  return change.files.flatMap(namesOf);
}

/** Whether an edit touches nothing but blank lines and the blanks at the end of a line. */
export function isOnlyRespaced(file: ChangedFile): boolean {
  const [added, removed] = (['added', 'removed'] as const).map((side) =>
    linesOf(file, side)
      .map(({ text }) => text.trimEnd())
      .filter(Boolean)
      .join('\n'),
  );
  return file.status === 'modified' && file.hunks.length > 0 && added === removed;
}

/** The paths that no tree of the change should load. */
export function largePaths(files: readonly ChangedFile[]): Set<string> {
  return new Set(files.filter(({ tooLarge }) => tooLarge === 'file').flatMap(namesOf));
}

export function linesOf({ hunks }: ChangedFile, side: 'added' | 'removed'): DiffLine[] {
  return hunks.flatMap((hunk) => hunk[side]);
}
