import { KEY_PREFIXES, PRIVATE_KEY_CUE } from './key-shapes.js';
import { MASK_CUE } from './values.js';
import { LONG_NAME, WordSearch } from '../word-search.js';

/** Fewer bytes go straight to the regular expression. */
const WORTH_SIFTING = 4096;
const ESCAPE = 0x1b;

type Searches = Record<'keys' | 'literals', WordSearch | undefined>;

/**
 * Tells quickly that bytes hold no secret, and mask none. A regular expression for the same secrets takes many
 * times as long, and nearly all output holds none.
 */
export class SecretSieve {
  private searches: Searches | undefined;

  constructor(private readonly literals: readonly Buffer[]) {}

  mayHoldSecret(raw: Buffer): boolean {
    if (raw.length < WORTH_SIFTING) return true;
    const { keys, literals } = (this.searches ??= this.prepare(raw));
    if (!keys) return true;

    const bytes = raw.includes(ESCAPE) || raw.includes(0) ? keys.uncoloured(raw) : raw;
    if (bytes.includes(PRIVATE_KEY_CUE) || bytes.includes(MASK_CUE)) return true;
    keys.load(bytes);
    if (keys.findInLongName(bytes.length) !== -1) return true;
    if (this.literals.length === 0) return false;
    literals?.load(bytes);
    return literals?.find(0, bytes.length) !== -1;
  }

  private prepare(sample: Buffer): Searches {
    const prefixes = KEY_PREFIXES.map((prefix) => Buffer.from(prefix.slice(0, LONG_NAME)));
    return {
      keys: WordSearch.create(prefixes, sample),
      literals: this.literals.length > 0 ? WordSearch.create(this.literals, sample) : undefined,
    };
  }
}
