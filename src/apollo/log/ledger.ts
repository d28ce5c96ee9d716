import { shorten } from '../../model/words.js';
import type { Mention } from '../tests/mention.js';
import type { Sighting } from './channel.js';
import { DIGEST_LINES } from './digest.js';
import type { Excerpt } from './evidence.js';
import type { Problem, Spot } from './format.js';
import { DIAGNOSTICS_LIMIT, isLibraryPath, type PathResolver } from './paths.js';
import { Shelf } from './shelf.js';
import { isForeignFrame } from './signs.js';

export const MESSAGE_LENGTH = 1000;
const MESSAGES_SHARED = 2000;
const CONTEXT_LINES = 16;
/** These count only while no runner has given its own reason. */
const DOUBTFUL = new Set(['loose', 'guess', 'hunch']);

/** The problems of one stream, with their paths resolved. */
export class Ledger {
  readonly shelves = {
    error: new Shelf(),
    warning: new Shelf(),
    loose: new Shelf(),
    echo: new Shelf(),
    guess: new Shelf(),
    hunch: new Shelf(),
  };
  readonly mentions = new Map<string, Mention>();
  /** Names from lines of no known report. They count only if no report named a test. */
  readonly presumedTests = new Set<string>();
  /** Whether a runner has given its own reason for failing. */
  isExplained = false;
  private readonly messages = new Map<string, string>();

  constructor(private readonly paths: PathResolver) {}

  add(sighting: Sighting, laterFolders: readonly string[]): void {
    const { level, test, clues, doubt, spots } = sighting.problem;
    const folders = sighting.folder ? [sighting.folder] : laterFolders;
    const mentioned = this.mentions.size;
    if (test) {
      const frames = [...new Set(spots.map(({ path }) => path))];
      this.mention(
        { test, clues, folders, frames },
        sighting.problem.cause ?? sighting.problem.message,
      );
    }
    if ((test && !clues?.outcome) || sighting.problem.explainsExit) this.isExplained = true;
    const kind = doubt && (level === 'error' || doubt === 'guess') ? doubt : level;
    if (sighting.problem.message === '' || (this.isExplained && DOUBTFUL.has(kind))) return;

    const message = this.shared(shorten(sighting.problem.message, MESSAGE_LENGTH));
    const shelf = this.shelves[kind];
    const found = this.paths.locate(spots, folders);
    const isNews = found
      ? shelf.put({ path: found.path, line: found.line, column: found.column, level, message })
      : shelf.putUnlocated(describe(sighting.problem, message));
    // `node --test` tells of a failure twice, and the first time perhaps without its place.
    if (found && test) shelf.unlocated.delete(describe(sighting.problem, message));
    // A guess without a location is no more than an alarm, and the digest has those anyway.
    if (isNews && (found || doubt !== 'guess') && shelf.excerpts.length < DIGEST_LINES) {
      shelf.excerpts.push(excerptOf(sighting, found ?? spots[0]));
    } else if (this.mentions.size > mentioned && shelf.titles.length < DIGEST_LINES) {
      shelf.titles.push({ core: sighting.problem.lines.slice(0, 1), values: [], context: [] });
    }
  }

  presumeFailed(test: string | undefined): void {
    if (test && this.presumedTests.size < DIAGNOSTICS_LIMIT) this.presumedTests.add(test);
  }

  /** Tests that did not fail get half the room, so that they never crowd out one that did. */
  private mention(mention: Mention, message: string): void {
    if (this.mentions.size >= DIAGNOSTICS_LIMIT / (mention.clues?.outcome ? 2 : 1)) return;
    // A copy, since a name cut from a line would keep the whole line in memory.
    const key = JSON.stringify(mention);
    const known = this.mentions.get(key) ?? (JSON.parse(key) as Mention);
    if (message && this.mentions.size < MESSAGES_SHARED) {
      known.message ??= shorten(message, MESSAGE_LENGTH);
    }
    this.mentions.set(key, known);
  }

  /** Thousands of diagnostics tend to have a few messages between them. */
  private shared(message: string): string {
    const known = this.messages.get(message);
    if (known === undefined && this.messages.size < MESSAGES_SHARED) {
      this.messages.set(message, message);
    }
    return known ?? message;
  }
}

function describe({ test, spots: [first] }: Problem, message: string): string {
  const place = first && (first.line === null ? first.path : `${first.path}:${first.line}`);
  const subject = test ?? place;
  return subject === undefined || message.includes(subject) ? message : `${subject}: ${message}`;
}

function excerptOf({ problem, block }: Sighting, spot: Spot | undefined): Excerpt {
  const headlines = problem.test === undefined ? 1 : 2;
  const core = [...problem.lines.slice(0, headlines), ...(spot ? [spot.source] : [])];
  const values = problem.lines.slice(headlines);
  const context = block
    .filter((line) => line.count > 0 && !core.includes(line) && !values.includes(line))
    .filter(({ text }) => !isLibraryPath(text) && !isForeignFrame(text));
  return { core, values, context: context.slice(0, CONTEXT_LINES) };
}
