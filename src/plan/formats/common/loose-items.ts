// A `tasks.md` need not follow its tool's template, and is still the plan.
import { enforceLimit } from '../../limits.js';
import type { Paragraph } from '../../markdown/blocks.js';
import type { Document, Source } from '../../markdown/document.js';
import { plain } from '../../markdown/inline.js';
import { itemsOf, type Item } from './checklist.js';

const ORDINAL = /^\d{1,3}[.)] /;
const ROW_ID = /^(?:T-?\d{1,5}[a-z]?|\d{1,3}(?:\.\d{1,3})?)$/;
const TASK_COLUMN = /task|tare[af]|tâche|aufgabe|задача|任务|タスク/i;
const DONE_CELL = /^(?:✅|\[x\]|(?:done|completed?)$)/i;

/** The checkboxes; else the rows of a table of tasks; else the items of a numbered list. */
export function looseItems({ lines }: Source, document: Document): Item[] {
  const boxes = itemsOf(document, ({ text, checkbox }) =>
    checkbox === undefined ? undefined : { text },
  );
  if (boxes.length > 0) return boxes;
  const rows = tabledItems(document);
  if (rows.length > 0) return rows;
  // Each section may count from 1 again, so the number is no id.
  return itemsOf(document, ({ text, line, bullet }) =>
    bullet && ORDINAL.test(lines[line - 1] ?? '') ? { text } : undefined,
  );
}

function tabledItems({ path, blocks }: Document): Item[] {
  const items = blocks.flatMap((block): Item[] => {
    if (block.kind !== 'row' || !TASK_COLUMN.test(block.columns?.join() ?? '')) return [];
    const [first = '', ...cells] = block.cells;
    const id = plain(first);
    if (!ROW_ID.test(id)) return [];
    const [text = ''] = cells;
    const checkbox = cells.some((cell) => DONE_CELL.test(cell)) ? 'x' : ' ';
    const { line } = block;
    const head: Paragraph = { kind: 'paragraph', text, line, indent: 0, bullet: true, checkbox };
    return [{ id, text, head, details: [block] }];
  });
  enforceLimit('tasks', items.length, { path });
  return items;
}
