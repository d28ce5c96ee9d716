const TABLE_BITS = 16;
const THREE_BYTES = 0xffffff;

interface Candidate {
  bytes: Buffer;
  /** Where in the cue the sampled bytes lie. */
  offset: number;
}

/**
 * Searches bytes for many words at once, at a cost that does not grow with their number. It
 * samples three bytes at every second position, which cannot step over a word of four.
 */
export class CueFinder {
  private readonly slots = new Uint16Array(1 << TABLE_BITS);
  private readonly candidates: Candidate[][] = [[]];

  constructor(cues: Iterable<string>) {
    for (const cue of new Set(cues)) {
      const bytes = Buffer.from(cue);
      if (bytes.length < 4) throw new Error(`The cue "${cue}" is shorter than four bytes.`);
      for (const offset of [0, 1]) {
        const slot = slotOf(bytes.readUIntLE(offset, 3));
        this.slots[slot] ||= this.candidates.push([]) - 1;
        this.candidates[this.slots[slot] ?? 0]?.push({ bytes, offset });
      }
    }
  }

  /** Where the first cue between `from` and `end` starts, or -1. `view` must outrun `end`. */
  find(view: DataView, from: number, end: number): number {
    const slots = this.slots;
    for (let at = from; at < end - 2; at += 2) {
      const group = slots[slotOf(view.getInt32(at, true) & THREE_BYTES)] ?? 0;
      if (group === 0) continue;
      for (const { bytes, offset } of this.candidates[group] ?? []) {
        const start = at - offset;
        if (start >= from && start + bytes.length <= end && holds(view, start, bytes)) return start;
      }
    }
    return -1;
  }
}

function slotOf(sample: number): number {
  return Math.imul(sample, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

function holds(view: DataView, start: number, bytes: Buffer): boolean {
  for (let at = bytes.length - 1; at >= 0; at--) {
    if (view.getUint8(start + at) !== bytes[at]) return false;
  }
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
