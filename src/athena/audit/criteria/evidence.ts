import { is, type Term } from './lexicon.js';

/** What a run of terms offers to someone who wants to check it. */
export interface Evidence {
  /** Something happens or holds: "prints", "is empty". */
  event: boolean;
  /** Code, a quotation, a name or a number, other than as the subject. */
  value: boolean;
  /** A limit or a measure: "under 20", "200 ms". */
  threshold: boolean;
  /** A hint of something to inspect: "has a header", "is promoted". */
  artifact: boolean;
}

const USUAL_SUBJECT_LENGTH = 3;
const MEASURE = /\d(?:%|x|ms|s|min|h|[kmg]i?b|px|fps|:1)$/;

export function evidenceIn(terms: readonly Term[], from = 0): Evidence {
  const found = { event: false, value: false, threshold: false, artifact: false };
  for (let index = from; index < terms.length; index++) {
    found.event ||= isEvent(terms, index);
    found.value ||= isStatedValue(terms, index);
    found.threshold ||= isThreshold(terms, index);
    found.artifact ||= isStatedArtifact(terms, index);
  }
  return found;
}

export function combine(all: readonly Evidence[]): Evidence {
  return {
    event: all.some(({ event }) => event),
    value: all.some(({ value }) => value),
    threshold: all.some(({ threshold }) => threshold),
    artifact: all.some(({ artifact }) => artifact),
  };
}

export function isObservable({ event, value, threshold }: Evidence): boolean {
  return event || value || threshold;
}

export function isNumber(term: Term | undefined): boolean {
  return term?.kind === 'number' || is(term, 'numeral');
}

export function isValue(term: Term | undefined): boolean {
  return term !== undefined && (isNumber(term) || (term.kind !== 'word' && term.kind !== 'mark'));
}

export function isConcrete(term: Term | undefined): boolean {
  return is(term, 'artifact', 'label', 'signal') && !is(term, 'person', 'aspect');
}

function isEvent(terms: readonly Term[], index: number): boolean {
  const [before, term, after] = [terms[index - 1], terms[index], terms[index + 1]];
  if (is(term, 'state')) return !is(before, 'determiner') || is(terms[index - 2], 'action');
  if (!is(term, 'action') || is(term, 'quality')) return false;
  // Many verbs are nouns too: "the build", "of imports", "Reports are".
  if (is(before, 'determiner', 'preposition')) return false;
  if (opensNounPhrase(terms, index - 1)) return false;
  if (is(after, 'copula', 'auxiliary', 'lightVerb', 'perception', 'idiom')) return false;
  return before !== undefined || !(is(after, 'action', 'aspect') || after?.key === 'of');
}

/** An adjective with no noun before it, as in "gives useful reports". */
function opensNounPhrase(terms: readonly Term[], index: number): boolean {
  const [before, term] = [terms[index - 1], terms[index]];
  if (!is(term, 'taste', 'quality') || is(term, 'adverb')) return false;
  return (
    before === undefined ||
    before.kind === 'mark' ||
    is(
      before,
      'determiner',
      'preposition',
      'conjunction',
      'lightVerb',
      'action',
      'taste',
      'quality',
    )
  );
}

function isStatedValue(terms: readonly Term[], index: number): boolean {
  // "The 3 messages" only says which ones.
  if (isNumber(terms[index]) && is(terms[index - 1], 'definite')) return false;
  return isValue(terms[index]) && (index === terms.length - 1 || isPastSubject(terms, index));
}

function isStatedArtifact(terms: readonly Term[], index: number): boolean {
  if (is(terms[index], 'participle')) return is(terms[index - 1], 'copula');
  return isConcrete(terms[index]) && isPastSubject(terms, index);
}

/** The verb may be unknown, so distance from the start counts too. */
function isPastSubject(terms: readonly Term[], index: number): boolean {
  return (
    index >= USUAL_SUBJECT_LENGTH ||
    terms
      .slice(0, index)
      .some((term) => is(term, 'copula', 'lightVerb', 'action', 'state', 'preposition', 'bound'))
  );
}

function isThreshold(terms: readonly Term[], index: number): boolean {
  const term = terms[index];
  if (term === undefined || !isNumber(term)) return false;
  return (
    MEASURE.test(term.key) || is(terms[index + 1], 'unit', 'bound') || is(terms[index - 1], 'bound')
  );
}
