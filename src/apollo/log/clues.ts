import type { Line } from './format.js';
import type { Step } from './job-steps.js';
import { shapeOf, signOf, withoutLevel, type Sign } from './signs.js';

/** A line with the evidence for it. */
export interface Clue {
  line: Line;
  sign: Sign;
  indent: number;
  /** Its step's. */
  blame: number;
  /** From 1, if few lines start as it does, towards 0. */
  rarity: number;
  /** How many telling lines lie between it and the point where the run failed. */
  distance: number;
  /** How likely it is to state the failure. A rare alarm at the end of the log has 1. */
  weight: number;
  /** What it gives a reader, which includes what the lines around it state. */
  worth: number;
}

/** How much of what lies around it a line has a part in. */
const SHARES: Partial<Record<Sign, number>> = {
  frame: 0.7,
  wrapper: 0.5,
  libraryFrame: 0.45,
  warning: 0.3,
  routine: 0.1,
};
/** So many lines of one shape are still rare. */
const FEW = 4;
/** Even a routine line counts for this much distance, as does one that was not kept. */
const LEAST_DISTANCE = 0.3;

export function shareOf({ sign }: Clue): number {
  return SHARES[sign] ?? 1;
}

export function cluesIn(steps: readonly Step[]): Clue[] {
  const clues = steps.flatMap(({ lines, headerLength, blame }) =>
    lines.map((line, at): Clue => {
      const sign = at < headerLength ? 'routine' : signOf(line);
      const indent = withoutLevel(line.text).search(/\S|$/);
      return { line, sign, indent, blame, rarity: 1, distance: Infinity, weight: 0, worth: 0 };
    }),
  );
  for (const { item, total } of tally(clues, startOf)) item.rarity = Math.min(1, FEW / total);
  measureDistances(clues);
  return clues;
}

/** For each item: how many with its key came before it, and how many there are in all. */
export function tally<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
): { item: T; earlier: number; total: number }[] {
  const totals = new Map<string, number>();
  const seen = items.map((item) => {
    const key = keyOf(item);
    const earlier = totals.get(key) ?? 0;
    totals.set(key, earlier + 1);
    return { item, key, earlier };
  });
  return seen.map(({ item, key, earlier }) => ({ item, earlier, total: totals.get(key) ?? 1 }));
}

/** A line's indent and first word, or its first two if the first is a name or a number. */
function startOf({ line, indent }: Clue): string {
  const shape = shapeOf(withoutLevel(line.text), 2);
  return `${indent} ${shape.startsWith('#') ? shape : shape.split(' ', 1)[0]}`;
}

/** Routine lines hardly count, so a failure is still near the end behind a long table. */
function measureDistances(clues: readonly Clue[]): void {
  let distance = Infinity;
  let below: Clue | undefined;
  for (const clue of clues.toReversed()) {
    const unseen = below ? below.line.index - clue.line.index - clue.line.count : 0;
    const endsFailedStep = clue.blame === 1 && below?.blame !== 1;
    clue.distance = endsFailedStep ? 0 : distance + LEAST_DISTANCE * Math.max(unseen, 0);
    distance = clue.distance + Math.max(LEAST_DISTANCE, clue.rarity * shareOf(clue));
    below = clue;
  }
}
