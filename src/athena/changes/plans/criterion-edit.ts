import { wordSet } from '../../../model/words.js';
import { isNegated } from '../../../plan/values/negation.js';
import { shareIn } from '../../../project/source/words.js';

/** `reworded` is an edit that may or may not ask as much. */
export type CriterionFate = 'kept' | 'reworded' | 'weakened' | 'dropped';

const FILLER = wordSet(
  'a an the is are be it its of to in on and that then must shall should will o os um uma de e que',
);
const HEDGES =
  wordSet(`may might ideally optionally optional possible usually mostly most some roughly
  approximately unless except try tries few permits feasible practical deferred talvez exceto`);
const ABSOLUTES = wordSet('all every each always no never todos todas sempre nunca');
const ALTERNATIVES = wordSet('or ou');
const TOKEN = /\d+(?:[.,]\d+)*|[\p{L}_]+/gu;
const QUOTED = /`[^`]+`|"[^"]+"|“[^”]+”/g;
const MILLISECONDS: [RegExp, number][] = [
  [/^(?:ms|milliseconds?)$/, 1],
  [/^(?:s|secs?|seconds?)$/, 1000],
  [/^(?:mins?|minutes?)$/, 60_000],
];
const BOUND =
  /(?:(under|within|below|at most|less than|fewer than|no more than|up to|max\w*|<=?|≤)|at least|no (?:less|fewer) than|more than|above|over|min\w*|>=?|≥) ?(\d+(?:\.\d+)?)/gi;

/** What became of a criterion, given those of its task that are new or edited. */
export function fateOfCriterion(old: string, fresh: readonly string[]): CriterionFate {
  const words = wordsOf(old);
  const related = fresh.filter(
    (each) =>
      shareIn(words, new Set(wordsOf(each))) >= 0.3 ||
      shareIn(wordsOf(each), new Set(words)) >= 0.6,
  );
  const facts = factsOf(old);
  if (related.length === 0) {
    const isAkin = (others: string[]): boolean =>
      words.some((word) => others.includes(word)) && facts.every((fact) => others.includes(fact));
    return fresh.map(wordsOf).some(isAkin) ? 'reworded' : 'dropped';
  }
  // One criterion may have been split into several.
  const now = new Set(related.flatMap(wordsOf));
  const tightened = tightenedBounds(old, related.join('\n'));
  const lost = words.filter((word) => !now.has(word) && !tightened.has(word));
  const gained = [...now].filter((word) => !words.includes(word));
  const closest =
    related.toSorted(
      (a, b) => shareIn(words, new Set(wordsOf(b))) - shareIn(words, new Set(wordsOf(a))),
    )[0] ?? '';
  const inserted = wordsOf(closest).filter((word) => !words.includes(word));
  const hasAlternative = inserted.some((word) => ALTERNATIVES.has(word));
  // "200 or 500" asks less, but "an empty or blank name" asks more.
  const isHedged =
    (inserted.some((word) => HEDGES.has(word)) ||
      (hasAlternative && factsOf(closest).some((fact) => inserted.includes(fact)))) &&
    (lost.length <= 1 || lost.some((word) => ABSOLUTES.has(word)));
  const isReversed = lost.length === 0 && inserted.length > 0 && inserted.every(isNegated);
  const isCut = gained.length === 0 && (lost.length > 1 || lost.some(isNegated));
  if (isCut || isHedged || isReversed || lost.some((word) => facts.includes(word))) {
    return 'weakened';
  }
  return lost.length === 0 && !hasAlternative ? 'kept' : 'reworded';
}

/** The words that carry meaning, so that markup, case and punctuation make no difference. */
export function wordsOf(text: string): string[] {
  const tokens =
    text
      .toLowerCase()
      .replace(/\bcan(?:not|['’]t)\b/g, 'can not')
      .replace(/n['’]t\b/g, ' not')
      .match(TOKEN) ?? [];
  return tokens.filter((word) => !FILLER.has(word));
}

/** Numbers, and the words of code and quotations. */
function factsOf(text: string): string[] {
  return [
    ...wordsOf(text.match(QUOTED)?.join(' ') ?? ''),
    ...wordsOf(text).filter((word) => /^\d/.test(word)),
  ];
}

interface Bound {
  isUpper: boolean;
  /** Its number and its unit, as written. */
  words: string[];
  amount: number;
  unit: string;
}

/** The numbers and units in `old` whose limits `current` makes stricter, or restates. */
function tightenedBounds(old: string, current: string): Set<string> {
  const bounds = boundsIn(current);
  const isHeld = ({ isUpper, amount, unit }: Bound): boolean =>
    bounds.some(
      (bound) =>
        bound.isUpper === isUpper &&
        bound.unit === unit &&
        (isUpper ? bound.amount <= amount : bound.amount >= amount),
    );
  return new Set(
    boundsIn(old)
      .filter(isHeld)
      .flatMap(({ words }) => words),
  );
}

function boundsIn(text: string): Bound[] {
  return Array.from(text.matchAll(BOUND), ({ 0: whole, 1: upper, 2: value = '', index }) => {
    const unit = /^ ?([\p{L}%]*)/u.exec(text.slice(index + whole.length))?.[1]?.toLowerCase() ?? '';
    const scale = MILLISECONDS.find(([name]) => name.test(unit))?.[1];
    return {
      isUpper: upper !== undefined,
      words: [value, unit],
      amount: Number(value) * (scale ?? 1),
      unit: scale === undefined ? unit : 'ms',
    };
  });
}
