import type { Block, Heading, Paragraph, Row } from './blocks.js';
import type { Data } from './front-matter.js';
import { maskCode } from './inline.js';
import { labelOf, nameOf, type Label, type Vocabulary } from './labels.js';

/** A part of a field's value: the text after its label, a bullet, a paragraph or a fence. */
export interface Entry {
  text: string;
  line: number;
  /** Greater for an entry that is nested under the one before it; -1 after the label. */
  indent: number;
  fence?: { language?: string };
}

export interface Field<Name extends string = string> {
  name: Name;
  label: string;
  line: number;
  entries: Entry[];
}

/** A field whose value may go on. */
interface Open<Name extends string> {
  /** Absent under a label that the vocabulary lacks. */
  field?: Field<Name>;
  style: 'heading' | 'bold' | 'plain';
  bullet: boolean;
  indent: number;
}

interface Reading<Name extends string> {
  words: Vocabulary<Name>;
  fields: Field<Name>[];
  open?: Open<Name>;
}

const NEXT_BOLD_LABEL = /(?<=\S)(?: [|·•—–-]|[,;])? (?=\*\*[^*:]{1,40}(?::\*\*|\*\*:))/g;
const LINE_BREAK = /<br ?\/?>|<\/?(?:li|ul|ol)>/i;

/** The labelled values among some blocks, in any of the ways that people lay them out. */
export function fieldsOf<Name extends string>(
  blocks: readonly Block[],
  words: Vocabulary<Name>,
): Field<Name>[] {
  const reading: Reading<Name> = { words, fields: [] };
  for (const block of blocks) {
    if (block.kind === 'heading') readHeading(reading, block);
    else if (block.kind === 'paragraph') readParagraph(reading, block);
    else if (block.kind === 'row') readRow(reading, block);
    else if (block.kind === 'break') reading.open = undefined;
    else if (reading.open && (block.indent >= reading.open.indent || isEmpty(reading.open))) {
      const { text, line, indent, language } = block;
      if (text.trim()) {
        reading.open.field?.entries.push({ text, line, indent, fence: { language } });
      }
    }
  }
  return reading.fields;
}

/** The fields of a table's row whose columns are labels. */
export function fieldsOfRow<Name extends string>(
  { cells, columns = [], line }: Row,
  words: Vocabulary<Name>,
): Field<Name>[] {
  return cells.slice(0, 30).flatMap((cell, index) => {
    const label = columns[index] ?? '';
    const name = nameOf(label, words);
    return name ? [{ name, label, line, entries: entriesOfCell(cell, line) }] : [];
  });
}

export function fieldsOfData<Name extends string>(
  data: Data | undefined,
  words: Vocabulary<Name>,
): Field<Name>[] {
  return (data?.entries ?? []).flatMap(([label, value]) => {
    const name = nameOf(label, words);
    if (!name) return [];
    const values =
      value.items?.length === 0 ? [{ ...value, text: '[]' }] : (value.items ?? [value]);
    const entries = values
      .map(({ text = '', line }) => ({ text: text.trim(), line, indent: 0 }))
      .filter(({ text }) => text !== '');
    return [{ name, label, line: value.line, entries }];
  });
}

function start<Name extends string>(
  reading: Reading<Name>,
  { text, rest }: Pick<Label, 'text' | 'rest'>,
  line: number,
  place: Omit<Open<Name>, 'field'>,
): void {
  const name = nameOf(text, reading.words);
  const field = name && { name, label: text, line, entries: entriesOfCell(rest, line) };
  if (field) reading.fields.push(field);
  reading.open = { ...place, field };
}

function readHeading<Name extends string>(reading: Reading<Name>, { text, line }: Heading): void {
  const label = labelOf(text) ?? { text, rest: '' };
  start(reading, label, line, { style: label.rest ? 'bold' : 'heading', bullet: false, indent: 0 });
}

