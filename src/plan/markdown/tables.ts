import type { Block, Paragraph } from './blocks.js';
import { maskCode } from './inline.js';

/**
 * Splits the tables out of a paragraph. Unlike GitHub, it keeps a pipe between backticks in its
 * cell, since cutting `a || true` short would change the command.
 */
export function withTables(paragraph: Paragraph): Block[] {
  const lines = paragraph.text.split('\n');
  const header = lines.findIndex((_, index) => isDelimiter(lines[index + 1] ?? ''));
  if (header < 0) return [paragraph];

  const columns = cellsOf(lines[header] ?? '');
  const pipeless = lines.findIndex((line, index) => index > header && !line.includes('|'));
  const end = pipeless < 0 ? lines.length : pipeless;
  const before = lines.slice(0, header).join('\n');
  const after = lines.slice(end).join('\n');
  const first = paragraph.line + header;
  const rows = lines.slice(header + 2, end).map((text, row): Block => ({
    kind: 'row',
    cells: cellsOf(text),
    line: first + 2 + row,
    columns,
  }));
  return [
    ...(before ? [{ ...paragraph, text: before }] : []),
    { kind: 'row', cells: columns, line: first },
    ...rows,
    ...(after ? [{ ...paragraph, text: after, line: paragraph.line + end, bullet: false }] : []),
  ];
}

function isDelimiter(line: string): boolean {
  return /^[|:\s-]+$/.test(line) && line.includes('|') && line.includes('-');
}

function cellsOf(row: string): string[] {
  const cells: string[] = [];
  let from = 0;
  for (const { index } of maskCode(row).matchAll(/(?<!\\)\|/g)) {
    if (index > 0) cells.push(row.slice(from, index));
    from = index + 1;
  }
  if (from < row.length) cells.push(row.slice(from));
  return cells.map((cell) => cell.replaceAll('\\|', '|').trim());
}
