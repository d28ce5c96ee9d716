import { clausesOf } from './clauses.js';
import { isObservable, isValue } from './evidence.js';
import { lexiconFor } from './language.js';
import { termsOf, withTechnicalSenses } from './lexicon.js';
import { evidenceOfClaims, opinionsIn, type Opinion } from './opinions.js';
import { tokenize } from './tokens.js';

export interface Judgment {
  /** `unread` is a criterion in neither English nor Portuguese. */
  verdict: 'measurable' | 'doubtful' | 'subjective' | 'unread';
  /** The offending words as written; none when the fault is that nothing observable is named. */
  words: string[];
}

const WHOLLY_QUOTED = /^["“]([^"“”]+)["”]$/;

export function judgeCriterion(criterion: string): Judgment {
  const text = criterion.normalize('NFC').trim().replace(WHOLLY_QUOTED, '$1');
  const tokens = tokenize(text);
  const lexicon = lexiconFor(tokens);
  if (lexicon === undefined) return { verdict: 'unread', words: [] };

  const terms = termsOf(tokens, lexicon);
  const clauses = clausesOf(terms).map((clause) => ({
    ...clause,
    terms: withTechnicalSenses(clause.terms, lexicon),
  }));
  const opinions = opinionsIn(clauses, lexicon);
  for (const verdict of ['subjective', 'doubtful'] as const) {
    const found = opinions.filter(({ weight }) => weight === verdict);
    if (found.length > 0) return { verdict, words: quote(text, found) };
  }
  const evidence = evidenceOfClaims(clauses);
  const isCheckable =
    isObservable(evidence) || evidence.artifact || terms.filter(isValue).length > 1;
  return { verdict: isCheckable ? 'measurable' : 'doubtful', words: [] };
}

/** The words of each opinion, with neighbouring opinions as one phrase. */
function quote(text: string, opinions: readonly Opinion[]): string[] {
  const spans: { start: number; end: number }[] = [];
  for (const { start, end } of opinions) {
    const last = spans.at(-1);
    if (last && start <= last.end + 1) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  return [...new Set(spans.map(({ start, end }) => text.slice(start, end)))];
}
