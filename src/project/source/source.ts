import { lineFinder } from '../../model/lines.js';
import type { Node, Parse } from '../../model/syntax.js';
import { isC } from '../tests/routines.js';
import { grammarOf } from './language.js';

export interface Span {
  start: number;
  end: number;
}

/** Source code, with its comments and strings told apart by its syntax tree. */
export interface Source {
  text: string;
  /** As long as `text`, with comments blank and each string reduced to `"   "` on one line. */
  bare: string;
  comments: Span[];
  /** What the grammar could not read: a mistake, or syntax that is newer than it. */
  errors: Span[];
}

const COMMENTS = ['comment', 'line_comment', 'block_comment', 'uninterpreted'];
const STRINGS = `string template_string regex heredoc_body string_literal raw_string_literal
  interpreted_string_literal multiline_string_literal char_literal character_literal rune_literal`;
export const NOT_CODE = [...COMMENTS, ...STRINGS.split(/\s+/)];

/** Java has the strings and comments of C, and JavaScript those of most other languages without a grammar. */
export function readSource(parse: Parse, path: string, text: string): Source {
  const grammar = grammarOf(path) ?? (isC(path) ? 'java' : 'javascript');
  const source = parse(grammar, text, (root) => sourceOf(root, text));
  return source ?? { text, bare: '', comments: [], errors: [] };
}

export function sourceOf(
  root: Node,
  text: string,
  notCode = root.descendantsOfType(NOT_CODE),
): Source {
  const comments: Span[] = [];
  let bare = '';
  for (const node of notCode) {
    const { start, end } = spanOf(node);
    // `string` is also a keyword, and a template may hold strings of its own.
    if (!node.isNamed || start < bare.length) continue;
    bare += text.slice(bare.length, start);
    if (COMMENTS.includes(node.type)) {
      bare += text.slice(start, end).replace(/[^\n]/g, ' ');
      comments.push({ start, end });
    } else if (end - start > 1) bare += `"${' '.repeat(end - start - 2)}"`;
  }
  const errors = root.hasError ? root.descendantsOfType('ERROR').map(spanOf) : [];
  return { text, bare: bare + text.slice(bare.length), comments, errors };
}

/** `bare`, cut where `text` has its lines: a string of several lines has none in `bare`. */
export function bareLines({ text, bare }: Source): string[] {
  return Array.from(text.matchAll(/(?<=^|\n).*/g), ({ 0: line, index }) =>
    bare.slice(index, index + line.length),
  );
}

export function spanOf({ startIndex, endIndex }: Node): Span {
  return { start: startIndex, end: endIndex };
}

export function holds(outer: Span, offset: number): boolean {
  return outer.start < offset && offset < outer.end;
}

/** Tests for the lines of `text` that any of the spans reaches. */
export function linesIn(spans: readonly Span[], text: string): (line: number) => boolean {
  const lineAt = lineFinder(text);
  const ranges = spans.map(({ start, end }) => ({ first: lineAt(start), last: lineAt(end) }));
  return (line) => ranges.some(({ first, last }) => first <= line && line <= last);
}
