import { lastLineOf, sectionAt, type Block, type Paragraph } from '../../markdown/blocks.js';
import type { Document } from '../../markdown/document.js';
import { fieldsOf, fieldsOfData, fieldsOfRow, type Field } from '../../markdown/fields.js';
import { labelOf, nameOf } from '../../markdown/labels.js';
import { SECTIONS, TASK_LABELS, type TaskLabel } from './labels.js';
import { readTaskTitle, type TaskTitle } from './task-title.js';

/** The part of a document that describes one task. */
export interface TaskSource {
  heading: TaskTitle;
  line: number;
  endLine: number;
  fields: Field<TaskLabel>[];
}

/** Finds the tasks: under headings, else as list items, table rows or front matter. */
export function findTasks(document: Document): TaskSource[] {
  const { blocks } = document;
  const listed = new Set(
    blocks.flatMap((block, index) =>
      block.kind === 'heading' && nameOf(block.text, SECTIONS) === 'tasks'
        ? sectionAt(blocks, index)
        : [],
    ),
  );
  const layouts = [underHeadings, asItems, asRows, inFrontMatter];
  let fieldless: TaskSource[] = [];
  for (const layout of layouts) {
    const tasks = layout(document, listed);
    if (tasks.some(({ fields }) => fields.length > 0)) {
      return [...untitledBefore(tasks, listed), ...tasks].flatMap(splitAtRepeatedId);
    }
    if (fieldless.length === 0) fieldless = tasks;
  }
  return fieldless;
}

/** A task whose title is mistyped must still be audited, so fields above the first task are one. */
function untitledBefore([first]: readonly TaskSource[], listed: ReadonlySet<Block>): TaskSource[] {
  const before = [...listed].filter(
    ({ kind, line }) => kind !== 'row' && line < (first?.line ?? 0),
  );
  const fields = fieldsOf(before, TASK_LABELS);
  return fields[0] && kindsOf(fields) >= 5 ? [untitled(fields, fields[0].line)] : [];
}

/** For the same reason, a second ID opens another task. */
function splitAtRepeatedId(task: TaskSource): TaskSource[] {
  const { fields } = task;
  const starts = fields.flatMap(({ name }, index) => (name === 'id' ? [index] : [])).slice(1);
  const others = starts.map((start, index) => fields.slice(start, starts[index + 1]));
  const [second] = others[0] ?? [];
  if (!second || others.some((part) => kindsOf(part) < 3)) return [task];
  return [
    { ...task, fields: fields.slice(0, starts[0]), endLine: second.line - 1 },
    ...others.map((part) => untitled(part, part[0]?.line ?? task.line)),
  ];
}

function underHeadings({ blocks }: Document, listed: ReadonlySet<Block>): TaskSource[] {
  const tasks: TaskSource[] = [];
  const seen = new Set<string | undefined>();
  blocks.forEach((block, index) => {
    if (block.kind !== 'heading' || block.line <= (tasks.at(-1)?.endLine ?? 0)) return;
    const heading = readTaskTitle(block.text);
    if (!heading.explicit && (labelName(block.text) || nameOf(block.text, SECTIONS))) return;

    const section = sectionAt(blocks, index);
    const body = section.slice(0, endOfBody(section, heading.explicit));
    const task = sourceOf(heading, block, body);
    const kinds = kindsOf(task.fields);
    const name = heading.id ?? heading.number;
    // A heading such as "Task 1" recurs in notes and logs, and "Task 1" may only group 1.1 and 1.2.
    const isGroup = kinds === 0 && body.length < section.length;
    const isAside =
      kinds < 3 && listed.size > 0 && !listed.has(block) && (kinds === 0 || seen.has(name));
    const isTask = heading.explicit ? !isGroup && !isAside : kinds >= (listed.has(block) ? 2 : 5);
    if (!isTask) return;
    tasks.push(task);
    seen.add(name);
  });
  return tasks;
}

