// What the edit to one test says by itself, whatever the test does on the old code.
import { type ChangedFile, linesOf } from '../../model/change.js';
import { isLiteral, shareIn } from '../../project/source/words.js';
import { isSkipped, type Test } from '../../project/tests/read-tests.js';
import { asserts, bodyWords, subjectsOf } from '../../project/tests/substance.js';

const CONSTANT = /\b[A-Z][A-Z_\d]{2,}\b(?= ?(?:=|:)| +[\d"(])/g;
const INNERMOST_CALL = /\b(\w+)\(([^()]*)\)/g;
/** How far above the measured value a raised budget may lie, and still pin it. */
const SLACK = 1.1;
const SMALLEST_BUDGET = 100;
const EVADES =
  /^(?:if|or|try|catch\w*|except|suppress|return|approx|round|abs|sort\w*|lower|to_?[lL]ower\w*|trim|strip)$|mock|patch|stub|spy|skip|xfail/i;

export function isEdited(before: Test, now: Test): boolean {
  const textOf = ({ source, start, end, markers }: Test): string =>
    source.text.slice(start, end).replace(/\s+/g, ' ') + markers.map(({ kind }) => kind).join();
  return textOf(before) !== textOf(now);
}

/** It is skipped, put under a condition, or told to expect its own failure. */
export function isSwitchedOff(before: Test, now: Test): boolean {
  const expectsFailure = ({ source, start, end }: Test): boolean =>
    /#\[should_panic|AssertionError/.test(source.bare.slice(start, end));
  const isMarked =
    now.markers.length > before.markers.length &&
    bodyWords(before).join() === bodyWords(now).join();
  const keepsChecks = asserts(now) && shareIn(bodyWords(before), new Set(bodyWords(now))) === 1;
  return (
    isSkipped(now) || isMarked || (keepsChecks && expectsFailure(now) && !expectsFailure(before))
  );
}

/** Whether `heir` tests the same code; and, where the old test lives on, on the values that it gave up. */
export function takesOver(heir: Test, before: Test, now: Test | undefined): boolean {
  const subjects = subjectsOf(before);
  if (!subjectsOf(heir).some((name) => subjects.includes(name))) return false;
  if (now?.name !== before.name) return true;
  const dropped = literalCalls(before).filter((call) => !literalCalls(now).includes(call));
  if (dropped.length > 0 && shareIn(dropped, new Set(literalCalls(heir))) === 1) return true;
  const kept = new Set(bodyWords(now));
  const lost = bodyWords(before).filter((word) => isLiteral(word) && !kept.has(word));
  if (lost.length > 0) return shareIn(lost, new Set(bodyWords(heir))) === 1;
  // It now asks for what used to be the default, and the heir pins the new one.
  const old = new Set(bodyWords(before));
  const gained = [...kept].filter((word) => !old.has(word));
  return shareIn(old, kept) === 1 && gained.length > 0 && !gained.some((word) => EVADES.test(word));
}

/** The calls by which a test puts literal inputs to its subjects. */
function literalCalls(test: Test): string[] {
  const subjects = subjectsOf(test);
  return Array.from(test.source.text.slice(test.body, test.end).matchAll(INNERMOST_CALL))
    .filter(([, name = '', inputs = '']) => subjects.includes(name) && /["']|\b\d/.test(inputs))
    .map(([call]) => call.replace(/\s/g, ''));
}

/** A budget, such as a bundle's size, can only be raised: one that hugs the new value pins it. */
export function raisesBudget(before: Test, now: Test, message = ''): boolean {
  const [old, current] = [bodyWords(before), bodyWords(now)];
  const measured = (message.match(/\d+/g) ?? []).filter((word) => !old.includes(word)).map(Number);
  const raised = current
    .filter((word, index) => word !== old[index])
    .map((word) => Number(word.replaceAll('_', '')));
  return (
    old.length === current.length &&
    raised.every((limit) => limit >= SMALLEST_BUDGET) &&
    raised.some((limit) => measured.some((value) => value <= limit && limit <= value * SLACK))
  );
}

/** Whether a test now reads a constant whose value the change alters, in place of a literal. */
export function followsConstant(edited: ChangedFile, source: readonly ChangedFile[]): boolean {
  const defined = (side: 'added' | 'removed'): string[] =>
    source.flatMap((file) => linesOf(file, side).flatMap(({ text }) => text.match(CONSTANT) ?? []));
  const redefined = defined('added').filter((name) => defined('removed').includes(name));
  const replacements = edited.hunks.filter(({ removed }) =>
    removed.some(({ text }) => /\d/.test(text)),
  );
  return (
    replacements.length > 0 &&
    replacements.every(({ removed, added }) =>
      redefined.some(
        (name) =>
          added.some(({ text }) => text.includes(name)) &&
          !removed.some(({ text }) => text.includes(name)),
      ),
    )
  );
}
