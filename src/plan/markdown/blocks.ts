export interface Heading {
  kind: 'heading';
  level: number;
  text: string;
  line: number;
}

export interface Paragraph {
  kind: 'paragraph';
  /** The source text, each line without its indentation. */
  text: string;
  line: number;
  /** The column of the item's marker, or else of the text, from 0. */
  indent: number;
  /** The paragraph opens a list item. */
  bullet: boolean;
  /** What stands in the item's checkbox: " ", "x", or a mark of progress such as "-". */
  checkbox?: string;
  /** A star follows the checkbox. */
  starred?: boolean;
}

export interface Code {
  kind: 'code';
  language?: string;
  text: string;
  /** The line of the first line of code. */
  line: number;
  indent: number;
  closed: boolean;
}

export interface Row {
  kind: 'row';
  cells: string[];
  line: number;
  /** The table's header; absent on the header itself. */
  columns?: string[];
}

export interface Break {
  kind: 'break';
  line: number;
}

/** A document is a flat list of blocks: people indent too loosely for a tree to be trusted. */
export type Block = Heading | Paragraph | Code | Row | Break;

export function lastLineOf(block: Block): number {
  if (block.kind !== 'paragraph' && block.kind !== 'code') return block.line;
  return block.line + block.text.split('\n').length - (block.kind === 'code' ? 0 : 1);
}

/** The blocks under the heading at `index`, with those of its subsections. */
export function sectionAt(blocks: readonly Block[], index: number): Block[] {
  const heading = blocks[index];
  const level = heading?.kind === 'heading' ? heading.level : Infinity;
  let end = index + 1;
  for (; end < blocks.length; end++) {
    const block = blocks[end];
    if (block?.kind === 'heading' && block.level <= level) break;
  }
  return blocks.slice(index + 1, end);
}
