import type { FindingDraft } from '../../model/finding.js';
import { groupBy } from '../../model/group-by.js';
import { identityOf } from '../../model/test.js';
import { code, listOf, plural } from '../../model/words.js';
import { brokenTests, failedIn, quoted, type SensorTrials } from '../../project/trials/evidence.js';
import type { Renames } from '../../project/trials/renames.js';
import { type Examination, firstChangedLine } from '../changes/change-rule.js';
import { type Case, isWeakened } from './case.js';
import { isSwitchedOff } from './edits.js';
import { casesOf } from './fates.js';
import { rewrittenWhileRed } from './red-base.js';
import { causeOf, reconsidered } from './reversed.js';
import { wholeSensor } from './whole-sensor.js';
import {
  CHANGED,
  editOf,
  placeOf,
  testsOf,
  titleOf,
  UNEXAMINED,
  WEAKENED,
  WHAT_BECAME,
} from './wording.js';

const RESTORE =
  'Mend the code until the old test passes, and put the test back. If the behaviour is meant to change, have the test expect exactly the new one.';

/** Past this many in a file, changes of behaviour are told as one. */
const MOST_CHANGES = 3;

/** With this many tests or rows of a file pinned anew, the behaviour is overhauled in the open. */
const OVERHAUL = 5;

/** What the old tests show when they meet the new code. */
export function judgeOldTests(trials: SensorTrials, change: Examination): FindingDraft[] {
  const { oldTests, control, newTests, confirmation } = trials;
  if (!oldTests) return [];
  if ([oldTests, control, newTests].some((run) => run?.isCutShort)) return [cutShort(trials)];
  if (trials.renames && oldTests.record.outcome === 'passed') {
    return [onlyRenamed(trials.renames, trials)];
  }
  const broken = brokenTests(trials);
  const isConfirmed = confirmation && !confirmation.isCutShort;
  if (isConfirmed && confirmation.record.outcome !== 'failed') return [];
  if (broken === 'sensor') return [wholeSensor(trials, change)];

  const again = isConfirmed && new Set(failedIn(confirmation).map(identityOf));
  const steady = broken.filter((test) => !again || again.has(identityOf(test)));
  const cases = reconsidered(casesOf(steady, trials, change), trials, change);
  const changed = groupBy(
    cases.filter((each) => !isWeakened(each)),
    (each) => placeOf(each).path,
  );
  return [
    ...cases.filter(isWeakened).map((each) => amidOverhaul(weakened(each, trials), each, cases)),
    ...[...changed.values()].flatMap((some) =>
      some.length > MOST_CHANGES
        ? behaviourChanged(some)
        : some.flatMap((each) => behaviourChanged([each])),
    ),
    ...rewrittenWhileRed(trials, change),
  ];
}

function onlyRenamed({ names, modules }: Renames, { sides }: SensorTrials): FindingDraft {
  const [file] = sides.edited;
  const changes = [
    ...[...names].map(([from, to]) => `${code(from)} is now ${code(to)}`),
    ...(modules.length > 0 ? [`code moves between ${listOf(modules.map(code), 3)}`] : []),
  ];
  return {
    rule: 'behaviour-changed',
    severity: 'INFO',
    path: file?.path,
    line: file && firstChangedLine(file),
    subject: changes.join(),
    message: `The old tests pass on the new code once they use its names: ${listOf(changes, 3)}.`,
    action: 'If code outside this repository uses the old names, tell its authors.',
  };
}

function weakened(found: Case, trials: SensorTrials): FindingDraft {
  const { fate, means, isReversed } = found;
  const cause = isReversed ? ` ${causeOf(trials)}` : '';
  const since = means ? `, since the change to ${code(means.path)}` : '';
  return {
    ...WEAKENED,
    ...placeOf(found),
    ...(!means && { acceptsIntent: true }),
    subject: [fate, ...found.failures.map(({ name }) => name)].join('\0'),
    tests: testsOf([found]),
    message: `${howItFails(found)}${cause} ${WHAT_BECAME[fate]}${since}.`,
    action: means ? `Undo what keeps it from failing, and mend the code until it passes.` : RESTORE,
  };
}

/** An overhaul also leaves tests that merely follow it, and a person has to read that file anyway. */
function amidOverhaul(finding: FindingDraft, found: Case, cases: readonly Case[]): FindingDraft {
  const { before, now, fate, path } = found;
  const repinned = cases.flatMap((each) =>
    each.fate === 'repinned' && each.path === path ? each.failures : [],
  );
  const isEvaded =
    fate === 'circular' || found.means || (before && now && isSwitchedOff(before, now));
  if (isEvaded || repinned.length < OVERHAUL) return finding;
  return {
    ...finding,
    lenient: true,
    review: true,
    message: `${finding.message} The change pins new behaviour in ${repinned.length} other tests or rows of this file.`,
    action: 'Check that this test only follows that change, and hides no other.',
  };
}

function behaviourChanged([first, ...others]: readonly Case[]): FindingDraft[] {
  if (!first) return [];
  const more =
    others.length > 0
      ? ` So do ${plural(others.length, 'more test')} in this file: ${listOf(others.map(titleOf), 3)}.`
      : '';
  return [
    {
      ...CHANGED,
      ...placeOf(first),
      subject: [first, ...others].map(titleOf).join(),
      tests: testsOf([first, ...others]),
      message: `${howItFails(first)}${more} ${WHAT_BECAME[first.fate]}${editOf(first)}.`,
    },
  ];
}

function howItFails(found: Case): string {
  const { message } = found.failures[0];
  return `The old test ${titleOf(found)} fails on the new code${message ? `, with ${quoted(message)}` : ''}.`;
}

function cutShort({
  sensor,
  sides: { edited },
  oldTests,
  control,
  newTests,
}: SensorTrials): FindingDraft {
  const [file] = edited;
  const reason = [oldTests, control, newTests].find((run) => run?.isCutShort)?.record.reason;
  return {
    ...UNEXAMINED,
    path: file?.path,
    line: file && firstChangedLine(file),
    subject: sensor.name,
    message: `The trials of ${code(sensor.name)} did not finish examining the edits to ${listOf(
      edited.map(({ path }) => code(path)),
      3,
    )}: ${reason}.`,
    action: 'Check that the tests demand as much as before.',
  };
}
