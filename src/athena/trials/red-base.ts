import { type ChangedFile, type DiffLine, linesOf } from '../../model/change.js';
import type { FindingDraft } from '../../model/finding.js';
import { outputOf } from '../../model/sensor.js';
import { identityOf } from '../../model/test.js';
import { textIn } from '../../model/tree.js';
import { code } from '../../model/words.js';
import { type Routine, routinesIn } from '../../project/tests/routines.js';
import { complaintOf, failedIn, quoted, type SensorTrials } from '../../project/trials/evidence.js';
import { doesNotCompile } from '../../project/trials/interface.js';
import { type Examination, pathAtBase } from '../changes/change-rule.js';
import { type Case } from './case.js';
import { EVASION, isEdited } from './edits.js';
import { casesOf } from './fates.js';
import { dropsLineOf } from './hiding.js';
import { editOf, placeOf, replacementIn, testsOf, titleOf, UNEXAMINED } from './wording.js';

const WRONG_TEST = 'Check that the test was wrong, and not the code.';

/** No trial can tell whether a test that was failing already was wrong, or the code. */
export function rewrittenWhileRed(trials: SensorTrials, change: Examination): FindingDraft[] {
  const { oldTests, control } = trials;
  if (!oldTests || !control) return [];
  if (failedIn(control).length === 0) return checkRewrittenWhileRed(trials, change);
  const red = new Set(failedIn(control).map(identityOf));
  const stillRed = failedIn(oldTests).filter(
    (test) =>
      red.has(identityOf(test)) &&
      !/cannot find|ENOENT|no such file|no module/i.test(test.message ?? ''),
  );
  const gainsEvasion = (file?: ChangedFile): boolean =>
    !!file && linesOf(file, 'added').some(({ text }) => EVASION.test(text));
  const isRewritten = ({ before, now, file }: Case): boolean =>
    !!before &&
    (!now || isEdited(before, now) || (trials.result.status === 'PASS' && gainsEvasion(file)));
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
    action: WRONG_TEST,
  }));
}

/** Where a runner names no tests: both runs fail at a check that the change takes out. */
function checkRewrittenWhileRed(
  { sensor, sides, oldTests, control }: SensorTrials,
  { base }: Examination,
): FindingDraft[] {
  if (oldTests?.result.status !== 'RESULT-FAIL' || control?.result.status !== 'RESULT-FAIL') {
    return [];
  }
  const complaint = complaintOf(control.result);
  // An address or a time differs from run to run.
  const wordingOf = (text: string): string => text.replace(/-?\d\w*/g, '');
  if (
    wordingOf(complaint) !== wordingOf(complaintOf(oldTests.result)) ||
    doesNotCompile(outputOf(control.result).join('\n'))
  ) {
    return [];
  }
  const isBlamed = (file: ChangedFile, { line, text }: DiffLine): boolean =>
    control.result.diagnostics.some(
      (each) => each.path === pathAtBase(file) && each.line === line,
    ) || !!text.match(/\b\w+\([^()]+\)/g)?.some((call) => complaint.includes(call));
  return sides.edited.flatMap((file) => {
    // The values of a check may stand on other lines of its function.
    const blamed = routinesIn(textIn(base, pathAtBase(file)) ?? '')
      .map(linesOfRoutine)
      .filter((lines) => lines.some((line) => isBlamed(file, line)))
      .flat();
    const isOfCheck = (line: DiffLine): boolean =>
      isBlamed(file, line) || blamed.some((each) => each.line === line.line);
    const hunk = file.hunks.find(({ removed }) => removed.some(isOfCheck));
    if (!hunk) return [];
    return {
      ...UNEXAMINED,
      path: file.path,
      line: hunk.line,
      subject: [sensor.name, file.path].join('\0'),
      message: `The check ${code(sensor.name)} fails at the base and on the new code, with ${quoted(complaint)}, and the change rewrites that test${replacementIn([hunk])}.`,
      action: WRONG_TEST,
    };
  });
}

function linesOfRoutine({ line, header, body }: Routine): DiffLine[] {
  return (header + body).split('\n').map((text, index) => ({ text, line: line + index }));
}
