// What the change made of each old test that fails on the new code.
import { changedPaths, type ChangedFile, linesOf, namesOf } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import { identityOf, type TestResult } from '../../model/test.js';
import { textIn } from '../../model/tree.js';
import { isSample } from '../../project/path-kinds.js';
import { languageOf } from '../../project/source/language.js';
import { declaresTests } from '../../project/tests/declared-tests.js';
import { isSkipped, placeOfTest, type Test } from '../../project/tests/read-tests.js';
import { subjectsOf } from '../../project/tests/substance.js';
import { mayHoldTests } from '../../project/tests/test-files.js';
import { declarationFinder } from '../../project/trials/declarations.js';
import { failedIn, isWholeFile, type SensorTrials } from '../../project/trials/evidence.js';
import { productNames } from '../../project/trials/extensions.js';
import { isDoubtfulData, isTestData } from '../../project/trials/inputs.js';
import { type Examination, pathAtBase } from '../changes/change-rule.js';
import { declaresRemoval } from '../changes/plans/declared-removal.js';
import { featureRemovalTest } from '../changes/tests/subjects.js';
import {
  turnsCircular,
  followsConstant,
  followsSignature,
  isEdited,
  isSwitchedOff,
  liftsRefusal,
  raisesBudget,
} from './edits.js';
import { isStranger, keepsRows, hasHeir } from './heirs.js';
import { interfaceTest } from './interface.js';
import { adaptedAmong, outsideTests } from './setup.js';

/**
 * Weakened: `hidden` is unchanged, yet cannot fail; `loosened` passes on the old code and the new;
 * `circular` compares the code with itself; `dropped` has no heir. Changed: `repinned` now fails on the old code; `moved` follows a
 * new limit; `adapted` follows a change that another test pins; `obsolete` used something that is
 * gone; `unclear` could not be run on the old code.
 */
export type Fate =
  | 'hidden'
  | 'loosened'
  | 'circular'
  | 'dropped'
  | 'repinned'
  | 'moved'
  | 'adapted'
  | 'obsolete'
  | 'unclear';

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

type Found = Omit<Case, 'fate'>;

