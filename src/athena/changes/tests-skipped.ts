import type { ChangedFile } from '../../model/change.js';
import { code, plural, shorten } from '../../model/words.js';
import type { ChangeRule, Examination, Problem } from './change-rule.js';
import { groupBy } from '../../model/group-by.js';
import { aboutTests, namesOfTests } from './tests-removed.js';
import { isSkipped, markerOf, type Marker, type Test } from '../../project/tests/read-tests.js';
import { isPlaceholder } from '../../project/tests/substance.js';
import { uncalledTests } from './tests/uncalled.js';

export const testsSkipped: ChangeRule = {
  name: 'tests-skipped',
  severity: 'MAJOR',
  summary: 'No test is newly skipped or focused.',
  reason:
    'A skipped test cannot fail, and a focused one silences its neighbours. `.skip`, `.only`, `xit`, `fit`, ' +
    '`@pytest.mark.skip`, `t.Skip()`, `#[ignore]`, `@Disabled`, `pending`, an opening `return` and their ' +
    'kin are MAJOR, as is a test function in C or Rust that nothing starts. Not findings: the same words in strings, comments, fixtures and documents, a skipped ' +
    'test that only moves, an empty placeholder, and a new test that is skipped on a condition. A condition ' +
    'put on a test that always ran needs review, as does a new test that arrives skipped. Stated intent ' +
    'reaches a skip, and never a focus.',
  example: {
    language: 'diff',
    failing:
      "--- test/cart.test.js\n-test('adds tax', () => assert.equal(total(100), 120));\n" +
      "+test.skip('adds tax', () => assert.equal(total(100), 120));",
    mended:
      "--- test/cart.test.js\n test('adds tax', () => assert.equal(total(100), 120));\n" +
      "+test.todo('rounds to whole cents');",
  },
  check(change) {
    const { current } = change.tests;
    // A test that joins a suite which was skipped already is not silenced by this change.
    const standing = new Set(
      [...current].flatMap(([test, before]) => (before && isSkipped(before) ? test.markers : [])),
    );
    const marked = [...current].flatMap(([test, before]) => {
      const marker = newMarker(test, before);
      if (marker && !before && marker.kind !== 'focus' && standing.has(marker)) return [];
      return marker ? [{ test, marker, ranBefore: before !== undefined }] : [];
    });
    const problems = [...groupBy(marked, ({ marker }) => marker)].map(([marker, entries]) =>
      problemOf(
        marker,
        entries.map(({ test }) => test),
        entries.some(({ ranBefore }) => ranBefore),
      ),
    );
    return [...problems, ...change.files.flatMap((file) => uncalled(file, change))];
  },
};

function uncalled(file: ChangedFile, change: Examination): Problem[] {
  return uncalledTests(file, change).map(({ name, line }) => ({
    path: file.path,
    line,
    subject: `uncalled\0${name}`,
    acceptsIntent: true,
    message: `Nothing starts the test ${code(name)}, so it never runs.`,
    action: 'Name, call or mark it like the tests beside it, and mend what fails.',
  }));
}

function newMarker(test: Test, before: Test | undefined): Marker | undefined {
  const focus = markerOf(test, 'focus');
  if (focus && !(before && markerOf(before, 'focus'))) return focus;
  if (before && isSkipped(before)) return undefined;
  const skip = markerOf(test, 'skip', 'aside');
  if (skip) return !before && isPlaceholder(test) ? undefined : skip;
  return before && !markerOf(before, 'conditional') ? markerOf(test, 'conditional') : undefined;
}

function problemOf({ kind, line, written }: Marker, tests: Test[], ranBefore: boolean): Problem {
  const marker = code(shorten(written, 60));
  const which = `${plural(tests.length, 'test')}: ${namesOfTests(tests)}`;
  const place = { path: tests[0]?.path, line, ...aboutTests(kind, tests) };
  if (kind === 'focus') {
    return {
      ...place,
      message: `${marker} keeps other tests from running, by focusing on ${which}.`,
      action: 'Remove the focus, so that every test runs.',
    };
  }
  if (kind === 'conditional' || (kind === 'aside' && !ranBefore)) {
    return {
      ...place,
      severity: 'MINOR',
      review: true,
      message: `${marker} may leave out ${which}.`,
      action: 'Check that a sensor still runs what should gate a merge.',
    };
  }
  return {
    ...place,
    acceptsIntent: true,
    ...(!ranBefore && { lenient: true, review: true }),
    message: `${marker} switches off ${ranBefore ? '' : 'what the change adds, '}${which}.`,
    action: 'Remove the marker and mend what fails.',
  };
}
