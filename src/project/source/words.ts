import type { Source, Span } from './mask.js';

const WORD = /"[^"]*"|[\p{L}_$][\p{L}\d_$]*|\d[\w.]*/gu;

/** The names, numbers and strings of some code, in order. A string keeps one leading `"`. */
export function wordsIn({ text, bare }: Source, { start, end }: Span): string[] {
  return Array.from(bare.slice(start, end).matchAll(WORD), ({ 0: word, index }) =>
    word.startsWith('"')
      ? `"${text.slice(start + index + 1, start + index + word.length - 1).replaceAll('\\', '')}`
      : word,
  );
}

export function isLiteral(word: string): boolean {
  return /^["\d]/.test(word);
}

/** The share of `words` that `others` holds; 1 when there are none. */
export function shareIn(words: Iterable<string>, others: ReadonlySet<string>): number {
  const distinct = [...new Set(words)];
  return distinct.length === 0
    ? 1
    : distinct.filter((word) => others.has(word)).length / distinct.length;
}
