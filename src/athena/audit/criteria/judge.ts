import { clausesOf } from './clauses.js';
import { evidenceIn, isObservable, isValue } from './evidence.js';
import { lexiconFor } from './language.js';
import { termsOf, withTechnicalSenses, type Lexicon } from './lexicon.js';
import { opinionsIn, type ExaminedClause, type Opinion } from './opinions.js';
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
  const { lexicon, clauses } = examine(text);
  if (lexicon === undefined) return { verdict: 'unread', words: [] };
  const opinions = opinionsIn(clauses, lexicon);
  for (const verdict of ['subjective', 'doubtful'] as const) {
    const found = opinions.filter(({ weight }) => weight === verdict);
    if (found.length > 0) return { verdict, words: quote(text, found) };
  }
  return { verdict: isCheckable(clauses) ? 'measurable' : 'doubtful', words: [] };
}

/** Whether any part of a criterion can be observed, whatever opinion stands beside it. */
export function namesObservable(criterion: string): boolean {
  const { lexicon, clauses } = examine(criterion.normalize('NFC'));
  return lexicon === undefined || clauses.some(({ evidence }) => isObservable(evidence));
}

function examine(text: string): { lexicon?: Lexicon; clauses: ExaminedClause[] } {
  const tokens = tokenize(text);
  const lexicon = lexiconFor(tokens);
  if (lexicon === undefined) return { clauses: [] };
  const clauses = clausesOf(termsOf(tokens, lexicon)).map(({ kind, terms: written }) => {
    const terms = withTechnicalSenses(written, lexicon);
    return { kind, terms, evidence: evidenceIn(terms) };
  });
  return { lexicon, clauses };
}

/** With no opinion against it, a hint is enough: a thing, a trigger, or two values to compare. */
function isCheckable(clauses: readonly ExaminedClause[]): boolean {
  return (
    clauses.some(({ evidence }) => isObservable(evidence) || evidence.artifact) ||
    clauses.flatMap(({ terms }) => terms.filter(isValue)).length > 1
  );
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
