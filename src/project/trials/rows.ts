// A row that joins a table fails on the old code when it tests something new. That must not pass
// for the pinning of what a dropped row promised, so the trial goes without it.
import type { ChangedFile, DiffLine } from '../../model/change.js';
import { isSameCase, valuesIn } from '../source/words.js';

export const ROW = /^\s*[{[(].*\w/;

/** The rows that the change adds to a table from which it drops one, on another case and in another place. */
export function unrelatedRows({ hunks }: ChangedFile, text: string): DiffLine[] {
  const lines = text.split('\n');
  const isOneTable = (one: number, other: number): boolean =>
    lines.slice(Math.min(one, other) - 1, Math.max(one, other) - 1).every(isInTable);
  const edits = hunks
    .filter(({ removed, added }) => [...removed, ...added].every(({ text }) => isInTable(text)))
    .map(({ removed, added, line }) => ({
      line,
      removed: rowsOnlyIn(removed, added),
      added: rowsOnlyIn(added, removed),
      // A row that only gains its comma stands between those that go and those that come.
      isInPlace: removed.length > 0 && rowsOnlyIn(removed, added).length === removed.length,
    }));
  return edits.flatMap(({ line, added, isInPlace }) => {
    const dropped = edits
      .filter((other) => isOneTable(line, other.line))
      .flatMap((other) => other.removed);
    const isHeir = (row: DiffLine): boolean =>
      dropped.some(({ text }) => isSameCase(valuesIn(text), valuesIn(row.text)));
    return dropped.length > 0 && !isInPlace && !added.some(isHeir) ? added : [];
  });
}

/** `text` without some rows, of which one may have been the last of a list in JSON. */
export function withoutRows(path: string, text: string, rows: readonly DiffLine[]): string {
  const unwanted = new Set(rows.map((row) => row.text));
  const rest = text.replace(/^.*$/gm, (line) => (unwanted.has(line) ? '' : line));
  return path.endsWith('.json') ? rest.replace(/,(?=\s*\n\s*\])/g, '') : rest;
}

function isInTable(line: string): boolean {
  const isWhole = line.split(/[{[(]/).length === line.split(/[}\])]/).length;
  return (
    (ROW.test(line) && isWhole && /[}\])],?\s*(?:(?:\/[/*]|#).*)?$/.test(line)) ||
    /^\s*(?:\/[/*]|#|$)/.test(line)
  );
}

/** The last row of a list may only have gained or lost its comma. */
function rowsOnlyIn(lines: readonly DiffLine[], others: readonly DiffLine[]): DiffLine[] {
  const bare = ({ text }: DiffLine): string => text.trim().replace(/,$/, '');
  return lines.filter((line) => ROW.test(line.text) && !others.map(bare).includes(bare(line)));
}
