import { stripVTControlCharacters } from 'node:util';
import pc from 'picocolors';
import { code } from '../../model/words.js';
import { segments, withoutControls } from '../../report/markdown.js';

type Style = (text: string) => string;

const NARROWEST = 24;
const WIDEST = 96;
/** The guide at the left, and a free column at the right. */
const MARGINS = 4;
const INVISIBLE = /[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Fits messages to the terminal. Each word is styled alone, so no colour runs into the guide. */
export class Typesetter {
  readonly colors: ReturnType<typeof pc.createColors>;

  constructor(private readonly colored: boolean) {
    this.colors = pc.createColors(colored);
  }

  /** The lines of a message that starts `indent` columns in. */
  lines(message: string, indent = 0, style: Style = String): string[] {
    const width = widthFrom(indent);
    return filled(this.words(message, style, indent === 0 ? Infinity : width), width);
  }

  /** A line that is already styled, continued under its own indent. */
  folded(line: string): string[] {
    const indent = /^ */.exec(line)?.[0] ?? '';
    if (widthOf(line) <= widthFrom(0)) return [line];
    return filled(line.trim().split(' '), widthFrom(indent.length + 2)).map(
      (part, index) => indent + (index === 0 ? '' : '  ') + part,
    );
  }

  /** Like `lines`, behind a mark under which later lines do not go. */
  item(mark: string, message: string, indent = 0, style?: Style): string[] {
    const hang = ' '.repeat(widthOf(mark));
    return this.lines(message, indent + hang.length, style).map(
      (line, index) => (index === 0 ? mark : hang) + line,
    );
  }

  diff(patch: string): string[] {
    const lines = patch.trimEnd().split('\n');
    const body = lines.findIndex((line) => line.startsWith('@@'));
    const header = (body < 0 ? lines : lines.slice(0, body)).filter((line) =>
      /^(deleted|old|new mode|new file mode (?!100644)|Binary)/.test(line),
    );
    const { green, red, dim } = this.colors;
    const styles: Record<string, Style> = { '+': green, '-': red, ' ': String };
    // Nothing is cut or hidden: this is what the person agrees to.
    const piece = new RegExp(`[^]{1,${widthFrom(1)}}`, 'gu');
    const changes = (body < 0 ? [] : lines.slice(body)).flatMap((line) => {
      const mark = line.charAt(0);
      const parts = line.slice(1).replace(/\r$/, '').replace(INVISIBLE, '�').match(piece) ?? [''];
      return parts.map((part, index) => (styles[mark] ?? dim)((index === 0 ? mark : '↳') + part));
    });
    return [...header.map((line) => dim(withoutControls(line))), ...changes];
  }

  /** A line of another program's output, as it would have ended up on the screen. */
  output(line: string): string {
    const visible = stripVTControlCharacters(line).replace(/\r+$/, '').split('\r').at(-1) ?? '';
    return this.colors.dim(withoutControls(visible));
  }

  /** Code that is no longer than `width` stays in one piece, so that it can be copied. */
  private words(message: string, style: Style, width: number): string[] {
    const words = [''];
    for (const { text, isCode } of segments(message)) {
      const shown = isCode && !this.colored ? code(text) : text;
      const pieces = isCode && shown.length < width - 1 ? [shown] : shown.split(' ');
      const [first = '', ...rest] = pieces.map(
        (piece) => piece && (isCode ? this.colors.cyan(piece) : style(piece)),
      );
      words.push(`${words.pop()}${first}`, ...rest);
    }
    return words.filter(Boolean);
  }
}

function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

function widthFrom(indent: number): number {
  return Math.max(NARROWEST, Math.min(process.stdout.columns || 80, WIDEST) - MARGINS - indent);
}

function filled(words: readonly string[], width: number): string[] {
  const lines = [''];
  for (const word of words) {
    const line = lines.pop() ?? '';
    if (line === '') lines.push(word);
    else if (widthOf(line) + 1 + widthOf(word) > width) lines.push(line, word);
    else lines.push(`${line} ${word}`);
  }
  return lines;
}
