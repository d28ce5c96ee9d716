/** What a command would do. Each `why` is a clause that follows the command in a message. */
export type Effect =
  /** Damage that reaches past the task or cannot be undone. */
  | { kind: 'destroys'; why: string }
  /** It cannot run as written. */
  | { kind: 'invalid'; why: string }
  /** It may be a sound way back, but a reviewer should look. */
  | { kind: 'doubtful'; why: string }
  /** It rewrites these files, folders or globs; `.` is the working directory. */
  | { kind: 'restores'; paths: string[] }
  | { kind: 'removes'; paths: string[]; recursive: boolean }
  /** A known way back that names no files, such as a revert or a down-migration. */
  | { kind: 'undoes' }
  /** A way back from a migration, and a loss of data after any other task. */
  | { kind: 'drops-table' }
  | { kind: 'unknown' };

export const NOTHING: readonly Effect[] = [];
export const UNDOES: readonly Effect[] = [{ kind: 'undoes' }];
export const UNKNOWN: readonly Effect[] = [{ kind: 'unknown' }];

export const DELETES_UNKNOWN_FILES = doubtful('deletes files that are only known when it runs');

export type Effects = readonly Effect[];

export function destroys(why: string): Effects {
  return [{ kind: 'destroys', why }];
}

export function invalid(why: string): Effects {
  return [{ kind: 'invalid', why }];
}

export function doubtful(why: string): Effects {
  return [{ kind: 'doubtful', why }];
}

export function restores(paths: string[]): Effects {
  return paths.length === 0 ? NOTHING : [{ kind: 'restores', paths }];
}

export function removes(paths: string[], recursive: boolean): Effects {
  return paths.length === 0
    ? invalid('names nothing to remove')
    : [{ kind: 'removes', paths, recursive }];
}
