// Text from plans and logs passes through here, so that on GitHub it can only ever be text.
import { code, longestBacktickRun } from '../model/words.js';

export interface Segment {
  text: string;
  isCode: boolean;
}

const INVISIBLE = '\u200b';

/** Splits a message at its `code spans`. */
export function segments(message: string): Segment[] {
  const parts = withoutControls(message).replace(/\s+/g, ' ').split(/(`+)/);
  const found: Segment[] = [];
  let prose = '';
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] ?? '';
    const end = part.startsWith('`') ? parts.indexOf(part, index + 1) : -1;
    if (end < 0) {
      prose += part;
      continue;
    }
    const text = parts
      .slice(index + 1, end)
      .join('')
      .replace(/^ (.+) $/, '$1');
    found.push({ text: prose, isCode: false }, { text, isCode: true });
    [prose, index] = ['', end];
  }
  return [...found, { text: prose, isCode: false }].filter(({ text }) => text !== '');
}

/** Drops what could drive a terminal or reorder text; keeps tabs and line feeds. */
export function withoutControls(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '');
}

/** A message as one line of Markdown, in which only its code spans are markup. */
export function inline(message: string): string {
  return render(message, (text) => code(withoutMarker(text)));
}

/** Like `inline`, for a table's cell, where a pipe ends the cell even inside code. */
export function cell(message: string): string {
  return render(message, (text) =>
    text.includes('\\|')
      ? `<code>${escape(text)}</code>`
      : code(withoutMarker(text)).replaceAll('|', '\\|'),
  );
}

function render(message: string, renderCode: (text: string) => string): string {
  return segments(message)
    .map(({ text, isCode }) => (isCode ? renderCode(text) : escape(text)))
    .join('')
    .trim()
    .replace(/^[#+=>-]|^\d+(?=[.)](?: |$))/, (start) =>
      /\d/.test(start) ? `${start}\\` : `\\${start}`,
    );
}

function escape(text: string): string {
  return (
    text
      .replace(/[\\`*~|$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
      .replace(/&(?=#?\w+;)/g, '&amp;')
      .replaceAll('<', '&lt;')
      // Brackets are only a link before a parenthesis, which leaves markers such as [DEVIATION] whole.
      .replace(/\](?=[(:])|\[(?=\^)/g, '\\$&')
      .replace(/[@#](?=\w)/g, `$&${INVISIBLE}`)
  );
}

/** Text inside an HTML element, such as a summary, where Markdown's escapes do not apply. */
export function html(text: string): string {
  return withoutControls(text)
    .replace(/\s+/g, ' ')
    .replace(/[@#](?=\w)/g, `$&${INVISIBLE}`)
    .replace(
      /[&<>]/g,
      (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? character,
    );
}

function withoutMarker(text: string): string {
  return text.replace(/<!--(?= ?pantheon-gate)/g, `<!${INVISIBLE}--`);
}

export function fence(lines: readonly string[], language = 'text'): string {
  const body = withoutMarker(withoutControls(lines.join('\n')));
  const ticks = '`'.repeat(Math.max(3, longestBacktickRun(body) + 1));
  return `${ticks}${language}\n${body}\n${ticks}`;
}

/** `rows` hold finished Markdown; pass text through `cell` first. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [
    line(header),
    `|${header.map((title) => '-'.repeat(title.length + 2)).join('|')}|`,
    ...rows.map(line),
  ].join('\n');
}

export function folded(summary: string, body: string): string {
  return `<details><summary>${html(summary)}</summary>\n\n${body}\n\n</details>`;
}

/** Joins blocks with blank lines, leaving out the empty ones. */
export function blocksOf(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}