function readParagraph<Name extends string>(reading: Reading<Name>, block: Paragraph): void {
  const { indent } = block;
  let entry: Entry | undefined;
  block.text.split('\n').forEach((source, offset) => {
    const line = block.line + offset;
    const bullet = block.bullet && offset === 0;
    for (const text of atBoldLabels(source, reading.words)) {
      const label = labelOf(text);
      if (label && startsField(reading, label, { ...block, bullet }, offset > 0)) {
        const style = label.bold ? 'bold' : 'plain';
        start(reading, label, line, { style, bullet: block.bullet, indent });
        entry = reading.open?.field?.entries.at(-1);
      } else if (entry) {
        entry.text += `\n${text}`;
      } else if (reading.open && (offset > 0 || belongsTo(reading.open, block))) {
        entry = { text, line, indent };
        reading.open.field?.entries.push(entry);
      } else {
        reading.open = undefined;
      }
    }
  });
}

/** Cuts a line that holds several fields, such as `**ID:** T1 | **Type:** code`. */
function atBoldLabels<Name extends string>(line: string, words: Vocabulary<Name>): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const gap of maskCode(line, '`').matchAll(NEXT_BOLD_LABEL)) {
    const next = gap.index + gap[0].length;
    if (!nameOf(labelOf(line.slice(next, next + 80))?.text ?? '', words)) continue;
    parts.push(line.slice(from, gap.index));
    from = next;
  }
  return [...parts, line.slice(from)].filter((part) => part !== '');
}

/** Tells a field's label from words such as "Status: 404" in another field's value. */
function startsField<Name extends string>(
  { open, words }: Reading<Name>,
  label: Label,
  block: Paragraph,
  continues: boolean,
): boolean {
  const known = nameOf(label.text, words) !== undefined;
  if (!open?.field) return known;
  if (continues) {
    if (known) return label.bold || open.style === 'plain' || isOneWord(open);
    return !isEmpty(open) && (label.bold || isOneWord(open)) && block.indent <= open.indent;
  }
  if (block.indent > open.indent) return known && isOneWord(open);
  const listedUnder = open.style === 'heading' || (block.bullet && !open.bullet);
  if (listedUnder) return known && (label.bold || open.style === 'plain' || isOneWord(open));
  return known || label.bold || !isEmpty(open);
}

function belongsTo(open: Open<string>, block: Paragraph): boolean {
  if (open.style === 'heading' || block.indent > open.indent || isEmpty(open)) return true;
  if (!block.bullet || block.indent < open.indent) return false;
  // Bullets that should have been indented under their label.
  return !open.bullet || open.field?.entries[0]?.indent === block.indent;
}

function isEmpty({ field }: Open<string>): boolean {
  return field?.entries.length === 0;
}

/** A value such as an id or a status, which nothing can be nested in. */
function isOneWord({ field }: Open<string>): boolean {
  const [first, second] = field?.entries ?? [];
  return first?.indent === -1 && !second && /^\S{1,60}$/.test(first.text);
}

function readRow<Name extends string>(reading: Reading<Name>, row: Row): void {
  const { cells, columns, line } = row;
  const { words, fields, open } = reading;
  const labelled = (columns ?? cells).slice(0, 30).filter((cell) => nameOf(cell, words));
  const [label = '', ...values] = cells;
  const name = nameOf(label, words);
  const underLabel = open?.field && (isEmpty(open) || open.field.entries[0]?.indent === 0);

  if (labelled.length > 1) {
    const own = fieldsOfRow(row, words);
    // Under "Risks", a table's own ID and Description columns are not the task's.
    const nested = underLabel && own.some((field) => field.name === open.field?.name);
    const from = nested ? own.findIndex((field) => field.name === open.field?.name) : 0;
    fields.push(...own.slice(from));
  } else if (underLabel && !(name && isEmpty(open))) {
    if (columns) open.field?.entries.push({ text: cells.join(' — '), line, indent: 0 });
  } else if (name) {
    fields.push({ name, label, line, entries: entriesOfCell(values.join(' | '), line) });
    reading.open = undefined;
  } else if (label === '' && columns) {
    fields.at(-1)?.entries.push(...entriesOfCell(values.join(' | '), line).slice(0, 1000));
  }
}

function entriesOfCell(cell: string, line: number): Entry[] {
  const parts =
    /`[^`]*<[^`]*`/.test(cell) && !/`\s?<br/i.test(cell) ? [cell] : cell.split(LINE_BREAK);
  return parts
    .map((part) =>
      part
        .trim()
        .replace(/^(?:[-*•]|\d\.) (?:\[[ x]\] )?/, '')
        .replace(/ \\$/, ''),
    )
    .filter((text) => text !== '')
    .map((text) => ({ text, line, indent: -1 }));
}
