import type { Nodes } from 'mdast';
import { remark } from 'remark';
import type { CodeSample, Located } from '../../model/plan.js';
import { lastLineOf, type Block, type Paragraph } from './blocks.js';
import { readFrontMatter, type Data } from './front-matter.js';
import { prepare, refuseOversized, type Chunk } from './prepare.js';
import { withTables } from './tables.js';

export interface Document {
  path: string;
  frontMatter?: Data;
  blocks: Block[];
}

/** Inline syntax is slow to parse and would turn `__tests__` into emphasis. */
const INLINE_CONSTRUCTS = [
  'attention',
  'autolink',
  'characterEscape',
  'characterReference',
  'codeText',
  'hardBreakEscape',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
];
/** These would hide fields that are merely indented, or that stand in a `<details>`. */
const HIDING_CONSTRUCTS = ['codeIndented', 'definition', 'htmlFlow'];

const CHECKBOX = /^\[([ xX-])\]\*?(?:\s+|$)/;
const LAYOUT_TAG = /^<\/?(?:details|div|section|br|p)\b[^<>]*>$/i;

const parser = remark()
  .data('micromarkExtensions', [
    { disable: { null: [...INLINE_CONSTRUCTS, ...HIDING_CONSTRUCTS] } },
  ])
  .freeze();

/** Parses Markdown in linear time; throws an InputError past a limit. */
export function readDocument(path: string, text: string): Document {
  refuseOversized(path, text);
  const lines = text.split(/\r\n?|\n/).map(withPlainSpaces);
  const frontMatter = readFrontMatter(path, lines);
  // Front matter that is no valid YAML stays in the body, where its lines still read as labels.
  if (frontMatter?.data) lines.fill('', 0, frontMatter.endLine);
  const blocks = rejoined(prepare(path, lines).map(blocksOf)).flatMap((block) =>
    block.kind === 'paragraph' ? withTables(block) : [block],
  );
  return { path, frontMatter: frontMatter?.data, blocks };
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
function withPlainSpaces(line: string): string {
  return line
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/^(\s*)[•◦▪]\s/, '$1- ');
}

function blocksOf(chunk: Chunk): Block[] {
  const blocks: Block[] = [];
  const visit = (node: Nodes, quotes: number, marker?: number): void => {
    const { start, end } = node.position ?? {};
    if (!start || !end) return;
    const line = chunk.line + start.line - 1;
    const indent = columnOf(chunk.text, start, quotes);
    if (node.type === 'code') {
      const language = node.lang?.toLowerCase();
      blocks.push({ kind: 'code', language, text: node.value, line: line + 1, indent });
    } else if (node.type === 'thematicBreak') {
      blocks.push({ kind: 'break', line });
    } else if (node.type === 'heading' || node.type === 'paragraph') {
      const text = sourceOf(chunk.text, node.children, quotes);
      // Several lines above a `---` are a paragraph above a rule, whatever Markdown makes of them.
      if (node.type === 'heading' && !text.includes('\n')) {
        blocks.push({ kind: 'heading', level: node.depth, text, line });
      } else if (text.trim() !== '') {
        blocks.push(toParagraph(text, line, marker ?? indent, marker !== undefined));
      }
    } else if ('children' in node) {
      const depth = quotes + (node.type === 'blockquote' ? 1 : 0);
      node.children.forEach((child, index) =>
        visit(child, depth, node.type === 'listItem' && index === 0 ? indent : undefined),
      );
    }
  };
  visit(parser.parse(chunk.text), 0);
  return blocks;
}

/** Where a node's first mark stands, with a tab as four columns and a quote's mark as none. */
function columnOf(
  source: string,
  { offset = 0, column }: { offset?: number; column: number },
  quotes: number,
): number {
  const before = source.slice(offset - column + 1, offset);
  const own = /^[ \t]*/.exec(source.slice(offset, offset + 200))?.[0] ?? '';
  return Math.max(0, (before + own).replaceAll('\t', '    ').length - 2 * quotes);
}

function sourceOf(source: string, children: readonly Nodes[], quotes: number): string {
  const from = children[0]?.position?.start.offset ?? 0;
  const to = children.at(-1)?.position?.end.offset ?? 0;
  return source
    .slice(from, to)
    .split('\n')
    .map((line) => (quotes > 0 ? line.replace(/^[\s>]+/, '') : line).trim())
    .map((line) => (LAYOUT_TAG.test(line) ? '' : line))
    .join('\n');
}

function toParagraph(source: string, line: number, indent: number, bullet: boolean): Paragraph {
  const box = bullet ? CHECKBOX.exec(source) : null;
  const text = source.slice(box?.[0].replace(/\n.*/s, '').length);
  return { kind: 'paragraph', text, line, indent, bullet, checkbox: box?.[1]?.toLowerCase() };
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
