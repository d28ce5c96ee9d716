import type { ByteWindow } from './byte-window.js';

const TABLE_BITS = 17;
const COMMON = /[ .acdegilnorst]|(?<= )\d/g;

interface Cue {
  bytes: Buffer;
  /** Where its anchor starts: the four bytes that ordinary text is least likely to hold. */
  offset: number;
}

/**
 * Searches bytes for many words at once, at a cost that does not grow with their number. It
 * samples three bytes at every second position, which cannot step over an anchor of four.
 */
export class CueFinder {
  /** By the hash of an anchor's first three bytes, or its last three. */
  private readonly samples = new Uint8Array(1 << TABLE_BITS);
  private readonly anchors = new Uint8Array(1 << TABLE_BITS);
  private readonly byAnchor = new Map<number, Cue[]>();

  constructor(cues: Iterable<string>) {
    for (const cue of new Set(cues)) {
      const bytes = Buffer.from(cue);
      const offset = anchorOf(bytes);
      const anchor = bytes.readInt32LE(offset);
      this.samples[slotOf(anchor << 8)] = 1;
      this.samples[slotOf(anchor & ~0xff)] = 1;
      this.anchors[slotOf(anchor)] = 1;
      this.byAnchor.set(anchor, [...(this.byAnchor.get(anchor) ?? []), { bytes, offset }]);
    }
  }

  /** A position inside the first cue that lies wholly between `from` and `end`, or -1. */
  find({ bytes, view, words }: ByteWindow, from: number, end: number): number {
    const lastWord = end >> 2;
    for (let word = from >> 2; ; word++) {
      word = nextSuspect(this.samples, words, word, lastWord);
      if (word > lastWord) return -1;
      for (let at = Math.max(from, word * 4 - 1); at < word * 4 + 3; at++) {
        const anchor = view.getInt32(at, true);
        if (this.anchors[slotOf(anchor)] === 0) continue;
        for (const cue of this.byAnchor.get(anchor) ?? []) {
          const start = at - cue.offset;
          const fits = start >= from && start + cue.bytes.length <= end;
          if (fits && holds(bytes, start, cue.bytes)) return at;
        }
      }
    }
  }
}

function anchorOf(cue: Buffer): number {
  const commonness = Array.from(
    { length: cue.length - 3 },
    (_, offset) => cue.toString('latin1', offset, offset + 4).match(COMMON)?.length ?? 0,
  );
  return commonness.indexOf(Math.min(...commonness));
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
  for (let at = 0; at < cue.length; at++) if (bytes[start + at] !== cue[at]) return false;
  return true;
}

/** What marks a position in one of these files: `.ts:1`, `.ts(1`, `line 1`, or a coloured colon. */
export function locationCues(files: readonly string[]): string[] {
  const endings = [...new Set(files.map((file) => file.slice(-3)))];
  const digits = [...'123456789'];
  const plain = endings.flatMap((ending) =>
    digits.flatMap((digit) => [`${ending}:${digit}`, `${ending}(${digit}`]),
  );
  const coloured = digits.flatMap((digit) => [`0m:${digit}`, `9m:${digit}`, `[m:${digit}`]);
  const worded = digits.map((digit) => ` line ${digit}`);
  return [...plain, ...worded, ...coloured, 'm:\x1b['].filter((cue) => cue.length >= 4);
}
