// What the head's tests show when they meet the old code.
import { linesOf } from '../../model/change.js';
import type { TestResult } from '../../model/test.js';
import { isSameTest, isSkipped, placeOfTest, type Test } from '../../project/tests/read-tests.js';
import { failedIn, isWholeFile, type SensorTrials } from '../../project/trials/evidence.js';
import { onlyRetunes } from '../../project/trials/extent.js';
import { interfaceTest } from '../../project/trials/interface.js';
import { rowInputOf } from '../../project/trials/rows.js';
import type { Examination } from '../changes/change-rule.js';
import type { Broken } from './case.js';
import { givesWayTo, isEdited, liftsRefusal, sharesSubject } from './edits.js';
import { hasHeir, keepsRows } from './heirs.js';

export interface Pins {
  /** The new and edited tests that the old code answers wrongly, rather than lacking a name. */
  witnesses: readonly Test[];
  /** Whether the test, or one that takes over from it, fails on the old code. */
  isPinned: (broken: Broken) => boolean;
  /** Whether it gives up a refused input, as another test has the code accept one. */
  isLifted: (broken: Broken) => boolean;
  /** Whether the trial never got to ask it. */
  isUnasked: (broken: Broken) => boolean;
}

export function pinsOf(
  { sides, newTests, laterFailures = [] }: SensorTrials,
  { tests }: Examination,
  declared: (test: TestResult) => Test | undefined,
): Pins {
  const failsOnOld = newTests ? [...failedIn(newTests), ...laterFailures] : [];
  const { cut = [], blurred } = newTests?.backdated ?? {};
  const pinning = [...failsOnOld.flatMap((test) => declared(test) ?? []), ...cut];
  const fresh = new Set(
    [...tests.current]
      .filter(([test, before]) => !isSkipped(test) && (!before || isEdited(before, test)))
      .map(([test]) => placeOfTest(test)),
  );
  const isFresh = (test: Test): boolean => fresh.has(placeOfTest(test));
  const isOfInterface = interfaceTest(sides);
  const witnesses = failsOnOld
    .filter(({ message = '' }) => !isOfInterface(message))
    .flatMap((test) => declared(test) ?? [])
    .filter(isFresh);
  const isRetuned = onlyRetunes(sides);
  const failuresAt = (path: string | null): TestResult[] =>
    failsOnOld.filter(({ file }) => (file ?? path) === path);

  return {
    witnesses,
    isPinned({ failures, before, now, path }) {
      const isNow = (test: Test): boolean => isSameTest(test, now);
      const failsAgain = failuresAt(path).some((test) =>
        failures.some(({ name }) => name === test.name),
      );
      if (failsAgain || cut.some(isNow)) return true;
      if (!before) return false;
      const movesTable = ({ name }: TestResult): boolean =>
        failsOnOld.some((test) => {
          const [heir, input] = [declared(test), rowInputOf(test.name)];
          return (
            heir &&
            input &&
            input === rowInputOf(name) &&
            !isNow(heir) &&
            sharesSubject(heir, before)
          );
        });
      if (failures.every(movesTable)) return true;
      const declaredOne = { failures, before, now };
      return (
        (pinning.some(isNow) && !keepsRows(declaredOne)) ||
        hasHeir(declaredOne, { pinning: pinning.filter(isFresh), witnesses, isRetuned }, tests)
      );
    },
    isLifted({ failures: [failure], before, now, file }) {
      if (!before || !file || linesOf(file, 'removed').length === 0) return false;
      return failsOnOld.some((test) => {
        const heir = declared(test);
        if (!heir) return false;
        return now
          ? liftsRefusal({ before, now, failure }, heir, test)
          : witnesses.includes(heir) && givesWayTo({ before, failure }, heir, test);
      });
    },
    isUnasked({ before, now, path }) {
      const isBlind = newTests?.result.status !== 'PASS' && failsOnOld.length === 0;
      const isMasked = failuresAt(path).some(
        (test) => !declared(test) && (isWholeFile(test) || !before || !now),
      );
      // Rust's inline tests cannot go back to the old code without the new file that holds them.
      const isStranded = !!now && sides.newTests.get(now.path) === 'base';
      return isBlind || isMasked || isStranded || !!blurred?.has(path ?? '');
    },
  };
}
