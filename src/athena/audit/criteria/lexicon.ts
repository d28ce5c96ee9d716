import { keyOf, type Token } from './tokens.js';
import type { Language, Role } from './vocabulary.js';
import { groupBy } from '../../../model/group-by.js';

/** A word or a phrase of a sentence, with the roles that it may play. */
export interface Term extends Token {
  roles: readonly Role[];
}

export interface Lexicon {
  language: Language;
  phrasesByFirstWord: Map<string, Phrase[]>;
  companionsByWord: Map<string, Set<string>>;
}

interface Phrase {
  role: Role;
  /** The forms allowed at each place after the first. */
  rest: string[][];
}

interface Match {
  length: number;
  roles: Role[];
}

const ACCENTED_WORD = /(?<![a-z])[a-z]*[à-ü][a-zà-ü]*/g;
const GAP = '*';
const LONGEST_GAP = 3;

/** These keep their role in capitals, as in "WHEN … THEN it SHALL". */
const NEVER_NAMES: readonly Role[] = [
  'setup',
  'outcome',
  'auxiliary',
  'particle',
  'conjunction',
  'aspect',
  'impression',
  'unit',
  'state',
];

export function compile(language: Language): Lexicon {
  const phrases = (Object.entries(language.vocabulary) as [Role, string][]).flatMap(
    ([role, list]) =>
      entriesOf(list, language).flatMap(([forms = [], ...rest]) =>
        forms.map((first) => ({ role, first, rest })),
      ),
  );
  const phrasesByFirstWord = groupBy(phrases, ({ first }) => first);
  const companionsByWord = new Map<string, Set<string>>();
  for (const [words, list] of Object.entries(language.senses)) {
    const companions = new Set(entriesOf(list, language).flat(2));
    for (const word of entriesOf(words, language).flat(2)) companionsByWord.set(word, companions);
  }
  return { language, phrasesByFirstWord, companionsByWord };
}

/** For each entry of a list, the forms allowed at each of its places. */
function entriesOf(list: string, language: Language): string[][][] {
  return list
    .replace(ACCENTED_WORD, keyOf)
    .split(/,\s*/)
    .map((entry) => entry.split(' ').map((place) => formsOf(place, language)));
}

function formsOf(place: string, language: Language): string[] {
  if (place.includes('|')) return place.split('|').flatMap((word) => formsOf(word, language));
  return place.endsWith('+') ? language.inflect(place.slice(0, -1)) : [place];
}

export function is(term: Term | undefined, ...roles: Role[]): boolean {
  return term?.roles.some((role) => roles.includes(role)) ?? false;
}

/** Groups tokens into the longest phrases that the lexicon knows. */
export function termsOf(tokens: readonly Token[], lexicon: Lexicon): Term[] {
  const keys = tokens.map(({ key }) => key);
  const terms: Term[] = [];
  let next = 0;
  for (const [index, token] of tokens.entries()) {
    if (index < next) continue;
    const { length, roles } = longestMatch(keys, index, lexicon);
    next = index + length;
    if (length === 1) {
      terms.push(singleTerm(token, roles, lexicon));
    } else {
      const key = keys.slice(index, next).join(' ');
      const end = tokens[next - 1]?.end ?? token.end;
      terms.push({ kind: 'word', key, start: token.start, end, roles });
    }
  }
  return terms;
}

function singleTerm(token: Token, roles: readonly Role[], lexicon: Lexicon): Term {
  if (token.kind === 'name') {
    const kept = roles.filter((role) => NEVER_NAMES.includes(role));
    return { ...token, kind: kept.length > 0 ? 'word' : 'name', roles: kept };
  }
  const isUnlisted = token.kind === 'word' && roles.length === 0;
  return { ...token, roles: isUnlisted ? derivedRoles(token.key, lexicon) : roles };
}

/** In a clause about a working tree, "clean" is a state like any other. */
export function withTechnicalSenses(terms: readonly Term[], lexicon: Lexicon): Term[] {
  return terms.map((term, index) => {
    const companions = lexicon.companionsByWord.get(term.key);
    const isTechnical =
      companions !== undefined &&
      !is(terms[index - 1], 'aspect') &&
      !is(terms[index + 1], 'aspect') &&
      terms.some(({ key, kind }) => companions.has(kind === 'command' ? '$command' : key));
    return isTechnical ? { ...term, roles: ['state'] } : term;
  });
}

function longestMatch(keys: readonly string[], index: number, lexicon: Lexicon): Match {
  let best: Match = { length: 1, roles: [] };
  for (const { role, rest } of lexicon.phrasesByFirstWord.get(keys[index] ?? '') ?? []) {
    const length = endOfMatch(keys, index + 1, rest) - index;
    if (length > best.length) best = { length, roles: [role] };
    else if (length === best.length) best.roles.push(role);
  }
  return best;
}

/** The index after `places`, when they match from `index` on; else -1. */
function endOfMatch(keys: readonly string[], index: number, places: string[][], at = 0): number {
  const forms = places[at];
  if (forms === undefined) return index;
  if (forms[0] !== GAP) {
    return forms.includes(keys[index] ?? '') ? endOfMatch(keys, index + 1, places, at + 1) : -1;
  }
  for (let skipped = 0; skipped <= LONGEST_GAP; skipped++) {
    const end = endOfMatch(keys, index + skipped, places, at + 1);
    if (end >= 0) return end;
  }
  return -1;
}

/** Reads an unlisted word as a hyphenated phrase, as an adverb, or by its form. */
function derivedRoles(key: string, lexicon: Lexicon): Role[] {
  if (key.includes('-')) {
    const parts = key.split('-');
    const { length, roles } = longestMatch(parts, 0, lexicon);
    if (length === parts.length) return roles;
  }
  const roles = lexicon.language
    .adjectivesOf(key)
    .flatMap((adjective) => longestMatch([adjective], 0, lexicon).roles)
    .filter((role) => role === 'taste' || role === 'quality');
  if (roles.length > 0) return [...roles, 'adverb'];
  const role = lexicon.language.roleByForm(key);
  return role ? [role] : [];
}
