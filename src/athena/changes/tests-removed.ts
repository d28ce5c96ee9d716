import type { ChangedFile } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import { code, listOf, plural, shorten } from '../../model/words.js';
import type { ChangeRule, Examination, Problem } from './change-rule.js';
import { groupBy } from '../../model/group-by.js';
import { declaresRemoval } from './plans/declared-removal.js';
import { duplicateFinder } from './tests/duplicates.js';
import { successionFinder } from './tests/heirs.js';
import { deletedPlainTests } from './tests/plain-tests.js';
import { isSkipped, placeOfTest, readOutline, type Test } from '../../project/tests/read-tests.js';
import { unlinkedModules } from './tests/rust-modules.js';
import { subjectFinder, takesCodeAway } from './tests/subjects.js';
import { bodyOf, isEmptied, isTrivial } from '../../project/tests/substance.js';

const RESTORE = 'Put back what was removed, and mend the code if it fails.';
const CONFIRM = 'Check that whatever behaviour remains is still tested.';

export const testsRemoved: ChangeRule = {
  name: 'tests-removed',
  severity: 'MAJOR',
  summary: 'No test is deleted, emptied or hidden from its runner while its subject remains.',
  reason:
    'A green run means little once the failing test is gone. Tests in JavaScript, TypeScript, Python, Go, ' +
    'Rust, Java, Kotlin and Ruby are followed by name and content through all changed files. One that is ' +
    'deleted, commented out, stripped of its annotation or `mod` line, renamed so that no runner finds it, or left ' +
    'checking nothing is MAJOR. Not findings: tests that are moved, reworded, merged or parameterised, ' +
    'that were already skipped, that go with their file or function, or whose removal a plan ' +
    'approved earlier declares. A test needs review when it goes in a revert or beside source code that is taken ' +
    'away, gives way to another of the same code, or has a duplicate elsewhere. Stated intent reaches a test ' +
    'that is deleted or emptied, and not one that is hidden.',
  example: {
    language: 'diff',
    failing: "--- test/cart.test.js\n-test('adds tax', () => assert.equal(total(100), 120));",
    mended:
      "--- test/cart.test.js\n-test('adds tax', () => assert.equal(total(100), 120));\n" +
      "+test('adds 20% tax', () => assert.equal(total(100), 120));",
  },
  check(change) {
    return [...missing(change), ...emptied(change), ...deletedWhole(change), ...unlinked(change)];
  },
};

export function namesOfTests(tests: readonly Test[], most = 3): string {
  return listOf(
    tests.map(({ name }) => code(shorten(name, 80))),
    most,
  );
}

export function aboutTests(
  what: string,
  tests: readonly Test[],
): Pick<Problem, 'subject' | 'tests'> {
  const subject = [what, ...tests.map(({ name }) => name).sort()].join('\0');
  return { subject, tests: tests.map(placeOfTest) };
}

function missing(change: Examination): Problem[] {
  // A sample test that checks nothing may give way to any real one.
  const addsTests = [...change.tests.current].some(([test, before]) => !before && !isSkipped(test));
  const gone = change.tests.gone.filter(
    (test) => !test.isParent && !isSkipped(test) && !(addsTests && isTrivial(test)),
  );
  if (gone.length === 0) return [];
  const [successionOf, subjectOf] = [successionFinder(change), subjectFinder(change)];
  const hasDuplicate = duplicateFinder(change);
  const surviving = new Set([...change.tests.current.keys()].map(({ file }) => file));

  return [...groupBy(gone, ({ file }) => file)].flatMap(([file, tests]): Problem[] => {
    if (declaresRemoval(change.plans, file.previousPath ?? file.path)) return [];
    const fates = groupBy(tests, (test) => {
      const subject = subjectOf(test);
      if (subject === 'removed' || isTrivial(test)) return subject ?? 'lost';
      return successionOf(test) ?? subject ?? (hasDuplicate(test) ? 'replaced' : 'lost');
    });
    const lost = fates.get('lost') ?? [];
    const doubtful = [...(fates.get('replaced') ?? []), ...(fates.get('perhaps') ?? [])];
    const problems: Problem[] = [];
    if (lost.length > 0) {
      const hiding = describeHiding(
        file,
        lost,
        surviving.has(file),
        textIn(change.head, file.path),
      );
      problems.push({
        ...placeOfRemoval(file, lost),
        ...(hiding === undefined ? inPlainSight(change) : { action: RESTORE }),
        message: `${hiding ?? describeRemoval(file, lost)}: ${namesOfTests(lost)}.`,
        ...aboutTests('removed', lost),
      });
    }
    if (doubtful.length > 0) {
      problems.push({
        ...placeOfRemoval(file, doubtful),
        severity: 'MINOR',
        review: true,
        message: `The change removes ${plural(doubtful.length, 'test')} that it may have replaced or made obsolete: ${namesOfTests(doubtful)}.`,
        action: CONFIRM,
        ...aboutTests('replaced', doubtful),
      });
    }
    return problems;
  });
}

