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
    for (; (last - first) % 16 !== 0; last--) if (bytes[last - 1] === NEWLINE) count++;
    return count + newlinesIn(words, first >> 2, last >> 2);
  }
}

/** Takes four words at a step. */
function newlinesIn(words: Int32Array, first: number, end: number): number {
  let count = 0;
  for (let at = first; at < end; at += 4) {
    const marks =
      marksOf(words[at] as number) +
      marksOf(words[at + 1] as number) +
      marksOf(words[at + 2] as number) +
      marksOf(words[at + 3] as number);
    // The product's top byte is the sum of all four.
    count = (count + (Math.imul(marks, 0x01010101) >>> 24)) | 0;
  }
  return count;
}

/** A 1 in each byte that is a newline. */
function marksOf(word: number): number {
  const zeroed = word ^ 0x0a0a0a0a;
  return (~(((zeroed & 0x7f7f7f7f) + 0x7f7f7f7f) | zeroed) & 0x80808080) >>> 7;
}
