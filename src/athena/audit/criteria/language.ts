import { wordSet } from '../../../model/words.js';
import { english } from './english/language.js';
import { compile, type Lexicon } from './lexicon.js';
import { portuguese } from './portuguese/language.js';
import type { Token } from './tokens.js';
import { once } from '../../../model/once.js';

const englishLexicon = once(() => compile(english));
const portugueseLexicon = once(() => compile(portuguese));

/** Common words that belong to no neighbouring language. */
const ENGLISH_MARKERS = wordSet('the is are and with of that it be has when not from');
const PORTUGUESE_MARKERS = wordSet('o os é sao nao com um uma em ao da dos das na fica tem pelo');
/** Spanish, French, Italian, German and Dutch share words such as "elegante" with those two. */
const FOREIGN_MARKERS = wordSet(`el la los las es y con del una muy debe son le les est et une des
  du sont avec pour doit il di che sono della gli molto der die ist und sind nicht mit ein eine wird
  het een zijn van niet`);

/** Below this share of known words, a sentence is taken to be in another language. */
const LEAST_KNOWN_SHARE = 0.2;
const FEWEST_WORDS = 3;

/** The lexicon of the sentence's language, if that is English or Portuguese. */
export function lexiconFor(tokens: readonly Token[]): Lexicon | undefined {
  const words = tokens.filter(({ kind }) => kind === 'word').map(({ key }) => key);
  const count = (known: { has(word: string): boolean }): number =>
    words.filter((word) => known.has(word) || known.has(word.split('-')[0] ?? '')).length;

  const [englishMarkers, portugueseMarkers] = [count(ENGLISH_MARKERS), count(PORTUGUESE_MARKERS)];
  if (count(FOREIGN_MARKERS) > Math.max(englishMarkers, portugueseMarkers)) return undefined;

  if (englishMarkers > 0 && portugueseMarkers === 0) return englishLexicon();

  const englishScore = count(englishLexicon().phrasesByFirstWord) + englishMarkers;
  const portugueseScore = count(portugueseLexicon().phrasesByFirstWord) + portugueseMarkers;
  const isTooShortToTell =
    words.length < FEWEST_WORDS && words.every((word) => /^[ -~]+$/.test(word));
  const isKnown = Math.max(englishScore, portugueseScore) >= words.length * LEAST_KNOWN_SHARE;
  if (!isKnown && !isTooShortToTell) return undefined;
  return portugueseScore > englishScore ? portugueseLexicon() : englishLexicon();
}
