import type { Clause } from './clauses.js';
import {
  combine,
  evidenceIn,
  isConcrete,
  isNumber,
  isObservable,
  isValue,
  type Evidence,
} from './evidence.js';
import { is, type Lexicon, type Term } from './lexicon.js';
import {
  indexBeforeModifiers,
  isPresupposed,
  isPredicate,
  isRestrictive,
  nounsOf,
  spanOf,
  subjectOf,
} from './position.js';
import type { Role } from './vocabulary.js';

export type Weight = 'subjective' | 'doubtful';

export interface Opinion {
  weight: Weight;
  start: number;
  end: number;
}

/** A term in its sentence. */
interface Place {
  term: Term;
  index: number;
  terms: readonly Term[];
  lexicon: Lexicon;
  /** The evidence in the term's clause, and in the part of it after the term. */
  clause: Evidence;
  rest: Evidence;
  /** The evidence in the clauses that follow, and in those of them that define this one. */
  later: Evidence;
  gloss: Evidence;
  sentence: Evidence;
  /** How many clauses of the sentence name an event. */
  eventCount: number;
  /** Whether an observable condition follows: "when the file is missing". */
  hasTrigger: boolean;
}

type Weigh = (place: Place) => Weight | undefined;

const WEIGHERS: Partial<Record<Role, Weigh>> = {
  taste: weighTaste,
  quality: weighQuality,
  magnitude: weighMagnitude,
  betterment: weighBetterment,
  hedge: weighHedge,
  degree: weighDegree,
  perception: weighPerception,
  idiom: weighIdiom,
  attitude: weighAttitude,
  impression: weighImpression,
  soft: weighSoft,
};

/** How many of the following clauses may explain an opinion. */
const REACH = 3;
const MANY_EVENTS = 3;

export function opinionsIn(clauses: readonly Clause[], lexicon: Lexicon): Opinion[] {
  const sentence = evidenceOfClaims(clauses);
  const eventCount = clauses.filter((clause) => evidenceOfClaims([clause]).event).length;
  return clauses.flatMap(({ kind, terms }, number) =>
    terms.flatMap((term, index) => {
      const weighers = term.roles.flatMap((role) => WEIGHERS[role] ?? []);
      if (weighers.length === 0) return [];
      const following = clauses.slice(number + 1, number + 1 + REACH);
      const place: Place = {
        term,
        index,
        terms,
        lexicon,
        clause: evidenceIn(terms),
        rest: evidenceIn(terms, index + 1),
        later: evidenceOfClaims(following),
        gloss: evidenceOfClaims(following[0]?.kind === 'gloss' ? following : []),
        sentence,
        eventCount,
        hasTrigger: following[0]?.kind === 'setup' && evidenceIn(following[0].terms).event,
      };
      const weight = weighers.map((weigh) => weigh(place)).find(Boolean);
      const kept = weight && weightInClause(weight, kind, place);
      return kept ? [{ weight: kept, ...spanOf(terms, index) }] : [];
    }),
  );
}

export function evidenceOfClaims(clauses: readonly Clause[]): Evidence {
  return combine(
    clauses.filter(({ kind }) => kind !== 'setup').map(({ terms }) => evidenceIn(terms)),
  );
}

/** "When the network is slow" and "so that it is easy to find" are not what must hold. */
function weightInClause(weight: Weight, kind: Clause['kind'], place: Place): Weight | undefined {
  if (kind === 'setup') return is(place.term, 'taste', 'idiom') ? 'doubtful' : undefined;
  return (kind === 'purpose' && place.sentence.event) || isAside(place) ? 'doubtful' : weight;
}

/** One loose modifier does not sink a sentence that says what to do and what to see. */
function isAside({ term, terms, index, lexicon, clause, eventCount, hasTrigger }: Place): boolean {
  if (!is(term, 'taste', 'quality')) return false;
  if (!term.isAdverb && isPredicate(terms, index, lexicon)) return false;
  const accompanies = terms
    .slice(Math.max(0, index - 2), index)
    .some((t) => is(t, 'accompaniment'));
  return eventCount >= MANY_EVENTS || (clause.event && (hasTrigger || accompanies));
}

