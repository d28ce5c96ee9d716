// Whether a test that fails on the old code pins what a broken one used to. Most changes also add
// something, so a new test of the same function may well pin only that.
import type { TestResult } from '../../model/test.js';
import { isUbiquitous, isLiteral, isSameCase, shareIn } from '../../project/source/words.js';
import { isSameTest, type Test } from '../../project/tests/read-tests.js';
import { bodyOf, bodyWords, subjectsOf, substanceOf } from '../../project/tests/substance.js';
import { cellsOf, ROW, rowInputOf } from '../../project/trials/rows.js';
import { type TestComparison } from '../changes/tests/compare.js';
import { type Broken } from './case.js';
import { onlyGains, sharesSubject } from './edits.js';

/** A broken test whose declaration was found. */
type Declared = Pick<Broken, 'failures' | 'now'> & { before: Test };

const MOCK = /mock|(?<!dis)patch|stub|^spy/i;
const INNERMOST_CALL = /\b(\w+)\(([^()]*)\)/g;

/** The new and edited tests that fail on the old code. */
interface Candidates {
  pinning: readonly Test[];
  /** Those of them that fail by a value, and not for want of a name. */
  witnesses: readonly Test[];
  /** The source gains nothing else that they could pin. */
  isRetuned: boolean;
}

export function hasHeir(
  { failures, before, now }: Declared,
  { pinning, witnesses, isRetuned }: Candidates,
  tests: TestComparison,
): boolean {
  // The one may reach through a helper what the other calls.
  const takesPlace = (heir: Test): boolean =>
    !now &&
    witnesses.includes(heir) &&
    standsInPlace(heir, before, tests) &&
    sharesText(heir, before);
  const heirs = pinning.filter(
    (heir) => (sharesSubject(heir, before) || takesPlace(heir)) && !isSameTest(heir, now),
  );
  // An old test that is rewritten is no test of a new feature: it owns up to a change in their subject.
  const isRewritten = (heir: Test): boolean =>
    [...tests.current].some(
      ([test, old]) => isSameTest(test, heir) && old && !isSameTest(old, before),
    );
  const replaces = (heir: Test): boolean =>
    isRetuned ||
    isRewritten(heir) ||
    isAboutSame(heir, before, tests) ||
    (standsInPlace(heir, before, tests) &&
      (!now || (witnesses.includes(heir) && splitsInto(before, now, heir))));
  const inherits = (heir: Test): boolean =>
    now?.name === before.name
      ? takesOver(heir, { before, now }, witnesses.includes(heir))
      : replaces(heir);
  return (
    heirs.some(inherits) ||
    failures.every((row) => heirs.some((heir) => takesRow(heir, before, row)))
  );
}

/** The old test takes a new title and checks in no other way, and `heir` calls their subject as it did. */
function splitsInto(before: Test, now: Test, heir: Test): boolean {
  const names = bodyWords(now).filter((word) => !isLiteral(word));
  return (
    shareIn(names, new Set(bodyWords(before))) === 1 &&
    shareIn(callsOf(heir).map(formOf), new Set(callsOf(before).map(formOf))) === 1
  );
}

