import { posix } from 'node:path';
import { enforceLimit } from '../../limits.js';
import { documentOf, type Document, type Source } from '../../markdown/document.js';
import { withNestedFences } from '../../markdown/fences.js';
import { plain } from '../../markdown/inline.js';
import { headOf, itemsOf, sharedFiles, taskOf, type Item } from './checklist.js';
import { nameOfPlan, planOf } from './plan.js';
import { numberedDependencies } from './references.js';

const ORDINAL = /^\d{1,3}[.)] /;
const NUMBER = String.raw`\d{1,5}[a-z]?(?:\.\d{1,3}){0,3}`;
const ROW_ID = new RegExp(`^(?:T-?)?${NUMBER}$`);
const TAG = new RegExp(String.raw`^(?:\[P\] )?\*{0,2}(T-?${NUMBER})[*:.]{0,3} `);
const TASK_COLUMN = /task|tare[af]|tâche|aufgabe|задача|任务|タスク/i;
const DONE_CELL = /^(?:✅|\[x\]|(?:done|completed?)$)/i;

/** A list need not follow its tool's template: where `ownItems` finds none, any kind will do. */
export function readTaskList(
  source: Source,
  ownItems: (document: Document) => Item[],
  { dependenciesOf = numberedDependencies, id = nameOfPlan(source.path) } = {},
): { plan: ReturnType<typeof planOf>; document: Document; items: Item[] } {
  const document = documentOf({ ...source, lines: withNestedFences(source.lines) });
  const kinds = [ownItems, boxedItems, tabledItems, taggedItems];
  const items =
    kinds.map((read) => read(document)).find(({ length }) => length > 0) ??
    orderedItems(document, source.lines);
  enforceLimit('tasks', items.length, { path: source.path });
  const tasks = items.map((item, index) => taskOf(item, index, dependenciesOf));
  const plan = { ...planOf(document, tasks, id), scope: sharedFiles(document, items) };
  return { plan, document, items };
}

export function besideTaskList(path: string, ...names: string[]): string[] {
  const { dir, base } = posix.parse(path);
  return base === 'tasks.md' ? names.map((name) => posix.join(dir, `${name}.md`)) : [];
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

function tabledItems({ blocks }: Document): Item[] {
  return blocks.flatMap((block): Item[] => {
    if (block.kind !== 'row' || !TASK_COLUMN.test(block.columns?.join() ?? '')) return [];
    const [first = '', ...cells] = block.cells;
    const id = plain(first);
    if (!ROW_ID.test(id)) return [];
    const [text = ''] = cells;
    const isDone = cells.some((cell) => DONE_CELL.test(cell));
    return [{ id, text, head: headOf(text, block.line, isDone), details: [block] }];
  });
}
