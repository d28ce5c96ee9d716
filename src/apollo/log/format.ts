import type { Diagnostic } from '../../model/sensor.js';
import type { Clues } from '../tests/mention.js';

/** A line of output without colours, workspace prefix or trailing space. */
export interface Line {
  text: string;
  /** The line as the digest shows it: with its prefix. */
  shown: string;
  /** Its position in the stream, not counting decoration. */
  index: number;
  /** How many equal lines it stands for; 0 for decoration and for the repeats themselves. */
  count: number;
  /** Whether a blank line or a separator comes before it. */
  isAfterBreak: boolean;
}

/** A position in a file, with the path as the tool printed it. */
export interface Spot {
  path: string;
  line: number | null;
  column: number | null;
  /** The line of output that names it. */
  source: Line;
}

/** One failure or warning. */
export interface Problem {
  level: Diagnostic['level'];
  message: string;
  /** How its test failed, where another problem carries that as its message. */
  cause?: string;
  /** Best first: the first that lies in the repository becomes the location. */
  spots: Spot[];
  /** What the digest must show beside the location: the title, the message, the values. */
  lines: Line[];
  /** The test's own name. */
  test?: string;
  clues?: Clues;
  /** Like a failed test, it is reason enough for the run to fail. */
  explainsExit?: boolean;
  /** The test that printed it, where the runner says only later whether that test failed. */
  suspect?: string;
  /** A suspect that passed after all. */
  clears?: string;
  /**
   * `loose`: a program's own logging can look like this, so it counts only when no test failed.
   * `echo`: a summary of something that the tool may have told in full elsewhere.
   * `guess`: of no known format, so it counts only when nothing else was located.
   * `hunch`: the tool named no position, so it counts only when not even a guess was located.
   */
  doubt?: 'loose' | 'echo' | 'guess' | 'hunch';
}

export interface Context {
  /** Whether the repository has a file that the path could mean. */
  knows(path: string): boolean;
  /** Whether a problem of no known format could still count. */
  wantsGuesses(): boolean;
  /** The last few lines that held text, nearest first. */
  readonly before: readonly Line[];
}

/** Lines that belong together, such as a failed test's report. */
export interface Block {
  /** Whether the block goes on with `line`; `lines` are those that it has so far. */
  takes(line: Line, lines: readonly Line[]): boolean;
  read(lines: readonly Line[]): Problem[];
  /** Whether it is still unsure of itself, and so ends where any other block starts. */
  yields?(): boolean;
  /**
   * It takes no unindented line without a cue, and no such line opens a block after it. So a long
   * log need not read that line.
   */
  endsAtMargin?: boolean;
  /** Whether all that it still needs, and its end, are unindented lines with a cue. */
  needsOnlyCues?(): boolean;
}

/** A family of output formats. */
export interface Format {
  /**
   * In a long log, only lines that hold a cue or a position in a file are read at all. So
   * each line that opens a block must hold one. A cue has at least four bytes.
   */
  cues: readonly string[];
  /** It is shown only the lines that fit this: one test passes over those of other tools. No flags. */
  heeds?: RegExp;
  /** The block that starts with `line`, if any. */
  open(line: Line, context: Context): Block | undefined;
}

/** Formats that are tried in turn, until one opens a block. */
export function firstOf(...formats: Format[]): Format {
  const heeded = formats.flatMap(({ heeds }) => heeds ?? []);
  return {
    cues: formats.flatMap(({ cues }) => cues),
    heeds: heeded.length === formats.length ? screenFor(...heeded) : undefined,
    open(line, context) {
      for (const format of formats) {
        const block = format.heeds?.test(line.text) !== false && format.open(line, context);
        if (block) return block;
      }
      return undefined;
    },
  };
}

/** A block of just its first line. */
export function single(...problems: Problem[]): Block {
  return { takes: () => false, read: () => problems };
}

export function spot(source: Line, path = '', line?: string, column?: string): Spot {
  return { path, line: Number(line) || null, column: Number(column) || null, source };
}

/** The position that `shape` finds on a line, if any. Its groups are the path, line and column. */
export function spotsBy(shape: RegExp, source: Line): Spot[] {
  const [, path, line, column] = shape.exec(source.text) ?? [];
  return path === undefined ? [] : [spot(source, path, line, column)];
}

/** The named groups of the first of `shapes` that `text` has. */
export function firstMatch(shapes: readonly RegExp[], text: string): RegExpExecArray['groups'] {
  return shapes.find((shape) => shape.test(text))?.exec(text)?.groups;
}

/** Cues for marks of three bytes, which a space or the end of their colour follows. */
export function marks(...symbols: string[]): string[] {
  return symbols.flatMap((symbol) => [`${symbol} `, `${symbol}\x1b`]);
}

export function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

export function textOf(lines: readonly Line[]): string {
  return lines.map((line) => line.text.trim()).join('\n');
}

/** Joins the named parts of a long pattern. */
export function pattern(...parts: (RegExp | string)[]): RegExp {
  return new RegExp(parts.map((part) => (typeof part === 'string' ? part : part.source)).join(''));
}

export function anyOf(...choices: RegExp[]): RegExp {
  return new RegExp(`(?:${choices.map((choice) => choice.source).join('|')})`);
}

/** Fits whatever one of `shapes` fits, and so lets one test pass over a line that fits none. */
export function screenFor(...shapes: RegExp[]): RegExp {
  // Two shapes may give their groups the same name.
  return new RegExp(shapes.map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:')).join('|'));
}
