import { plural, shorten } from '../../model/words.js';
import { withShortRules } from './clean.js';
import type { Line } from './format.js';
import { LINE_BYTES } from './skimmer.js';

export const DIGEST_LINES = 50;
const HEAD_LINES = 10;
const TAIL_LINES = 5;
const LINE_WIDTH = 400;
/** These failures get their values before the later ones get their locations. */
const FAILURES_IN_FULL = 4;
const TALLY = /\d (?:failed|failures?|errors?|problems?|offenses?)\b|^# fail \d/;

/** The lines of one problem, by how much a reader needs them. */
export interface Excerpt {
  /** Its title, its message's first line, and its location. */
  core: Line[];
  values: Line[];
  context: Line[];
}

/** What one stream offers to the digest. */
export interface Material {
  /** How many lines the stream has, without decoration. */
  length: number;
  first: Line[];
  last: Line[];
  errors: Excerpt[];
  warnings: Excerpt[];
  /** Lines of no known format that announce an error. */
  plainAlarms: Line[];
  /** Lines that follow those, repeat them, or merely mention trouble. */
  otherAlarms: Line[];
}

/** Chooses at most 50 lines from all streams together, the markers of cuts included. */
export function digest(streams: readonly Material[]): string[][] {
  const pages = streams.map((material) => new Page(material));
  const offer = (groupsOf: (material: Material) => Line[][]): void => {
    const groups = streams.map(groupsOf);
    for (let turn = 0; groups.some((group) => turn < group.length); turn++) {
      pages.forEach((page, stream) => {
        const used = pages.reduce((sum, { height }) => sum + height, 0);
        page.add(groups[stream]?.[turn] ?? [], DIGEST_LINES - used);
      });
    }
  };
  const singly = (lines: Line[]): Line[][] => lines.map((line) => [line]);

  if (streams.reduce((sum, { first }) => sum + first.length, 0) <= DIGEST_LINES) {
    offer(({ first }) => [first]);
  }
  offer(({ errors }) => errors.slice(0, FAILURES_IN_FULL).map(({ core }) => core));
  offer(({ errors }) => byDepth(errors.slice(0, FAILURES_IN_FULL), 'values'));
  // The tool's own count tells what the rest cannot all show.
  offer(({ last }) => {
    const tally = last.findLast(({ text }) => TALLY.test(text));
    return singly(tally ? [tally] : last.slice(-1));
  });
  offer(({ errors }) => errors.map(({ core }) => core));
  offer(({ errors }) => byDepth(errors, 'values'));
  offer(({ last }) => singly(last.slice(-TAIL_LINES).reverse()));
  offer(({ first }) => singly(first.slice(0, HEAD_LINES)));
  offer(({ errors }) => byDepth(errors, 'context'));
  offer(({ plainAlarms }) => singly(plainAlarms));
  offer(({ warnings }) => warnings.map(({ core }) => core));
  offer(({ otherAlarms }) => singly(otherAlarms));
  return pages.map((page) => page.render());
}

/** Every excerpt's first line of a part, then every second line, and so on. */
function byDepth(excerpts: Excerpt[], part: 'values' | 'context'): Line[][] {
  return excerpts
    .flatMap((excerpt) => excerpt[part].map((line, depth) => ({ line, depth })))
    .sort((a, b) => a.depth - b.depth)
    .map(({ line }) => [line]);
}

/** The lines chosen from one stream. */
class Page {
  private lines: Line[] = [];
  private readonly known: Map<number, Line>;
  height: number;

  constructor(private readonly material: Material) {
    const context = material.errors.flatMap((excerpt) => excerpt.context);
    const known = [...material.first, ...material.last, ...context].filter(({ count }) => count);
    this.known = new Map(known.map((line) => [line.index, line]));
    this.height = this.layOut([]).length;
  }

  /** Takes all of the lines, or none if they need more than `room`. */
  add(lines: Line[], room: number): void {
    const wanted = [...lines.filter(({ count }) => count > 0), ...this.lines];
    const byIndex = new Map(wanted.map((line) => [line.index, line]));
    const sorted = [...byIndex.values()].sort((a, b) => a.index - b.index);
    const { length } = this.layOut(sorted);
    if (length - this.height > room) return;
    this.lines = sorted;
    this.height = length;
  }

  render(): string[] {
    return this.layOut(this.lines).map((row) =>
      typeof row === 'number' ? `[... ${row} lines truncated ...]` : show(row),
    );
  }

  /** The lines, and between them the size of each gap; a gap of one line is filled instead. */
  private layOut(lines: Line[]): (Line | number)[] {
    const rows: (Line | number)[] = [];
    let next = 0;
    const bridge = (index: number): void => {
      const only = this.known.get(next);
      if (index > next) rows.push(only?.count === index - next ? only : index - next);
    };
    for (const line of lines) {
      bridge(line.index);
      rows.push(line);
      next = line.index + line.count;
    }
    bridge(this.material.length);
    return rows;
  }
}

function show({ shown, count }: Line): string {
  const text = withShortRules(shown);
  const repeats = count > 1 ? ` [repeated ${count} times]` : '';
  if (text.length <= LINE_WIDTH) return text + repeats;
  const kept = shorten(text, LINE_WIDTH);
  const atLeast = Buffer.byteLength(shown) >= LINE_BYTES ? 'at least ' : '';
  return `${kept} [${atLeast}${plural(text.length - kept.length + 1, 'character')} cut]${repeats}`;
}
