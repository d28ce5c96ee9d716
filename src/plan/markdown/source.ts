import { enforceLimit } from '../limits.js';
import { lastLineOf, type Block } from './blocks.js';
import type { Source } from './document.js';
import { readFrontMatter } from './front-matter.js';
import { parseChunk } from './parse.js';
import { prepare } from './prepare.js';
import { withTables } from './tables.js';

/** Throws an InputError past a limit. */
export function readSource(path: string, text: string): Source {
  enforceLimit('bytes', Buffer.byteLength(text), { path });
  const lines = withPlainSpaces(text).split(/\r\n?|\n/);
  enforceLimit('lines', lines.length, { path });
  const frontMatter = readFrontMatter(path, lines);
  // Front matter that is no valid YAML stays in the body, where its lines still read as labels.
  if (frontMatter?.data) lines.fill('', 0, frontMatter.endLine);
  const parse: Source['parse'] = (part, firstLine = 1) =>
    rejoined(prepare(path, part, firstLine).map(parseChunk)).flatMap((block) =>
      block.kind === 'paragraph' ? withTables(block) : [block],
    );
  return { path, frontMatter: frontMatter?.data, lines, parse, open: readSource };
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
