import { cluesIn, shareOf, tally, type Clue } from './clues.js';
import { DIGEST_LINES, type Offer } from './digest.js';
import type { Line } from './format.js';
import { STEP_EXIT, stepsOf, type Step } from './job-steps.js';
import { spreadWeights } from './passages.js';
import { shapeOf, signOf, TALLY, type Sign } from './signs.js';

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

/** The clues of some lines, without the lines that are not shown. */
type Lookup = (lines: readonly Line[]) => Clue[];

const WEIGHTS: Partial<Record<Sign, number>> = { alarm: 1, complaint: 0.35, wrapper: 0.15 };
const SUSPECT_WEIGHT = 0.5;
const FAILURE_WEIGHT = 1.5;
const GRAVE = 0.5;
const WORDS_OF_A_MESSAGE = 5;
const LOGGED = /\d\d:\d\d:\d\d/;

/** These failures get their values before the later ones get their locations. */
const FAILURES_IN_FULL = 4;
const HEAD_LINES = 10;
const TAIL_LINES = 5;
const WORTH = { firstFailure: 20, summary: 5, values: 4, context: 1, command: 0.4, warning: 0.15 };

/** What each line of a failed run is worth. `isExplained` if any stream has a certain failure. */
export function weighFailure(material: Material, isExplained: boolean): Clue[] {
  const steps = stepsOf(linesIn(material));
  const clues = cluesIn(steps);
  const byIndex = new Map(clues.map((clue) => [clue.line.index, clue]));
  const cluesOf: Lookup = (lines) =>
    lines.flatMap(({ index, count }) => (count > 0 && byIndex.get(index)) || []);
  const blameOf = ({ core }: Excerpt): number => cluesOf(core)[0]?.blame ?? 0;
  const ranked = {
    ...material,
    failures: material.failures.toSorted((a, b) => blameOf(b) - blameOf(a)),
  };

  weighMessages(clues, ranked, cluesOf, isExplained);
  spreadWeights(clues);
  for (const clue of clues) clue.worth += worthAsFiller(clue) / (isExplained ? 2 : 1);
  for (const step of steps) if (step.blame === 1) favourEdges(step, cluesOf);
  // With nothing graver to show, it may be the warnings that failed the run.
  const isGrave = isExplained || clues.some(({ weight }) => weight > GRAVE);
  favourRecognised(ranked, cluesOf, isGrave ? WORTH.warning : WORTH.context);
  demoteRepeats(clues, ranked, cluesOf);
  return clues;
}

/** Of a run that passed, only the start, the end and the warnings are of interest. */
export function weighPass(material: Material): Offer['lines'] {
  const lines = linesIn(material);
  const warned = new Set(material.warnings.flatMap(({ core }) => core.map(({ index }) => index)));
  const worthOf = (line: Line, at: number): number => {
    const isEdge = at < HEAD_LINES || at >= lines.length - TAIL_LINES;
    if (isEdge || lines.length <= DIGEST_LINES) return WORTH.summary;
    const isNotable =
      /warn|error|fail|fatal/i.test(line.text) && ['alarm', 'warning'].includes(signOf(line));
    return (warned.has(line.index) ? 2 : Number(isNotable)) / (1 + at / lines.length);
  };
  const all = lines.map((line, at) => ({ line, worth: worthOf(line, at) }));
  return all.filter(({ worth }) => worth > 0);
}

function linesIn({ lines, failures, suspects, warnings }: Material): Line[] {
  const all = [...quotedBy([...failures, ...suspects, ...warnings]), ...lines];
  return [...new Set(all)].filter(({ count }) => count > 0).sort((a, b) => a.index - b.index);
}

function quotedBy(excerpts: Excerpt[]): Line[] {
  return excerpts.flatMap(({ core, values, context }) => [...core, ...values, ...context]);
}

