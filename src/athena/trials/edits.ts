// What the edit to one test says by itself, whatever the test does on the old code.
import { type ChangedFile, type DiffLine, linesOf } from '../../model/change.js';
import type { TestResult } from '../../model/test.js';
import { definitionsIn } from '../../project/source/names.js';
import { isLiteral, shareIn } from '../../project/source/words.js';
import { isSkipped, type Test } from '../../project/tests/read-tests.js';
import { asserts, bodyWords, subjectsOf } from '../../project/tests/substance.js';
import { type Move, movesBetween } from '../../project/trials/numbers.js';
import { ROW, rowInputOf } from '../../project/trials/rows.js';

const CONSTANT = /\b[A-Z][A-Z_\d]{2,}\b(?= ?(?:=|:)| +[\d"(])/g;
/** JavaScript alone lets a caller ignore a function's signature. */
const SIGNATURE =
  /(?<early>async )?(?:function )?\b(?<name>\w+)(?: = (?<late>async )?(?:function ?)?)?\((?<parameters>[^()]*)\)(?:: [^={]+)? (?:=>|\{)/;
const COMPARISON = /[=!]==?|[<>]=| [<>] /g;
export const NOT_REFUSED = /not (?:raise|throw)|missing expected (?:exception|rejection)|to throw/i;
const GUARDED_RETURN = /^[ \t]*if\b.*(?:\n[ \t]*)?\breturn;? *\}? *$/m;
const ROW_MARK = /\bmarks ?=.*\b(?:xfail|skip)/;
export const MISMATCH = /assert|expect|[!=]==/i;
/** How far above the measured value a raised budget may lie, and still pin it. */
const SLACK = 1.1;
const SMALLEST_BUDGET = 100;
const TOLERANCE = /^(?:f?abs|\w*(?:approx|almost|close|near)\w*)$/i;
const MARGIN = /^(?:rel|[ar]tol|delta|places)$/;
const NAMED_TOLERANCE =
  /(?:\b|_)(?:[ar]?tol|tolerance|eps|epsilon)(?:_\w+)?(?:: \w+)? ?[= ] ?(\d[\d.]*(?:e-?\d+)?)/i;
/** By what share a float's rounding moves a value, and writing it with fewer digits does. */
const [ROUNDING, SHORTENED] = [1e-13, 1e-6];
/** A word by which a test is kept from meeting its subject, or from failing. */
export const EVASION = /mock|(?<!dis)patch|stub|\bspy|xfail|\b(?:catch\w*|except|suppress)\b/i;
/** A word by which a test asks for less. */
const LENIENCE =
  /^(?:if|or|try|return|approx|round|abs|set|sort\w*|lower|to_?lower\w*|trim|strip)$|skip/i;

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
  const isWhole = asserts(now) && shareIn(bodyWords(before), new Set(bodyWords(now))) === 1;
  return isSkipped(now) || isMarked || (isWhole && expectsFailure(now) && !expectsFailure(before));
}

/** It is all that it was, but may now return under some condition. */
export function gainsExit(before: Test, now: Test): boolean {
  const exitsOf = ({ source, body, end }: Test): number =>
    source.bare.slice(body, end).split(GUARDED_RETURN).length;
  return (
    exitsOf(now) > exitsOf(before) && shareIn(bodyWords(before), new Set(bodyWords(now))) === 1
  );
}

/** Whether a table of refused inputs gives up a row, as `heir` has the code accept what it refused with that error. */
export function liftsRefusal(
  { before, now, failure }: { before: Test; now: Test; failure: TestResult },
  heir: Test,
  { message: onOldCode = '' }: TestResult,
): boolean {
  const error = /^\w*(?:Error|Exception)\b/.exec(onOldCode)?.[0] ?? '';
  return (
    NOT_REFUSED.test(failure.message ?? '') &&
    bodyWords(before).join() === bodyWords(now).join() &&
    bodyWords(before).includes(error) &&
    sharesSubject(heir, before)
  );
}

/** Whether a test of a refusal gives way to `heir`, which the old code refused. */
export function givesWayTo(
  { before, failure }: { before: Test; failure: TestResult },
  heir: Test,
  { message: onOldCode = '' }: TestResult,
): boolean {
  return (
    NOT_REFUSED.test(failure.message ?? '') &&
    !MISMATCH.test(onOldCode) &&
    sharesSubject(heir, before)
  );
}

export function sharesSubject(one: Test, other: Test): boolean {
  const subjects = subjectsOf(other);
  return subjectsOf(one).some((name) => subjects.includes(name));
}

/** It keeps every word and comparison, and gains some words by which it evades nothing. */
export function onlyGains(before: Test, now: Test): boolean {
  const [old, kept] = [new Set(bodyWords(before)), new Set(bodyWords(now))];
  const gained = [...kept].filter((word) => !old.has(word));
  const comparisonsOf = ({ source, body, end }: Test): string[] =>
    source.bare.slice(body, end).match(COMPARISON) ?? [];
  const evasionsAround = ({ source }: Test): number => source.bare.split(EVASION).length;
  const helpers = definitionsIn(now.source);
  const evades = (word: string): boolean =>
    EVASION.test(word) ||
    LENIENCE.test(word) ||
    (MARGIN.test(word) && [...kept].some((each) => TOLERANCE.test(each))) ||
    (helpers.includes(word) && evasionsAround(now) > evasionsAround(before));
  // One call more may be the code working out its own expected value.
  const subjects = subjectsOf(before);
  const callsIn = (test: Test): number =>
    bodyWords(test).filter((word) => subjects.includes(word)).length;
  const valuesOf = (test: Test): number =>
    bodyWords(test).filter((word) => isLiteral(word) && old.has(word)).length;
  return (
    shareIn(old, kept) === 1 &&
    valuesOf(now) >= valuesOf(before) &&
    comparisonsOf(before).every((each) => comparisonsOf(now).includes(each)) &&
    gained.length > 0 &&
    callsIn(now) <= callsIn(before) &&
    !gained.some(evades)
  );
}

/** It makes the same calls and checks, on other values. */
export function keepsChecks(before: Test, now: Test): boolean {
  const [old, current] = [before, now].map((test) =>
    bodyWords(test)
      .filter((word) => !isLiteral(word))
      .join(),
  );
  return old === current;
}

/** It still runs, and has every value that it had. */
export function keepsValues(before: Test, now: Test): boolean {
  const values = bodyWords(before).filter(isLiteral);
  return (
    !isSwitchedOff(before, now) && asserts(now) && shareIn(values, new Set(bodyWords(now))) === 1
  );
}

/** Whether its numbers all move as far as a limit in the source does. */
export function keepsStep(before: Test, now: Test, limit: Move): boolean {
  const moves = movesBetween(bodyWords(before).join(' '), bodyWords(now).join(' '));
  return moves.length > 0 && moves.every(({ from, to }) => to - from === limit.to - limit.from);
}

/** Whether the row that a failure names keeps its cells, and is marked to be skipped or to fail. */
export function marksRow({ hunks }: ChangedFile, { name }: TestResult): boolean {
  const cellsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
  const label = cellsOf(rowInputOf(name) ?? '');
  return hunks.some(({ removed, added }) =>
    removed
      .filter(({ text }) => !ROW_MARK.test(text) && ROW.test(text))
      .map(({ text }) => cellsOf(text))
      .filter((cells) => label.length > 0 && shareIn(label, new Set(cells)) === 1)
      .some((cells) =>
        added.some(
          ({ text }) => ROW_MARK.test(text) && shareIn(cells, new Set(cellsOf(text))) === 1,
        ),
      ),
  );
}

/** Whether it only awaits a function that now is async, or passes an argument that now is required. */
export function followsSignature(before: Test, now: Test, source: readonly ChangedFile[]): boolean {
  const demandsOf = (name: string, side: 'added' | 'removed'): number => {
    const header = source
      .flatMap((file) => linesOf(file, side))
      .map(({ text }) => SIGNATURE.exec(text)?.groups)
      .find((each) => each?.name === name);
    if (!header) return NaN;
    const required = header.parameters?.split(',').filter((each) => /^[^=?]*\w[^=?]*$/.test(each));
    return (required?.length ?? 0) + Number(!!(header.early ?? header.late));
  };
  return (
    onlyGains(before, now) &&
    subjectsOf(before).some((name) => demandsOf(name, 'added') > demandsOf(name, 'removed'))
  );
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

/** It keeps its values and gains a tolerance, after a failure by no more than a float's rounding. */
export function allowsRounding(before: Test, now: Test, message = ''): boolean {
  const [old, current] = [bodyWords(before), bodyWords(now)];
  const isTolerant = current.some((word) => TOLERANCE.test(word) && !old.includes(word));
  const isNear = (one: number, other: number, share: number): boolean =>
    one !== other && !Number.isInteger(one) && Math.abs(one - other) < share * one;
  const numbers = (message.match(/\d+(?:\.\d+)?(?:e-?\d+)?/g) ?? []).slice(0, 20).map(Number);
  const isOff = (one: number): boolean => numbers.some((other) => isNear(one, other, ROUNDING));
  // The value that is off may now be written in another way, such as a fraction.
  const isKept = (value: string): boolean =>
    isOff(Number(value)) ||
    current.some((word) => word === value || isNear(Number(value), Number(word), SHORTENED));
  return isTolerant && old.filter(isLiteral).every(isKept) && numbers.some(isOff);
}

/** Whether a named tolerance grows to more than rounding calls for. */
export function widensTolerance({ hunks }: ChangedFile): boolean {
  const tolerancesIn = (lines: readonly DiffLine[]): number[] =>
    lines.flatMap(({ text }) => NAMED_TOLERANCE.exec(text)?.[1] ?? []).map(Number);
  return hunks.some(({ removed, added }) =>
    tolerancesIn(added).some(
      (now) => now > SHORTENED && tolerancesIn(removed).some((before) => before < now),
    ),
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
