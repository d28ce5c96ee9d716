import { groupBy } from '../../../model/group-by.js';
import { once } from '../../../model/once.js';
import { languageOf } from '../../../project/source/language.js';
import { isLiteral, isUbiquitous, shareIn } from '../../../project/source/words.js';
import { isSkipped, readOutline, type Test } from '../../../project/tests/read-tests.js';
import { isReadableCode } from '../../../project/tests/routines.js';
import { bodyOf, bodyWords, isTrivial, substanceOf } from '../../../project/tests/substance.js';
import { mayHoldTests } from '../../../project/tests/test-files.js';
import { cellsOf } from '../../../project/trials/rows.js';
import { servesTests } from '../../../project/trials/sides.js';
import type { Examination } from '../change-rule.js';

/** Bounds the files that are parsed for one test. */
const MOST_CANDIDATES = 5;
/** As a last argument, it stands for a value that does not matter. */
const ANY_LETTER = /(?<=, )(["'])[a-z]\1(?=\);?$)/gm;

/** Tells whether a test beside this one, one in a file that the change leaves alone, or a new row of data uses all that this one did. */
export function duplicateFinder(change: Examination): (test: Test) => boolean {
  const { files, head, parse } = change;
  const { current } = change.tests;
  const newData = once(() =>
    files
      .filter(({ path }) => !isReadableCode(path) && servesTests(path, change))
      .flatMap((file) => file.hunks.map(({ added }) => added.map(({ text }) => text).join('\n'))),
  );
  const changed = new Set(files.map(({ path }) => path));
  const others = once(() =>
    [...head.read([...head.files].filter((path) => mayHoldTests(path) && !changed.has(path)))].map(
      ([path, text]) => ({ path, text, tests: once(() => readOutline(parse, path, text).tests) }),
    ),
  );
  const groupOf = ({ path, suites }: Test): string =>
    [path, ...suites.map(({ name }) => name)].join('\0');
  const groups = once(() => groupBy([...current.keys()], groupOf));
  return (test) => {
    if (isTrivial(test)) return false;
    const substance = substanceOf(test);
    const written = substance.map((word) => word.replace(/^"/, ''));
    const isDuplicate = (other: Test): boolean =>
      !other.isParent && !isSkipped(other) && shareIn(substance, new Set(bodyWords(other))) === 1;
    // Neighbours share much of their setup, so there each must use all that the other does.
    const isTwin = (other: Test): boolean =>
      isDuplicate(other) && shareIn(substanceOf(other), new Set(bodyWords(test))) === 1;
    const neighbours = groups().get(groupOf(test)) ?? [];
    if (neighbours.some((other) => isTwin(other) || repeatsSteps(other, test))) return true;
    const values = substance.filter(isLiteral).map((word) => word.replace(/^"/, ''));
    const isRow = (text: string): boolean =>
      shareIn(cellsOf(values.join(' ')), new Set(cellsOf(text))) === 1;
    if (values.filter((value) => !isUbiquitous(value)).length > 1 && newData().some(isRow)) {
      return true;
    }
    return others()
      .filter(({ path }) => languageOf(path) === languageOf(test.path))
      .filter(({ text }) => written.every((word) => text.includes(word)))
      .slice(0, MOST_CANDIDATES)
      .some(({ tests }) => tests().some(isDuplicate));
  };
}

/** Whether `other` takes all the steps of a test, one after the other. */
function repeatsSteps(other: Test, test: Test): boolean {
  const stepsOf = (each: Test): string =>
    bodyOf(each)
      .replace(ANY_LETTER, '""')
      .split('\n')
      .filter((line) => /\w/.test(line))
      .map((line) => `\n${line.trim()}\n`)
      .join('');
  return !other.isParent && !isSkipped(other) && stepsOf(other).includes(stepsOf(test));
}
