import type { CodeSample, Located } from '../../model/plan.js';
import { lastLineOf, type Block } from './blocks.js';
import { readFrontMatter, type Data } from './front-matter.js';
import { enforceLimit } from '../limits.js';
import { parseChunk } from './parse.js';
import { prepare } from './prepare.js';
import { withTables } from './tables.js';

export interface Document {
  path: string;
  frontMatter?: Data;
  blocks: Block[];
}

/** A file's lines, of which those of its front matter are blank. */
export interface Source {
  path: string;
  frontMatter?: Data;
  lines: string[];
}

/** Throws an InputError past a limit. */
export function readSource(path: string, text: string): Source {
  enforceLimit('bytes', Buffer.byteLength(text), { path });
  const lines = withPlainSpaces(text).split(/\r\n?|\n/);
  enforceLimit('lines', lines.length, { path });
  const frontMatter = readFrontMatter(path, lines);
  // Front matter that is no valid YAML stays in the body, where its lines still read as labels.
  if (frontMatter?.data) lines.fill('', 0, frontMatter.endLine);
  return { path, frontMatter: frontMatter?.data, lines };
}

/** Parses Markdown in linear time; throws an InputError past a limit. */
export function readDocument(path: string, text: string): Document {
  const { frontMatter, lines } = readSource(path, text);
  return { path, frontMatter, blocks: readBlocks(path, lines) };
}

/** Parses some lines by themselves, so that a fence left open before them hides nothing. */
export function readBlocks(path: string, lines: readonly string[], firstLine = 1): Block[] {
  return rejoined(prepare(path, lines, firstLine).map(parseChunk)).flatMap((block) =>
    block.kind === 'paragraph' ? withTables(block) : [block],
  );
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

/** Text pasted from a chat or a word processor brings spaces and bullets of its own. */
function withPlainSpaces(text: string): string {
  return text
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/^([ \t]*)[•◦▪][ \t]/gm, '$1- ');
}

/** Mends the paragraphs that a cut between two chunks fell in. */
function rejoined(chunks: Block[][]): Block[] {
  const blocks: Block[] = [];
  let lastLine = 0;
  for (const chunk of chunks) {
    const [previous, first, last] = [blocks.at(-1), chunk[0], chunk.at(-1)];
    const continues = first?.kind === 'paragraph' && !first.bullet && first.line === lastLine + 1;
    lastLine = last ? lastLineOf(last) : lastLine;
    if (continues && previous?.kind === 'paragraph') {
      previous.text += `\n${first.text}`;
      chunk.shift();
    }
    for (const block of chunk) blocks.push(block);
  }
  return blocks;
}