/** A call with nothing but the commas between its arguments: `tax(,)`. */
function formOf(call: string): string {
  return call.replace(/(?<=\().*(?=\))/, (inputs) =>
    inputs.replace(/[[{].*[\]}]|(["']).*?\1|[^,]/g, ''),
  );
}

function sharesText(one: Test, other: Test): boolean {
  const words = bodyWords(other);
  return bodyWords(one).some((word) => /^".{3}/.test(word) && words.includes(word));
}

/** No test that lives on stands between the one and the other. */
function standsInPlace(heir: Test, before: Test, { current }: TestComparison): boolean {
  // A test that a trial cut out has its place in a spliced file.
  const { start } = [...current.keys()].find((test) => isSameTest(test, heir)) ?? heir;
  const survivors = [...current].filter(
    ([, old]) => old?.path === before.path && old.start !== before.start,
  );
  return (
    heir.path === before.path &&
    survivors.every(
      ([now, old = now]) => now.start === start || now.start < start === old.start < before.start,
    )
  );
}

/** Whether a test that has much of the old one's code, under another title, is yet another test. */
export function isStranger(now: Test, before: Test, tests: TestComparison): boolean {
  const subjects = subjectsOf(before);
  const isOfSubject =
    subjects.length === 0 || subjects.some((name) => bodyWords(now).includes(name));
  return (
    now.name !== before.name &&
    !standsInPlace(now, before, tests) &&
    !(isOfSubject && isAboutSame(now, before, tests))
  );
}

/** By its title, or by the words that set the old test apart from those around it. */
function isAboutSame(heir: Test, before: Test, { current }: TestComparison): boolean {
  const common = new Set(
    [...current.values()].flatMap((old) =>
      old?.path === before.path && old.start !== before.start ? bodyWords(old) : [],
    ),
  );
  const subjects = subjectsOf(before);
  const inputs = substanceOf(before).filter((word) => !subjects.includes(word));
  const own = inputs.filter((word) => isLiteral(word) || !common.has(word));
  return isSameCase(own, bodyWords(heir)) || sharesTitle(heir, before);
}

function sharesTitle(heir: Test, before: Test): boolean {
  return shareIn(titleWords(before), new Set(titleWords(heir))) > 0.5;
}

function titleWords({ name }: Test): string[] {
  return (name.match(/[A-Z]?[a-z]{2,}/g) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => word !== 'test');
}

/** The old test lives on, and `heir` has the values that it gave up. */
function takesOver(
  heir: Test,
  { before, now }: { before: Test; now: Test },
  isWitness: boolean,
): boolean {
  const dropped = literalCalls(before).filter((call) => !literalCalls(now).includes(call));
  if (dropped.length > 0 && shareIn(dropped, new Set(literalCalls(heir))) === 1) return true;
  const kept = new Set(bodyWords(now));
  const lost = bodyWords(before).filter((word) => isLiteral(word) && !kept.has(word));
  if (lost.length > 0) {
    // A lost 0 or 1 tells nothing without the test's input.
    const values = lost.every(isUbiquitous) ? bodyWords(before).filter(isLiteral).slice(0, 1) : [];
    return isWitness && shareIn([...lost, ...values], new Set(bodyWords(heir))) === 1;
  }
  // It now asks for what used to be the default, and the heir pins the new one.
  const onlyMocks =
    shareIn(bodyWords(before), kept) === 1 && [...kept].some((word) => MOCK.test(word));
  return onlyGains(before, now) || (onlyMocks && isWitness && repeatsCalls(heir, before));
}

/** Whether `heir` puts the very same inputs to the code. */
export function repeatsCalls(heir: Test, before: Test): boolean {
  const calls = literalCalls(before);
  return calls.length > 0 && shareIn(calls, new Set(literalCalls(heir))) === 1;
}

/** A row that left its table lives on in `heir`, which takes the row's first value. */
function takesRow(heir: Test, before: Test, { name }: TestResult): boolean {
  const input = rowInputOf(name.slice(before.name.length));
  return bodyWords(heir).some((word) => isLiteral(word) && word.replace('"', '') === input);
}

/** The calls by which a test puts literal inputs to its subjects. */
function literalCalls(test: Test): string[] {
  return callsOf(test).filter((call) => /\(.*(?:["']|\b\d)/.test(call));
}

/** The innermost calls of its subjects. */
function callsOf(test: Test): string[] {
  const subjects = subjectsOf(test);
  return Array.from(bodyOf(test).matchAll(INNERMOST_CALL))
    .filter(([, name = '']) => subjects.includes(name))
    .map(([call]) => call.replace(/\s/g, ''));
}

/** Whether it is still the old test: by its title, or by making all the same calls. */
export function carriesOn(now: Test, before: Test): boolean {
  const calls = callsOf(before);
  return (
    sharesTitle(now, before) || (calls.length > 0 && shareIn(calls, new Set(callsOf(now))) === 1)
  );
}

/** Whether each failure names a row that stands in its table as it did. Other rows then pin nothing for it. */
export function keepsRows({ failures, before, now }: Declared): boolean {
  const [title, old] = [cellsOf(before.name), new Set(before.source.text.split('\n'))];
  const kept = now?.name === before.name ? now.source.text.split('\n') : [];
  const rows = kept.filter((line) => ROW.test(line) && old.has(line)).map(cellsOf);
  return failures.every(({ name }) => {
    const label = cellsOf(name).filter((cell) => !title.includes(cell));
    return label.length > 0 && rows.some((row) => shareIn(label, new Set(row)) === 1);
  });
}
