import { once } from '../../../model/once.js';
import { languageOf } from '../../../project/source/language.js';
import { shareIn } from '../../../project/source/words.js';
import { isSkipped, readOutline, type Test } from '../../../project/tests/read-tests.js';
import { bodyWords, isTrivial, substanceOf } from '../../../project/tests/substance.js';
import { mayHoldTests } from '../../../project/tests/test-files.js';
import type { Examination } from '../change-rule.js';

/** Bounds the files that are parsed for one test. */
const MOST_CANDIDATES = 5;

/** Tells whether a test in a file that the change leaves alone uses all that this one did. */
export function duplicateFinder({ files, head, parse }: Examination): (test: Test) => boolean {
  const changed = new Set(files.map(({ path }) => path));
  const others = once(() =>
    [...head.read([...head.files].filter((path) => mayHoldTests(path) && !changed.has(path)))].map(
      ([path, text]) => ({ path, text, tests: once(() => readOutline(parse, path, text).tests) }),
    ),
  );
  return (test) => {
    if (isTrivial(test)) return false;
    const substance = substanceOf(test);
    const written = substance.map((word) => word.replace(/^"/, ''));
    const isDuplicate = (other: Test): boolean =>
      !other.isParent && !isSkipped(other) && shareIn(substance, new Set(bodyWords(other))) === 1;
    return others()
      .filter(({ path }) => languageOf(path) === languageOf(test.path))
      .filter(({ text }) => written.every((word) => text.includes(word)))
      .slice(0, MOST_CANDIDATES)
      .some(({ tests }) => tests().some(isDuplicate));
  };
}
