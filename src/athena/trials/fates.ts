// What the change made of each old test that fails on the new code.
import { changedPaths, linesOf } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import { identityOf, type TestResult } from '../../model/test.js';
import { isLiteral } from '../../project/source/words.js';
import { declaresTests } from '../../project/tests/declared-tests.js';
import { type Test, isSameTest } from '../../project/tests/read-tests.js';
import { bodyWords } from '../../project/tests/substance.js';
import { mayHoldTests } from '../../project/tests/test-files.js';
import { declarationFinder } from '../../project/trials/declarations.js';
import { isWholeFile, type SensorTrials } from '../../project/trials/evidence.js';
import { interfaceTest, newFieldTest } from '../../project/trials/interface.js';
import { movedNumber, retiredNames } from '../../project/trials/extent.js';
import { type Examination, pathAtBase } from '../changes/change-rule.js';
import { declaresRemoval } from '../changes/plans/declared-removal.js';
import { newDefinitions, featureRemovalTest } from '../changes/tests/subjects.js';
import type { Broken, Case, Fate } from './case.js';
import { derivesExpected, turnsCircular } from './circular.js';
import {
  allowsRounding,
  followsConstant,
  followsSignature,
  gainsExit,
  isEdited,
  isSwitchedOff,
  keepsChecks,
  keepsStep,
  keepsValues,
  marksRow,
  NOT_REFUSED,
  raisesBudget,
} from './edits.js';
import { repeatsCalls } from './heirs.js';
import { gainsSwallower, isLeftInFile, mocksEdited, onlyDeselects, withMeans } from './hiding.js';
import { type Pins, pinsOf } from './pins.js';
import { adaptedAmong, outsideTests } from './setup.js';
import { successorOf } from './successors.js';

export function casesOf(
  failed: readonly TestResult[],
  trials: SensorTrials,
  change: Examination,
): Case[] {
  const { base, head, parse, files } = change;
  const likely = changedPaths(change).filter(
    (path) => mayHoldTests(path) || declaresTests(path, change),
  );
  const atBase = declarationFinder(base, parse, likely);
  const pins = pinsOf(trials, change, declarationFinder(head, parse, likely));
  const fateOf = fateFinder(trials, change, pins);

  const rows = groupBy(failed, (test) => atBase(test) ?? identityOf(test));
  const cases = [...rows].flatMap(([key, [first, ...rest]]): Case[] => {
    if (!first) return [];
    const before = typeof key === 'string' ? undefined : key;
    const file = files.find((each) => pathAtBase(each) === (before?.path ?? first.file));
    const now = before && successorOf(before, file, trials, change);
    const path = now?.path ?? file?.path ?? first.file;
    const broken: Broken = { failures: [first, ...rest], before, now, file, path };
    return [{ ...broken, fate: fateOf(broken) }];
  });
  const adapted = adaptedAmong(cases, pins.witnesses, trials.sides.source, change);
  const isOfNewField = newFieldTest(trials.sides, change);
  const isExtended = ({ fate, before, now, failures }: Case): boolean =>
    fate === 'loosened' &&
    (!before || !now || keepsValues(before, now)) &&
    failures.every(({ message = '' }) => isOfNewField(message));
  return cases
    .flatMap((each): Case | Case[] => {
      if (adapted.includes(each)) return { ...each, fate: 'adapted' };
      return each.fate === 'hidden' ? (withMeans(each, trials, change) ?? []) : each;
    })
    .map((each) => (isExtended(each) ? { ...each, fate: 'extended' } : each));
}

function fateFinder(
  { sides }: SensorTrials,
  change: Examination,
  pins: Pins,
): (broken: Broken) => Fate {
  const isOfInterface = interfaceTest(sides);
  const wentWithFeature = featureRemovalTest(change);

  const isDeselected = onlyDeselects(sides.edited, change);

  const retired = retiredNames(sides, change);
  // A guard that goes takes the words of its message along, and is no feature.
  const usesRetired = ({ failures: [{ name, message = '' }], before }: Broken): boolean => {
    const words = before ? bodyWords(before) : [];
    const texts = NOT_REFUSED.test(message)
      ? words.filter((word) => !isLiteral(word) && !/Error|Exception/.test(word))
      : [name.replace(before?.name ?? '', ''), ...words];
    return texts.some((text) => text.match(/\w+/g)?.some((word) => retired.has(word)));
  };

  /** What no other test can excuse or explain. */
  const plainFate = ({ failures, before, now, file }: Broken): Fate | undefined => {
    if (isWholeFile(failures[0]) || failures.every(({ message = '' }) => isOfInterface(message))) {
      return 'obsolete';
    }
    if (isDeselected) return 'hidden';
    if (file && failures.every((row) => marksRow(file, row))) return 'loosened';
    if (!before) return undefined;
    if (!now) return file && isLeftInFile(before, file, change) ? 'hidden' : undefined;
    if (isSwitchedOff(before, now)) return 'loosened';
    // Two calls may also be meant to agree from now on, and then they differ on the old code.
    if (pins.witnesses.some((test) => isSameTest(test, now))) return undefined;
    const isMocked =
      mocksEdited(before, now, failures[0], change) &&
      !pins.witnesses.some((test) => repeatsCalls(test, before));
    if (isMocked || gainsExit(before, now) || gainsSwallower(before, now, change)) {
      return 'loosened';
    }
    const isDerived = derivesExpected(
      { before, now, message: failures[0].message },
      newDefinitions(change),
    );
    return isDerived || turnsCircular(before, now) ? 'circular' : undefined;
  };

  /** What in the source the edit to a test only follows. */
  const excuseOfEdit = (
    before: Test,
    now: Test,
    failures: Broken['failures'],
  ): Fate | undefined => {
    if (followsSignature(before, now, sides.source)) return 'obsolete';
    const limit = movedNumber(sides);
    const followsLimit =
      limit &&
      keepsChecks(before, now) &&
      isEdited(before, now) &&
      (keepsStep(before, now, limit) || pins.witnesses.length > 0);
    if (followsLimit || raisesBudget(before, now, failures[0].message)) return 'moved';
    return failures.every(({ message }) => allowsRounding(before, now, message))
      ? 'inexact'
      : undefined;
  };

  const excuseOf = (broken: Broken): Fate | undefined => {
    const { failures, before, now, file } = broken;
    if (pins.isPinned(broken)) return 'repinned';
    if (pins.isLifted(broken)) return 'adapted';
    const followed = before && now && excuseOfEdit(before, now, failures);
    if (followed) return followed;
    if (file && followsConstant(file, sides.source)) return 'moved';
    if (pins.isUnasked(broken)) return 'unclear';
    const isRetired =
      before && !now && (wentWithFeature(before) || declaresRemoval(change.plans, before.path));
    return isRetired || usesRetired(broken) ? 'obsolete' : undefined;
  };

  const weakeningOf = ({ before, now, file }: Broken): Fate => {
    if (!before) return file && linesOf(file, 'removed').length > 0 ? 'loosened' : 'hidden';
    if (!now) return 'dropped';
    return isEdited(before, now) || (file && outsideTests(file, 'removed', change).length > 0)
      ? 'loosened'
      : 'hidden';
  };

  return (broken) => plainFate(broken) ?? excuseOf(broken) ?? weakeningOf(broken);
}
