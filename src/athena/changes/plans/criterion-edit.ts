import { wordSet } from '../../../shell/command.js';
import { shareIn } from '../source/words.js';

/** `reworded` is an edit that may or may not ask as much. */
export type CriterionFate = 'kept' | 'reworded' | 'weakened' | 'dropped';

const FILLER = wordSet(
  'a an the is are be it its of to in on and that then must shall should will o os um uma de e que',
);
const HEDGES =
  wordSet(`may might ideally optionally optional possible usually mostly most some roughly
  approximately unless except or try tries ou talvez exceto`);
const NEGATIONS = wordSet('not no never without não nunca sem');
const TOKEN = /\d+(?:[.,]\d+)*|[\p{L}_]+/gu;
const QUOTED = /`[^`]+`|"[^"]+"|“[^”]+”/g;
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
  const isHedged = wordsOf(closest).some((word) => HEDGES.has(word) && !words.includes(word));

  const isCut =
    gained.length === 0 && (lost.length > 1 || lost.some((word) => NEGATIONS.has(word)));
  if (isCut || lost.some((word) => facts.includes(word)) || (isHedged && lost.length <= 1))
    return 'weakened';
  return lost.length === 0 ? 'kept' : 'reworded';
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

/** The numbers in `old` whose limits `current` makes stricter. */
function tightenedBounds(old: string, current: string): Set<string> {
  const boundsIn = (text: string): { isUpper: boolean; value: string; unit: string }[] =>
    Array.from(text.matchAll(BOUND), ({ 0: whole, 1: upper, 2: value = '', index }) => ({
      isUpper: upper !== undefined,
      value,
      unit: /^ ?([\p{L}%]*)/u.exec(text.slice(index + whole.length))?.[1] ?? '',
    }));
  const bounds = boundsIn(current);
  return new Set(
    boundsIn(old)
      .filter(({ isUpper, value, unit }) =>
        bounds.some(
          (bound) =>
            bound.isUpper === isUpper &&
            bound.unit === unit &&
            Number(bound.value) < Number(value) === isUpper,
        ),
      )
      .map(({ value }) => value),
  );
}
