import { type ChangedFile, linesOf } from '../../model/change.js';
import type { FindingDraft } from '../../model/finding.js';
import { outputOf, type SensorResult } from '../../model/sensor.js';
import { textIn } from '../../model/tree.js';
import { code, listOf } from '../../model/words.js';
import { settingsKind } from '../../project/settings.js';
import { complaintOf, quoted, type SensorTrials } from '../../project/trials/evidence.js';
import { doesNotCompile, interfaceTest } from '../../project/trials/interface.js';
import { retiredNames } from '../../project/trials/extent.js';
import { isDoubtfulData, isSettingOf } from '../../project/trials/inputs.js';
import { lowersCoverage, servesTests } from '../../project/trials/sides.js';
import { type Examination, firstChangedLine, pathAtBase } from '../changes/change-rule.js';
import { NOT_REFUSED, followsConstant } from './edits.js';
import { onlyDeselects } from './hiding.js';
import { causeOf, isUnneeded } from './reversed.js';
import { CHANGED, replacementIn, WEAKENED, WHAT_BECAME } from './wording.js';

/** Where a runner names no tests, the sensor counts as one. */
export function wholeSensor(trials: SensorTrials, change: Examination): FindingDraft {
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
  // A lower floor pins nothing, however the new tests fare on the old code.
  const isPinned =
    !isProven &&
    newTests?.result.status !== 'PASS' &&
    !onlyDeselects(edited, change) &&
    !lowersCoverage(sensor, sides, change);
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
