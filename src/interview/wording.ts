import { withoutControls } from '../report/markdown.js';

const LONGEST_SLUG = 28;

/** What a person typed, on one line and free of anything that could drive a terminal. */
export function tidy(text: string): string {
  return withoutControls(text)
    .replace(/[\t\n\u2028\u2029]+/g, ' ')
    .trim();
}

export function wordsOf(text: string): string[] {
  const spaced = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/** The first words of a text, as a name that is safe in any path. */
export function slugOf(text: string): string {
  const slug = wordsOf(text).join('-');
  if (slug.length <= LONGEST_SLUG) return slug || 'change';
  return slug
    .slice(0, LONGEST_SLUG + 1)
    .replace(/(-(an?|and|the|to|of|for|in|by|with))*-[^-]*$/, '');
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** The items of a typed list: between commas, else between spaces. */
export function itemsOf(text: string): string[] {
  return text
    .split(text.includes(',') ? ',' : / +/)
    .map((item) => item.trim().replace(/^`(.+)`$/, '$1'))
    .filter((item) => item !== '' && item !== 'and');
}

/** JSON laid out as formatters leave it, since a project's own checks may look at the file. */
export function jsonText(value: unknown): string {
  const text = JSON.stringify(value, null, 2).replace(
    /^(.*\[)\n((?: +".*\n)+) *(\],?)$/gm,
    (whole, opening: string, items: string, closing: string) => {
      const line = opening + items.trim().split(/\n +/).join(' ') + closing;
      return line.length <= 80 ? line : whole;
    },
  );
  return `${text}\n`;
}
