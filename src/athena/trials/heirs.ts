// Whether a test that fails on the old code pins what a broken one used to. Most changes also add
// something, so a new test of the same function may well pin only that.
import type { TestResult } from '../../model/test.js';
import { isLiteral, isSameCase, shareIn } from '../../project/source/words.js';
import { linesIn } from '../../project/source/source.js';
import type { Test } from '../../project/tests/read-tests.js';
import { bodyWords, subjectsOf, substanceOf } from '../../project/tests/substance.js';
import type { ChangedFile, DiffLine } from '../../model/change.js';
import { ROW } from '../../project/trials/rows.js';
import { onlyGains, sharesSubject } from './edits.js';

interface Broken {
  /** More than one for the rows of a table. */
  failures: readonly TestResult[];
  before: Test;
  now?: Test;
  file?: ChangedFile;
}

const INNERMOST_CALL = /\b(\w+)\(([^()]*)\)/g;

export function hasHeir(broken: Broken, candidates: readonly Test[]): boolean {
  const { failures, before, now, file } = broken;
  const heirs = candidates.filter((heir) => sharesSubject(heir, before));
  const inherits = (heir: Test): boolean =>
    now?.name === before.name
      ? takesOver(heir, before, now)
      : replaces(heir, before, now ? undefined : file);
  return (
    heirs.some(inherits) ||
    failures.every((row) => heirs.some((heir) => takesRow(heir, before, row)))
  );
}

/** It stands where the old test stood, or is about the same case, by its values or its title. */
function replaces(heir: Test, before: Test, file: ChangedFile | undefined): boolean {
  const reaches = (lines: readonly DiffLine[], test: Test): boolean =>
    lines.map(({ line }) => line).some(linesIn([test], test.source.text));
  const subjects = subjectsOf(before);
  const inputs = substanceOf(before).filter((word) => !subjects.includes(word));
  return (
    (heir.path === file?.path &&
      file.hunks.some(({ removed, added }) => reaches(removed, before) && reaches(added, heir))) ||
    isSameCase(inputs, bodyWords(heir)) ||
    shareIn(titleWords(before), new Set(titleWords(heir))) > 0.5
  );
}

function titleWords({ name }: Test): string[] {
  return (name.match(/[A-Z]?[a-z]{2,}/g) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => word !== 'test');
}

/** The old test lives on, and `heir` has the values that it gave up. */
function takesOver(heir: Test, before: Test, now: Test): boolean {
  const dropped = literalCalls(before).filter((call) => !literalCalls(now).includes(call));
  if (dropped.length > 0 && shareIn(dropped, new Set(literalCalls(heir))) === 1) return true;
  const kept = new Set(bodyWords(now));
  const lost = bodyWords(before).filter((word) => isLiteral(word) && !kept.has(word));
  if (lost.length > 0) return shareIn(lost, new Set(bodyWords(heir))) === 1;
  // It now asks for what used to be the default, and the heir pins the new one.
  return onlyGains(before, now);
}

/** A row that left its table lives on in `heir`, which takes the row's first value. */
function takesRow(heir: Test, before: Test, { name }: TestResult): boolean {
  const input = /\[([^\]-]+)/.exec(name.slice(before.name.length))?.[1];
  return bodyWords(heir).some((word) => isLiteral(word) && word.replace('"', '') === input);
}

/** The calls by which a test puts literal inputs to its subjects. */
function literalCalls(test: Test): string[] {
  const subjects = subjectsOf(test);
  return Array.from(test.source.text.slice(test.body, test.end).matchAll(INNERMOST_CALL))
    .filter(([, name = '', inputs = '']) => subjects.includes(name) && /["']|\b\d/.test(inputs))
    .map(([call]) => call.replace(/\s/g, ''));
}

/** Whether each failure names a row that stands in its table as it did. Other rows then pin nothing for it. */
export function keepsRows({ failures, before, now }: Broken): boolean {
  const cellsOf = (text: string): string[] => text.match(/[\w.]+/g) ?? [];
  const [title, old] = [cellsOf(before.name), new Set(before.source.text.split('\n'))];
  const kept = now?.name === before.name ? now.source.text.split('\n') : [];
  const rows = kept.filter((line) => ROW.test(line) && old.has(line)).map(cellsOf);
  return failures.every(({ name }) => {
    const label = cellsOf(name).filter((cell) => !title.includes(cell));
    return label.length > 0 && rows.some((row) => shareIn(label, new Set(row)) === 1);
  });
}
