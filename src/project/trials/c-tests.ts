// A test program in C is compiled whole and counts as one test, so what it gains must make way in a trial.

import { type ChangedFile, linesOf } from '../../model/change.js';
import { isProcedure, type Routine, routinesIn } from '../tests/routines.js';
import { CHECK_LINE } from '../tests/substance.js';

const C_STATEMENT = /^\s+(?:if \(0\) |\w+ [+|]= )?\w+\(.*\);\s*$/;
/** A function that is called other than to check, to report or to start a test. */
const C_SUBJECT = /\b(?!\w*(?:assert|check|expect|test|run|print|cmp))\w+(?=\()/gi;
/** What only an emptied test used must not fail a strict build. */
const ALLOW_UNUSED = ['function', 'variable']
  .map((kind) => `#pragma GCC diagnostic ignored "-Wunused-${kind}"\n`)
  .join('');

/**
 * A C file without the new functions and the one-line checks that use a new name, so that an edit
 * beside them stands. Nothing if another line uses one, or if they may replace what was removed.
 */
export function withoutNewChecks(
  file: ChangedFile,
  text: string,
  { known, isNew }: { known: ReadonlySet<string>; isNew: (word: string) => boolean },
): string | undefined {
  const usesAny = (code: string, isWanted: (word: string) => boolean): boolean =>
    !!code.match(/\w+/g)?.some(isWanted);
  const unfit = routinesIn(text).filter(
    ({ name, body }) => !known.has(name) && usesAny(body, isNew),
  );
  const isGone = (word: string): boolean => isNew(word) || unfit.some(({ name }) => name === word);
  const lines = unfit
    .reduce(
      (rest, { header, body }) => rest.replace(header + body.replace(/\}\s*$/, ''), '\0'),
      text,
    )
    .replace(/\0\s*\}/g, '')
    .split('\n');
  const dropped = lines.filter((line) => usesAny(line, isGone));
  const removed = linesOf(file, 'removed').flatMap((line) => line.text.match(C_SUBJECT) ?? []);
  const isHeir = (code: string): boolean => usesAny(code, (word) => removed.includes(word));
  const isSeparable =
    dropped.every((line) => C_STATEMENT.test(line)) &&
    ![...dropped, ...unfit.map(({ body }) => body)].some(isHeir);
  return isSeparable ? lines.filter((line) => !dropped.includes(line)).join('\n') : undefined;
}

/** Empties the new tests whose checks are all disarmed: their other steps may crash the old code, or not compile. */
export function withIdleTestsEmpty(text: string, before: string): string {
  const isIdle = ({ name, header, body }: Routine): boolean =>
    !before.includes(name) &&
    isProcedure(header) &&
    body.includes('if (0) ') &&
    !body.split('\n').some((line) => CHECK_LINE.test(line));
  const emptied = routinesIn(text)
    .filter(isIdle)
    .reduce((rest, { header, body }) => rest.replace(header + body, () => header), text);
  return emptied === text ? text : ALLOW_UNUSED + emptied;
}
