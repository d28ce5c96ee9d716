import { evidenceIn, isConcrete, isNumber, isObservable, isValue } from './evidence.js';
import { is } from './lexicon.js';
import { weighVerdict, type Place, type Weight } from './place.js';
import { isPresupposed, subjectOf } from './position.js';

/** With a concrete object, the words may be meant literally: "fits in 512 KB". */
export function weighIdiom(place: Place): Weight | undefined {
  const { terms, index, rest } = place;
  if (isNumber(terms[index + 1])) return undefined;
  const object = terms.slice(index + 1, index + 4);
  const end = object.findIndex((term) => is(term, 'preposition'));
  const isLiteral = object
    .slice(0, end < 0 ? undefined : end)
    .some((term) => isConcrete(term) || isValue(term));
  return isLiteral || rest.threshold ? 'doubtful' : weighVerdict(place);
}

export function weighBetterment({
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
  ) {
    return undefined;
  }
  return clause.event || isObservable(later) ? 'doubtful' : 'subjective';
}

export function weighHedge({ terms, index, rest, later, sentence }: Place): Weight | undefined {
  if (isPresupposed(terms, index) && isObservable(rest)) return undefined;
  if (sentence.event && (rest.value || later.value)) return undefined;
  if (isObservable(sentence) || terms.some(isValue)) return 'doubtful';
  // "Works correctly for empty input" names a case that can be tried.
  return terms.slice(index).some((term) => is(term, 'state')) ? 'doubtful' : 'subjective';
}

export function weighDegree(place: Place): Weight | undefined {
  const { terms, index, clause, rest } = place;
  const next = terms[index + 1];
  if (rest.threshold || isValue(next) || is(next, 'state', 'action')) return undefined;
  if (is(terms[index - 1], 'quality', 'taste')) return weighVerdict(place);
  if (clause.event) return is(next, 'taste', 'quality') ? 'doubtful' : undefined;
  return place.later.event ? 'doubtful' : weighVerdict(place);
}

export function weighPerception(place: Place): Weight | undefined {
  const { terms, index, rest } = place;
  const next = terms[index + 1];
  if (next === undefined || index === 0 || is(next, 'preposition', 'copula')) return undefined;
  if (is(terms[index - 1], 'determiner') || isValue(next)) return undefined;
  return rest.value && !is(next, 'taste', 'quality', 'degree') ? 'doubtful' : weighVerdict(place);
}

export function weighAttitude(place: Place): Weight | undefined {
  const before = place.terms.slice(0, place.index);
  if (!before.some((term) => is(term, 'person'))) return undefined;
  if (is(before.at(-1), 'determiner', 'relative') || evidenceIn(before).event) return undefined;
  // "8 of 10 testers prefer it" is a count.
  if (evidenceIn(before).threshold || before.filter(isNumber).length > 1) return undefined;
  if (place.later.event && place.later.value) return undefined;
  return place.rest.event || place.later.event ? 'doubtful' : weighVerdict(place);
}

export function weighImpression({ sentence }: Place): Weight | undefined {
  if (!isObservable(sentence)) return 'subjective';
  return sentence.value || sentence.artifact ? undefined : 'doubtful';
}

export function weighSoft({ sentence, terms, index }: Place): Weight | undefined {
  if (is(terms[0], 'quantifier') || is(terms[index + 1], 'label')) return undefined;
  if (isObservable(sentence)) return undefined;
  return sentence.artifact ? 'doubtful' : 'subjective';
}
