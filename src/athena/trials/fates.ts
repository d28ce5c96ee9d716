// What the change made of each old test that fails on the new code.
import { type ChangedFile, linesOf, namesOf } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import { lineFinder } from '../../model/lines.js';
import { identityOf, type TestResult } from '../../model/test.js';
import { textIn } from '../../model/tree.js';
import { shareIn } from '../../project/source/words.js';
import { isSkipped, readOutline, type Test } from '../../project/tests/read-tests.js';
import { asserts, bodyWords, subjectsOf } from '../../project/tests/substance.js';
import { mayHoldTests } from '../../project/tests/test-files.js';
import { failedIn, isWholeFile, type SensorTrials } from '../../project/trials/evidence.js';
import { type Examination, pathAtBase } from '../changes/change-rule.js';
import { declaresRemoval } from '../changes/plans/declared-removal.js';
import { featureRemovalTest } from '../changes/tests/subjects.js';
import { declarationFinder } from './declarations.js';
import { interfaceTest } from './interface.js';

/**
 * Weakened: `hidden` is unchanged, yet cannot fail; `loosened` passes on the old code and the new;
 * `dropped` has no heir. Changed: `repinned` now fails on the old code; `obsolete` used something
 * that is gone; `unclear` could not be run on the old code.
 */
export type Fate = 'hidden' | 'loosened' | 'dropped' | 'repinned' | 'obsolete' | 'unclear';

export interface Case {
  fate: Fate;
  /** More than one for the rows of a table. */
  failures: [TestResult, ...TestResult[]];
  before?: Test;
  now?: Test;
  /** Its file, if the change touches that. */
  file?: ChangedFile;
  /** What keeps a hidden test from failing. */
  means?: ChangedFile;
}

const IMPORT = /\b(?:import|require|use|from)\b|^\W*\w*,?\W*$/;

export function casesOf(
  broken: readonly TestResult[],
  trials: SensorTrials,
  change: Examination,
): Case[] {
  const { sides, newTests } = trials;
  const { base, head, parse, files } = change;
  const atBase = declarationFinder(base, parse, files.map(pathAtBase).filter(mayHoldTests));
  const atHead = declarationFinder(head, parse, files.map(({ path }) => path).filter(mayHoldTests));
  const failsOnOld = newTests ? failedIn(newTests) : [];
  const pinning = [
    ...failsOnOld.flatMap((test) => atHead(test) ?? []),
    ...(newTests?.backdated.cut ?? []),
  ];
  const unplaced = failsOnOld.filter((test) => !atHead(test));
  const isOfInterface = interfaceTest(sides);
  const wentWithFeature = featureRemovalTest(change);
  const fresh = [...change.tests.current].filter(
    ([test, before]) => !isSkipped(test) && (!before || isEdited(before, test)),
  );

  const fateOf = ({ failures, before, now, file }: Omit<Case, 'fate'>): Fate => {
    const [failure] = failures;
    const path = now?.path ?? file?.path ?? failure.file;
    if (isWholeFile(failure) || failures.every(({ message = '' }) => isOfInterface(message))) {
      return 'obsolete';
    }
    // A test that is told to expect its own failure fails on the old code too, and pins nothing.
    if (before && now && isInverted(before, now)) return 'loosened';
    if (now && pinning.some((test) => test.path === now.path && test.name === now.name))
      return 'repinned';
    if (failsOnOld.some((test) => test.name === failure.name && (test.file ?? path) === path))
      return 'repinned';
    if (before && (!now || now.name !== before.name)) {
      const subjects = subjectsOf(before);
      const isHeir = (test: Test): boolean =>
        subjectsOf(test).some((name) => subjects.includes(name));
      const heirs = pinning.filter((test) =>
        fresh.some(([each]) => each.path === test.path && each.name === test.name),
      );
      if (heirs.some(isHeir)) return 'repinned';
    }
    const isBlind = newTests?.result.status !== 'PASS' && failsOnOld.length === 0;
    const isMasked = unplaced.some(
      (test) => (test.file ?? path) === path && (isWholeFile(test) || !before || !now),
    );
    if (isBlind || isMasked || newTests?.backdated.blurred.has(path ?? '')) return 'unclear';
    if (!before) return file && linesOf(file, 'removed').length > 0 ? 'loosened' : 'hidden';
    if (!now)
      return wentWithFeature(before) || declaresRemoval(change.plans, before.path)
        ? 'obsolete'
        : 'dropped';
    return isEdited(before, now) || (file && outsideTests(file, 'removed', change).length > 0)
      ? 'loosened'
      : 'hidden';
  };

  const rows = groupBy(broken, (test) => atBase(test) ?? identityOf(test));
  const cases = [...rows].flatMap(([key, [first, ...rest]]): Case[] => {
    if (!first) return [];
    const before = typeof key === 'string' ? undefined : key;
    const file = files.find((each) => pathAtBase(each) === (before?.path ?? first.file));
    const found = {
      failures: [first, ...rest] as Case['failures'],
      before,
      file,
      now: before && successorOf(before, file, change),
    };
    return [{ ...found, fate: fateOf(found) }];
  });
  // An untouched test may also fail from the mess that an earlier failure left behind.
  return cases.flatMap((each) => {
    if (each.fate !== 'hidden') return each;
    const means = meansOfHiding(each, trials, change);
    return means ? { ...each, means } : [];
  });
}

