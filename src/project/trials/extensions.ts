// Beside an edited check, a new one of something else fails on the old code too. It would make the
// edit look as if it pinned the new behaviour, so the trial goes without it.
import {
  type ChangedFile,
  type DiffLine,
  type Hunk,
  linesOf,
  type ParsedChange,
} from '../../model/change.js';
import { textIn, type Tree } from '../../model/tree.js';
import { isTaskFile } from '../scripts/launch.js';
import { languageOf } from '../source/language.js';
import { definitionsIn } from '../source/names.js';
import { linesIn, readSource } from '../source/source.js';
import { isSameCase, valuesIn, shareIn } from '../source/words.js';
import { readOutline } from '../tests/read-tests.js';
import { isC, routinesIn } from '../tests/routines.js';
import { CHECK_LINE } from '../tests/substance.js';
import { definitionsApart, namesDefinedIn } from './definitions.js';
import { onlyRetunes } from './extent.js';
import { ROW } from './rows.js';
import { servesTests, type Sides } from './sides.js';

const ESCAPE = /^\s*(?:# ?if|(?:if .*)?return;?\s*(?:\/[/*].*)?$)/;
const CALL = /(\w+)\((?:[^()]|\([^()]*\))*\)/g;
const CHECKED_RESULT = /^\s*[\w.!]+[ (]([A-Za-z_][\w.'"[\]]*)(?:,| ==|\)\.)/;
const [LONGEST_LINE, LONGEST_LEAD] = [300, 30];

export interface Statement extends DiffLine {
  path: string;
  /** Its calls of the changed source; for want of any, those that lead up to it. */
  calls: string[];
}

/** By file, the added one-line checks that stand in for nothing which the change removes. */
export function extensionsIn(change: ParsedChange, sides: Sides): Statement[] {
  const files = change.files.filter(
    ({ path }) => isCode(path) && (servesTests(path, change) || path.endsWith('.rs')),
  );
  const surviving = productNames(change.head, change, sides);
  const product = new Set([...productNames(change.base, change, sides), ...surviving]);
  const edits = files.flatMap((file) => {
    const read = (side: 'added' | 'removed'): Reader => readerOf(file, side, change, product);
    const [old, current] = [read('removed'), read('added')];
    const hunks = isC(file.path) ? hunksByFunction(file, change.base) : file.hunks;
    return hunks.map((hunk) => ({ removed: old(hunk.removed), added: current(hunk.added) }));
  });
  // Otherwise an old test was only given what it now needs, and any new check may take its place.
  const takesAway =
    edits.some(({ removed }) => removed.length > 0) ||
    sides.edited.some(
      (file) =>
        isTaskFile(file.path) || linesOf(file, 'added').some(({ text }) => ESCAPE.test(text)),
    );
  if (!takesAway) return [];
  const all = edits.flatMap(({ added }) => added);
  const isRetuned = onlyRetunes(sides);
  const heirs = new Set(
    edits.flatMap(({ removed, added }) =>
      removed.flatMap((old) => heirsOf(old, added, all, { surviving, isRetuned })),
    ),
  );
  return all.filter((each) => !heirs.has(each) && each.calls.length > 0 && isWholeCheck(each));
}

/** The line under a condition that never holds, which leaves no variable unused and no block empty. */
export function disarmed(path: string, line: string): string {
  const [indent, check] = [/^\s*/.exec(line)?.[0] ?? '', line.trim()];
  if (path.endsWith('.py')) return `${indent}if False: ${check}`;
  return indent + (path.endsWith('.rs') ? `if false { ${check} }` : `if (0) ${check}`);
}

/** A test in C has no name to go by, so one that merely follows an edit is no part of it. */
function hunksByFunction({ path, hunks }: ChangedFile, base: Tree): Hunk[] {
  const known = namesDefinedIn(textIn(base, path) ?? '');
  return hunks.flatMap((hunk) => definitionsApart(hunk, known));
}

function isCode(path: string): boolean {
  return isC(path) || /^(?:javascript|python|rust)$/.test(languageOf(path) ?? '');
}

function isWholeCheck({ text }: Statement): boolean {
  const isBalanced = text.split('(').length === text.split(')').length;
  return CHECK_LINE.test(text) && isBalanced && !/[,{[\\]\s*$|\/\//.test(text);
}

function heirsOf(
  old: Statement,
  beside: Statement[],
  all: Statement[],
  { surviving, isRetuned }: { surviving: ReadonlySet<string>; isRetuned: boolean },
): Statement[] {
  // A table's row may concern any check.
  if (old.calls.length === 0) return all;
  const nameOf = (call: string): string => call.slice(0, call.indexOf('('));
  const sharing = (key: (call: string) => string) => (each: Statement) =>
    each.calls.some((call) => old.calls.map(key).includes(key(call)));
  const [sameCall, sameFunction] = [sharing((call) => call), sharing(nameOf)];
  const livesOn = old.calls.every((call) => beside.some(({ calls }) => calls.includes(call)));
  if (livesOn) return all.filter(sameCall);
  if (beside.some(sameFunction)) return all.filter(sameFunction);
  // A check of another function stands in for one that is gone, or by taking the same inputs or result.
  const isGone = old.calls.some((call) => !surviving.has(nameOf(call)));
  const inputs = old.calls.flatMap((call) => wordsOf(call).slice(1));
  const takesInputs = ({ text }: Statement): boolean =>
    shareIn(inputs, new Set(wordsOf(text.replace(/\s/g, '')))) === 1;
  const result = CHECKED_RESULT.exec(old.text)?.[1];
  const takesResult = ({ text }: Statement): boolean => !!result && text.includes(`(${result})`);
  // A line that only starts a test has no values; the lines of that test do.
  const values = valuesIn(old.text);
  const isOfCase = ({ text }: Statement): boolean =>
    isRetuned || (values.length > 0 && isSameCase(values, valuesIn(text)));
  return [
    ...all.filter(sameFunction).filter(isOfCase),
    ...(isGone ? beside : beside.filter((each) => takesInputs(each) || takesResult(each))),
  ];
}

function wordsOf(code: string): string[] {
  return code.match(/\w+/g) ?? [];
}

function productNames(tree: Tree, { parse }: ParsedChange, { source }: Sides): Set<string> {
  const paths = source.map(({ path }) => path).filter(isCode);
  return new Set(
    [...tree.read(paths)].flatMap(([path, text]) =>
      isC(path)
        ? routinesIn(text).map(({ name }) => name)
        : definitionsIn(readSource(parse, path, text)),
    ),
  );
}

type Reader = (changed: readonly DiffLine[]) => Statement[];

function readerOf(
  file: ChangedFile,
  side: 'added' | 'removed',
  change: ParsedChange,
  product: ReadonlySet<string>,
): Reader {
  const { base, head, parse } = change;
  const { path, previousPath = path } = file;
  const text = (side === 'added' ? textIn(head, path) : textIn(base, previousPath)) ?? '';
  const lines = text.split('\n');
  const isOfTests = servesTests(path, change)
    ? () => true
    : linesIn(readOutline(parse, path, text).testModules, text);
  const bodies = new Map(isC(path) ? routinesIn(text).map(({ name, body }) => [name, body]) : []);
  const callsIn = (code: string): string[] =>
    Array.from(code.slice(0, LONGEST_LINE).matchAll(CALL)).flatMap(([call, name = '']) => [
      ...(product.has(name) ? [call.replace(/\s/g, '')] : []),
      ...callsIn(call.slice(name.length)),
    ]);
  const callsOf = ({ text: code, line }: DiffLine): string[] => {
    const started = code.match(/\w+/g)?.flatMap((word) => bodies.get(word)?.split('\n') ?? []);
    const own = [code, ...(started ?? [])].flatMap(callsIn);
    return own.length > 0 || !CHECK_LINE.test(code) ? own : leadUpTo(line, lines).flatMap(callsIn);
  };
  return (changed) =>
    changed
      .filter(({ line }) => isOfTests(line))
      .map((each) => ({ ...each, path, calls: callsOf(each) }))
      .filter(
        ({ text: code, calls }) => calls.length > 0 || CHECK_LINE.test(code) || ROW.test(code),
      );
}

/** The steps above a line in its block. */
function leadUpTo(line: number, lines: readonly string[]): string[] {
  const indent = lines[line - 1]?.search(/\S/) ?? 0;
  const above = lines.slice(Math.max(0, line - LONGEST_LEAD), line - 1);
  const opener = above.findLastIndex((text) => /\S/.test(text) && text.search(/\S/) < indent);
  return above.slice(opener + 1);
}
