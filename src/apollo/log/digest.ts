import { plural, shorten } from '../../model/words.js';
import { withShortRules } from './clean.js';
import type { Line } from './format.js';
import { signOf } from './signs.js';
import { LINE_BYTES } from './skimmer.js';

export const DIGEST_LINES = 50;
const LINE_WIDTH = 400;
/** Each tool that passes an error on puts its own words first, so the reason comes last. */
const ALARM_WIDTH = 900;
/** No line outside so many of the best would be chosen, unless to close a gap. */
const CANDIDATES = 8 * DIGEST_LINES;

/** The lines that one stream offers, in order, each with what it is worth to a reader. */
export interface Offer {
  length: number;
  lines: readonly { line: Line; worth: number }[];
}

/** A way to fill the digest so far: its last row, and the rows before that. */
interface Draft {
  worth: number;
  stream: number;
  /** A number stands for the cut that starts at that line. */
  row: Line | number;
  earlier?: Draft;
}

/** The best draft of each height. */
type Drafts = (Draft | undefined)[];

/**
 * The rows of all streams that are worth most together. The marker of a cut takes a row too, so
 * whole passages win over scattered lines.
 */
export function digest(offers: readonly Offer[]): string[][] {
  let drafts: Drafts = [{ worth: 0, stream: -1, row: 0 }];
  offers.forEach((offer, stream) => (drafts = extend(drafts, offer, stream)));

  const pages = offers.map(({ length }) => ({ rows: [] as string[], next: length }));
  for (let draft = drafts.reduce(better, undefined); draft; draft = draft.earlier) {
    const { row } = draft;
    const page = pages[draft.stream];
    if (!page) break;
    const isCut = typeof row === 'number';
    page.rows.unshift(isCut ? `[... ${page.next - row} lines truncated ...]` : show(row));
    page.next = isCut ? row : row.index;
  }
  return pages.map(({ rows }) => rows);
}

/** Goes down the stream with the drafts that end in the line above, and those that end in a cut. */
function extend(start: Drafts, { lines, length }: Offer, stream: number): Drafts {
  let [shown, cut, next]: [Drafts, Drafts, number] = [start, [], 0];
  const withRow = (drafts: Drafts, row: Line | number, worth = 0): Drafts => [
    undefined,
    ...drafts
      .slice(0, DIGEST_LINES)
      .map((earlier) => earlier && { worth: earlier.worth + worth, stream, row, earlier }),
  ];
  const withCut = (): Drafts => bestOf(cut, withRow(shown, next));

  for (const { line, worth } of shortlist(lines)) {
    if (line.index > next) [shown, cut] = [[], withCut()];
    [shown, cut] = [withRow(bestOf(shown, cut), line, worth), withCut()];
    next = line.index + line.count;
  }
  return length > next ? withCut() : bestOf(shown, cut);
}

function shortlist(lines: Offer['lines']): Offer['lines'] {
  const best = new Set(lines.toSorted((a, b) => b.worth - a.worth).slice(0, CANDIDATES));
  return lines.filter((each, at) => best.has(each) || best.has(lines[at + 1] ?? each));
}

function bestOf(some: Drafts, others: Drafts): Drafts {
  const [longer, shorter] = some.length < others.length ? [others, some] : [some, others];
  return longer.map((_, height) =>
    height < shorter.length ? better(some[height], others[height]) : longer[height],
  );
}

function better(one: Draft | undefined, other: Draft | undefined): Draft | undefined {
  return !one || (other && other.worth > one.worth) ? other : one;
}

function show(line: Line): string {
  const { shown, count } = line;
  const text = withShortRules(shown);
  const repeats = count > 1 ? ` [repeated ${count} times]` : '';
  const width = signOf(line) === 'alarm' ? ALARM_WIDTH : LINE_WIDTH;
  if (text.length <= width) return text + repeats;
  const kept = shorten(text, width);
  const atLeast = Buffer.byteLength(shown) >= LINE_BYTES ? 'at least ' : '';
  return `${kept} [${atLeast}${plural(text.length - kept.length + 1, 'character')} cut]${repeats}`;
}
