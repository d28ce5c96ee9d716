import type { Redactor } from '../../host/secrets/redactor.js';
import { shorten } from '../../model/words.js';
import { MESSAGE_LENGTH } from '../log/ledger.js';
import type { PathResolver } from '../log/paths.js';
import type { Mention } from '../tests/mention.js';
import type { Entry, Item } from './entry.js';

/** In characters, for each of errors, warnings and other tests, so that none crowds out another. */
const ROOM = 8_000_000;
const MOST_FRAMES = 10;

/** A report file, with paths from the repository's root. */
export interface Origin {
  report: string;
  /** The package that it lies in, from which its paths may start. */
  folder?: string;
}

interface Kept extends Item {
  report: string;
  /** A later attempt passed. */
  isMended?: boolean;
}

export interface Reported {
  entries: (Entry & { report: string })[];
  mentions: Mention[];
  /** Entries for which there was no room. */
  omitted: number;
  /** Absent when no report is of a format that holds tests. */
  ran?: number;
}

/** What the reports of one run record, without their secrets and in bounded memory. */
export class Register {
  private readonly kept: Kept[] = [];
  private readonly failedAttempts = new Map<string, Kept[]>();
  private readonly room = { error: ROOM, warning: ROOM, other: ROOM };
  private omitted = 0;
  private ran: number | undefined;

  constructor(
    private readonly paths: PathResolver,
    private readonly redactor: Redactor,
  ) {}

  add({ entries, mention, ran, attemptAt }: Item, { report, folder }: Origin): void {
    if (ran !== undefined) this.ran = (this.ran ?? 0) + ran;
    const key = attemptAt && `${report}\0${attemptAt}`;
    if (key && entries.length === 0) {
      for (const attempt of this.failedAttempts.get(key) ?? []) attempt.isMended = true;
      this.failedAttempts.delete(key);
    }
    if (entries.length === 0 && !mention) return;

    const kind = entries.some(isError) ? 'error' : (entries[0]?.level ?? 'other');
    if (this.room[kind] <= 0) {
      this.omitted += entries.length;
      return;
    }
    const kept = { ...this.condensed({ entries, mention }, folder), report };
    this.room[kind] -= JSON.stringify(kept).length;
    this.kept.push(kept);
    if (key && kind === 'error') {
      const attempts = this.failedAttempts.get(key) ?? [];
      attempts.push(kept);
      this.failedAttempts.set(key, attempts);
    }
  }

  /** A run that failed with nothing else against it has not forgiven its failed attempts. */
  close(passed: boolean): Reported {
    const hasOtherCause = this.kept.some((each) => !each.isMended && each.entries.some(isError));
    // With no room left, those attempts stand in for the failures that were only counted.
    const forgives = hasOtherCause || (passed && this.room.error > 0);
    const settled = this.kept.map((each) => (each.isMended && forgives ? asFlaky(each) : each));
    return {
      entries: settled.flatMap(({ entries, report }) =>
        entries.map((each) => ({ ...each, report })),
      ),
      mentions: settled.flatMap(({ mention }) => mention ?? []),
      omitted: this.omitted,
      ran: this.ran,
    };
  }

  /** A copy, since a word that is cut from the report would keep a large piece of it in memory. */
  private condensed({ entries, mention }: Item, folder: string | undefined): Item {
    const from = (own: readonly string[] = []): readonly string[] =>
      own.length > 0 || folder === undefined ? own : [folder];
    const isOurs = (path: string): boolean => this.paths.knows(path);
    const copy = this.redactor.value({
      entries: entries.map(({ spots, folders, ...entry }) => ({
        ...entry,
        // The last names the subject of an error that has no place here.
        spots: [
          ...new Set([
            ...spots.filter(({ path }) => isOurs(path)).slice(0, MOST_FRAMES),
            ...spots.slice(-1),
          ]),
        ],
        folders: from(folders),
      })),
      mention: mention && {
        ...mention,
        frames: [...new Set(mention.frames)].filter(isOurs),
        folders: from(mention.folders),
      },
    });
    // Only now, so that no secret is cut in half.
    for (const told of [...copy.entries, copy.mention]) {
      if (told?.message) told.message = structuredClone(shorten(told.message, MESSAGE_LENGTH));
    }
    return copy;
  }
}

export function isError({ level }: Pick<Entry, 'level'>): boolean {
  return level === 'error';
}

function asFlaky({ report, mention }: Kept): Kept {
  return {
    report,
    entries: [],
    mention: mention && { ...mention, clues: { ...mention.clues, outcome: 'flaky' } },
  };
}
