import { InputError } from '../../model/input-error.js';
import { maskCode } from './inline.js';
import { enforceLimit } from '../limits.js';

/** remark is superlinear, so it is given about this many lines at a time. */
const CHUNK_LINES = 60;

const MARKER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$))/y;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
const RULE = /^ *([-*_])(?: *\1){2,} *$/;

/** Whole lines that can be parsed without the lines around them. */
export interface Chunk {
  lines: string[];
  line: number;
}

interface Fence {
  marker: string;
  /** A fence in a list item or a quote ends with it. */
  contained: boolean;
}

/** Checks the nesting, blanks HTML comments, and cuts the lines into chunks outside fences. */
export function prepare(path: string, source: readonly string[], firstLine: number): Chunk[] {
  const lines = [...source];
  const starts = [0];
  const checkNesting = nestingGuard(path);
  const lastCommentEnd = lines.findLastIndex((line) => line.includes('-->'));
  let fence: Fence | undefined;
  let inList = false;

  for (let index = 0; index < lines.length; index++) {
    if (fence?.contained && /^[^\s>]/.test(lines[index] ?? '')) fence = undefined;
    if (fence) {
      checkNesting(lines[index] ?? '', firstLine + index, true);
      if (closes(fence, lines[index] ?? '')) fence = undefined;
      continue;
    }
    if (index <= lastCommentEnd) blankComments(lines, index);
    const line = lines[index] ?? '';
    refuseConflict(path, line, firstLine + index);
    const content = checkNesting(line, firstLine + index, false);
    if (content.length < line.trimStart().length) inList = true;
    else if (/^\S/.test(line)) inList = false;

    const marker = FENCE.exec(content)?.[0];
    if (marker) fence = { marker, contained: inList };
    // A fence needs the item that holds it, and an underline needs its heading.
    const mayStart = !marker && !/^\s*[-=]+\s*$/.test(line);
    const length = index - (starts.at(-1) ?? 0);
    const wanted = length >= CHUNK_LINES * (/^\S/.test(line) ? 1 : 3);
    if (wanted && mayStart) starts.push(index);
  }
  return starts.map((start, index) => ({
    lines: lines.slice(start, starts[index + 1]),
    line: firstLine + start,
  }));
}

function closes({ marker }: Fence, line: string): boolean {
  const content = line.replace(/^[\s>]+/, '').trimEnd();
  return content.startsWith(marker) && /^(?:`+|~+)$/.test(content);
}

/** Removes the comments that open on a line, keeping every other line where it is. */
function blankComments(lines: string[], index: number): void {
  const line = lines[index] ?? '';
  if (!line.includes('<!--')) return;
  const masked = maskCode(line);
  let kept = '';
  let from = 0;
  for (let open = masked.indexOf('<!--'); open >= 0; open = masked.indexOf('<!--', from)) {
    const close = line.indexOf('-->', open + 2);
    // In the middle of a sentence, an opening that its line does not close is ordinary text.
    if (close < 0 && !/^[\s>*+-]*$/.test(kept + line.slice(from, open))) {
      if (!closesInParagraph(lines, index + 1)) break;
    }
    kept += line.slice(from, open);
    from = close < 0 ? line.length : close + 3;
    if (close < 0) blankToCommentEnd(lines, index + 1);
  }
  lines[index] = kept + line.slice(from);
}

function closesInParagraph(lines: readonly string[], from: number): boolean {
  const stop = lines.slice(from, from + 20).find((line) => !line.trim() || line.includes('-->'));
  return stop?.includes('-->') ?? false;
}

function blankToCommentEnd(lines: string[], from: number): void {
  let end = from;
  while (end < lines.length && !lines[end]?.includes('-->')) end++;
  const last = lines[end];
  if (last === undefined) return;
  lines.fill('', from, end);
  lines[end] = last.slice(last.indexOf('-->') + 3);
}

function refuseConflict(path: string, text: string, line: number): void {
  if (!/^<{7}(?: |$)/.test(text)) return;
  throw new InputError('The file holds merge conflict markers, so it says two things at once.', {
    path,
    line,
    fix: 'Resolve the conflict, and remove the markers.',
  });
}

/** Follows lists and quotes from line to line; gives each line without its markers. */
function nestingGuard(path: string): (text: string, line: number, fenced: boolean) => string {
  const open: number[] = [];
  let markers = 0;
  return (text, line, fenced) => {
    let end = 0;
    if (fenced) {
      // The parser walks the containers around a fence again on each of its lines.
      markers += Math.max(0, open.length - 2);
    } else if (text.length < 200 && RULE.test(text)) {
      return text.trimStart();
    } else {
      if (/^\S/.test(text)) open.length = 0;
      for (MARKER.lastIndex = 0; MARKER.test(text); markers++) {
        end = MARKER.lastIndex;
        while ((open.at(-1) ?? 0) >= end) open.pop();
        enforceLimit('nesting', open.push(end), { path, line });
      }
    }
    enforceLimit('markers', markers, { path, line });
    return text.slice(end).trimStart();
  };
}
