import { groupBy } from '../../../model/group-by.js';
import { once } from '../../../model/once.js';
import { languageOf } from '../../../project/source/language.js';
import { shareIn } from '../../../project/source/words.js';
import { isSkipped, readOutline, type Test } from '../../../project/tests/read-tests.js';
import { bodyWords, isTrivial, substanceOf } from '../../../project/tests/substance.js';
import { mayHoldTests } from '../../../project/tests/test-files.js';
import type { Examination } from '../change-rule.js';

/** Bounds the files that are parsed for one test. */
const MOST_CANDIDATES = 5;

/** Tells whether a test beside this one, or in a file that the change leaves alone, uses all that this one did. */
export function duplicateFinder({
  files,
  head,
  parse,
  tests: { current },
}: Examination): (test: Test) => boolean {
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
    if (groups().get(groupOf(test))?.some(isTwin)) return true;
    return others()
      .filter(({ path }) => languageOf(path) === languageOf(test.path))
      .filter(({ text }) => written.every((word) => text.includes(word)))
      .slice(0, MOST_CANDIDATES)
      .some(({ tests }) => tests().some(isDuplicate));
  };
}
