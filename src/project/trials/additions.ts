// A change that only adds tests breaks no promise, and needs no trial.
import { posix } from 'node:path';
import { type ParsedChange, type ChangedFile } from '../../model/change.js';
import { lineFinder } from '../../model/lines.js';
import { textIn } from '../../model/tree.js';
import { isTaskFile } from '../scripts/launch.js';
import { settingsKind, settingsSections } from '../settings.js';
import { declaresTests, isUnderTest } from '../tests/declared-tests.js';
import { readOutline, type Suite } from '../tests/read-tests.js';
import { CHECK_LINE } from '../tests/substance.js';
import { isTestCode, mayHoldTests } from '../tests/test-files.js';
import { examplesIn } from './doc-examples.js';

/** A new file that runners load by themselves, and that can then change what other tests do. */
const LOADED_UNASKED = /(?:^|\/)(?:conftest\.py|sitecustomize\.py|main_test\.go|__mocks__\/.*)$/;
const LOADED_HOOK = /^(?:set_?up\w*|tear_?down\w*|TestMain|init|pytest_\w+)$/i;
const IDLE = /^\s*(?:[)\]};,]*|(?:\/\/|# ).*|end|#\[cfg\(test\)\])\s*$/;
const BLOCK_COMMENT = /^[ \t]*\/\*[^]*?\*\//gm;
/** An import that binds no name runs for its effects, and does not count. */
const IMPORT =
  /^\s*(?:import (?!['"]\.)|(?:from|use|#include|require\w*) |(?:const|let|var) .* = require\()/;
const LONG_IMPORT =
  /^[ \t]*(?:import|from|use|const|let|var) .*[({]\n(?:[\w \t,./"-]*\n)+[ \t]*[)}].*/gm;
const NEW_CASE = /^\s*@pytest\.mark\.parametrize\b/;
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
  if (settingsKind(path) ?? settingsSections(path)) return false;
  if (isUnderTest(path, change) && !path.endsWith('.rs')) return false;
  if (path.endsWith('.snap')) {
    const kept = new Set(snapshotsIn(after));
    return snapshotsIn(before).every((snapshot) => kept.has(snapshot));
  }
  // In a fixture or a golden file, any line may be an expectation.
  if (!/\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|c|cc|cpp)$/.test(path)) return false;

  const examplesOf = (text: string): string => [...examplesIn(path, text).values()].join();
  if (path.endsWith('.rs') && !isTestCode(path) && examplesOf(before) !== examplesOf(after)) {
    return false;
  }

  const isInNewTest = newTestLines(path, before, after, change);
  const lines = statementsIn(after).map((line, index) => (isInNewTest(index + 1) ? '' : line));
  const runs = addedRuns(statementsIn(before), lines);
  const known = new Set(before.match(/\w+/g));
  const defined = new Set<string>();
  const isHarmless = (run: string[]): boolean => {
    let depth = Infinity;
    return run.every((line) => {
      const indent = line.search(/\S/);
      if (IDLE.test(line) || indent > depth) return true;
      const name = FUNCTION.exec(line)?.slice(1).join('');
      if (name && !known.has(name) && !LOADED_HOOK.test(name)) defined.add(name);
      const opens = defined.has(name ?? '') || NEW_CASE.test(line) || CHECK_LINE.test(line);
      depth = opens ? indent : Infinity;
      // Python lets a later import take over a name.
      const bound = /^\s*from \S+ import (.*)/.exec(line)?.[1]?.match(/\w+/g) ?? [];
      const isImport = IMPORT.test(line) && !bound.some((word) => known.has(word));
      return opens || isImport || defined.has(CALL.exec(line)?.[1] ?? '');
    });
  };
  return runs?.every(isHarmless) ?? false;
}

function snapshotsIn(text: string): string[] {
  return text.split(/^(?=exports\[)/m).map((snapshot) => snapshot.trim());
}

/** The lines, each in its place, with block comments blank and each import on one line. */
function statementsIn(text: string): string[] {
  const breaksIn = (part: string): string => part.replace(/[^\n]/g, '');
  return text
    .replaceAll('\r\n', '\n')
    .replace(BLOCK_COMMENT, breaksIn)
    .replace(LONG_IMPORT, (whole) => {
      const joined = whole.replaceAll('\n', ' ');
      return IMPORT.test(joined) ? joined + breaksIn(whole) : whole;
    })
    .split('\n');
}

/** What `after` adds between the lines of `before`; nothing if it lacks one of them. An import may grow. */
function addedRuns(before: string[], after: string[]): string[][] | undefined {
  const wanted = before.filter((line) => !IDLE.test(line));
  const wordsOf = (line: string): string[] => line.match(/[\w./-]+/g) ?? [];
  const runs: string[][] = [[]];
  for (const line of after) {
    const old = wanted[runs.length - 1] ?? '';
    const isGrown =
      IMPORT.test(old) &&
      IMPORT.test(line) &&
      wordsOf(old).every((word) => wordsOf(line).includes(word));
    if (isGrown || (old && line === old)) runs.push([]);
    else runs.at(-1)?.push(line);
  }
  return runs.length > wanted.length ? runs : undefined;
}

function newTestLines(
  path: string,
  before: string,
  after: string,
  change: ParsedChange,
): (line: number) => boolean {
  if (!mayHoldTests(path) && !declaresTests(path, change)) return () => false;
  const declared = (text: string): Suite[] =>
    readOutline(change.parse, path, text).tests.flatMap((test) => [...test.suites, test]);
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