function successorOf(
  before: Test,
  file: ChangedFile | undefined,
  { tests }: Examination,
): Test | undefined {
  const isIt = (test: Test | undefined): boolean =>
    test?.path === before.path && test.start === before.start;
  if (tests.gone.some(isIt))
    return file?.status === 'renamed' && file.hunks.length === 0
      ? { ...before, path: file.path }
      : undefined;
  return (
    [...tests.current].find(([, old]) => isIt(old))?.[0] ?? {
      ...before,
      path: file?.path ?? before.path,
    }
  );
}

function isInverted(before: Test, now: Test): boolean {
  const expectsFailure = ({ source, start, end }: Test): boolean =>
    /#\[should_panic|AssertionError/.test(source.bare.slice(start, end));
  const keepsChecks = asserts(now) && shareIn(bodyWords(before), new Set(bodyWords(now))) === 1;
  return isSkipped(now) || (keepsChecks && expectsFailure(now) && !expectsFailure(before));
}

export function isEdited(before: Test, now: Test): boolean {
  const textOf = ({ source, start, end, markers }: Test): string =>
    source.text.slice(start, end).replace(/\s+/g, ' ') + markers.map(({ kind }) => kind).join();
  return textOf(before) !== textOf(now);
}

/** The changed lines of a test file that lie in no test and import nothing: tables, hooks, mocks. */
function outsideTests(
  file: ChangedFile,
  side: 'added' | 'removed',
  { base, head, parse }: Examination,
): string[] {
  const [tree, path] = side === 'added' ? [head, file.path] : [base, pathAtBase(file)];
  const text = textIn(tree, path) ?? '';
  const lineAt = lineFinder(text);
  const { tests, testModules } = readOutline(parse, path, text);
  const isIn =
    (line: number) =>
    ({ start, end }: { start: number; end: number }) =>
      lineAt(start) <= line && line <= lineAt(end);
  return linesOf(file, side)
    .filter(
      ({ line }) =>
        !tests.some(isIn(line)) && (testModules.length === 0 || testModules.some(isIn(line))),
    )
    .map((line) => line.text)
    .filter((line) => !IMPORT.test(line));
}

function meansOfHiding(
  { file }: Case,
  { sides }: SensorTrials,
  change: Examination,
): ChangedFile | undefined {
  if (file && (file.status !== 'modified' || outsideTests(file, 'added', change).length > 0))
    return file;
  const holdsTests = (each: ChangedFile): boolean =>
    [...change.tests.current.keys(), ...change.tests.gone].some((test) =>
      namesOf(each).includes(test.path),
    );
  const edited = [...change.tests.current].some(
    ([test, before]) => test.file === file && before && isEdited(before, test),
  );
  return sides.edited.find((each) => !holdsTests(each)) ?? (edited ? undefined : file);
}
