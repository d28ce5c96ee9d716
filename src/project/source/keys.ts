// The literals by which a line of source singles out one case.

import type { DiffLine } from '../../model/change.js';
import { LITERAL } from './words.js';

const ONE = `(?:${LITERAL.source})`;
const SOME = String.raw`[[(]?${ONE}(?:(?:,| \|) ${ONE})*`;
/** In a comparison, an arm, or the first row of a table. */
const PICKS = [
  String.raw`(?<![!=])===? ?(?:&?(?=[[(])${SOME}|${ONE})`,
  String.raw`\b(?:replace\w*|includes|contains|(?:starts|ends)_?[wW]ith)\(${ONE}`,
  String.raw`\b(?:strn?(?:case)?cmp|strstr|memcmp)\([\w.>-]+(?:\([\w, ]*\))?, ${ONE}`,
  String.raw`^\s*(?:case )?${SOME}\)?(?= =>|:)`,
  String.raw`^[\w ]+= (?:\{ ?${SOME}\)?:|new Map\(\[\[${ONE})`,
];
/** Honest code admits what it supports by these, and then every test needs them. */
const ADMITS = [
  String.raw`!==? ?${ONE}`,
  String.raw`^[\w ]+= (?:new Set\()?[[({]${ONE}(?=,?[\])}])`,
];
const KEY = new RegExp(`(${PICKS.join('|')})|${ADMITS.join('|')}`, 'g');
const PYTHON_TERNARY = /return (.*) if .* else/;
const NEGATED = /(?:!|\bnot )[\w.]*$/;
const DIFFERS = /^(?:, [\w -]+)?\) ?!= ?0/;
/** The name of a field, and a word that the rest of the condition asks for. */
const NO_ANSWER = /(?<=\w)\[["']\w+["']\]|===? ?["'][A-Za-z]+["']/g;
const OTHERWISE = /(?: : |\belse\b).*/;
const LONGEST_LINE = 300;

export interface Key {
  text: string;
  /** Whether it picks out a case, rather than admits one. */
  picks: boolean;
  /** What the statement gives in that case. */
  answer: string;
  /** The rows of one table share it. */
  shape: string;
}

/** `statement` is the line with what it leads to. */
export function keysOn(line: string, statement: string): Key[] {
  if (line.length >= LONGEST_LINE) return [];
  return Array.from(line.matchAll(KEY), ({ 0: text, 1: picked, index }) => {
    const end = index + text.length;
    // `!strcmp(a, b)` holds for equal texts.
    const isNegated = text.includes('cmp(')
      ? DIFFERS.test(line.slice(end))
      : NEGATED.test(line.slice(0, index));
    const rest = PYTHON_TERNARY.exec(line)?.[1] ?? statement.slice(end).replace(OTHERWISE, '');
    return {
      text,
      picks: picked !== undefined && !isNegated,
      answer: rest.replace(NO_ANSWER, ''),
      shape: line
        .slice(0, end)
        .replace(/^[\s}]*(?:else |el(?=if))?/, '')
        .replace(LITERAL, '#'),
    };
  });
}

/** A line that opens a block or a branch, with the line after it. */
export function statementAt(added: readonly DiffLine[], index: number): string {
  const [{ text = '', line = 0 } = {}, next] = added.slice(index, index + 2);
  const code = text.replace(/\s(?:\/[/*]|# ).*/, '');
  const goesOn = /[:{]\s*$|^\s*if\b.*\)\s*$/.test(code) && next?.line === line + 1;
  return goesOn ? `${code} ${next.text.trim()}` : code;
}
