import { is, type Term } from './lexicon.js';

export interface Clause {
  /** A claim must hold; a setup says when, a purpose why, and a gloss what was meant. */
  kind: 'claim' | 'setup' | 'purpose' | 'gloss';
  terms: Term[];
}

/** A longer run is cut, so that the work on each term is bounded. */
const LONGEST_CLAUSE = 40;
const FULL_STOP = /^[.!?;]$/;
const PAUSE = /^[,)]$/;

export function clausesOf(terms: readonly Term[]): Clause[] {
  let current: Clause = { kind: 'claim', terms: [] };
  const all = [current];
  for (const [index, term] of terms.entries()) {
    const kind = joinsAdjectives(terms, index) ? undefined : kindOpenedBy(term, current);
    if (kind === undefined) current.terms.push(term);
    if (kind !== undefined || current.terms.length === LONGEST_CLAUSE) {
      current = { kind: kind ?? current.kind, terms: [] };
      all.push(current);
    }
  }
  const clauses = all.filter((clause) => clause.terms.length > 0);
  // "When saving the form shows a tick" has a claim, though no comma says where it starts.
  return clauses.some(({ kind }) => kind === 'claim')
    ? clauses
    : clauses.map((clause) => ({ ...clause, kind: 'claim' }));
}

function kindOpenedBy(term: Term, current: Clause): Clause['kind'] | undefined {
  if (is(term, 'setup')) return 'setup';
  if (is(term, 'purpose')) return 'purpose';
  if (is(term, 'gloss')) return 'gloss';
  if (is(term, 'conjunction')) return current.kind;
  if (is(term, 'outcome') || FULL_STOP.test(term.key) || PAUSE.test(term.key)) return 'claim';
  return undefined;
}

/** "A modern, professional look" is one clause. */
function joinsAdjectives(terms: readonly Term[], index: number): boolean {
  return (
    (terms[index]?.key === ',' || is(terms[index], 'conjunction')) &&
    is(terms[index - 1], 'taste', 'quality', 'magnitude') &&
    is(terms[index + 1], 'taste', 'quality', 'magnitude')
  );
}