function weighMessages(
  clues: Clue[],
  { failures, suspects }: Material,
  cluesOf: Lookup,
  isExplained: boolean,
): void {
  const reported = new Set(cluesOf(quotedBy(failures)));
  const suspected = new Set(cluesOf(suspects.flatMap(({ core }) => core)));
  const messages = clues.filter((clue) => clue.sign in WEIGHTS || suspected.has(clue));
  const shapes = tally(messages, ({ line }) => shapeOf(line.text, WORDS_OF_A_MESSAGE));
  for (const { item: clue, earlier, total } of shapes) {
    const wording = (WEIGHTS[clue.sign] ?? 0) + (suspected.has(clue) ? SUSPECT_WEIGHT : 0);
    const nearness = 0.4 + 0.6 * Math.exp(-clue.distance / 100);
    const novelty = total ** -0.25 * (1 + earlier) ** -0.5;
    // Tests that pass log errors too.
    const isBystander = isExplained && !reported.has(clue);
    const doubt = (LOGGED.test(clue.line.text) ? 0.6 : 1) * (isBystander ? 0.35 : 1);
    clue.weight = wording * nearness * novelty * doubt * clue.blame;
  }
  for (const [rank, { core }] of failures.entries()) {
    for (const clue of cluesOf(core)) {
      clue.weight = Math.max(clue.weight, (FAILURE_WEIGHT * clue.blame) / (1 + rank));
    }
  }
}

/** Spare rows are filled from the end, and rather with rare lines. */
function worthAsFiller(clue: Clue): number {
  const nearness = 0.02 + 0.3 * Math.exp(-clue.distance / 25);
  return nearness * (0.3 + 0.7 * clue.rarity) * shareOf(clue) * clue.blame;
}

/** The first lines say what ran, the first alarm how the trouble began, and the last how it ended. */
function favourEdges({ lines, headerLength }: Step, cluesOf: Lookup): void {
  const add = (chosen: Line[], worthOf: (clue: Clue) => number): void => {
    for (const clue of cluesOf(chosen)) clue.worth += worthOf(clue);
  };
  add(lines.slice(0, 1), () => (headerLength > 0 ? WORTH.summary : WORTH.command));
  add(lines.slice(headerLength, headerLength + HEAD_LINES), () => 0.08);
  const firstAlarm = cluesOf(lines).find(({ sign }) => sign === 'alarm');
  if (firstAlarm) firstAlarm.worth += WORTH.values;
  add(lines.slice(-TAIL_LINES), (clue) => 0.2 * shareOf(clue));
  // The tool's own count tells what the rest cannot all show.
  const end = lines.slice(-2 * TAIL_LINES);
  const count = end.findLast(({ text }) => TALLY.test(text)) ?? end.at(-1);
  add(
    end.filter((line) => line === count || line.shown.includes(STEP_EXIT)),
    () => WORTH.summary,
  );
}

/** The first failures are whole even where they read alike. */
function demoteRepeats(clues: Clue[], { failures }: Material, cluesOf: Lookup): void {
  const inFull = failures.slice(0, FAILURES_IN_FULL);
  const exempt = new Set(cluesOf(inFull.flatMap(({ core, values }) => [...core, ...values])));
  const bestFirst = clues.toSorted((a, b) => b.worth - a.worth);
  for (const { item, earlier } of tally(bestFirst, ({ line }) => line.text)) {
    if (earlier > 0 && !exempt.has(item)) item.worth /= 3;
  }
}

function favourRecognised(
  { failures, warnings }: Material,
  cluesOf: Lookup,
  warningWorth: number,
): void {
  const raise = (lines: Line[], worth: number): void => {
    for (const [depth, clue] of cluesOf(lines).entries()) {
      clue.worth = Math.max(clue.worth, worth * clue.blame * 0.9 ** depth);
    }
  };
  for (const [rank, { core, values, context }] of failures.entries()) {
    const isInFull = rank < FAILURES_IN_FULL;
    raise(core, isInFull ? WORTH.firstFailure - rank : WORTH.values / rank);
    raise(values, WORTH.values / (1 + rank) / (isInFull ? 1 : 2));
    raise(context, WORTH.context / (1 + rank));
  }
  for (const [rank, { core }] of warnings.entries()) raise(core, warningWorth / (1 + rank / 5));
}
