import type { DiffLine, Hunk } from '../../model/change.js';

const ONE_IMPORT =
  /^(?:(?:import .* from |const .* = require\()['"](.+)['"]\)?;?|from (\S+) import [^(\\]+|import ([\w.]+)|\s*use (\w+)::.*;|#include (.+))\s*$/;

/** `text`, which is a file after `hunks`, with some of them undone and the `dropped` lines left out. */
export function undone(
  text: string,
  hunks: readonly Hunk[],
  isUndone: (hunk: Hunk) => boolean,
  dropped: (line: number) => boolean = () => false,
): string {
  const lines = text.split('\n').map((line, index) => (dropped(index + 1) ? [] : [line]));
  let shift = 0;
  for (const hunk of hunks) {
    const { removed, added } = hunk;
    const first = added[0]?.line ?? (removed[0]?.line ?? 1) + shift;
    shift += added.length - removed.length;
    if (!isUndone(hunk)) continue;
    for (const { line } of added) lines[line - 1] = [];
    lines[first - 1] = [...removed.map(({ text }) => text), ...(lines[first - 1] ?? [])];
  }
  return lines.flat().join('\n');
}

/** A hunk of one-line imports as one hunk for each module, so that one can be undone alone. */
export function importsApart(hunk: Hunk): Hunk[] {
  const moduleOf = ({ text }: DiffLine): string | undefined =>
    ONE_IMPORT.exec(text)?.slice(1).find(Boolean);
  const [before, now] = [hunk.removed.map(moduleOf), hunk.added.map(moduleOf)];
  const isSeparable =
    hunk.added.length > 0 &&
    hunk.added.every((line) => moduleOf(line) ?? line.text.trim() === '') &&
    before.every((name) => name && now.includes(name));
  if (!isSeparable) return [hunk];
  return hunk.added.map((line, at) => ({
    line: line.line,
    added: [line],
    removed: hunk.removed.filter((_, index) => now.indexOf(before[index]) === at),
  }));
}