/** A task ends at a nested task; a heading that may only be a group ends at any other heading. */
function endOfBody(section: readonly Block[], explicit: boolean): number {
  const end = section.findIndex(
    (block) =>
      block.kind === 'heading' &&
      (readTaskTitle(block.text).explicit ||
        (!explicit && (!labelName(block.text) || nameOf(block.text, SECTIONS) !== undefined))),
  );
  return end < 0 ? section.length : end;
}

function asItems({ blocks }: Document, listed: ReadonlySet<Block>): TaskSource[] {
  const groups: { opening: Paragraph; heading: TaskTitle; body: Block[] }[] = [];
  let group: (typeof groups)[number] | undefined;
  blocks.forEach((block, index) => {
    if (block.kind === 'heading') group = undefined;
    const mayOpen = block.kind === 'paragraph' && block.indent <= (group?.opening.indent ?? 3);
    if (!mayOpen) return void group?.body.push(block);

    const [first = '', ...rest] = block.text.split('\n');
    const heading = readTaskTitle(first);
    const label = heading.explicit ? undefined : labelName(first);
    const next = blocks[index + 1];
    const holdsFields =
      rest.some(labelName) ||
      (next?.kind === 'paragraph' && next.indent > block.indent && labelName(next.text));
    const opens = heading.explicit
      ? block.bullet || /^(?:\*\*|\S+(?: \S+)?:)/.test(first)
      : listed.has(block) &&
        (label ? opensByLabel(label, group?.body) : block.bullet && holdsFields);
    if (!opens) return void group?.body.push(block);

    const below = { ...block, text: rest.join('\n'), line: block.line + 1, bullet: false };
    const state = block.checkbox === 'x' ? 'DONE' : heading.state;
    group = label
      ? { opening: block, heading: { title: '', explicit: false }, body: [block] }
      : { opening: block, heading: { ...heading, state }, body: [below] };
    groups.push(group);
  });
  return groups
    .map(({ opening, heading, body }) => ({ opening, task: sourceOf(heading, opening, body) }))
    .filter(({ opening, task }) => listed.has(opening) || kindsOf(task.fields) > 1)
    .map(({ task }) => task);
}

/** Without titles, each task opens with its ID. */
function opensByLabel(label: TaskLabel, body: readonly Block[] | undefined): boolean {
  const first = body?.[0];
  return (
    label === 'id' && (!first || (first.kind === 'paragraph' && labelName(first.text) === 'id'))
  );
}

function asRows({ blocks }: Document, listed: ReadonlySet<Block>): TaskSource[] {
  return blocks.flatMap((block) => {
    if (block.kind !== 'row') return [];
    const fields = fieldsOfRow(block, TASK_LABELS);
    const isTask = kindsOf(fields) >= (listed.has(block) ? 2 : 5);
    return isTask ? [untitled(fields, block.line)] : [];
  });
}

function inFrontMatter({ frontMatter }: Document): TaskSource[] {
  const [, list] = frontMatter?.entries?.find(([key]) => nameOf(key, SECTIONS) === 'tasks') ?? [];
  return (list?.items ?? []).map((item) => untitled(fieldsOfData(item, TASK_LABELS), item.line));
}

function untitled(fields: Field<TaskLabel>[], line: number): TaskSource {
  const title = fields.find(({ name }) => name === 'title')?.entries[0]?.text ?? '';
  const endLine = fields.at(-1)?.entries.at(-1)?.line ?? line;
  return { heading: readTaskTitle(title), line, endLine, fields };
}

function sourceOf(heading: TaskTitle, opening: Block, body: Block[]): TaskSource {
  const endLine = lastLineOf(body.findLast(({ kind }) => kind !== 'break') ?? opening);
  return { heading, line: opening.line, endLine, fields: fieldsOf(body, TASK_LABELS) };
}

function labelName(text: string): TaskLabel | undefined {
  return nameOf(labelOf(text)?.text ?? text, TASK_LABELS);
}

function kindsOf(fields: readonly Field[]): number {
  return new Set(fields.map(({ name }) => name).filter((name) => name !== 'title')).size;
}
