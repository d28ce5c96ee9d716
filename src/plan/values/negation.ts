// Negation, in English and Portuguese.

/** `\p{L}` would make these patterns ten times slower to compile. */
export const LATIN = 'a-zà-ÿ';

/** A pattern for any of some whole words. Names such as `no-op` and `not_found` are one word. */
export function words(...alternatives: string[]): string {
  return String.raw`(?<![${LATIN}-]|[a-z]_)(?:${alternatives.join('|')})(?![${LATIN}-]|_[a-z])`;
}

const NOT = `not|never|cannot|[a-z]+n['’]t|dont|neither|nor|n[aã]o|nunca|jamais|nem`;
const WITHOUT = 'without|sem|nenhuma?';
/** These reach only the next words: "to avoid a clash, remove it" still removes it. */
const AVOID = `avoid[a-z]*|instead of|rather than|evit[a-z]+|em vez d[eoa]|ao invés d[eoa]`;

/** All but a bare "no", which is also Portuguese for "in the". */
export const NEGATION = [NOT, WITHOUT, AVOID].join('|');
const DENIAL = new RegExp(words(NOT, WITHOUT, 'no(?! arquivo)'), 'i');
const RULING_OUT = new RegExp(String.raw`${words(NOT, AVOID)}[*_]*(?: \w+)? $`, 'i');

/** Whether the last words of `before` forbid what comes next, as "do not run " does. */
export function rulesOut(before: string): boolean {
  return RULING_OUT.test(before);
}

/** Whether a clause is negative where `before` ends. */
export function isNegated(before: string): boolean {
  return DENIAL.test(before) || rulesOut(before);
}
