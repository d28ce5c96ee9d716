import type { ByteWindow } from './byte-window.js';

const TABLE_BITS = 16;

/**
 * Searches bytes for many words at once, at a cost that does not grow with their number. It
 * samples three bytes at every second position, which cannot step over a word of four.
 */
export class CueFinder {
  /** By the hash of the three bytes at the start of a cue, or one further in. */
  private readonly samples = new Uint8Array(1 << TABLE_BITS);
  /** By the hash of a cue's first four bytes. */
  private readonly openings = new Uint8Array(1 << TABLE_BITS);
  private readonly byOpening = new Map<number, Buffer[]>();

  constructor(cues: Iterable<string>) {
    for (const cue of new Set(cues)) {
      const bytes = Buffer.from(cue);
      const opening = bytes.readInt32LE();
      this.samples[slotOf(opening << 8)] = 1;
      this.samples[slotOf(opening & ~0xff)] = 1;
      this.openings[slotOf(opening)] = 1;
      this.byOpening.set(opening, [...(this.byOpening.get(opening) ?? []), bytes]);
    }
  }

  /** Where the first cue between `from` and `end` starts, or -1. */
  find({ bytes, view, words }: ByteWindow, from: number, end: number): number {
    const lastWord = end >> 2;
    for (let word = from >> 2; ; word++) {
      word = nextSuspect(this.samples, words, word, lastWord);
      if (word > lastWord) return -1;
      for (let start = Math.max(from, word * 4 - 1); start < word * 4 + 3; start++) {
        const opening = view.getInt32(start, true);
        if (this.openings[slotOf(opening)] === 0) continue;
        for (const cue of this.byOpening.get(opening) ?? []) {
          if (start + cue.length <= end && holds(bytes, start, cue)) return start;
        }
      }
    }
  }
}

/** The hot loop, kept apart so that it compiles to a few instructions a step. */
function nextSuspect(samples: Uint8Array, words: Int32Array, first: number, last: number): number {
  let index = first;
  for (let word = words[index] as number; index <= last; index++) {
    const next = words[index + 1] as number;
    const even = samples[slotOf(word << 8)] as number;
    const odd = samples[slotOf(((word >>> 16) << 8) | (next << 24))] as number;
    if ((even | odd) !== 0) break;
    word = next;
  }
  return index;
}

function slotOf(sample: number): number {
  return Math.imul(sample, 0x9e3779b1 | 0) >>> (32 - TABLE_BITS);
}

function holds(bytes: Buffer, start: number, cue: Buffer): boolean {
  for (let at = 4; at < cue.length; at++) if (bytes[start + at] !== cue[at]) return false;
  return true;
}

/** What marks a position in one of these files: `.ts:`, `.ts(`, or a colon between colours. */
export function locationCues(files: readonly string[]): string[] {
  const endings = new Set(files.map((file) => file.slice(-3)));
  const digits = [...'123456789'];
  const plain = [...endings].flatMap((ending) =>
    digits.flatMap((digit) => [`${ending}:${digit}`, `${ending}(${digit}`]),
  );
  const coloured = digits.flatMap((digit) => [`[0m:${digit}`, `39m:${digit}`, `[m:${digit}`]);
  return [...plain, ...coloured, 'm:\x1b['].filter((cue) => cue.length >= 4);
}
