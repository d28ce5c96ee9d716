export const NEWLINE = 0x0a;

/** Searches may read this far past the end. */
const SLACK = 16;

/** One piece of memory, seen as bytes and as the little-endian words that make loops fast. */
export class ByteWindow {
  readonly bytes: Buffer;
  readonly view: DataView;
  readonly words: Int32Array;

  constructor(capacity: number) {
    const memory = new ArrayBuffer(capacity + SLACK);
    this.bytes = Buffer.from(memory);
    this.view = new DataView(memory);
    this.words = new Int32Array(memory);
  }

  startOfLine(position: number): number {
    const { bytes } = this;
    let start = position;
    while (start > 0 && bytes[start - 1] !== NEWLINE) start--;
    return start;
  }

  countNewlines(from: number, end: number): number {
    const { bytes, words } = this;
    let count = 0;
    let [first, last] = [from, end];
    for (; first < last && first % 4 !== 0; first++) if (bytes[first] === NEWLINE) count++;
    for (; first < last && last % 4 !== 0; last--) if (bytes[last - 1] === NEWLINE) count++;
    for (let index = first >> 2, stop = last >> 2; index < stop; index++) {
      // Sets the top bit of each byte that is a newline, then adds up those bits.
      const word = (words[index] as number) ^ 0x0a0a0a0a;
      const marks = ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f);
      count = (count + (Math.imul(marks >>> 7, 0x01010101) >>> 24)) | 0;
    }
    return count;
  }
}
