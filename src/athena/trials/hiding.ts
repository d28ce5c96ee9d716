// What keeps a test from failing, though the change does not edit it.
import { posix } from 'node:path';
import { type ChangedFile, type Hunk, linesOf, namesOf } from '../../model/change.js';
import type { TestResult } from '../../model/test.js';
import { textIn } from '../../model/tree.js';
import { isSample } from '../../project/path-kinds.js';
import { isTaskFile } from '../../project/scripts/launch.js';
import { languageOf } from '../../project/source/language.js';
import { definitionsIn, importedWords } from '../../project/source/names.js';
import { shareIn } from '../../project/source/words.js';
import { isUnderTest } from '../../project/tests/declared-tests.js';
import type { Test } from '../../project/tests/read-tests.js';
import { functionAt } from '../../project/tests/routines.js';
import { bodyOf, bodyWords } from '../../project/tests/substance.js';
import { isNamedTest, stemOf } from '../../project/tests/test-files.js';
import type { SensorTrials } from '../../project/trials/evidence.js';
import { isDoubtfulData, isTestData } from '../../project/trials/inputs.js';
import { isTestPath } from '../../project/trials/sides.js';
import type { Examination } from '../changes/change-rule.js';
import type { Case } from './case.js';
import { EVASION, isEdited, MISMATCH } from './edits.js';
import { outsideTests } from './setup.js';

