// A `tasks.md` need not follow its tool's template, and is still the plan.
import { enforceLimit } from '../../limits.js';
import type { Paragraph } from '../../markdown/blocks.js';
import type { Document, Source } from '../../markdown/document.js';
import { plain } from '../../markdown/inline.js';
import { itemsOf, type Item } from './checklist.js';

const ORDINAL = /^\d{1,3}[.)] /;
const NUMBER = String.raw`\d{1,5}[a-z]?(?:\.\d{1,3}){0,3}`;
const ROW_ID = new RegExp(`^(?:T-?)?${NUMBER}$`);
const TAG = new RegExp(String.raw`^(?:\[P\] )?\*{0,2}(T-?${NUMBER})[*:.]{0,3} `);
const TASK_COLUMN = /task|tare[af]|tâche|aufgabe|задача|任务|タスク/i;
const DONE_CELL = /^(?:✅|\[x\]|(?:done|completed?)$)/i;

/** The first kind of item that the list has. */
export function looseItems({ lines }: Source, document: Document): Item[] {
  const kinds = [boxedItems, tabledItems, taggedItems, () => orderedItems(document, lines)];
  return kinds.map((read) => read(document)).find((items) => items.length > 0) ?? [];
}

function boxedItems(document: Document): Item[] {
  return itemsOf(document, ({ text, checkbox }) => (checkbox === undefined ? undefined : { text }));
}

function taggedItems(document: Document): Item[] {
  return itemsOf(document, ({ text, bullet }) => {
    const tag = bullet ? TAG.exec(text) : null;
    return tag ? { id: tag[1], text: text.slice(tag[0].length) } : undefined;
  });
}

/** Each section may count from 1 again, so the number is no id. */
function orderedItems(document: Document, lines: readonly string[]): Item[] {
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
