import type { Language, Role } from '../vocabulary.js';
import { FACTS, SENSES } from './facts.js';
import { GRAMMAR } from './grammar.js';
import { IDIOMS } from './idioms.js';
import { OPINIONS } from './opinions.js';

export const portuguese: Language = {
  vocabulary: { ...GRAMMAR, ...OPINIONS, ...FACTS, idiom: IDIOMS },
  senses: SENSES,
  adjectiveFollowsNoun: true,
  inflect,
  adjectivesOf,
  roleByForm,
};

/** What replaces a word's ending: the third person and participles of verbs, gender and number. */
const ENDINGS = Object.entries({
  ar: 'ar a am ou ado ada ados adas ando',
  er: 'er e em eu ido ida idos idas endo',
  ir: 'ir e em iu ido ida idos idas indo',
  ao: 'ao oes',
  or: 'or ora ores oras',
  vel: 'vel veis',
  il: 'il eis is',
  al: 'al ais',
  o: 'o a os as',
  m: 'm ns',
  z: 'z zes',
}).map(([ending, forms]) => ({ ending, forms: forms.split(' ') }));

function inflect(word: string): string[] {
  const rule = ENDINGS.find(({ ending }) => word.endsWith(ending));
  if (rule === undefined) return [word, `${word}s`];
  const stem = word.slice(0, -rule.ending.length);
  return rule.forms.map((form) => stem + form);
}

function adjectivesOf(word: string): string[] {
  return word.endsWith('mente') ? [word.slice(0, -'mente'.length)] : [];
}

function roleByForm(word: string): Role | undefined {
  if (/[ai]d[oa]s?$/.test(word)) return 'participle';
  return /^bem-(?!suced|vind|formad)|issim[oa]s?$/.test(word) ? 'taste' : undefined;
}
