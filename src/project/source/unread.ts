// A name that is declared and never read changes nothing that the code does.

import type { Parse } from '../../model/syntax.js';
import { readSource } from './source.js';

const raw = String.raw;
const HEADER =
  /\b(?:def|function) \w+\((?:[^()\n]|\(\))*\)|^[ \t]*(?:async )?\w+\([^()\n]*\)(?= \{$)/gm;

/**
 * `after` without the constants, prototypes and optional parameters that are new since `before`, and
 * that `elsewhere` does not name. A framework may read an export, or count the required parameters.
 */
export function withoutNewNames(
  parse: Parse,
  path: string,
  { before, after, elsewhere }: Record<'before' | 'after' | 'elsewhere', string>,
): string {
  const namesIn = (text: string): string[] => text.match(/\b[A-Za-z]\w*/g) ?? [];
  const known = new Set(namesIn(`${readSource(parse, path, before).bare} ${elsewhere}`));
  const fresh = namesIn(readSource(parse, path, after).bare).filter((name) => !known.has(name));
  if (fresh.length === 0) return after;

  const name = `(?:${[...new Set(fresh)].join('|')})`;
  const constant = raw`(?:const |#define )?(?=[A-Z_\d]+\b)${name}(?:: \S+)?(?: =)? ["'\d[{][^(\n]*`;
  const prototype = raw`\w[\w *]*[ *]${name}\([\w *,]*\);`;
  const parameter = raw`, ${name}(?:: [\w[\]<>| ]+?)? ?= ?(?:\(\)|[^,()]+)(?=[,)])`;
  return after
    .replace(new RegExp(`^(?:${constant}|${prototype})$`, 'gm'), '')
    .replace(HEADER, (header) => header.replace(new RegExp(parameter, 'g'), ''));
}
