import { WordSearch } from '../../host/word-search.js';
import { NEWLINE } from '../../model/lines.js';

/** Only this much of a line is ever looked at. */
export const LINE_BYTES = 4096;

const NOTHING: Buffer = Buffer.alloc(0);
const LINES_READ_FIRST = 2000;
const LINES_READ_LAST = 24;

export interface LineSink {
  /** Whether the next line, which starts with this byte, is wanted even if it holds no cue. */
  awaits(firstByte: number): boolean;
  /** Whether a line with a cue may need the line before it. */
  looksBack(text: string): boolean;
  /** `isCued` is false for a line that is read only because the sink awaited it. */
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
  /** Without one, every line is read. */
  private search: WordSearch | undefined;
  private unfinished = NOTHING;
  private linesRead = 0;
  /** How many lines were passed over since the last that was read, and the latest of them. */
  private passed = 0;
  private backlog: string[] = [];

  constructor(
    private readonly cues: () => string[],
    private readonly sink: LineSink,
  ) {}

  write(chunk: Buffer): void {
    const seam = this.unfinished.length > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
    if (seam > 0) {
      this.skim(Buffer.concat([this.unfinished, chunk.subarray(0, seam)]));
      this.unfinished = NOTHING;
    }
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > seam) this.skim(chunk.subarray(seam, end));
    if (end < chunk.length && this.unfinished.length < LINE_BYTES) {
      this.unfinished = Buffer.concat([this.unfinished, chunk.subarray(end, end + LINE_BYTES)]);
    }
  }

  end(): void {
    if (this.unfinished.length > 0) this.write(Buffer.of(NEWLINE));
    for (const text of this.catchUp()) this.sink.read(text, true);
  }

  /** `bytes` are whole lines. */
  private skim(bytes: Buffer): void {
    let start = 0;
    while (start < bytes.length && !this.search) {
      const end = bytes.indexOf(NEWLINE, start);
      this.sink.read(decode(bytes, start, end), true);
      start = end + 1;
      if (++this.linesRead === LINES_READ_FIRST) {
        const words = [...new Set(this.cues())].map((cue) => Buffer.from(cue));
        this.search = WordSearch.create(words, bytes);
      }
    }
    if (this.search) this.seek(this.search, bytes, start);
  }

  private seek(search: WordSearch, bytes: Buffer, from: number): void {
    search.load(bytes);
    for (let start = from; start < bytes.length;) {
      const isAwaited = this.passed === 0 && this.sink.awaits(bytes[start] as number);
      const next = isAwaited ? start : nextLineWithCue(search, bytes, start);
      const passed = search.countNewlines(start, next);
      if (next === bytes.length) return this.passOver(bytes, next, passed, LINES_READ_LAST);

      const end = bytes.indexOf(NEWLINE, next);
      const text = decode(bytes, next, end);
      if (this.passed + passed > 0) {
        this.passOver(bytes, next, passed, Number(this.sink.looksBack(text)));
        for (const before of this.catchUp()) this.sink.glance(before);
      }
      this.sink.read(text, !isAwaited || holdsCue(search, next, end));
      start = end + 1;
    }
  }

  /** Passes over the `lines` before `end`, and keeps the last few of all that were passed over. */
  private passOver(bytes: Buffer, end: number, lines: number, kept: number): void {
    const texts: string[] = [];
    for (let after = end; texts.length < Math.min(lines, kept);) {
      const start = startOfLine(bytes, after - 1);
      texts.push(decode(bytes, start, after - 1));
      after = start;
    }
    this.passed += lines;
    this.backlog = kept === 0 ? texts : this.backlog.concat(texts.reverse()).slice(-kept);
  }

  /** Tells the sink of the lines passed over, and returns those that were kept. */
  private catchUp(): string[] {
    const { backlog, passed } = this;
    if (passed > backlog.length) this.sink.skip(passed - backlog.length);
    this.passed = 0;
    this.backlog = [];
    return backlog;
  }
}

function nextLineWithCue(search: WordSearch, bytes: Buffer, from: number): number {
  for (let start = from; ;) {
    const cue = search.find(start, bytes.length);
    if (cue < 0) return bytes.length;
    start = startOfLine(bytes, cue);
    const end = bytes.indexOf(NEWLINE, cue);
    if (end - start < LINE_BYTES || holdsCue(search, start, end)) return start;
    start = end + 1;
  }
}

function holdsCue(search: WordSearch, start: number, end: number): boolean {
  return search.find(start, Math.min(end + 1, start + LINE_BYTES)) >= 0;
}

function startOfLine(bytes: Buffer, position: number): number {
  return position === 0 ? 0 : bytes.lastIndexOf(NEWLINE, position - 1) + 1;
}

function decode(bytes: Buffer, start: number, end: number): string {
  return bytes.toString('utf8', start, Math.min(end, start + LINE_BYTES));
}