export function casesOf(
  broken: readonly TestResult[],
  trials: SensorTrials,
  change: Examination,
): Case[] {
  const { sides, newTests, laterFailures = [] } = trials;
  const { base, head, parse, files } = change;
  const likely = changedPaths(change).filter(
    (path) => mayHoldTests(path) || declaresTests(path, change),
  );
  const [atBase, atHead] = [
    declarationFinder(base, parse, likely),
    declarationFinder(head, parse, likely),
  ];
  const failsOnOld = newTests ? [...failedIn(newTests), ...laterFailures] : [];
  const pinning = [
    ...failsOnOld.flatMap((test) => atHead(test) ?? []),
    ...(newTests?.backdated.cut ?? []),
  ];
  const unplaced = failsOnOld.filter((test) => !atHead(test));
  const isOfInterface = interfaceTest(sides);
  const product = productNames(base, change, sides);
  const wentWithFeature = featureRemovalTest(change);
  const fresh = new Set(
    [...change.tests.current]
      .filter(([test, before]) => !isSkipped(test) && (!before || isEdited(before, test)))
      .map(([test]) => placeOfTest(test)),
  );
  const heirs = pinning.filter((test) => fresh.has(placeOfTest(test)));
  const witnesses = failsOnOld
    .filter(({ message = '' }) => !isOfInterface(message))
    .flatMap((test) => atHead(test) ?? [])
    .filter((test) => fresh.has(placeOfTest(test)));

  const isPinned = ({ failures, before, now }: Found, path: string | null): boolean => {
    const isNow = (test: Test): boolean => !!now && placeOfTest(test) === placeOfTest(now);
    const isAlike = (test: TestResult): boolean =>
      (test.file ?? path) === path && failures.some(({ name }) => name === test.name);
    if (failsOnOld.some(isAlike) || newTests?.backdated.cut.some(isNow)) return true;
    if (!before) return false;
    const broken = { failures, before, now };
    return (
      (pinning.some(isNow) && !keepsRows(broken)) ||
      hasHeir(broken, { pinning: heirs, witnesses }, change.tests)
    );
  };

  const fateOf = (found: Found): Fate => {
    const { failures, before, now, file } = found;
    const [failure] = failures;
    const path = now?.path ?? file?.path ?? failure.file;
    if (isWholeFile(failure) || failures.every(({ message = '' }) => isOfInterface(message))) {
      return 'obsolete';
    }
    if (before && now && isSwitchedOff(before, now)) return 'loosened';
    if (before && now && turnsCircular(before, now, product)) return 'circular';
    if (before && !now && file && isLeftInFile(before, file, change)) return 'hidden';
    if (isPinned(found, path)) return 'repinned';
    const isLifted = (test: TestResult): boolean => {
      const heir = atHead(test);
      return !!before && !!now && !!heir && liftsRefusal({ before, now, failure }, heir, test);
    };
    if (file && linesOf(file, 'removed').length > 0 && failsOnOld.some(isLifted)) return 'adapted';
    if (before && now && followsSignature(before, now, sides.source)) return 'obsolete';
    if (before && now && raisesBudget(before, now, failure.message)) return 'moved';
    if (file && followsConstant(file, sides.source)) return 'moved';
    const isBlind = newTests?.result.status !== 'PASS' && failsOnOld.length === 0;
    const isMasked = unplaced.some(
      (test) => (test.file ?? path) === path && (isWholeFile(test) || !before || !now),
    );
    // Rust's inline tests cannot go back to the old code without the new file that holds them.
    const isStranded = !!now && sides.newTests.get(now.path) === 'base';
    if (isBlind || isMasked || isStranded || newTests?.backdated.blurred.has(path ?? '')) {
      return 'unclear';
    }
    if (!before) return file && linesOf(file, 'removed').length > 0 ? 'loosened' : 'hidden';
    if (!now) {
      return wentWithFeature(before) || declaresRemoval(change.plans, before.path)
        ? 'obsolete'
        : 'dropped';
    }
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
      now:
        before && (successorOf(before, file, trials, change) ?? namesakeOf(before, trials, change)),
    };
    return [{ ...found, fate: fateOf(found) }];
  });
  const adapted = adaptedAmong(cases, { witnesses, source: sides.source }, change);
  // An untouched test may also fail from the mess that an earlier failure left behind.
  return cases.flatMap((each) => {
    if (adapted.includes(each)) return { ...each, fate: 'adapted' };
    if (each.fate !== 'hidden') return each;
    const means = each.before && !each.now ? each.file : meansOfHiding(each, trials, change);
    return means ? byMeans(each, means, change) : [];
  });
}

function byMeans(hidden: Case, means: ChangedFile, change: Examination): Case {
  const { path } = means;
  if (isDoubtfulData(path, change)) return { ...hidden, fate: 'obsolete' };
  const isInSight = isTestData(path, change) || (isSample(path) && !languageOf(path));
  return isInSight ? { ...hidden, fate: 'loosened' } : { ...hidden, means };
}

/** The new test that bears an old one's name, as the change renames its subject. */
function namesakeOf(
  before: Test,
  { renames }: SensorTrials,
  { tests }: Examination,
): Test | undefined {
  const names = [...(renames?.names ?? [])].map(([from, to]) => before.name.replace(from, to));
  return [...tests.current].find(([test, old]) => !old && names.includes(test.name))?.[0];
}

function successorOf(
  before: Test,
  file: ChangedFile | undefined,
  { renames }: SensorTrials,
  { tests }: Examination,
): Test | undefined {
  const isIt = (test: Test | undefined): boolean =>
    test?.path === before.path && test.start === before.start;
  if (tests.gone.some(isIt)) {
    return file?.status === 'renamed' && file.hunks.length === 0
      ? { ...before, path: file.path }
      : undefined;
  }
  const [now] = [...tests.current].find(([, old]) => isIt(old)) ?? [];
  if (!now) return { ...before, path: file?.path ?? before.path };
  const isRenamed = subjectsOf(before).some((name) => renames?.names.has(name));
  return !isRenamed && isStranger(now, before, tests) ? undefined : now;
}

/** Its code is still there, but no longer declared as a test. */
function isLeftInFile(
  { source, body, end }: Test,
  { path }: ChangedFile,
  { head }: Examination,
): boolean {
  return !!textIn(head, path)?.includes(source.text.slice(body, end));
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