/** An outright verdict stands unless the sentence goes on to define it. */
function weighVerdict({ rest, gloss, clause }: Place): Weight {
  const isDefined = gloss.event || gloss.threshold || (clause.event && rest.threshold);
  return isDefined ? 'doubtful' : 'subjective';
}

/** With a concrete object, the words may be meant literally: "fits in 512 KB". */
function weighIdiom(place: Place): Weight | undefined {
  const { terms, index, rest } = place;
  if (isNumber(terms[index + 1])) return undefined;
  const object = terms.slice(index + 1, index + 4);
  const end = object.findIndex((term) => is(term, 'preposition'));
  const isLiteral = object
    .slice(0, end < 0 ? undefined : end)
    .some((term) => isConcrete(term) || isValue(term));
  return isLiteral || rest.threshold ? 'doubtful' : weighVerdict(place);
}

/** "Set to easy" and "marked as helpful" use the word as a value. */
function isUsedAsValue({ term, terms, index, clause }: Place): boolean {
  return (
    !term.isAdverb && clause.event && is(terms[indexBeforeModifiers(terms, index)], 'assignment')
  );
}

function weighTaste(place: Place): Weight | undefined {
  const { terms, index, lexicon, clause, rest, later, sentence, term } = place;
  if (is(term, 'preposition') && isNumber(terms[index + 1])) return undefined;
  if (isRestrictive(terms, index) && rest.event) return 'doubtful';
  if (isPredicate(terms, index, lexicon)) {
    if (isUsedAsValue(place)) return undefined;
    return term.isAdverb && clause.event && rest.value ? 'doubtful' : weighVerdict(place);
  }
  const nouns = nounsOf(terms, index, lexicon);
  if (is(nouns[0], 'label') && isObservable(sentence)) return undefined;
  if (isPresupposed(terms, index)) return isObservable(rest) ? undefined : 'doubtful';
  if (nouns.some((noun) => is(noun, 'signal')) && sentence.event) return 'doubtful';
  if (isConcrete(nouns.at(-1)) && clause.event) return 'doubtful';
  const isInSubject = subjectOf(terms).includes(term) && rest.event;
  const isSpelledOut = clause.event && (rest.value || rest.event || later.value);
  return isInSubject || isSpelledOut ? 'doubtful' : weighVerdict(place);
}

function weighQuality(place: Place): Weight | undefined {
  const { terms, index, lexicon, rest, gloss } = place;
  if (rest.threshold || gloss.threshold) return undefined;
  if (isRestrictive(terms, index) && rest.event) return undefined;
  return isPredicate(terms, index, lexicon) ? weighPredicate(place) : weighAttribute(place);
}

/** "The page is fast", "loads quickly". */
function weighPredicate(place: Place): Weight | undefined {
  const { term, clause, rest, later, gloss } = place;
  if (isUsedAsValue(place)) return undefined;
  const isSpelledOut = (clause.event && rest.value) || (term.isAdverb && rest.event) || gloss.value;
  return isSpelledOut || later.event || later.threshold ? 'doubtful' : 'subjective';
}

/** "A clean design" judges; "a clean checkout builds" only says which checkout. */
function weighAttribute(place: Place): Weight | undefined {
  const { term, terms, index, lexicon, clause, rest, later, sentence } = place;
  const nouns = nounsOf(terms, index, lexicon);
  if (is(nouns[0], 'label') || isValue(nouns[0])) return undefined;
  if (isPresupposed(terms, index)) return undefined;
  if (subjectOf(terms).includes(term) && isObservable(rest)) return undefined;
  if (nouns.some((noun) => is(noun, 'signal')) && sentence.event) {
    return sentence.value ? undefined : 'doubtful';
  }
  if (is(nouns.at(-1), 'aspect', 'impression')) {
    const isSpelledOut = rest.event || (clause.event && rest.value) || later.event;
    return isSpelledOut ? 'doubtful' : 'subjective';
  }
  if (clause.event) return sentence.value || nouns.some(isConcrete) ? undefined : 'doubtful';
  const isTheClaim = terms.slice(0, index).some((other) => is(other, 'lightVerb', 'copula'));
  if (isTheClaim && !isObservable(rest) && !later.event) return 'subjective';
  return isObservable(sentence) ? undefined : 'doubtful';
}

