import { isMap, isScalar, isSeq, Lexer, LineCounter, parseDocument, Parser } from 'yaml';
import { enforceLimit } from '../limits.js';

/** A YAML value that knows its line. Scalars stay text, so that `01` is not the number 1. */
export interface Data {
  line: number;
  text?: string;
  items?: Data[];
  /** Each value has the line of its key. */
  entries?: [key: string, value: Data][];
}

export interface FrontMatter {
  /** The line of the closing `---`. */
  endLine: number;
  /** Absent when the text is no valid YAML. */
  data?: Data;
}

export function readFrontMatter(path: string, lines: readonly string[]): FrontMatter | undefined {
  const start = lines.findIndex((line) => line.trim() !== '');
  if (lines[start]?.trimEnd() !== '---') return undefined;
  const end = lines.findIndex((line, index) => index > start && /^(?:---|\.\.\.)\s*$/.test(line));
  const body = lines.slice(start + 1, end);
  const firstKey = body.find((line) => /^[^\s#]/.test(line)) ?? '';
  if (end < 0 || !/^["']?\p{L}[^:*]*:/u.test(firstKey)) return undefined;

  const source = body.join('\n');
  enforceLimit('frontMatter', source.length, { path, line: start + 1 });
  checkNesting(source, { path, line: start + 1 });
  const lineCounter = new LineCounter();
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter };
  const { contents, errors } = parseDocument(source, options);
  const lineAt = (offset: number): number => start + 1 + lineCounter.linePos(offset).line;
  return { endLine: end + 1, data: errors.length > 0 ? undefined : toData(contents, lineAt) };
}

/** The YAML library recurses, and an overflow of the stack inside it can end the process. */
function checkNesting(source: string, place: { path: string; line: number }): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    enforceLimit('nesting', parser.stack.length, place);
  }
}

function toData(node: unknown, lineAt: (offset: number) => number): Data {
  if (!isScalar(node) && !isSeq(node) && !isMap(node)) return { line: lineAt(0) };
  const line = lineAt(node.range?.[0] ?? 0);
  if (isScalar(node)) return { line, text: typeof node.value === 'string' ? node.value : '' };
  if (isSeq(node)) return { line, items: node.items.map((item) => toData(item, lineAt)) };
  const entries = node.items.map((pair): [string, Data] => {
    const key = toData(pair.key, lineAt);
    return [key.text ?? '', { ...toData(pair.value, lineAt), line: key.line }];
  });
  return { line, entries };
}
