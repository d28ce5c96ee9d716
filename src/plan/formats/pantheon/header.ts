import { posix } from 'node:path';
import { isFileName } from '../../../model/file-name.js';
import type { Blank, DeclaredPath, HeaderField, Located, Plan } from '../../../model/plan.js';
import { sectionAt, type Block } from '../../markdown/blocks.js';
import type { Document } from '../../markdown/document.js';
import { fieldsOf, fieldsOfData, type Entry, type Field } from '../../markdown/fields.js';
import { plain } from '../../markdown/inline.js';
import { labelOf, nameOf } from '../../markdown/labels.js';
import { isPlaceholder, saysNothing } from '../../values/blanks.js';
import { pathsOf } from '../../values/paths.js';
import { HEADER_LABELS, SECTIONS, type HeaderLabel } from './labels.js';
import { onlyStatus, planStatusOf } from './status.js';

type Header = Pick<Plan, 'headerLine' | 'id' | 'status' | 'createdAt' | 'blanks'>;

const CHOICES = /^[A-Z_-]+ ?[|/] ?[A-Z_-]{4,}\b/;
const LISTS_PATHS =
  /^(?:[*_]*(?:create|modify|new|edit|delete|update)\w*[*_:]* )?[`[]?[^\s`]+(?:`|$|[,:]| [-–—(])/i;

/** Reads the plan's own fields from a document without its tasks. */
export function readHeader({ path, frontMatter, blocks }: Document): Header {
  const top = [
    ...fieldsOfData(frontMatter, HEADER_LABELS),
    ...fieldsOf(headerBlocks(blocks), HEADER_LABELS),
  ];
  const anywhere = fieldsOf(blocks, HEADER_LABELS);
  const blanks: Blank<HeaderField>[] = [];
  const valuesOf = (field: HeaderField, label: HeaderLabel, short?: HeaderLabel): Located[] => {
    const found = [named(top, label), named(top, short), named(anywhere, label).slice(0, 1)];
    const values = (found.find((fields) => fields.length > 0) ?? []).map(firstLineOf);
    const filled = values.filter(
      ({ value }) => !isPlaceholder(value) && !saysNothing(value) && !CHOICES.test(value),
    );
    if (values[0] && filled.length === 0) blanks.push({ ...values[0], field });
    return filled;
  };
  const statuses = valuesOf('status', 'status').map(({ value, line }) => ({
    value: planStatusOf(value) || value,
    line,
  }));
  return {
    headerLine: top[0]?.line ?? blocks[0]?.line ?? 1,
    id: valuesOf('id', 'id', 'shortId')[0],
    status: onlyStatus(path, 'The plan', statuses),
    createdAt: valuesOf('createdAt', 'createdAt', 'date')[0],
    blanks,
  };
}

/** The files of the plan's scope section. A section that only describes the work in words is none. */
export function readScope({ frontMatter, blocks }: Document): DeclaredPath[] | undefined {
  const sections = blocks.flatMap((block, index) =>
    block.kind === 'heading' && nameOf(block.text, SECTIONS) === 'scope'
      ? sectionAt(blocks, index).filter((inner) => inner.kind === 'heading')
      : [],
  );
  // Subsections such as "Backend" are part of the scope.
  const plainSubsections = new Set<Block>(sections.filter(({ text }) => !nameOf(text, SECTIONS)));
  const fields = [
    ...fieldsOfData(frontMatter, SECTIONS),
    ...fieldsOf(
      blocks.filter((block) => !plainSubsections.has(block)),
      SECTIONS,
    ),
  ].filter(({ name }) => name === 'scope');

  const paths = fields.flatMap(({ label, entries }) => {
    const included = untilExclusions(entries);
    if (/file|path|arquivo/i.test(label)) {
      return pathsOf(included).filter(({ value }) => !isPlaceholder(value));
    }
    const listed = included.filter(({ text, fence }) => fence || LISTS_PATHS.test(text));
    const inWords = included.filter(({ text }) => !/:[*_]*$/.test(text)).length - listed.length;
    return inWords > listed.length ? [] : pathsOf(listed).filter(isPathLike);
  });
  return paths.length > 0 ? paths : undefined;
}

function untilExclusions(entries: readonly Entry[]): Entry[] {
  const end = entries.findIndex(
    ({ text }) => nameOf(labelOf(text)?.text ?? text, SECTIONS) === 'outOfScope',
  );
  return entries.slice(0, end < 0 ? undefined : end);
}

/** Under a bare "Scope", a route or an identifier in backticks is no file. */
function isPathLike({ value }: DeclaredPath): boolean {
  return isFileName(posix.basename(value)) || /^[^/].*(?:\/|\*)/.test(value);
}

/** What stands under the title, under a heading such as "Metadata", or under a field's heading. */
function headerBlocks(blocks: readonly Block[]): Block[] {
  let headings = 0;
  let inHeader = true;
  return blocks.filter((block) => {
    if (block.kind === 'heading') {
      const label = labelOf(block.text)?.text ?? block.text;
      const name = nameOf(label, HEADER_LABELS);
      const isTitle = headings++ === 0;
      const isField = name !== undefined && name !== 'shortId' && name !== 'date';
      inHeader = isTitle || isField || nameOf(label, SECTIONS) === 'metadata';
      return isField || (inHeader && !name);
    }
    return inHeader;
  });
}

function named(fields: readonly Field[], label: HeaderLabel | undefined): Field[] {
  return fields.filter(({ name }) => name === label);
}

function firstLineOf({ entries: [entry], line }: Field): Located {
  const [first = ''] = (entry?.text ?? '').slice(0, 300).split('\n');
  return { value: plain(first.replace(/\\$/, '')), line: entry?.line ?? line };
}
