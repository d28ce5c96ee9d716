import { KEY_PREFIXES, PRIVATE_KEY_CUE } from './key-shapes.js';
import { MASK_CUE } from './values.js';
import { LONG_NAME, WordSearch } from '../word-search.js';

/** Fewer bytes go straight to the regular expression. */
const WORTH_SIFTING = 4096;
const ESCAPE = 0x1b;
const BACKSPACE = 0x08;
const ZERO_WIDTH_SPACE = Buffer.from('\u200b');
const CUES = [PRIVATE_KEY_CUE, MASK_CUE].map((cue) => Buffer.from(cue));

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
    if (!keys || !literals) return true;

    const bytes = raw.includes(ESCAPE) || raw.includes(0) ? keys.uncoloured(raw) : raw;
    if (isDisguised(bytes, raw)) return true;
    keys.load(bytes);
    literals.load(bytes);
    return keys.findInLongName(bytes.length) !== -1 || literals.find(0, bytes.length) !== -1;
  }

  private prepare(sample: Buffer): Searches {
    const prefixes = KEY_PREFIXES.map((prefix) => Buffer.from(prefix.slice(0, LONG_NAME)));
    return {
      keys: WordSearch.create(prefixes, sample),
      literals: WordSearch.create([...this.literals, ...CUES], sample),
    };
  }
}

/** By more than colours. Each test starts with a byte that is quick to rule out. */
function isDisguised(uncoloured: Buffer, raw: Buffer): boolean {
  return (
    raw.includes(BACKSPACE) ||
    (raw.includes(0x8b) && raw.includes(ZERO_WIDTH_SPACE)) ||
    (uncoloured !== raw && uncoloured.includes(']8;'))
  );
}
