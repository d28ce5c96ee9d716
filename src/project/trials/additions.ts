// A change that only adds tests breaks no promise, and needs no trial.
import { posix } from 'node:path';
import { type ChangedFile, linesOf } from '../../model/change.js';
import { lineFinder } from '../../model/lines.js';
import { textIn } from '../../model/tree.js';
import { isTaskFile } from '../scripts/launch.js';
import { settingsKind, settingsSections } from '../settings.js';
import { readOutline, type Suite } from '../tests/read-tests.js';
import { isTestCode, mayHoldTests } from '../tests/test-files.js';
import type { ParsedChange } from './sides.js';

/** A new file that runners load by themselves, and that can then change what other tests do. */
const LOADED_UNASKED = /(?:^|\/)(?:conftest\.py|sitecustomize\.py|main_test\.go|__mocks__\/.*)$/;
const IDLE = /^\s*(?:[)\]};,]*|(?:\/\/|\/?\*|# ).*|end|#\[cfg\(test\)\]|"[\w./-]+"|\w+,)\s*$/;
const IMPORT =
  /^\s*(?:import|from|use|#include|require\w*|\} from|(?:const|let|var) .* = require)\b/;
const CHECK = /^\s*(?:await |self\.|t\.)?(?:assert|expect|check|require\.)/i;
const NEW_CASE = /^\s*(?:@(?:pytest\.mark\.parametrize)\b|exports\[)/;
const FUNCTION =
  /^\s*(?:(?:async |export |pub )*(?:function|def|fn|func|class) (\w+)|const (\w+) = (?:async )?\(|(?:static )?(?:void|int) (\w+)\(|[A-Z_]*TEST\w*\((\w+))/;
const CALL = /^\s*(?:\w+ \+= )?(?:\w+\()?(\w+)(?:\(\))?\)?;?\s*$/;

/** `before` is the file as the old tests have it; absent for a new one. */
export function onlyAddsTests(
  file: ChangedFile,
  before: string | undefined,
  change: ParsedChange,
): boolean {
  const { path, status } = file;
  if (status === 'added') return !LOADED_UNASKED.test(path) && !settingsKind(path);
  const after = textIn(change.head, path);
  if (status !== 'modified' || before === undefined || after === undefined) return false;
  if (isTaskFile(path)) return onlyListsNewTests(file, change);
  if (settingsKind(path) ?? settingsSections(path) ?? !(isTestCode(path) || path.endsWith('.rs'))) {
    return false;
  }
  // In a fixture or a golden file, any line may be an expectation.
  if (!/\.(?:snap|[cm]?[jt]sx?|py|go|rs|java|kt|rb|c|cc|cpp)$/.test(path)) return false;

  const lines = after.split('\n');
  const isInNewTest = newTestLines(path, before, after, change);
  const added = alignedAdditions(before.split('\n'), lines.map((line, index) => (isInNewTest(index + 1) ? '' : line)));
  if (!added) return false;
  const known = new Set(before.match(/\w+/g));
  const defined = new Set<string>();
  let depth = Infinity;
  return added.every((index) => {
    const line = lines[index] ?? '';
    const indent = line.search(/\S/);
    if (isInNewTest(index + 1) || IDLE.test(line) || indent > depth) return true;
    const name = FUNCTION.exec(line)?.slice(1).join('');
    if (name && !known.has(name)) defined.add(name);
    depth = defined.has(name ?? '') || NEW_CASE.test(line) || CHECK.test(line) ? indent : Infinity;
    if (path.endsWith('.snap'))
      return linesOf(file, 'added').some(({ text }) => NEW_CASE.test(text));
    return depth === indent || IMPORT.test(line) || defined.has(CALL.exec(line)?.[1] ?? '');
  });
}

/** The indexes of the lines that `after` adds; nothing if it lacks one of `before`. An import may grow. */
function alignedAdditions(before: string[], after: string[]): number[] | undefined {
  const wanted = before.filter((line) => !IDLE.test(line));
  const added: number[] = [];
  let next = 0;
  for (const [index, line] of after.entries()) {
    const old = wanted[next];
    const isGrown = (): boolean =>
      IMPORT.test(line) && !!old?.match(/[\w./-]+/g)?.every((word) => line.includes(word));
    if (line === old || isGrown()) next++;
    else added.push(index);
  }
  return next === wanted.length ? added : undefined;
}

function newTestLines(
  path: string,
  before: string,
  after: string,
  { parse }: ParsedChange,
): (line: number) => boolean {
  if (!mayHoldTests(path)) return () => false;
  const declared = (text: string): Suite[] =>
    readOutline(parse, path, text).tests.flatMap((test) => [...test.suites, test]);
  const old = new Set(declared(before).map(({ name }) => name));
  const lineAt = lineFinder(after);
  const fresh = declared(after)
    .filter(({ name }) => !old.has(name))
    .map(({ start, end }) => ({ first: lineAt(start), last: lineAt(end) }));
  return (line) => fresh.some(({ first, last }) => first <= line && line <= last);
}

function onlyListsNewTests(file: ChangedFile, { files }: ParsedChange): boolean {
  const names = files
    .filter(({ status }) => status === 'added')
    .map(({ path }) => posix.parse(path).name);
  return file.hunks.every(({ removed, added }) => {
    const text = added.map((line) => line.text).join('\n');
    const kept = new Set(text.match(/\S+/g));
    return (
      names.some((name) => text.includes(name)) &&
      removed.every((line) => line.text.match(/\S+/g)?.every((word) => kept.has(word)) ?? true)
    );
  });
}
