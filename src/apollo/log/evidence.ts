import { DIGEST_LINES, type Offer } from './digest.js';
import type { Line } from './format.js';
import {
  shapeOf,
  signOf,
  STEP_ERROR,
  STEP_START,
  TALLY,
  withoutLevel,
  type Sign,
} from './signs.js';

/** The lines of one problem, by how much a reader needs them. */
export interface Excerpt {
  /** Its title, its message's first line, and its location. */
  core: Line[];
  values: Line[];
  context: Line[];
}

/** What is known of one stream. */
export interface Material {
  /** How many lines the stream has, without decoration. */
  length: number;
  lines: Line[];
  /** Errors that a format recognised for certain. */
  failures: Excerpt[];
  /** Errors that a program may have logged and survived. */
  suspects: Excerpt[];
  warnings: Excerpt[];
}

/** A line with the evidence for it. A rare alarm at the end of the log has a weight of 1. */
export interface Clue {
  line: Line;
  sign: Sign;
  indent: number;
  /** From 1, for the only line that starts as it does, towards 0. */
  rarity: number;
  /** How many telling lines lie between it and the point where the run failed. */
  distance: number;
  /** How likely it is to state the failure. */
  weight: number;
  worth: number;
}

const K = (n: string, v: number): number =>
  ((globalThis as any).KD[n] = v) * ((globalThis as any).KM[n] ?? 1);
const WEIGHTS: Partial<Record<Sign, number>> = {
  alarm: 1,
  get complaint() {
    return K('CO', 0.35);
  },
  get wrapper() {
    return K('WR', 0.15);
  },
};
/** How much of its block's weight a line gets. */
const SHARES: Partial<Record<Sign, number>> = {
  get frame() {
    return K('FR', 0.7);
  },
  get libraryFrame() {
    return K('LF', 0.4);
  },
  wrapper: 0.5,
  warning: 0.3,
  success: 0.1,
};
/** A block fades by so much a line: in its body, in its paragraph, and past either. */
const FADING = {
  get body() {
    return 1 - K('FB', 0.05);
  },
  get paragraph() {
    return 1 - K('FP', 0.12);
  },
  get beyond() {
    return 1 - K('FX', 0.4);
  },
};
const BLOCK_LINES = 45;
const LINES_ABOVE = 3;
/** These failures get their values before the later ones get their locations. */
const FAILURES_IN_FULL = 4;
const HEAD_LINES = 10;
const TAIL_LINES = 5;
const LOGGED = /\d\d:\d\d:\d\d/;

/** What each line of a failed run is worth. `isExplained` if any stream has a certain failure. */
export function weighFailure(
  material: Material,
  isExplained: boolean,
): { length: number; lines: Clue[] } {
  const clues = cluesIn(material);
  const step = failedStep(clues);
  measureDistances(clues, step.at(-1));
  weighAlarms(clues, material, isExplained);
  const own = new Set(step);
  for (const clue of clues) if (!own.has(clue)) clue.weight *= 0.2;

  clues.forEach((_, at) => spread(clues, at));
  for (const clue of clues) {
    const nearness = K('TW', 0.4) * Math.exp(-clue.distance / K('TD', 25)) + 0.03;
    clue.worth +=
      nearness * (SHARES[clue.sign] ?? 1) * (0.3 + 0.7 * clue.rarity) * (own.has(clue) ? 1 : 0.2);
  }
  discountRepeats(clues);
  favourEdges(step);
  favourFailures(clues, material);
  return { length: material.length, lines: clues };
}

/** Of a run that passed, only the start, the end and the warnings are of interest. */
export function weighPass(material: Material): Offer {
  const lines = linesIn(material);
  const warned = new Set(material.warnings.flatMap(({ core }) => core.map(({ index }) => index)));
  const worthOf = (line: Line, at: number): number => {
    if (lines.length <= DIGEST_LINES || at < HEAD_LINES || at >= lines.length - TAIL_LINES)
      return 9;
    const isNotable = ['alarm', 'warning'].includes(signOf(line));
    return (warned.has(line.index) ? 2 : Number(isNotable)) / (1 + at / lines.length);
  };
  const all = lines.map((line, at) => ({ line, worth: worthOf(line, at) }));
  return { length: material.length, lines: all.filter(({ worth }) => worth > 0) };
}

