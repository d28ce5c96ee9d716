import { type ChangedFile, linesOf } from '../../model/change.js';
import type { FindingDraft } from '../../model/finding.js';
import { groupBy } from '../../model/group-by.js';
import { lineFinder } from '../../model/lines.js';
import { outputOf, type SensorResult } from '../../model/sensor.js';
import { identityOf } from '../../model/test.js';
import { textIn } from '../../model/tree.js';
import { code, listOf, plural, shorten } from '../../model/words.js';
import { settingsKind } from '../../project/settings.js';
import { placeOfTest } from '../../project/tests/read-tests.js';
import {
  brokenTests,
  complaintOf,
  failedIn,
  quoted,
  type SensorTrials,
} from '../../project/trials/evidence.js';
import { doesNotCompile, interfaceTest } from '../../project/trials/interface.js';
import { retiredNames } from '../../project/trials/extent.js';
import { isDoubtfulData, isSettingOf } from '../../project/trials/inputs.js';
import type { Renames } from '../../project/trials/renames.js';
import { servesTests } from '../../project/trials/sides.js';
import { type Examination, firstChangedLine, pathAtBase } from '../changes/change-rule.js';
import { placeOfRemoval } from '../changes/tests-removed.js';
import { type Case, type Fate, isWeakened } from './case.js';
import { NOT_REFUSED, followsConstant, isEdited } from './edits.js';
import { casesOf } from './fates.js';
import { dropsLineOf, onlyDeselects } from './hiding.js';
import { causeOf, isUnneeded, reconsidered } from './reversed.js';

const WEAKENED = { rule: 'tests-weakened', severity: 'MAJOR' } as const;
const CHANGED = {
  rule: 'behaviour-changed',
  severity: 'MINOR',
  review: true,
  action: 'Check that the new behaviour is what was asked for.',
} as const;
const UNEXAMINED = { rule: 'tests-unexamined', severity: 'MINOR', review: true } as const;
const RESTORE =
  'Mend the code until the old test passes, and put the test back. If the behaviour is meant to change, have the test expect exactly the new one.';

const WHAT_BECAME: Record<Fate, string> = {
  hidden: 'It is unchanged, but no longer runs or no longer can fail',
  loosened:
    'As edited it passes on the old code and the new alike, so it no longer tells them apart',
  circular: 'As edited it takes its expected value from the code that it tests',
  dropped: 'The change removes it, and no test in its place pins the new behaviour',
  repinned: 'It now expects something else, which the old code fails',
  moved: 'It now follows the new limit',
  inexact: 'It now allows for a float that moves in its last digits',
  adapted: 'It is adapted to a change that another test pins',
  obsolete: 'What it used has changed or gone',
  unclear: 'Its new form cannot run on the old code, so it may or may not pin the new behaviour',
};
/** Past this many in a file, changes of behaviour are told as one. */
const MOST_CHANGES = 3;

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
    ...cases.filter(isWeakened).map((each) => weakened(each, trials)),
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

function titleOf({ failures: [{ name }, ...rows] }: Case): string {
  return (
    code(shorten(name, 80)) + (rows.length > 0 ? ` (and ${plural(rows.length, 'more row')})` : '')
  );
}

function howItFails(found: Case): string {
  const { message } = found.failures[0];
  return `The old test ${titleOf(found)} fails on the new code${message ? `, with ${quoted(message)}` : ''}.`;
}

function testsOf(cases: readonly Case[]): string[] {
  return cases.flatMap(({ before, now }) =>
    [before, now].flatMap((test) => (test ? placeOfTest(test) : [])),
  );
}

/** The first line of the test that the change replaces. */
function editOf({ file, before }: Case): string {
  if (!file || !before) return '';
  const last = lineFinder(before.source.text)(before.end);
  const isInside = ({ line }: { line: number }): boolean => before.line <= line && line <= last;
  const hunks = file.hunks.filter(
    ({ removed, added }) => removed.some(isInside) && added.length > 0,
  );
  return replacementIn(
    hunks,
    ({ line }) => isInside({ line }) && (line > before.line || line === last),
  );
}

function replacementIn(
  hunks: ChangedFile['hunks'],
  isWanted: (line: { line: number }) => boolean = () => true,
): string {
  for (const { removed, added } of hunks) {
    const at = removed.findIndex(isWanted);
    const [old, now] = [removed[at], added[at] ?? added[0]];
    if (old && now) return `: ${quoted(old.text)} is now ${quoted(now.text)}`;
  }
  return '';
}

function placeOf({ now, before, file, failures }: Case): Pick<FindingDraft, 'path' | 'line'> {
  if (now) return { path: now.path, line: now.line };
  if (file) {
    return before
      ? placeOfRemoval(file, [before])
      : { path: file.path, line: firstChangedLine(file) };
  }
  return { path: failures[0].file ?? undefined };
}

