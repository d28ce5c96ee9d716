// A name that is declared and never read changes nothing that the code does.

import type { Parse } from '../../model/syntax.js';
import { readSource } from './source.js';

const raw = String.raw;
const HEADER = /^.*\b(?:def|function|fn) .*$|^\s*(?:async )?\w+\(.*\) \{$/gm;

/** `after` without the constants, prototypes, parameters and attributes that are new since `before`, and that `elsewhere` lacks. */
export function withoutNewNames(
  parse: Parse,
  path: string,
  { before, after, elsewhere }: Record<'before' | 'after' | 'elsewhere', string>,
): string {
  const namesIn = (text: string): string[] => text.match(/\b[A-Za-z]\w*/g) ?? [];
  const known = new Set(namesIn(readSource(parse, path, before).bare + elsewhere));
  const fresh = new Set(
    namesIn(readSource(parse, path, after).bare).filter((name) => !known.has(name)),
  );
  if (fresh.size === 0) return after;

  const name = `(?:${[...fresh].join('|')})`;
  const declaration = new RegExp(
    [
      raw`^(?:export |pub )?(?:const |#define )?(?=[A-Z_\d]+\b)${name}\b[^(\n]*`,
      raw`^\w[\w *]*[ *]${name}\([\w *,]*\);`,
      raw`^[ \t]+(?:self|this)\.(${name}) = (?:\w+\()?\1\)?;?`,
    ].join('$|') + '$',
    'gm',
  );
  const parameter = new RegExp(
    raw`, ${name}(?:: [\w[\]<>&| ]+?)?(?: ?= ?(?:\([^()]*\)|[^,()]+))?(?=[,)])`,
    'g',
  );
  return after.replace(declaration, '').replace(HEADER, (header) => header.replace(parameter, ''));
}
