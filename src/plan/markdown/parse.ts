import type { Heading, Nodes, Paragraph as ParagraphNode } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Block, Paragraph } from './blocks.js';
import type { Chunk } from './prepare.js';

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

const CHECKBOX = /^\[([ xX~/>!?✓✔✅-])\](\\?\*(?!\*))?(?:\s+|$|(?=\d|T\d|\*\*))/;
const LAYOUT_TAG = /^<\/?(?:details|div|section|br|p)\b[^<>]*>$/i;

// remark without its serialiser, which would only add to the start-up time.
const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [
    { disable: { null: [...INLINE_CONSTRUCTS, ...HIDING_CONSTRUCTS] } },
  ])
  .freeze();

/** Where a node stands among its containers. */
interface Place {
  quotes: number;
  /** The column of the list marker, for the first node of an item. */
  marker?: number;
}

/** Has remark find the blocks of a chunk, and takes their text from the source. */
export function parseChunk(chunk: Chunk): Block[] {
  return blocksOf(parser.parse(chunk.lines.join('\n')), chunk, { quotes: 0 });
}

function blocksOf(node: Nodes, source: Chunk, { quotes, marker }: Place): Block[] {
  const start = node.position?.start ?? { line: 1, column: 1 };
  const line = source.line + start.line - 1;
  const indent = columnOf(source.lines[start.line - 1] ?? '', start.column, quotes);
  if (node.type === 'thematicBreak') return [{ kind: 'break', line }];
  if (node.type === 'code') {
    const language = node.lang?.toLowerCase();
    const end = node.position?.end.line ?? 0;
    const closed =
      end > start.line && /^[\s>]*(?:```|~~~)[`~]*\s*$/.test(source.lines[end - 1] ?? '');
    return [{ kind: 'code', language, text: node.value, line: line + 1, indent, closed }];
  }
  if (node.type === 'heading' || node.type === 'paragraph') {
    const text = textOf(node, source, quotes);
    // Several lines above a `---` are a paragraph above a rule, whatever Markdown makes of them.
    if (node.type === 'heading' && !text.includes('\n')) {
      return [{ kind: 'heading', level: node.depth, text, line }];
    }
    return text.trim() ? [toParagraph(text, line, marker ?? indent, marker !== undefined)] : [];
  }
  if (!('children' in node)) return [];
  return node.children.flatMap((child, index) =>
    blocksOf(child, source, {
      quotes: quotes + (node.type === 'blockquote' ? 1 : 0),
      marker: node.type === 'listItem' && index === 0 ? indent : undefined,
    }),
  );
}

/** Where a node's first mark stands, with a tab as four columns and a quote's mark as none. */
function columnOf(text: string, column: number, quotes: number): number {
  const mark = column - 1 + Math.max(0, text.slice(column - 1).search(/\S/));
  return Math.max(0, text.slice(0, mark).replaceAll('\t', '    ').length - 2 * quotes);
}

function textOf({ children }: Heading | ParagraphNode, { lines }: Chunk, quotes: number): string {
  const start = children[0]?.position?.start;
  const end = children.at(-1)?.position?.end;
  if (!start || !end) return '';
  const own = lines.slice(start.line - 1, end.line);
  return own
    .map((line, index) => {
      const cut = line.slice(
        index === 0 ? start.column - 1 : 0,
        index === own.length - 1 ? end.column - 1 : undefined,
      );
      const text = (quotes > 0 ? cut.replace(/^[\s>]+/, '') : cut).trim();
      return LAYOUT_TAG.test(text) ? '' : text;
    })
    .join('\n');
}

function toParagraph(source: string, line: number, indent: number, bullet: boolean): Paragraph {
  const box = bullet ? CHECKBOX.exec(source) : null;
  const text = source.slice(box?.[0].replace(/\n.*/s, '').length);
  const checkbox = box?.[1]?.replace(/[X✓✔✅]/, 'x');
  return {
    kind: 'paragraph',
    text,
    line,
    indent,
    bullet,
    checkbox,
    ...(box?.[2] && { starred: true }),
  };
}