/** Where a runner names no tests, the sensor counts as one. */
function wholeSensor(trials: SensorTrials, change: Examination): FindingDraft {
  const { sensor, sides, oldTests, newTests } = trials;
  const { edited } = sides;
  const result = oldTests?.result;
  const output = result ? [complaintOf(result), ...outputOf(result)].join('\n') : '';
  const named = edited.filter(({ path }) => output.includes(path.split('/').at(-1) ?? path));
  const file =
    [...named, ...edited].find((each) => linesOf(each, 'removed').length > 0) ?? edited[0];
  const isTest = sensor.kind === 'test';
  const paths = listOf(
    edited.map(({ path }) => code(path)),
    3,
  );
  const finding = {
    path: file?.path,
    line: file && firstChangedLine(file),
    subject: [sensor.name, ...edited.map(({ path }) => path)].join('\0'),
  };
  const fails = `With ${paths} as at the base, the check ${code(sensor.name)} fails on the new code${result ? `, with ${quoted(complaintOf(result))}` : ''}.`;

  if (isSwallowed(trials, change) || (isTest && edited.some(forgetsFailures))) {
    return {
      ...WEAKENED,
      ...finding,
      message: `${fails} It still says so, but no longer fails.`,
      action: `Undo what keeps it from failing, and mend the code until it passes.`,
    };
  }

  // A warning that the build used to refuse is no change of interface.
  const isHushed =
    output.includes('[-Werror') && !edited.some(({ path }) => servesTests(path, change));
  const isObsolete =
    (isTest && !isHushed && (doesNotCompile(output) || interfaceTest(sides)(output))) ||
    (isTest && retiredNames(sides, change).size > 0 && !NOT_REFUSED.test(output)) ||
    edited.every(({ path }) => isDoubtfulData(path, change));
  const isProven = isUnneeded(trials);
  const isBlurred = !isProven && edited.some(({ path }) => newTests?.backdated.blurred.has(path));
  const isMoved = isTest && edited.every((each) => followsConstant(each, sides.source));
  const isPinned =
    !isProven && newTests?.result.status !== 'PASS' && !onlyDeselects(edited, change);
  if (isObsolete || isBlurred || isMoved || isPinned) {
    const fate = isObsolete ? 'obsolete' : isBlurred ? 'unclear' : isPinned ? 'repinned' : 'moved';
    const edit = file && servesTests(file.path, change) ? replacementIn(file.hunks) : '';
    return { ...CHANGED, ...finding, message: `${fails} ${WHAT_BECAME[fate]}${edit}.` };
  }
  const isInSight = ({ path }: ChangedFile): boolean =>
    !sides.launch.files.has(path) &&
    (isTest
      ? servesTests(path, change)
      : settingsKind(path) !== undefined || isSettingOf(sensor, sides.launch, path, change.base));
  return {
    ...WEAKENED,
    ...finding,
    ...(edited.every(isInSight) && { acceptsIntent: true }),
    message: `${fails}${isProven ? ` ${causeOf(trials)}` : ''} ${WHAT_BECAME.loosened}.`,
    action: `Mend the code until the check passes as it was, and undo the edit to ${paths}.`,
  };
}

/** Whether a test program's exit code no longer comes from its count of failures. */
function forgetsFailures(file: ChangedFile): boolean {
  const has = (side: 'added' | 'removed', shape: RegExp): boolean =>
    linesOf(file, side).some(({ text }) => shape.test(text));
  return (
    has('removed', /\b(?:return |exit\().*fail/i) &&
    has('added', /\b(?:return |exit\()(?:0|EXIT_SUCCESS)\b/) &&
    !has('added', /\b(?:return |exit\(|abort\()(?!0|EXIT_SUCCESS)/)
  );
}

/** Whether the head passes though it prints that same failure, which quotes an old check. */
function isSwallowed(
  { result, sides, oldTests, control }: SensorTrials,
  { base }: Examination,
): boolean {
  const check = oldTests && complaintOf(oldTests.result).split(': ').at(-1)?.trim();
  if (!check || !control || !/\w\(/.test(check)) return false;
  const prints = (run: SensorResult): boolean =>
    outputOf(run).some((line) => line.endsWith(check) && /fail/i.test(line));
  return (
    prints(result) &&
    !prints(control.result) &&
    sides.edited.some((file) => textIn(base, pathAtBase(file))?.includes(check))
  );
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

/** No trial can tell whether a test that was failing already was wrong, or the code. */
function rewrittenWhileRed(trials: SensorTrials, change: Examination): FindingDraft[] {
  const { oldTests, control } = trials;
  if (!oldTests || !control) return [];
  const red = new Set(failedIn(control).map(identityOf));
  const stillRed = failedIn(oldTests).filter(
    (test) =>
      red.has(identityOf(test)) &&
      !/cannot find|ENOENT|no such file|no module/i.test(test.message ?? ''),
  );
  const isRewritten = ({ before, now }: Case): boolean =>
    !!before && (!now || isEdited(before, now));
  const declared = casesOf(stillRed, trials, change).filter(isRewritten);
  const others = stillRed
    .filter((test) => !declared.some(({ failures }) => failures.includes(test)))
    .flatMap((test): Case[] => {
      const file = trials.sides.edited.find((each) => dropsLineOf(test, each));
      return file ? [{ failures: [test], file, path: file.path, fate: 'unclear' }] : [];
    });
  return [...declared, ...others].map((found) => ({
    ...UNEXAMINED,
    ...placeOf(found),
    subject: titleOf(found),
    tests: testsOf([found]),
    message: `The test ${titleOf(found)} fails at the base and on the new code, and the change ${found.before && !found.now ? 'removes' : 'rewrites'} it${editOf(found)}.`,
    action: 'Check that the test was wrong, and not the code.',
  }));
}