function weighMagnitude({ terms, index, lexicon, rest, gloss, later }: Place): Weight | undefined {
  const hasMeasure = isNumber(terms[index - 1]) || is(terms[index - 1], 'unit');
  const hasBaseline = terms.slice(index).some((term) => is(term, 'baseline'));
  if (hasMeasure || hasBaseline || rest.value || rest.event || isObservable(gloss))
    return undefined;
  const before = terms.slice(0, index);
  if (!isPredicate(terms, index, lexicon)) {
    const isTheClaim = is(before.at(-1), 'lightVerb') || is(before.at(-2), 'lightVerb');
    return isTheClaim && is(nounsOf(terms, index, lexicon).at(-1), 'aspect')
      ? 'subjective'
      : undefined;
  }
  if (!before.some((term) => is(term, 'copula')) || evidenceIn(before).event) return undefined;
  const isBareClaim = index === terms.length - 1 && !before.some(isConcrete);
  const isVague = isBareClaim || before.some((term) => is(term, 'aspect'));
  return isVague && !isObservable(later) ? 'subjective' : 'doubtful';
}

function weighBetterment({
  term,
  terms,
  index,
  rest,
  gloss,
  later,
  clause,
}: Place): Weight | undefined {
  const isMeasured = terms.slice(index).some(isNumber) || gloss.threshold;
  if (
    isMeasured ||
    (subjectOf(terms).includes(term) && rest.event) ||
    (isPresupposed(terms, index) && isObservable(rest))
  )
    return undefined;
  return clause.event || isObservable(later) ? 'doubtful' : 'subjective';
}

function weighHedge({ terms, index, rest, later, sentence }: Place): Weight | undefined {
  if (isPresupposed(terms, index) && isObservable(rest)) return undefined;
  if (sentence.event && (rest.value || later.value)) return undefined;
  if (isObservable(sentence) || terms.some(isValue)) return 'doubtful';
  // "Works correctly for empty input" names a case that can be tried.
  return terms.slice(index).some((term) => is(term, 'state')) ? 'doubtful' : 'subjective';
}

function weighDegree(place: Place): Weight | undefined {
  const { terms, index, clause, rest } = place;
  const next = terms[index + 1];
  if (rest.threshold || isValue(next) || is(next, 'state', 'action')) return undefined;
  if (is(terms[index - 1], 'quality', 'taste')) return weighVerdict(place);
  if (clause.event) return is(next, 'taste', 'quality') ? 'doubtful' : undefined;
  return place.later.event ? 'doubtful' : weighVerdict(place);
}

function weighPerception(place: Place): Weight | undefined {
  const { terms, index, rest } = place;
  const next = terms[index + 1];
  if (next === undefined || index === 0 || is(next, 'preposition', 'copula')) return undefined;
  if (is(terms[index - 1], 'determiner') || isValue(next)) return undefined;
  if (is(next, 'state')) return undefined;
  return rest.value && !is(next, 'taste', 'quality', 'degree') ? 'doubtful' : weighVerdict(place);
}

function weighAttitude(place: Place): Weight | undefined {
  const before = place.terms.slice(0, place.index);
  if (!before.some((term) => is(term, 'person'))) return undefined;
  if (is(before.at(-1), 'determiner', 'relative') || evidenceIn(before).event) return undefined;
  // "8 of 10 testers prefer it" is a count.
  if (evidenceIn(before).threshold || before.filter(isNumber).length > 1) return undefined;
  if (place.later.event && place.later.value) return undefined;
  return place.rest.event || place.later.event ? 'doubtful' : weighVerdict(place);
}

function weighImpression({ sentence }: Place): Weight | undefined {
  if (!isObservable(sentence)) return 'subjective';
  return sentence.value || sentence.artifact ? undefined : 'doubtful';
}

function weighSoft({ sentence, terms }: Place): Weight | undefined {
  if (is(terms[0], 'quantifier')) return undefined;
  return isObservable(sentence) || sentence.artifact ? undefined : 'subjective';
}
