import { posix } from 'node:path';
import { attempt, InputError } from '../../../model/input-error.js';
import type { Located, Plan, Sourced, Task } from '../../../model/plan.js';
import type { Tree } from '../../../model/tree.js';
import { deviationsOf } from '../../deviations.js';
import { sectionAt, type Block } from '../../markdown/blocks.js';
import {
  documentOf,
  proseOf,
  samplesOf,
  type Document,
  type Source,
} from '../../markdown/document.js';
import { fieldsOf, fieldsOfData } from '../../markdown/fields.js';
import { oneLine, plain } from '../../markdown/inline.js';
import { vocabulary } from '../../markdown/labels.js';
import { placeholdersIn } from '../../values/placeholders.js';

const HEADER = vocabulary({ status: ['status'], createdAt: ['date', 'created(?: at| on)?'] });

/** What every format reads in the same way. */
export function planOf(
  document: Document,
  tasks: Task[],
  id = nameOfPlan(document.path),
): Omit<Plan, 'format' | 'traits'> {
  const { path, frontMatter, blocks } = document;
  const top = blocks.filter(({ line }) => line < (tasks[0]?.line ?? Infinity)).slice(0, 20);
  const fields = [...fieldsOfData(frontMatter, HEADER), ...fieldsOf(top, HEADER)];
  const valueOf = (name: string): Located | undefined => {
    const entry = fields.find((field) => field.name === name)?.entries[0];
    return entry && { value: plain(entry.text.split('\n', 1).join('')), line: entry.line };
  };
  const headerLine = frontMatter?.line ?? blocks[0]?.line ?? 1;
  const status = valueOf('status');
  const dated = /^\d{4}-\d\d-\d\d/.exec(id)?.[0];
  const prose = proseOf(document);
  return {
    path,
    headerLine,
    id: { value: id, line: headerLine },
    status: status && { ...status, value: status.value.toUpperCase() },
    createdAt: valueOf('createdAt') ?? (dated ? { value: dated, line: headerLine } : undefined),
    retired: /^superseded\b/i.test(status?.value ?? '') ? 'superseded' : undefined,
    tasks,
    placeholders: placeholdersIn(prose),
    deviations: deviationsOf(document),
    prose,
    samples: samplesOf(document),
  };
}

/** A `tasks.md` is known by its folder, and any other file by its name. */
export function nameOfPlan(path: string): string {
  const { dir, name } = posix.parse(path);
  return name === 'tasks' && dir ? posix.basename(dir) : name;
}

/** The companions of a `tasks.md` whose paths from its folder match. */
export function companionsIn(tree: Tree, plan: Source, pattern: RegExp): Document[] {
  if (posix.basename(plan.path) !== 'tasks.md') return [];
  const folder = plan.path.slice(0, -'tasks.md'.length);
  const isOwn = (path: string): boolean =>
    path.startsWith(folder) && pattern.test(path.slice(folder.length));
  return documentsIn(tree, plan, [...tree.files].filter(isOwn));
}

/** One that is missing or unreadable is left out. */
export function documentsIn(tree: Tree, plan: Source, paths: readonly string[]): Document[] {
  return [...tree.read(paths.filter((path) => tree.files.has(path)))].flatMap(([path, text]) => {
    const document = attempt(() => documentOf(plan.open(path, text)));
    return document instanceof InputError ? [] : [document];
  });
}

/** The paragraphs that open with `label`, without it. */
export function statementsIn(blocks: readonly Block[], label: RegExp, path?: string): Sourced[] {
  return blocks.flatMap((block) => {
    if (block.kind !== 'paragraph' || !label.test(block.text)) return [];
    const value = oneLine(block.text.replace(label, '')).replaceAll('**', '');
    return value === '' ? [] : [{ value, line: block.line, path }];
  });
}

/** The blocks under the headings that match. */
export function under(blocks: readonly Block[], heading: RegExp): Block[] {
  const sections = blocks.flatMap((block, index) =>
    block.kind === 'heading' && heading.test(plain(block.text)) ? sectionAt(blocks, index) : [],
  );
  return [...new Set(sections)];
}
