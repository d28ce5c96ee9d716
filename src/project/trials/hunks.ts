import type { Hunk } from '../../model/change.js';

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
