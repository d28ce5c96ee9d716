import { posix } from 'node:path';
import type { Diagnostic } from '../../model/sensor.js';
import { shorten } from '../../model/words.js';
import type { Clue } from './clues.js';
import { anyOf } from './format.js';
import { TALLY, WRAPPER } from './signs.js';

const LINES_ABOVE = 2;
const CAUSE_LENGTH = 300;
/** Of the lines that weigh this much of the heaviest, the first is the cause and the rest follow from it. */
const NEARLY = 0.7;
const SAYS_NOTHING = anyOf(
  /^\W*(?:Traceback \(|What went wrong|Execution failed for task|diff --git)/,
  /^[^a-z]*$|^> Task \S+ FAILED$/, // a heading
  /^\W*(?:\w+\W+)?(?:FAIL\w*|ERRORS?|[fF]ailed)\W*$/,
);

/** The line that best explains a failure which no format recognised. */
export function causeIn(clues: readonly Clue[]): string | undefined {
  const candidates = clues.filter(
    ({ weight, blame, sign, line: { text } }) =>
      weight > 0 &&
      blame === 1 &&
      sign !== 'wrapper' &&
      !TALLY.test(text) &&
      !SAYS_NOTHING.test(text),
  );
  const heaviest = candidates.reduce((most, { weight }) => Math.max(most, weight), 0);
  const cause = candidates.find(({ weight }) => weight >= NEARLY * heaviest);
  if (!cause) return undefined;

  const { text, index, count } = cause.line;
  const next = clues[clues.indexOf(cause) + 1]?.line;
  const goesOn = text.endsWith(':') && next?.index === index + count;
  return shorten(oneLine(goesOn ? `${text} ${next.text}` : text), CAUSE_LENGTH);
}

/** A located error leads, unless it is a wrapper's, is not in the digest, or follows the cause. */
export function outranks(
  cause: string,
  { path, message }: Diagnostic,
  rows: readonly string[],
): boolean {
  const [headline = ''] = message.split('\n', 1);
  if (WRAPPER.test(headline)) return true;
  const at = rows.findIndex((row) => row.includes(headline));
  if (at < 0) return !rows.some((row) => row.includes(posix.basename(path)));
  const above = rows.slice(Math.max(at - LINES_ABOVE, 0), at);
  return above.some((row) => oneLine(row).includes(cause));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
