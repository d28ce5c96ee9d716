// Spec Kit, Kiro and OpenSpec all write a task as a checkbox with details under it.
import type { DeclaredPath, Task } from '../../../model/plan.js';
import { shorten } from '../../../model/words.js';
import { lastLineOf, type Block, type Paragraph } from '../../markdown/blocks.js';
import type { Document } from '../../markdown/document.js';
import { oneLine, plain } from '../../markdown/inline.js';
import { isPlaceholder } from '../../values/blanks.js';
import { distinct, labelledIn, listOf, mentionsIn } from './fields.js';
import type { dependencyReader } from './references.js';
import { stepsIn } from './steps.js';

const SET_ASIDE = /^~~|[[(](?:SKIPPED|DEFERRED|CANCELL?ED|N\/A)\b/;
const ASKS_FOR_CHECK = /^[*_]{0,2}(?:(?:re-?)?run|verify|verification|confirm|ensure)\b/i;
const BY_HAND = /^\W{0,3}manual(?:ly)?\b/i;

export interface Item {
  /** Absent for an item without a number. */
  id?: string;
  /** What follows the id and its tags. */
  text: string;
  head: Paragraph;
  details: Block[];
}

/** A task that is written as a heading or a row, in place of a checkbox. */
export function headOf(text: string, line: number, isDone: boolean): Paragraph {
  return { kind: 'paragraph', text, line, indent: 0, bullet: true, checkbox: isDone ? 'x' : ' ' };
}

/** The paragraphs that `identify` takes for tasks, each with what is nested under it. */
export function itemsOf(
  { blocks }: Document,
  identify: (paragraph: Paragraph) => Pick<Item, 'id' | 'text'> | undefined,
): Item[] {
  const items: Item[] = [];
  let open: Item | undefined;
  for (const block of blocks) {
    const found = block.kind === 'paragraph' ? identify(block) : undefined;
    if (found && block.kind === 'paragraph') {
      items.push((open = { ...found, head: block, details: [] }));
    } else if (open && isDetail(block, open.head)) open.details.push(block);
    else open = undefined;
  }
  return items;
}

function isDetail(block: Block, head: Paragraph): boolean {
  if (block.kind !== 'paragraph') return block.kind === 'code' || block.kind === 'row';
  return block.indent > head.indent || (block.bullet && block.checkbox === undefined);
}

/** The files that are listed for a group of tasks, such as under its heading, and not in a task. */
export function sharedFiles(
  { blocks }: Document,
  items: readonly Item[],
): DeclaredPath[] | undefined {
  const owned = new Set(items.flatMap(({ head, details }) => [head, ...details]));
  const others = blocks.map((block): Block =>
    owned.has(block) ? { kind: 'break', line: block.line } : block,
  );
  const files = distinct(labelledIn(others).files?.items ?? []);
  return files.length > 0 ? files : undefined;
}

export function taskOf(
  { id, text, head, details }: Item,
  index: number,
  dependenciesOf: ReturnType<typeof dependencyReader>,
): Task {
  const { line } = head;
  const own: Paragraph = { ...head, text };
  const { dependsOn, files, criteria, rollback, risks, mitigation } = labelledIn(details);
  const title = plain(oneLine(text.slice(0, 1000)));
  const isBlank = isPlaceholder(title) && (title !== '' || details.length === 0);
  const paths = distinct([...(files?.items ?? []), ...mentionsIn([own, ...details])]);
  const asked = [own, ...details].filter(
    (block) => block.kind === 'paragraph' && ASKS_FOR_CHECK.test(block.text),
  );
  return {
    id: id ?? `Task ${index + 1}`,
    idLine: id === undefined ? undefined : line,
    number: id,
    title: shorten(title, 120),
    line,
    endLine: lastLineOf(details.at(-1) ?? head),
    state: head.checkbox === 'x' ? 'DONE' : SET_ASIDE.test(head.text) ? 'SKIPPED' : 'TODO',
    optional: head.starred,
    manual: BY_HAND.test(title),
    description: isBlank ? undefined : { value: oneLine(text), line },
    blanks: isBlank ? [{ field: 'description', value: title, line }] : [],
    dependencies: dependenciesOf(dependsOn, { value: oneLine(text), line }),
    files: paths[0] && { line, items: paths, inferred: true },
    verification: listOf(
      asked.flatMap((block) => stepsIn([block]).checks).filter(({ inWords }) => !inWords),
    ),
    criteria,
    rollback,
    risks,
    mitigation,
  };
}

const NUMBER =
  /^(?:\(P\) )?[*_~]{0,4}(?:Task )?(\d{1,4}[a-z]?(?:\.\d{1,4}[a-z]?){0,4})(?![\w-])[.):]?[*_]{0,2}/;

/** Reads "2.1 Add the form", "**2.** Add the form" and the parallel mark "(P)" on either side. */
export function numberedItem({ text, checkbox }: Paragraph): Pick<Item, 'id' | 'text'> | undefined {
  const number = checkbox === undefined ? null : NUMBER.exec(text);
  if (!number) return undefined;
  return { id: number[1], text: text.slice(number[0].length).replace(/^[\s:–—-]*(?:\(P\) )?/, '') };
}