function linesIn({ lines, failures, suspects, warnings }: Material): Line[] {
  const quoted = [...failures, ...suspects, ...warnings].flatMap(({ core, values, context }) => [
    ...core,
    ...values,
    ...context,
  ]);
  const all = [...quoted, ...lines].filter(({ count }) => count > 0);
  return [...new Map(all.map((line) => [line.index, line])).values()].sort(
    (a, b) => a.index - b.index,
  );
}

function cluesIn(material: Material): Clue[] {
  const lines = linesIn(material);
  const bodies = lines.map(({ text }) => withoutLevel(text));
  const indents = bodies.map((body) => body.length - body.trimStart().length);
  const starts = census(
    bodies.map(
      (body, at) => `${indents[at]} ${shapeOf(body, 1).replace('#', () => shapeOf(body, 2))}`,
    ),
  );
  return lines.map((line, at) => ({
    line,
    sign: signOf(line),
    indent: indents[at] ?? 0,
    rarity: Math.min(1, K('RA', 4) / (starts[at]?.total ?? 1)),
    distance: 0,
    weight: 0,
    worth: 0,
  }));
}

/** For each key: how many equal ones came before it, and how many there are in all. */
function census(keys: string[]): { earlier: number; total: number }[] {
  const totals = new Map<string, number>();
  const earlier = keys.map((key) => {
    const seen = totals.get(key) ?? 0;
    totals.set(key, seen + 1);
    return seen;
  });
  return keys.map((key, at) => ({ earlier: earlier[at] ?? 0, total: totals.get(key) ?? 1 }));
}

/** In a whole job's log, steps that passed come before the failure, and the cleaning up after it. */
function failedStep(clues: Clue[]): Clue[] {
  const isError = ({ line }: Clue): boolean => line.shown.includes(STEP_ERROR);
  const isStart = ({ line }: Clue): boolean =>
    line.shown.includes(STEP_START) || line.text === 'Post job cleanup.';
  const [first, last] = [clues.findIndex(isError), clues.findLastIndex(isError)];
  if (first < 0) return clues;
  const end = clues.findIndex((clue, at) => at > last && isStart(clue));
  const start = clues.findLastIndex((clue, at) => at < first && isStart(clue));
  return clues.slice(Math.max(start, 0), end < 0 ? undefined : end);
}

/** Routine lines hardly count, so a failure is still near the end behind a long table. */
function measureDistances(clues: Clue[], end: Clue | undefined): void {
  let distance = 0;
  let below = end?.line.index ?? 0;
  for (const clue of clues.toReversed()) {
    const { index, count } = clue.line;
    if (index > below) continue;
    if (clue.sign === 'wrapper' && clue.line.shown.includes(STEP_ERROR))
      [distance, below] = [0, index];
    clue.distance = distance += Math.max(0, below - index - count) * 0.3;
    distance += Math.max(K('DM', 0.3), clue.rarity * (SHARES[clue.sign] ?? 1));
    below = index;
  }
}

function weighAlarms(clues: Clue[], { failures, suspects }: Material, isExplained: boolean): void {
  const indexes = (lines: Line[]): Set<number> => new Set(lines.map(({ index }) => index));
  const reported = indexes(
    failures.flatMap(({ core, values, context }) => [...core, ...values, ...context]),
  );
  const suspected = indexes(suspects.flatMap(({ core }) => core));
  const alarms = clues.filter(({ sign, line }) => sign in WEIGHTS || suspected.has(line.index));
  const shapes = census(alarms.map(({ line }) => shapeOf(line.text, K('SW', 5))));
  alarms.forEach((clue, at) => {
    const { earlier = 0, total = 1 } = shapes[at] ?? {};
    const { index, text } = clue.line;
    clue.weight =
      ((WEIGHTS[clue.sign] ?? 0) + (suspected.has(index) ? K('SU', 0.5) : 0)) *
      (K('NF', 0.4) + (1 - K('NF', 0.4)) * Math.exp(-clue.distance / K('ND', 100))) *
      total ** -K('TO', 0.25) *
      (1 + earlier) ** -K('EA', 0.5) *
      (LOGGED.test(text) ? K('LO', 0.6) : 1) *
      (isExplained && !reported.has(index) ? K('EX', 0.5) : 1);
  });
  const byIndex = new Map(clues.map((clue) => [clue.line.index, clue]));
  failures.forEach(({ core }, rank) => {
    for (const { index } of core) {
      const clue = byIndex.get(index);
      if (clue) clue.weight = Math.max(clue.weight, K('FW', 1.5) / (1 + rank));
    }
  });
}

