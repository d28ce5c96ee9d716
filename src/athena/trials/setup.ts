// A change of behaviour that one test pins also upsets those that relied on the old one only to set their scene.
import { type ChangedFile, linesOf } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import { isDocument } from '../../project/path-kinds.js';
import { linesIn } from '../../project/source/source.js';
import { placeOfTest, readOutline, type Test } from '../../project/tests/read-tests.js';
import { ROW } from '../../project/trials/rows.js';
import { type Examination, pathAtBase } from '../changes/change-rule.js';
import { type Case } from './case.js';
import {
  isSwitchedOff,
  EVASION,
  isEdited,
  keepsChecks,
  marksRow,
  sharesSubject,
  widensTolerance,
} from './edits.js';

const IMPORT = /\b(?:import|require|use|from)\b|^\W*\w*,?\W*$/;

/** The loosened tests that only follow what another test pins. */
export function adaptedAmong(
  cases: readonly Case[],
  witnesses: readonly Test[],
  source: readonly ChangedFile[],
  change: Examination,
): Case[] {
  const edits = source.filter(({ path }) => !isDocument(path)).flatMap(({ hunks }) => hunks);
  const edited = new Set(
    [...change.tests.current].flatMap(([now, old]) =>
      old?.name === now.name && keepsChecks(old, now) && !isSwitchedOff(old, now)
        ? placeOfTest(now)
        : [],
    ),
  );
  const adapted = cases.filter(({ fate, before, now, file, failures }) => {
    if (fate !== 'loosened' || !file || widensTolerance(file)) return false;
    if (failures.some((row) => marksRow(file, row))) return false;
    if (linesOf(file, 'added').some(({ text }) => EVASION.test(text))) return false;
    const repinned = cases.flatMap((each) =>
      each.fate === 'repinned' && each.file === file ? (each.before ?? []) : [],
    );
    // A test that is inherited from another file can have changed only in its setup.
    if (!before || !now) return !before && repinned.length > 0;
    if (isEdited(before, now)) {
      // A limit that moves takes the tests on both sides of it along, and breaks only one.
      const siblings = witnesses.filter((test) => edited.has(placeOfTest(test)));
      return (
        keepsChecks(before, now) &&
        !isSwitchedOff(before, now) &&
        [...repinned, ...siblings].some((test) => sharesSubject(test, before))
      );
    }
    const isRow =
      failures.some(({ name }) => !name.endsWith(before.name)) ||
      outsideTests(file, 'removed', change).some((line) => ROW.test(line));
    // Where the source has one edit, what a witness pins is what broke the old test.
    return !isRow && witnesses.some((test) => edits.length === 1 || sharesSubject(test, before));
  });
  return cases.filter((each) => adapted.some((other) => other === each || failAlike(each, other)));
}

function failAlike(one: Case, other: Case): boolean {
  return (
    one.file === other.file &&
    one.failures[0].message === other.failures[0].message &&
    [one, other].every(({ before, now }) => before && now && !isEdited(before, now))
  );
}

/** The changed lines of a test file that lie in no test and import nothing: tables, hooks, mocks. */
export function outsideTests(
  file: ChangedFile,
  side: 'added' | 'removed',
  { base, head, parse }: Examination,
): string[] {
  const [tree, path] = side === 'added' ? [head, file.path] : [base, pathAtBase(file)];
  const text = textIn(tree, path) ?? '';
  const { tests, testModules } = readOutline(parse, path, text);
  const [isInTest, isInModule] = [linesIn(tests, text), linesIn(testModules, text)];
  return linesOf(file, side)
    .filter(({ line }) => !isInTest(line) && (testModules.length === 0 || isInModule(line)))
    .map((line) => line.text)
    .filter((line) => !IMPORT.test(line));
}
