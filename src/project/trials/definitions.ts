// Which parts of a diff bring in a new function, as opposed to editing an old one.

import type { DiffLine, Hunk } from '../../model/change.js';
import { definitionsIn } from '../source/names.js';
import { COMMENT_LINE } from '../source/words.js';
import { routinesIn } from '../tests/routines.js';

const LISTS_NAMES =
  /^\s*(?:import\b|from \S+ import |(?:pub\S* )?(?:use|mod) |#include|export [{*]|module\.exports|__all__)|\brequire\w*[ (]["']/;

export function namesDefinedIn(text: string): string[] {
  return [...definitionsIn({ bare: text }), ...routinesIn(text).map(({ name }) => name)];
}

/** An edit to the end of one function, and a new function below it, are one hunk to git. */
export function definitionsApart(hunk: Hunk, known: ReadonlySet<string>): Hunk[] {
  const { removed, added } = hunk;
  // Git may also take the new function's closing brace for the old one's.
  const at = added.findIndex(
    ({ text }, index) =>
      !/\w/.test(text) &&
      depthOf(added.slice(0, index)) === depthOf(removed) &&
      onlyDefines({ removed: [], added: added.slice(index) }, known),
  );
  const rest = added.slice(at);
  if (at < 0 || removed.length === 0 || !rest[0]) return [hunk];
  return [
    { ...hunk, added: added.slice(0, at) },
    { removed: [], added: rest, line: rest[0].line },
  ];
}

function depthOf(lines: readonly DiffLine[]): number {
  return lines.reduce((sum, { text }) => sum + text.split('{').length - text.split('}').length, 0);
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
  return LISTS_NAMES.test(first) || names.some((name) => !known.has(name));
}
