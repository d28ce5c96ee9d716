// A name that is declared and never read changes nothing that the code does.

import type { Parse } from '../../model/syntax.js';
import { readSource } from './source.js';

const raw = String.raw;
const HEADER =
  /\b(?:def|function) \w+\((?:[^()\n]|\(\))*\)|^[ \t]*(?:async )?\w+\([^()\n]*\)(?= \{$)/gm;
/** Its indented lines, and the one that closes it. */
const BLOCK = raw`(?:\r?\n(?:[ \t{].*|(?=\r?$)))*(?:\r?\n[)\]}].*)?`;
/** Any other call may be there for its effect. */
const VALUE = raw`(?:["'/\d[{(-][^(\n]*|(?:new |Object\.freeze|re\.compile|frozenset|Decimal|timedelta)\w*\(.*)`;
const IMPORT =
  /^(?:import \w.*|from \S+ import .*|use .*;|#include .*|const \w+ = require\('node:.*)$/gm;
const LOOKS_NAMES_UP = /\b(?:globals|getattr|__subclasses__|no_mangle)\b/;

/**
 * `after` without the constants, prototypes and optional parameters that are new since `before`, and
 * that `elsewhere` does not name. A framework may read an export, or count the required parameters,
 * so functions and classes go only `withFunctions`.
 */
export function withoutNewNames(
  parse: Parse,
  path: string,
  { before, after, elsewhere }: Record<'before' | 'after' | 'elsewhere', string>,
  withFunctions: boolean,
): string {
  const namesIn = (text: string): string[] => text.match(/\b[A-Za-z_]\w*/g) ?? [];
  const known = new Set(namesIn(`${readSource(parse, path, before).bare} ${elsewhere}`));
  const fresh = namesIn(readSource(parse, path, after).bare).filter((name) => !known.has(name));
  if (fresh.length === 0) return after;

  const name = raw`(?:${[...new Set(fresh)].join('|')})\b`;
  const constant = raw`(?:const |#define )?(?=[A-Z_\d]+\b)${name}(?:: \S+)?(?: =)? ${VALUE}`;
  const prototype = raw`\w[\w *]*[ *]${name}\([\w *,]*\);`;
  const routine = raw`(?:(?:export |pub |async )*(?:def|function|fn|class) ${name}|\w[\w *]*[ *]${name}\().*`;
  const parameter = raw`, ${name}(?:: [\w[\]<>| ]+?)? ?= ?(?:\w*\(\)|[^,()]+)(?=[,)])`;
  const mayGo = withFunctions && !LOOKS_NAMES_UP.test(after);
  const declaration = `^(?:${constant}|${prototype}${mayGo ? `|${routine}` : ''})${BLOCK}$`;
  const rest = after
    .replace(new RegExp(declaration, 'gm'), '')
    .replace(HEADER, (header) => header.replace(new RegExp(parameter, 'g'), ''))
    .replace(/^module\.exports = .*/m, (line) =>
      mayGo ? line.replace(new RegExp(`, ${name}|${name}, `, 'g'), '') : line,
    );
  return rest === after
    ? rest
    : rest.replace(IMPORT, (line) => (before.includes(line) ? line : ''));
}
