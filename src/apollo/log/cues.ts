const TABLE_BITS = 15;
const THREE_BYTES = 0xffffff;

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
      for (const offset of [0, 1]) this.samples[slotOf(bytes.readUIntLE(offset, 3))] = 1;
      const opening = slotOf(bytes.readInt32LE());
      this.openings[opening] = 1;
      this.byOpening.set(opening, [...(this.byOpening.get(opening) ?? []), bytes]);
    }
  }

  /** Where the first cue between `from` and `end` starts, or -1. `view` must outrun `end` by 4. */
  find(view: DataView, from: number, end: number): number {
    for (let at = from; ; at += 2) {
      at = nextSuspect(this.samples, view, at, end);
      if (at >= end) return -1;
      if (at > from && this.startsCue(view, at - 1, end)) return at - 1;
      if (this.startsCue(view, at, end)) return at;
    }
  }

  private startsCue(view: DataView, start: number, end: number): boolean {
    const opening = slotOf(view.getInt32(start, true));
    if (this.openings[opening] === 0) return false;
    for (const cue of this.byOpening.get(opening) ?? []) {
      if (start + cue.length <= end && holds(view, start, cue)) return true;
    }
    return false;
  }
}

/** The hot loop, kept apart so that it compiles to a few instructions a step. */
function nextSuspect(samples: Uint8Array, view: DataView, from: number, end: number): number {
  let at = from;
  while (at < end && samples[slotOf(view.getInt32(at, true) & THREE_BYTES)] === 0) at += 2;
  return at;
}

function slotOf(sample: number): number {
  return Math.imul(sample, 0x9e3779b1 | 0) >>> (32 - TABLE_BITS);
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
