// Which parts of a diff bring in a new function, as opposed to editing an old one.

import type { DiffLine, Hunk } from '../../model/change.js';
import { definitionsIn } from '../source/names.js';
import { COMMENT_LINE } from '../source/words.js';
import { routinesIn } from '../tests/routines.js';

const LISTS_NAMES =
  /^\s*(?:import\b|from \S+ import |(?:pub\S* )?(?:use|mod) \w|#include|export [{*]|module\.exports|__all__)|\brequire\w*[ (]["']/;
/** Lines of comments and attributes above a definition. */
const LONGEST_LEAD = 50;

export function namesDefinedIn(text: string): Set<string> {
  return new Set([...definitionsIn({ bare: text }), ...routinesIn(text).map(({ name }) => name)]);
}

/** An edit to the end of one function, and a new function below it, are one hunk to git. */
export function definitionsApart(hunk: Hunk, known: ReadonlySet<string>): Hunk[] {
  const { removed, added } = hunk;
  if (removed.length === 0) return [hunk];
  // Git may also take the new function's closing brace for the old one's.
  let depth = -removed.reduce((sum, line) => sum + bracesOpenedBy(line), 0);
  const at = added.findIndex((line, index) => {
    const isLevel = depth === 0;
    depth += bracesOpenedBy(line);
    const ahead = added.slice(index, index + LONGEST_LEAD);
    return isLevel && !/\w/.test(line.text) && onlyDefines({ removed: [], added: ahead }, known);
  });
  const rest = added.slice(at);
  if (at < 0 || !rest[0]) return [hunk];
  return [
    { ...hunk, added: added.slice(0, at) },
    { removed: [], added: rest, line: rest[0].line },
  ];
}

function bracesOpenedBy({ text }: DiffLine): number {
  return text.split('{').length - text.split('}').length;
}

/** Whether it starts a new definition, or only adds names to an import or an export. */
export function onlyDefines(
  { removed, added }: Omit<Hunk, 'line'>,
  known: ReadonlySet<string>,
): boolean {
  const lines = added.map(({ text }) => text).filter((text) => /\w/.test(text));
  const start = lines.findIndex((text) => !COMMENT_LINE.test(text) && !/^\s*(?:@|#\[)/.test(text));
  const first = lines[start] ?? '';
  if (removed.length > 0) return [...removed, ...added].every(({ text }) => LISTS_NAMES.test(text));
  const names = namesDefinedIn(`${first.replace(/[;{]?\s*$/, '')} {`);
  return LISTS_NAMES.test(first) || [...names].some((name) => !known.has(name));
}
