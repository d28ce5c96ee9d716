import { orNothing } from './or-nothing.js';
import { SEARCH_BINARY } from './search-binary.js';

/** What assembly/search.ts exports. */
interface Kernel {
  memory: { buffer: ArrayBuffer };
  reserve(length: number): number;
  study(length: number): void;
  add(length: number, stride: number): void;
  find(from: number, end: number, stride: number): number;
  findLines(from: number, end: number, stride: number): number;
  findInLongName(end: number, stride: number): number;
  countNewlines(from: number, end: number): number;
  uncolour(from: number, length: number, to: number): number;
}

/** TypeScript declares this only together with the browser's globals. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** So many letters, digits, `_` and `-` in a row make a long name. */
export const LONG_NAME = 20;

const WIDEST_STRIDE = 32;
const SAMPLE_BYTES = 512 * 1024;

export type Search = Pick<WordSearch, 'load' | 'findLines' | 'countNewlines'>;

/**
 * Searches bytes for many words at once, at a cost that hardly grows with their number. It looks
 * up three bytes at a time, at steps too short to pass over a word.
 */
export class WordSearch {
  private readonly stride: number;

  /**
   * Each word has at least four bytes. `sample` is typical text, and affects only the speed.
   * There is no search where WebAssembly cannot run, as under `--jitless` or `ulimit -v`.
   */
  static create(words: readonly Buffer[], sample: Buffer): WordSearch | undefined {
    const kernel = orNothing(
      () =>
        new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(SEARCH_BINARY, 'base64')))
          .exports,
    );
    return kernel && new WordSearch(kernel, words, sample.subarray(0, SAMPLE_BYTES));
  }

  private constructor(
    private readonly kernel: Kernel,
    words: readonly Buffer[],
    sample: Buffer,
  ) {
    this.stride = words.reduce((most, { length }) => Math.min(most, length - 2), WIDEST_STRIDE);
    this.load(sample);
    kernel.study(sample.length);
    for (const word of words) {
      this.load(word);
      kernel.add(word.length, this.stride);
    }
  }

  /** Sets the text that the other methods look at. */
  load(text: Buffer): void {
    const address = this.kernel.reserve(text.length);
    new Uint8Array(this.kernel.memory.buffer).set(text, address);
  }

  /** The text without its colours and NULs. It takes the place of the loaded text, until the next. */
  uncoloured(text: Uint8Array): Buffer {
    const to = this.kernel.reserve(2 * text.length + WIDEST_STRIDE);
    const from = to + text.length + WIDEST_STRIDE;
    const memory = Buffer.from(this.kernel.memory.buffer);
    memory.set(text, from);
    return memory.subarray(to, to + this.kernel.uncolour(from, text.length, to));
  }

  /** A position in a word between `from` and `end`, or -1. No other such word ends before it. */
  find(from: number, end: number): number {
    return this.kernel.find(from, end, this.stride);
  }

  /** Where each line with a word starts and ends, in turns. The text must end with a line. */
  findLines(from: number, end: number): ArrayLike<number> {
    const address = this.kernel.findLines(from, end, this.stride);
    const [count] = new Int32Array(this.kernel.memory.buffer, address, 1);
    return new Int32Array(this.kernel.memory.buffer, address + 4, count);
  }

  /** Like `find` and faster, but sure to find only a word that lies inside a long name's start. */
  findInLongName(end: number): number {
    return this.kernel.findInLongName(end, this.stride);
  }

  countNewlines(from: number, end: number): number {
    return this.kernel.countNewlines(from, end);
  }
}

/** Finds the same words where WebAssembly cannot run, in a few times as long. */
export class PatternSearch implements Search {
  private readonly pattern: RegExp;
  private text = '';

  constructor(words: readonly Buffer[]) {
    const spelled = words.map((word) => word.toString('hex').replace(/../g, '\\x$&'));
    this.pattern = new RegExp(spelled.join('|'), 'g');
  }

  load(text: Buffer): void {
    this.text = text.toString('latin1');
  }

  findLines(from: number, end: number): number[] {
    const { pattern, text } = this;
    const bounds: number[] = [];
    pattern.lastIndex = from;
    for (let found; (found = pattern.exec(text)) && found.index < end;) {
      pattern.lastIndex = text.indexOf('\n', found.index);
      bounds.push(text.lastIndexOf('\n', found.index) + 1, pattern.lastIndex);
    }
    return bounds;
  }

  countNewlines(from: number, end: number): number {
    return this.text.slice(from, end).split('\n').length - 1;
  }
}