/** Where code goes too, a diff cannot tell whether a test's behaviour went with it. */
function inPlainSight(change: Examination): Omit<Problem, 'message'> {
  return takesCodeAway(change)
    ? { acceptsIntent: true, lenient: true, review: true, action: CONFIRM }
    : { acceptsIntent: true, action: RESTORE };
}

function describeRemoval({ status, path }: ChangedFile, lost: readonly Test[]): string {
  const tests = `${plural(lost.length, 'test')} whose subject remains`;
  return `The change ${status === 'deleted' ? `deletes ${code(path)}, with` : 'removes'} ${tests}`;
}

function describeHiding(
  { status, path, previousPath }: ChangedFile,
  lost: readonly Test[],
  holdsTests: boolean,
  textNow = '',
): string | undefined {
  const tests = plural(lost.length, 'test');
  if (status === 'deleted') return undefined;
  if (previousPath !== undefined && !holdsTests) {
    return `The change renames ${code(previousPath)} to ${code(path)}, where a runner will not find its ${tests}`;
  }
  return lost.every((test) => !isTrivial(test) && textNow.includes(bodyOf(test)))
    ? `The change leaves ${tests} in the file, but named, marked or commented so that no runner finds ${lost.length === 1 ? 'it' : 'them'}`
    : undefined;
}

/** The hunk that takes away the first of the tests. */
export function placeOfRemoval(
  file: ChangedFile,
  [first]: readonly Test[],
): Pick<Problem, 'path' | 'line'> {
  const line = first?.line ?? 1;
  if (file.status === 'deleted') return { path: file.path, line };
  const hunk =
    file.hunks.find(({ removed }) => (removed.at(-1)?.line ?? 0) >= line) ?? file.hunks.at(-1);
  return { path: file.path, line: hunk?.line ?? 1 };
}

function emptied({ tests, plans }: Examination): Problem[] {
  return [...tests.current].flatMap(([test, before]) => {
    if (!before || bodyOf(before) === bodyOf(test) || isSkipped(before) || isSkipped(test)) {
      return [];
    }
    if (!isEmptied(before, test) || declaresRemoval(plans, before.path)) return [];
    return {
      path: test.path,
      line: test.line,
      message: `The test ${namesOfTests([test])} no longer checks anything.`,
      action: RESTORE,
      acceptsIntent: true,
      ...aboutTests('emptied', [test]),
    };
  });
}

function deletedWhole(change: Examination): Problem[] {
  return deletedPlainTests(change)
    .filter(({ path }) => !declaresRemoval(change.plans, path))
    .map(({ path }) => ({
      path,
      line: 1,
      message: `The change deletes the test file ${code(path)}, whose subject remains.`,
      ...inPlainSight(change),
    }));
}

function unlinked(change: Examination): Problem[] {
  return unlinkedModules(change).flatMap(({ name, path, parent, line }) => {
    const outline = readOutline(change.parse, path, textIn(change.head, path) ?? '');
    const tests = outline.tests.filter((test) => !isSkipped(test));
    if (tests.length === 0 || declaresRemoval(change.plans, path)) return [];
    return {
      path: parent.path,
      line,
      message: `The change removes ${code(`mod ${name};`)}, so Cargo no longer finds ${plural(tests.length, 'test')} in ${code(path)}: ${namesOfTests(tests)}.`,
      action: RESTORE,
      ...aboutTests('unlinked', tests),
    };
  });
}
