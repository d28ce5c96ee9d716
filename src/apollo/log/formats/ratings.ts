import { anyOf, pattern, type Line, type Problem } from '../format.js';

/** An aside is a note, a log entry or a test that did not fail. */
export type Rating = Problem['level'] | 'aside';

const WORDS: Record<Rating, RegExp> = {
  error: anyOf(
    /(?:[eE]rror|ERROR|[fF]atal|FATAL|[fF]ail(?:ed|ure)?|FAIL(?:ED|URE)?)\b/,
    /(?:Issue|CRITICAL|crit|emerg)\b|[✖✗✘×❌]/,
  ),
  warning: /(?:[wW]arn(?:ing)?|WARN(?:ING)?|[CRW]\d{4})\b|⚠/,
  aside: anyOf(
    /(?:[nN]ote|NOTE|[iI]nfo|INFO|[dD]ebug|DEBUG|[hH]int|[hH]elp)\b/,
    /(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)\b|[✓✔√]/,
  ),
};
const RATINGS = Object.keys(WORDS) as Rating[];

/** What may stand before the word that rates a line. */
const TAG = anyOf(
  /\d[\d.:,/TZ-]{0,30}/, // a counter or a time
  /[A-Z]{1,5}\d*/, // a code
  /[\w./-]{1,80}(?:[:\]]| -)/, // a label or a path
  /[A-Z]\w+(?= [EW])/, // a name, as in "CMake Warning"
);
const RATED = pattern(
  /^[^\w✓✔√✖✗✘×❌⚠]{0,12}/,
  `(?:${TAG.source}\\W{1,8}){0,2}?`,
  anyOf(...Object.values(WORDS).map((words) => pattern('(', words, ')'))),
);

/** How a line of any tool rates what it says, if it starts by doing so. */
export function ratingOf(text: string): Rating | undefined {
  const found = RATED.exec(text);
  return found ? RATINGS[found.slice(1).findIndex(Boolean)] : undefined;
}

/** Whether a line is rated, and says more than its rating. */
export function isHeadline(line: Line | undefined): boolean {
  return line !== undefined && /\w\W+\w/.test(line.text) && ratingOf(line.text) !== undefined;
}
