import { isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError } from '../../model/input-error.js';

const MAX_LENGTH = 64 * 1024;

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
  if (source.length > MAX_LENGTH) {
    throw new InputError('The front matter is larger than the limit of 64 KiB.', {
      path,
      line: start + 1,
      fix: 'Move the tasks into the body of the plan.',
    });
  }
  const lineCounter = new LineCounter();
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter };
  const { contents, errors } = parseDocument(source, options);
  const lineAt = (offset: number): number => start + 1 + lineCounter.linePos(offset).line;
  return { endLine: end + 1, data: errors.length > 0 ? undefined : toData(contents, lineAt) };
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
