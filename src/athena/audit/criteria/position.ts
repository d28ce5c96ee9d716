import { is, type Lexicon, type Term } from './lexicon.js';
import type { Role } from './vocabulary.js';

const ADJECTIVES: Role[] = ['taste', 'quality', 'magnitude'];
const VERBS: Role[] = ['copula', 'auxiliary', 'lightVerb', 'perception'];
const FUNCTION_WORDS: Role[] = [
  ...VERBS,
  'determiner',
  'preposition',
  'relative',
  'baseline',
  'particle',
  'degree',
  'bound',
];
const LONGEST_NOUN_PHRASE = 3;

/** Whether the adjective at `index` is what the clause asserts, rather than part of a noun phrase. */
export function isPredicate(terms: readonly Term[], index: number, lexicon: Lexicon): boolean {
  // An adjective that governs a verb, as in "makes it easy to add", describes no noun.
  if (is(terms[index], 'adverb', 'preposition')) return true;
  const head = terms[indexBeforeModifiers(terms, index)];
  // After an article or before the verb, the word is a noun or describes one: "the light is on".
  if (is(head, 'determiner') || (head === undefined && is(terms[index + 1], 'copula'))) {
    return false;
  }
  return is(head, 'copula', 'perception') || nounsOf(terms, index, lexicon).length === 0;
}

/** "Queries that are slow" picks out some queries, and asserts nothing of them. */
export function isRestrictive(terms: readonly Term[], index: number): boolean {
  const head = indexBeforeModifiers(terms, index);
  return is(terms[head], 'copula') && is(terms[head - 1], 'relative');
}

/** "The pretty printer indents" takes the adjective for granted, as part of a name. */
export function isPresupposed(terms: readonly Term[], index: number): boolean {
  return (
    is(terms[0], 'definite') &&
    index <= 2 &&
    index < subjectOf(terms).length &&
    index < terms.length - 1
  );
}

/** The nouns that the adjective at `index` describes, nearest first. */
export function nounsOf(terms: readonly Term[], index: number, { language }: Lexicon): Term[] {
  const usual = nounsFrom(terms, index, language.adjectiveFollowsNoun ? -1 : 1);
  if (!language.adjectiveFollowsNoun) return usual;
  const followsVerb = is(usual[0], 'action') && usual.length > 1;
  return usual.length > 0 && !followsVerb
    ? usual.slice(0, 1)
    : nounsFrom(terms, index, 1).slice(0, 1);
}

function nounsFrom(terms: readonly Term[], index: number, step: 1 | -1): Term[] {
  const nouns: Term[] = [];
  let at = index + step;
  while (isListedAdjective(terms[at])) at += step;
  for (; nouns.length < LONGEST_NOUN_PHRASE; at += step) {
    const term = terms[at];
    if (term === undefined || term.kind === 'mark') break;
    if (is(term, ...FUNCTION_WORDS) && !is(term, 'impression', 'aspect')) break;
    nouns.push(term);
  }
  return nouns;
}

/** The terms before the clause's verb. */
export function subjectOf(terms: readonly Term[]): readonly Term[] {
  const verb = terms.findIndex(
    (term, index) =>
      is(term, ...VERBS) ||
      (index > 0 && is(term, 'action') && !is(terms[index - 1], 'determiner', 'preposition')),
  );
  return verb < 0 ? terms : terms.slice(0, verb);
}

/** Where the words to quote start and end: "too long", "feels natural", "flexible enough". */
export function spanOf(terms: readonly Term[], index: number): { start: number; end: number } {
  const term = terms[index];
  const next = terms[index + 1];
  const needsNext = is(term, 'degree', 'perception') && next?.kind === 'word';
  const leansBack = is(term, 'degree') && (next === undefined || is(next, 'preposition'));
  const first = leansBack ? (terms[index - 1] ?? term) : term;
  const last = needsNext && !leansBack ? next : term;
  return { start: first?.start ?? 0, end: last?.end ?? 0 };
}

function isListedAdjective(term: Term | undefined): boolean {
  return term?.key === ',' || is(term, 'conjunction', ...ADJECTIVES);
}

export function indexBeforeModifiers(terms: readonly Term[], index: number): number {
  let at = index - 1;
  while (isListedAdjective(terms[at]) || is(terms[at], 'degree', 'particle')) at--;
  return at;
}
