import { spareMemory } from '../../host/memory.js';
import { PatternSearch, WordSearch, type Search } from '../../host/word-search.js';
import { NEWLINE } from '../../model/lines.js';

/** Only this much of a line is ever looked at. */
export const LINE_BYTES = 4096;
export const LINES_READ_FIRST = 2000;
export const BYTES_READ_LAST = 128 * 1024;

const WINDOW_BYTES = 8 * BYTES_READ_LAST;
const RETURN = 0x0d;

export interface LineSink {
  /** Whether the next line, which starts with this byte, is wanted even if it holds no cue. */
  awaits(firstByte: number): boolean;
  /** Whether a line adds nothing, although it is awaited or holds a cue. */
  spares(text: string): boolean;
  /** How many of the lines before it a line with a cue may need. */
  looksBack(text: string): number;
  /** `isCued` is false for a line that is read only because the sink awaited it. */
  read(text: string, isCued: boolean): void;
  /** A line without a cue that leads up to one. */
  glance(text: string): void;
  skip(lines: number): void;
}

/**
 * Splits a stream into lines, and decodes only those that can matter: the first, the last, and
 * those around a cue. It works a full window at a time, so where chunks end changes nothing.
 */
export class Skimmer {
  private readonly window = Buffer.allocUnsafe(WINDOW_BYTES + 1);
  private filled = 0;
  private search: Search | undefined;
  private linesRead = 0;
  /** How many lines were passed over since the last that was read. */
  private passed = 0;
  /** The last line of the previous window, if it was passed over. */
  private carried: string[] = [];

  constructor(
    private readonly cues: () => string[],
    private readonly sink: LineSink,
  ) {}

  write(chunk: Buffer): void {
    for (let taken = 0; taken < chunk.length;) {
      const count = chunk.copy(this.window, this.filled, taken, taken + WINDOW_BYTES - this.filled);
      taken += count;
      this.filled += count;
      if (this.filled === WINDOW_BYTES) this.advance();
    }
  }

  end(): void {
    if (this.filled > BYTES_READ_LAST) this.advance();
    if (this.passed > 0) this.sink.skip(this.passed);
    if (this.filled > 0 && this.window[this.filled - 1] !== NEWLINE) {
      this.window[this.filled++] = NEWLINE;
    }
    this.readAll(this.window.subarray(0, this.filled), Infinity);
  }

  /** Skims the lines that are too far from the end to be among the last. */
  private advance(): void {
    const { window, filled } = this;
    const tail = filled - BYTES_READ_LAST;
    const whole = startOfLine(window, tail);
    this.skim(window.subarray(0, whole));
    const start = startOfDrawing(window, whole, tail);
    const kept = window.copy(window, 0, start, Math.min(tail, start + LINE_BYTES));
    this.filled = kept + window.copy(window, kept, tail, filled);
  }

  /** `bytes` are whole lines. */
  private skim(bytes: Buffer): void {
    const start = this.readAll(bytes, LINES_READ_FIRST);
    if (start === bytes.length) return;
    if (!this.search) {
      spareMemory();
      const words = [...new Set(this.cues())].map((cue) => Buffer.from(cue));
      this.search = WordSearch.create(words, bytes) ?? new PatternSearch(words);
    }
    this.seek(this.search, bytes, start);
  }

  /** Returns the position at which the count of lines reached `limit`. */
  private readAll(bytes: Buffer, limit: number): number {
    let start = 0;
    for (; start < bytes.length && this.linesRead < limit; this.linesRead++) {
      const end = bytes.indexOf(NEWLINE, start);
      this.sink.read(decode(bytes, start, end), true);
      start = end + 1;
    }
    return start;
  }

  private seek(search: Search, bytes: Buffer, from: number): void {
    const { sink } = this;
    search.load(bytes);
    // All at once, since reading in between empties the caches.
    const cued = search.findLines(from, bytes.length);
    for (let start = from, next = 0; start < bytes.length;) {
      const cuedStart = cued[next] ?? bytes.length;
      const isAwaited = this.passed === 0 && sink.awaits(bytes[start] as number);
      if (!isAwaited && start < cuedStart) {
        this.passed += search.countNewlines(start, cuedStart);
        start = cuedStart;
        if (start === bytes.length) break;
      }
      const isCued = start === cuedStart;
      const end = isCued ? (cued[next + 1] as number) : bytes.indexOf(NEWLINE, start);
      if (isCued) next += 2;
      const text = decode(bytes, start, end);
      if (!sink.spares(text)) {
        if (this.passed > 0) this.catchUp(bytes, start, sink.looksBack(text));
        sink.read(text, isCued);
      } else if (isAwaited) sink.skip(1);
      else this.passed++;
      start = end + 1;
    }
    this.carried = this.linesBefore(bytes, bytes.length, 1);
  }

  /** Tells the sink of the lines passed over, and shows it the last few. */
  private catchUp(bytes: Buffer, position: number, wanted: number): void {
    const before = this.linesBefore(bytes, position, Math.min(wanted, this.passed));
    this.sink.skip(this.passed - before.length);
    for (const line of before) this.sink.glance(line);
    this.passed = 0;
  }

  private linesBefore(bytes: Buffer, position: number, count: number): string[] {
    const lines: string[] = [];
    for (let end = position; lines.length < count;) {
      if (end === 0) return [...this.carried, ...lines];
      const start = startOfLine(bytes, end - 1);
      lines.unshift(decode(bytes, start, end - 1));
      end = start;
    }
    return lines;
  }
}

function startOfLine(bytes: Buffer, position: number): number {
  return position === 0 ? 0 : bytes.lastIndexOf(NEWLINE, position - 1) + 1;
}

/** A progress bar makes a line long by drawing over it, and what it drew last is what counts. */
function startOfDrawing(bytes: Buffer, start: number, end: number): number {
  if (end - start <= LINE_BYTES) return start;
  return start + bytes.subarray(start, end - '\r\r'.length).lastIndexOf(RETURN) + 1;
}

function decode(bytes: Buffer, lineStart: number, end: number): string {
  const start = startOfDrawing(bytes, lineStart, end);
  // UTF-8 is the default, and naming it costs a lookup for each line.
  return bytes.toString(undefined, start, Math.min(end, start + LINE_BYTES));
}
