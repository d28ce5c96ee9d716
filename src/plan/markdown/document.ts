import type { CodeSample, Located } from '../../model/plan.js';
import type { Block } from './blocks.js';
import type { Data } from './front-matter.js';

export interface Document {
  path: string;
  frontMatter?: Data;
  blocks: Block[];
}

/** A file with its parser, so that a format can be listed and recognised without loading one. */
export interface Source extends Omit<Document, 'blocks'> {
  /** Those of its front matter are blank. */
  lines: string[];
  /** Parses some lines by themselves, so that a fence left open before them hides nothing. */
  parse: (lines: readonly string[], firstLine?: number) => Block[];
  /** Reads another file. Like `parse`, it throws an InputError past a limit. */
  open: (path: string, text: string) => Source;
}

export function documentOf({ path, frontMatter, lines, parse }: Source): Document {
  return { path, frontMatter, blocks: parse(lines) };
}

export function proseOf({ frontMatter, blocks }: Document): Located[] {
  const body = blocks.flatMap((block) => {
    if (block.kind === 'row') return block.cells.map((value) => ({ value, line: block.line }));
    if (block.kind === 'code' || block.kind === 'break') return [];
    return [{ value: block.text, line: block.line }];
  });
  return [...(frontMatter ? scalarsOf(frontMatter, '') : []), ...body];
}

export function samplesOf({ blocks }: Document): CodeSample[] {
  return blocks
    .filter((block) => block.kind === 'code')
    .map(({ language, text, line }) => ({ language, code: text, line }));
}

function scalarsOf({ text, items = [], entries = [], line }: Data, prefix: string): Located[] {
  if (text !== undefined) return [{ value: prefix + text, line }];
  return [
    ...items.flatMap((item) => scalarsOf(item, prefix)),
    ...entries.flatMap(([key, value]) => scalarsOf(value, `${prefix}${key.slice(0, 40)}: `)),
  ];
}
