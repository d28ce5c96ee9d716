import { evidenceIn, isConcrete, isNumber, isObservable, isValue } from './evidence.js';
import { is } from './lexicon.js';
import { weighVerdict, type Place, type Weight } from './place.js';
import {
  indexBeforeModifiers,
  isPredicate,
  isPresupposed,
  isRestrictive,
  nounsOf,
  subjectOf,
} from './position.js';

export function weighTaste(place: Place): Weight | undefined {
  const { terms, index, lexicon, clause, rest, later, sentence, term } = place;
  if (is(term, 'preposition') && isNumber(terms[index + 1])) return undefined;
  if (isRestrictive(terms, index) && rest.event) return 'doubtful';
  if (isPredicate(terms, index, lexicon)) {
    if (isUsedAsValue(place)) return undefined;
    return is(term, 'adverb') && clause.event && rest.value ? 'doubtful' : weighVerdict(place);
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

export function weighQuality(place: Place): Weight | undefined {
  const { terms, index, lexicon, rest, gloss } = place;
  if (rest.threshold || gloss.threshold) return undefined;
  if (isRestrictive(terms, index) && rest.event) return undefined;
  return isPredicate(terms, index, lexicon) ? weighPredicate(place) : weighAttribute(place);
}

export function weighMagnitude({
  terms,
  index,
  lexicon,
  rest,
  gloss,
  later,
}: Place): Weight | undefined {
  const hasMeasure = isNumber(terms[index - 1]) || is(terms[index - 1], 'unit');
  const hasBaseline = terms.slice(index).some((term) => is(term, 'baseline'));
  if (hasMeasure || hasBaseline || rest.value || rest.event || isObservable(gloss)) {
    return undefined;
  }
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

/** "The page is fast", "loads quickly". */
function weighPredicate(place: Place): Weight | undefined {
  const { term, clause, rest, later, gloss } = place;
  if (isUsedAsValue(place)) return undefined;
  const isSpelledOut =
    (clause.event && rest.value) || (is(term, 'adverb') && rest.event) || gloss.value;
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
  if (is(terms[index - 1], 'definite') && isObservable(sentence)) return undefined;
  if (clause.event) return sentence.value || nouns.some(isConcrete) ? undefined : 'doubtful';
  const isTheClaim = terms.slice(0, index).some((other) => is(other, 'lightVerb', 'copula'));
  if (isTheClaim && !isObservable(rest) && !later.event) return 'subjective';
  return isObservable(sentence) ? undefined : 'doubtful';
}

/** "Set to easy" and "marked as helpful" use the word as a value. */
function isUsedAsValue({ term, terms, index, clause }: Place): boolean {
  return (
    !is(term, 'adverb') &&
    clause.event &&
    is(terms[indexBeforeModifiers(terms, index)], 'assignment')
  );
}
