import type { Language, Role } from '../vocabulary.js';
import { FACTS, SENSES } from './facts.js';
import { GRAMMAR } from './grammar.js';
import { IDIOMS } from './idioms.js';
import { OPINIONS } from './opinions.js';

export const english: Language = {
  vocabulary: { ...GRAMMAR, ...OPINIONS, ...FACTS, idiom: IDIOMS },
  senses: SENSES,
  adjectiveFollowsNoun: false,
  inflect,
  adjectivesOf,
  roleByForm,
};

/** Makes some forms that are not words, which is harmless. Irregular forms are listed. */
function inflect(word: string): string[] {
  if (word.endsWith('e')) return [word, `${word}s`, `${word}d`, `${word.slice(0, -1)}ing`];
  if (/[^aeiou]y$/.test(word)) {
    return [word, `${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`, `${word}ing`];
  }
  const plural = /(?:[sxzo]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
  const doubled = /[^aeiou][aeiou][bgmnptlr]$/.test(word) ? [`${word}${word.at(-1)}ed`] : [];
  return [word, plural, `${word}ed`, `${word}ing`, ...doubled];
}

function adjectivesOf(word: string): string[] {
  if (!word.endsWith('ly')) return [];
  const stem = word.slice(0, -2);
  return [stem, `${stem}le`, stem.replace(/i$/, 'y'), stem.replace(/al$/, '')];
}

function roleByForm(word: string): Role | undefined {
  if (
    /^(?:well|poorly|nicely|badly|ill|over)-|-(?:looking|feeling|worthy|grade|class|smooth|simple|clear|clean|solid|tested|hardened|notch|rate)$/.test(
      word,
    )
  ) {
    return 'taste';
  }
  if (/-(?:friendly|proof|ready)$/.test(word)) return 'quality';
  if (/^[a-z]{3,}ed$/.test(word)) return 'participle';
  return /^(?:non|un|re)-|-(?:only|identical|encoded|separated|sensitive|insensitive)$/.test(word)
    ? 'state'
    : undefined;
}