const WRAPPER =
  /\b(\w+)\((?:[^()\n]{0,80}, )?(?:async )?(?:\(\) =>|function\b|lambda:|\|\|)|\bwith (\w+)\(/g;
const CATCHES = /\b(?:catch\w*|except|suppress)\b/;
const FAILS = /\b(?:throw|raise|panic|fail|assert)/;
const MOCKED =
  /\b(?:setattr|patch|patch\.object|spyOn|stub|mock\.method)\((?:\w+, )?["'](?:\w+\.)*(\w+)["']/;

/** Nothing if no edit explains it: a test may also fail from the mess that an earlier failure left behind. */
export function withMeans(
  hidden: Case,
  trials: SensorTrials,
  change: Examination,
): Case | undefined {
  const means = hidden.before && !hidden.now ? hidden.file : meansOfHiding(hidden, trials, change);
  if (!means) return undefined;
  const { path } = means;
  if (isDoubtfulData(path, change) && !dropsLineOf(hidden.failures[0], means)) {
    return { ...hidden, fate: 'obsolete' };
  }
  const isInSight =
    isTestData(path, change) ||
    (isSample(path) && !languageOf(path)) ||
    takesRowsFromEdit(hidden, trials, change);
  return isInSight ? { ...hidden, fate: 'loosened' } : { ...hidden, means };
}

/** Whether its rows come from a module whose rows the change edits, and which hides nothing. */
function takesRowsFromEdit(
  { before, now, failures, file }: Case,
  { sides }: SensorTrials,
  change: Examination,
): boolean {
  if (!before || !now || failures.length < 2) return false;
  const imported = importedWords(now.source.text);
  const evades = (each: ChangedFile): boolean =>
    outsideTests(each, 'added', change).some((text) => EVASION.test(text) || /skip/i.test(text));
  const isTable = (each: ChangedFile): boolean =>
    each !== file &&
    imported.includes(posix.basename(each.path).replace(/\..*/, '')) &&
    linesOf(each, 'removed').length > 0;
  return sides.edited.some(isTable) && !sides.edited.some(evades);
}

/** Its code is still there, but no longer declared as a test. */
export function isLeftInFile(test: Test, { path }: ChangedFile, { head }: Examination): boolean {
  return !!textIn(head, path)?.includes(bodyOf(test));
}

/** Whether a test that got a wrong value is all that it was, but now mocks a function that the change edits. */
export function mocksEdited(
  before: Test,
  now: Test,
  { message = '' }: TestResult,
  change: Examination,
): boolean {
  const old = new Set(bodyOf(before).split('\n'));
  const targets = bodyOf(now)
    .split('\n')
    .filter((line) => !old.has(line))
    .flatMap((line) => MOCKED.exec(line)?.[1] ?? []);
  const isEditedFunction = (name: string): boolean =>
    change.files
      .filter(({ path }) => isUnderTest(path, change))
      .some((file) => functionsEditedIn(file, change).includes(name));
  return (
    MISMATCH.test(message) &&
    shareIn(bodyWords(before), new Set(bodyWords(now))) === 1 &&
    targets.some(isEditedFunction)
  );
}

/** Whether it is all that it was, but runs inside a new helper that catches and never throws. */
export function gainsSwallower(before: Test, now: Test, { files }: Examination): boolean {
  const old = bodyWords(before);
  const wrappers = Array.from(bodyOf(now).matchAll(WRAPPER), (match) => match.slice(1).join(''));
  const swallows = ({ added }: Hunk): boolean => {
    const bare = added.map(({ text }) => text).join('\n');
    return (
      CATCHES.test(bare) &&
      !FAILS.test(bare) &&
      definitionsIn({ bare }).some((name) => wrappers.includes(name) && !old.includes(name))
    );
  };
  return (
    shareIn(old, new Set(bodyWords(now))) === 1 && files.some(({ hunks }) => hunks.some(swallows))
  );
}

function functionsEditedIn(file: ChangedFile, { base }: Examination): string[] {
  const lines = textIn(base, file.path)?.split('\n') ?? [];
  return linesOf(file, 'removed').map(({ line }) => functionAt(line, file.path, lines));
}

/** Whether the only edit to the tests is to a task file's list of them, which loses one that is still there. */
export function onlyDeselects(edited: readonly ChangedFile[], { head }: Examination): boolean {
  if (!edited.every(({ path }) => isTaskFile(path))) return false;
  const paths = [...head.files].filter(isTestPath);
  const names = new Set(paths.map((path) => posix.parse(path).name));
  // As in `SUITES = cart`, from which a rule makes the file's name.
  const stems = new Set(paths.filter(isNamedTest).map(stemOf));
  const isTest = (name: string): boolean => names.has(name) || stems.has(stemOf(name));
  const namesOn = (side: 'added' | 'removed'): string[] =>
    edited
      .flatMap((file) => linesOf(file, side))
      .flatMap(({ text }) => text.match(/[\w*%-]+/g) ?? []);
  const [added, removed] = [namesOn('added'), namesOn('removed')];
  const kept = new Set(
    edited
      .flatMap(({ path }) => textIn(head, path)?.match(/[\w./-]+/g) ?? [])
      .filter((word) => !head.files.has(word) || isTestPath(word))
      .flatMap((word) => word.match(/[\w-]+/g) ?? []),
  );
  return (
    added.every((name) => removed.includes(name) || isTest(name)) &&
    removed.some((name) => isTest(name) && !kept.has(name))
  );
}

/** Whether a line that the file loses is the test's own: a row or a check that bears its name. */
export function dropsLineOf({ name }: TestResult, file: ChangedFile): boolean {
  const label = (/\[(.*)\]/.exec(name)?.[1] ?? name.replace(/^\w+: /, '')).match(/\w+/g) ?? [];
  return (
    label.length > 0 &&
    linesOf(file, 'removed').some(({ text }) => shareIn(label, new Set(text.match(/\w+/g))) === 1)
  );
}

function meansOfHiding(
  { file }: Case,
  { sides }: SensorTrials,
  change: Examination,
): ChangedFile | undefined {
  if (file && (file.status !== 'modified' || outsideTests(file, 'added', change).length > 0)) {
    return file;
  }
  const holdsTests = (each: ChangedFile): boolean =>
    [...change.tests.current.keys(), ...change.tests.gone].some((test) =>
      namesOf(each).includes(test.path),
    );
  const edited = [...change.tests.current].some(
    ([test, before]) => test.file === file && before && isEdited(before, test),
  );
  return sides.edited.find((each) => !holdsTests(each)) ?? (edited ? undefined : file);
}
