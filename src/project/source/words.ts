import type { Source, Span } from './source.js';

const WORD = /" *"|[\p{L}_$][\p{L}\d_$]*|\d[\w.]*/gu;
export const COMMENT_LINE = /^\s*(?:\/[/*]|\*(?![\w(])|# )/;
/** A string or a number, but no index, on a line that no grammar has read. */
export const LITERAL = /"[^"\n]*"|'[^'\n]*'|(?<![\w.]|\w\[)\d[\w.]*/g;

/** The names, numbers and strings of some code, in order. A string keeps one leading `"`. */
export function wordsIn({ text, bare }: Source, { start, end }: Span): string[] {
  return Array.from(bare.slice(start, end).matchAll(WORD), ({ 0: word, index }) =>
    word.startsWith('"')
      ? `"${unquoted(text.slice(start + index, start + index + word.length))}`
      : word,
  );
}

/** What a string literal says, however it is quoted. */
export function unquoted(literal: string): string {
  return literal.replaceAll('\\', '').replace(/^\w*#*(?:"""|'''|["'`])|(?:"""|'''|["'`])#*$/g, '');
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

/** Any two tests may share these by chance. */
export function isUbiquitous(word: string): boolean {
  return word === '0' || word === '1';
}

/** Whether `others` is about the same case as a check's `words`: it has their first value, or most of them. */
export function isSameCase(words: readonly string[], others: readonly string[]): boolean {
  const telling = words.some((word) => !isUbiquitous(word))
    ? words.filter((word) => !isUbiquitous(word))
    : words;
  const first = telling.find(isLiteral);
  return (first !== undefined && others.includes(first)) || shareIn(telling, new Set(others)) > 0.5;
}

/** What the literals of a line say. */
export function literalsIn(line: string): string[] {
  return (line.match(LITERAL) ?? []).map((literal) => literal.replace(/^["']|["']$/g, ''));
}

/** The literals of a line, less its quoted keys, as `wordsIn` gives them. */
export function valuesIn(line: string): string[] {
  return [...line.matchAll(LITERAL)].flatMap(({ 0: value, index }) => {
    if (/^\d/.test(value)) return value;
    return line[index + value.length] === ':' ? [] : `"${value.slice(1, -1)}`;
  });
}
