import { ByteWindow, NEWLINE } from './byte-window.js';
import type { CueFinder } from './cues.js';

/** Only this much of a line is ever looked at. */
export const LINE_BYTES = 4096;

const CAPACITY = 512 * 1024;
const LINES_READ_FIRST = 2000;
const LINES_READ_LAST = 24;
const LINES_BEFORE_A_CUE = 1;

export interface LineSink {
  /** Whether the next line is wanted even if it holds no cue. */
  readonly attentive: boolean;
  /** `isCued` is false for a line that is read only because the sink is attentive. */
  read(text: string, isCued: boolean): void;
  /** A line without a cue that leads up to one. */
  glance(text: string): void;
  skip(lines: number): void;
}

/**
 * Splits a stream into lines, and decodes only those that can matter: the first, the last, and
 * those around a cue. Its choices depend on the bytes alone, never on where chunks end.
 */
export class Skimmer {
  private readonly window = new ByteWindow(CAPACITY);
  private readonly bytes = this.window.bytes;
  private size = 0;
  /** The start of the first line that has not been dealt with. */
  private next = 0;
  /** Lines just before `next` that were passed over, and that the sink has not heard of. */
  private passed = 0;
  private linesRead = 0;

  constructor(
    private readonly cues: CueFinder,
    private readonly sink: LineSink,
  ) {}

  write(chunk: Buffer): void {
    for (let from = 0; from < chunk.length;) {
      if (this.size === CAPACITY) this.compact();
      const start = this.size;
      const copied = chunk.copy(this.bytes, start, from, from + CAPACITY - start);
      from += copied;
      this.size += copied;
      const newline = this.bytes.subarray(start, this.size).lastIndexOf(NEWLINE);
      if (newline >= 0) this.skim(start + newline + 1);
    }
  }

  end(): void {
    if (this.next < this.size) this.write(Buffer.of(NEWLINE));
    this.catchUp(LINES_READ_LAST, (text) => this.sink.read(text, true));
  }

  private skim(end: number): void {
    while (this.next < end) {
      const isEarly = this.linesRead < LINES_READ_FIRST;
      const seeks = !isEarly && !this.sink.attentive;
      if (seeks) {
        this.passTo(this.nextLineWithCue(end));
        if (this.next === end) return;
        this.catchUp(LINES_BEFORE_A_CUE, (text) => this.sink.glance(text));
      }
      const newline = this.bytes.indexOf(NEWLINE, this.next);
      const isCued = isEarly || seeks || this.holdsCue(this.next, newline);
      this.sink.read(this.decode(this.next, newline), isCued);
      this.next = newline + 1;
      this.linesRead++;
    }
  }

  private nextLineWithCue(end: number): number {
    for (let from = this.next; from < end;) {
      const cue = this.cues.find(this.window, from, end);
      if (cue < 0) break;
      const start = this.window.startOfLine(cue);
      const newline = this.bytes.indexOf(NEWLINE, cue);
      if (newline - start <= LINE_BYTES) return start;
      if (this.holdsCue(start, newline)) return start;
      from = newline + 1;
    }
    return end;
  }

  private holdsCue(start: number, end: number): boolean {
    return this.cues.find(this.window, start, Math.min(end, start + LINE_BYTES)) >= 0;
  }

  private passTo(position: number): void {
    this.passed += this.window.countNewlines(this.next, position);
    this.next = position;
  }

  /** Tells the sink of the lines passed over, and hands it the last few of them. */
  private catchUp(wanted: number, deliver: (text: string) => void): void {
    const lines = this.linesBeforeNext(Math.min(wanted, this.passed));
    if (this.passed > lines.length) this.sink.skip(this.passed - lines.length);
    this.passed = 0;
    for (const [start, end] of lines) deliver(this.decode(start, end));
  }

  /** Makes room, keeping the lines that `catchUp` may still need and the unfinished one. */
  private compact(): void {
    const kept = this.linesBeforeNext(Math.min(LINES_READ_LAST, this.passed));
    const move = (to: number, start: number, end: number): number =>
      to + this.bytes.copy(this.bytes, to, start, Math.min(end, start + LINE_BYTES));
    let size = 0;
    for (const [start, end] of kept) {
      size = move(size, start, end);
      this.bytes[size++] = NEWLINE;
    }
    this.size = move(size, this.next, this.size);
    this.next = size;
  }

  private linesBeforeNext(count: number): [start: number, end: number][] {
    const lines: [number, number][] = [];
    for (let after = this.next; lines.length < count;) {
      const start = this.window.startOfLine(after - 1);
      lines.push([start, after - 1]);
      after = start;
    }
    return lines.reverse();
  }

  private decode(start: number, end: number): string {
    return this.bytes.toString('utf8', start, Math.min(end, start + LINE_BYTES));
  }
}
