import type { Evidence } from './evidence.js';
import type { Lexicon, Term } from './lexicon.js';

export type Weight = 'subjective' | 'doubtful';

/** A term in its sentence. */
export interface Place {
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
  /** Whether the sentence is a list of claims, several of them observable. */
  isChecklist: boolean;
  /** Whether an observable condition follows: "when the file is missing". */
  hasTrigger: boolean;
}

/** An outright verdict stands unless the sentence goes on to define it. */
export function weighVerdict({ rest, gloss, clause }: Place): Weight {
  const isDefined = gloss.event || gloss.threshold || (clause.event && rest.threshold);
  return isDefined ? 'doubtful' : 'subjective';
}
