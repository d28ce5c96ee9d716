// A row that joins a table fails on the old code when it tests something new. That must not pass
// for the pinning of what a dropped row promised, so the trial goes without it.
import type { ChangedFile, DiffLine } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import { isSameCase, valuesIn } from '../source/words.js';

export const ROW = /^\s*(?:pytest\.param)?[{[(].*\w/;
/** More are a table written anew. */
const MOST_DROPPED = 20;

/** The rows that the change adds to a table from which it drops one, on another case and in another place. */
export function unrelatedRows({ hunks }: ChangedFile, text: string): DiffLine[] {
  let breaks = 0;
  const tableAt = [0, ...text.split('\n').map((line) => (isInTable(line) ? breaks : ++breaks))];
  const edits = hunks.filter(({ removed, added }) =>
    [...removed, ...added].every(({ text }) => isInTable(text)),
  );
  return [...groupBy(edits, ({ line }) => tableAt[line - 1]).values()].flatMap((table) => {
    const dropped = table
      .flatMap(({ removed, added }) => rowsOnlyIn(removed, added))
      .map(({ text }) => valuesIn(text));
    if (dropped.length === 0 || dropped.length > MOST_DROPPED) return [];
    const isHeir = ({ text }: DiffLine): boolean =>
      dropped.some((values) => isSameCase(values, valuesIn(text)));
    return table.flatMap(({ removed, added }) => {
      // A row that only gains its comma stands between those that go and those that come.
      const isInPlace = removed.length > 0 && rowsOnlyIn(removed, added).length === removed.length;
      const rows = rowsOnlyIn(added, removed);
      return isInPlace || rows.some(isHeir) ? [] : rows;
    });
  });
}

/** The names and numbers in a row, or in its label. */
export function cellsOf(text: string): string[] {
  return text.match(/[\w.]+/g) ?? [];
}

/** A row's first value, as pytest puts it into the test's name. */
export function rowInputOf(name: string): string | undefined {
  return /\[(-?[^\]-]+)/.exec(name)?.[1];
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
  const known = new Set(others.map(bare));
  return lines.filter((line) => ROW.test(line.text) && !known.has(bare(line)));
}
