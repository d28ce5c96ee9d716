import { folded } from '../markdown/inline.js';

const MONTHS = 'jan fe[bv] mar a[pb]r ma[yi] jun jul a(?:ug|go) se[pt] o[cu]t nov de[cz]'
  .split(' ')
  .map((month) => new RegExp(`\\b${month}(?!be\\b)`));
const YEAR = String.raw`(?:19|2\d)\d\d`;
const YEAR_FIRST = new RegExp(
  String.raw`(?<!\d)(${YEAR})[-/.年 ]?(\d\d|\d(?!\d))[-/.月 ]?(\d\d?)(?!\d)`,
);
const YEAR_LAST = new RegExp(String.raw`(?<!\d)(\d\d?)[-/.] ?(\d\d?)[-/.] ?(${YEAR}|\d\d)(?!\d)`);
const UNIX_TIME = /^1\d{9}(?:\d{3})?$/;

/**
 * Whether a text holds a day of the calendar, however it is written. Which day 01/02/2026 means
 * matters to no rule, so either reading will do.
 */
export function isDate(source: string): boolean {
  const text = source.slice(0, 100).replace(/[‐‑–]/g, '-');
  const [, first, second, last] = (YEAR_LAST.exec(text) ?? []).map(Number);
  if (exists(last, first, second) || exists(last, second, first)) return true;

  const words = folded(
    text.replace(/\d\d?:\d\d(?::\d\d)?/, ' ').replace(/(?<=\d)(?=\p{L})/gu, ' '),
  );
  const named = MONTHS.findIndex((month) => month.test(words));
  const numbers = (words.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number >= 1900) ?? numbers[1];
  if (named >= 0 && exists(year, named + 1, numbers.find((number) => number < 100) ?? 1)) {
    return true;
  }

  const [, isoYear, month, day] = (YEAR_FIRST.exec(text) ?? []).map(Number);
  return exists(isoYear, month, day) || UNIX_TIME.test(text);
}

function exists(year = NaN, month = NaN, day = NaN): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}