/** A message shares its weight with its title, and with its body, diff or list. */
function spread(clues: Clue[], at: number): void {
  const source = clues[at];
  if (!source?.weight) return;
  const give = (clue: Clue, share: number): void => {
    clue.worth = Math.max(clue.worth, source.weight * share * (SHARES[clue.sign] ?? 1));
  };
  source.worth = Math.max(source.worth, K('AN', 1.5) * source.weight);

  let share = 1;
  let [inBody, inParagraph] = [true, true];
  for (const clue of clues.slice(at + 1, at + BLOCK_LINES)) {
    if (clue.line.index - source.line.index > 2 * BLOCK_LINES) break;
    const isFrame = clue.sign === 'frame' || clue.sign === 'libraryFrame';
    const isRoutine =
      clue.sign === 'success' || (clue.rarity < K('RO', 0.2) && clue.sign === 'plain');
    const isBelow = clue.indent > source.indent || isFrame;
    inBody &&= isBelow;
    inParagraph &&= !clue.line.isAfterBreak;
    // Another process may have printed in between.
    const isForeign = isRoutine && !isBelow;
    share *= inBody
      ? FADING.body
      : isForeign
        ? 0.75
        : inParagraph || isBelow || !clue.line.isAfterBreak
          ? FADING.paragraph
          : FADING.beyond;
    give(clue, isForeign ? share * K('FO', 0.4) : share);
  }

  share = 1;
  let { indent, line: below } = source;
  for (const clue of clues.slice(Math.max(0, at - LINES_ABOVE), at).reverse()) {
    if (clue.line.index + clue.line.count < below.index) break;
    share *= clue.indent < indent ? 0.8 : below.isAfterBreak ? 0.25 : K('UP', 0.5);
    give(clue, share);
    [indent, below] = [Math.min(indent, clue.indent), clue.line];
  }
}

function discountRepeats(clues: Clue[]): void {
  const ranked = clues.toSorted((a, b) => b.worth - a.worth);
  census(ranked.map(({ line }) => line.text)).forEach(({ earlier }, at) => {
    const clue = ranked[at];
    if (clue && earlier > 0) clue.worth *= K('RE', 0.5);
  });
}

/** The first lines say what ran, and the last how it ended. */
function favourEdges(step: Clue[]): void {
  for (const [at, clue] of step.slice(0, HEAD_LINES).entries())
    clue.worth += at === 0 ? K('H0', 0.4) : K('H1', 0.08);
  for (const clue of step.slice(-TAIL_LINES)) clue.worth += K('T5', 0.2) * (SHARES[clue.sign] ?? 1);
  // The tool's own count tells what the rest cannot all show.
  const tally =
    step.slice(-2 * TAIL_LINES).findLast(({ line }) => TALLY.test(line.text)) ?? step.at(-1);
  if (tally) tally.worth += 5;
}

function favourFailures(clues: Clue[], { failures, warnings }: Material): void {
  const byIndex = new Map(clues.map((clue) => [clue.line.index, clue]));
  const raise = (lines: Line[], worth: number): void => {
    for (const [depth, { index, count }] of lines.entries()) {
      const clue = byIndex.get(index);
      if (clue && count > 0) clue.worth = Math.max(clue.worth, worth * 0.9 ** depth);
    }
  };
  failures.forEach(({ core, values, context }, rank) => {
    raise(context, K('CX', 1) / (1 + rank));
    const isEarly = rank < FAILURES_IN_FULL;
    raise(core, isEarly ? 20 - rank : K('LC', 4) / rank);
    raise(values, (isEarly ? 4 : 2) / (1 + rank));
  });
  warnings.forEach(({ core }, rank) => raise(core, K('WA', 0.15) / (1 + rank / 5)));
}
