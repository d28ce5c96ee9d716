const TABLE_BITS = 16;
const LONGEST_STRIDE = 32;

/** Every key shape begins a run of at least this many letters, digits, `_` and `-`. */
const SHORTEST_KEY = 20;

const IS_KEY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[\w-]/.test(String.fromCharCode(byte))),
);

/**
 * Tells quickly that bytes hold no secret, by looking at a small part of them. A regular expression
 * for the same secrets takes several times as long, and nearly all output holds none.
 */
export class SecretSieve {
  private readonly literals: Grams;
  private readonly keyPrefixes: Grams;
  /** The widest step between samples that cannot pass over a literal. */
  private readonly stride: number;

  /** Literals and prefixes have at least four bytes. */
  constructor(literals: Buffer[], keyPrefixes: Buffer[]) {
    this.stride = Math.min(LONGEST_STRIDE, ...literals.map(({ length }) => length - 3));
    this.literals = new Grams(literals, this.stride);
    this.keyPrefixes = new Grams(keyPrefixes, 1);
  }

  mayHoldSecret(bytes: Buffer): boolean {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return this.literals.occur(bytes, view, 0, bytes.length) || this.mayHoldKey(bytes, view);
  }

  /** Reads backwards from where a long run would have to end, and so skips most bytes. */
  private mayHoldKey(bytes: Buffer, view: DataView): boolean {
    const { length } = bytes;
    for (let start = 0; start + SHORTEST_KEY <= length;) {
      let at = start + SHORTEST_KEY - 1;
      while (at >= start && IS_KEY_BYTE[view.getUint8(at)] === 1) at--;
      if (at < start) {
        at = start + SHORTEST_KEY;
        while (at < length && IS_KEY_BYTE[view.getUint8(at)] === 1) at++;
        if (this.keyPrefixes.occur(bytes, view, start, at - SHORTEST_KEY + 4)) return true;
      }
      start = at + 1;
    }
    return false;
  }
}

/** Finds words by four of their bytes, which are sampled at every `stride`-th position. */
class Grams {
  private readonly slots = new Uint8Array(1 << TABLE_BITS);
  private readonly candidates = new Map<number, { word: Buffer; offset: number }[]>();

  constructor(
    words: Buffer[],
    private readonly stride: number,
  ) {
    for (const word of words) {
      for (let offset = 0; offset < stride; offset++) {
        const gram = word.readInt32LE(offset);
        this.slots[slotOf(gram)] = 1;
        this.candidates.set(gram, [...(this.candidates.get(gram) ?? []), { word, offset }]);
      }
    }
  }

  occur(bytes: Buffer, view: DataView, from: number, end: number): boolean {
    const { slots, stride } = this;
    for (let at = from; at + 4 <= end; at += stride) {
      const gram = view.getInt32(at, true);
      if (slots[slotOf(gram)] === 1 && this.confirms(bytes, at, gram)) return true;
    }
    return false;
  }

  private confirms(bytes: Buffer, at: number, gram: number): boolean {
    const candidates = this.candidates.get(gram) ?? [];
    return candidates.some(({ word, offset }) =>
      word.every((byte, index) => bytes[at - offset + index] === byte),
    );
  }
}

function slotOf(gram: number): number {
  return Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS);
}
