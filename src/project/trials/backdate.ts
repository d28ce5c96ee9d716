// A test file that uses a new name does not load on the old code, which would make every test in it
// look as if it pinned something new. So what uses such names is taken out, and the rest is asked.
import { posix } from 'node:path';
import { type ParsedChange, type ChangedFile, type Hunk, linesOf } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import type { Diagnostic } from '../../model/sensor.js';
import type { TestResult } from '../../model/test.js';
import { textIn, treeOf } from '../../model/tree.js';
import type { Mix, Version } from '../../model/trial.js';
import { isDocument } from '../path-kinds.js';
import { isTaskFile } from '../scripts/launch.js';
import { languageOf } from '../source/language.js';
import { linesIn, readSource } from '../source/source.js';
import { isLiteral, wordsIn } from '../source/words.js';
import { readOutline, type Test } from '../tests/read-tests.js';
import { isC, isReadableCode } from '../tests/routines.js';
import { withIdleTestsEmpty, withoutNewChecks } from './c-tests.js';
import { declarationFinder } from './declarations.js';
import { disarmed, extensionsIn, type Statement } from './extensions.js';
import { extendsPattern, onlyRetunes } from './extent.js';
import { importsApart, undone } from './hunks.js';
import { inOldNames, type Renames } from './renames.js';
import { unrelatedRows, withoutRows } from './rows.js';
import { isTestPath, type Sides } from './sides.js';

export interface Backdated {
  mix: Map<string, Version>;
  /** The tests that were taken out, which surely fail on the old code. */
  cut: Test[];
  /** The files in which an edit to what existed had to be undone. */
  blurred: Set<string>;
}

interface Context {
  change: ParsedChange;
  sides: Sides;
  /** What the old code lacks. */
  names: Set<string>;
  backdated: Backdated;
}

const WORD = /[\w-]+/g;
const C_FUNCTION = /^\w[\w *]*?(\w+)\([^;]*$/;
const PYTHON_MODULE = /(?<=^\s*(?:import|from) )\w+/gm;
/** The language's own, though the source may only now start to use them. */
const OF_IMPORTS = /^(?:import|from|as|require|use|mod|include|const)$/;
const IMPORT = /\b(?:import|require|use|from|include|mod)\b|^\s*\w+,$/;

export function backdate(change: ParsedChange, sides: Sides, renames?: Renames): Backdated {
  const backdated: Backdated = { mix: new Map(sides.newTests), cut: [], blurred: new Set() };
  const names = newNames(change, sides);
  for (const name of renames?.names.values() ?? []) names.delete(name);
  for (const file of onlyRetunes(sides) && !extendsPattern(sides) ? [] : sides.edited) {
    const { path } = file;
    const rows = unrelatedRows(file, textIn(change.head, path) ?? '');
    const text = rows.length > 0 ? textUnder(backdated.mix, path, change) : undefined;
    if (text !== undefined) backdated.mix.set(path, { text: withoutRows(path, text, rows) });
  }
  const extensions = groupBy(extensionsIn(change, sides), ({ path }) => path);
  for (const file of change.files.filter(({ path }) => isReadableCode(path))) {
    const { path } = file;
    const text = textUnder(backdated.mix, path, change);
    if (text === undefined) continue;
    const quiet = withoutExtensions(path, text, extensions.get(path) ?? [], { change, names });
    const older = backdateFile(file, quiet, { change, sides, names, backdated });
    if (older === undefined) backdated.mix.set(path, 'absent');
    else {
      const named = renames ? inOldNames(file, older, { change, renames }) : older;
      const final = isC(path) ? withIdleTestsEmpty(named, textIn(change.base, path) ?? '') : named;
      if (final !== text) backdated.mix.set(path, { text: final });
    }
  }

  const absent = new Set(
    [...backdated.mix]
      .filter(([, version]) => version === 'absent')
      .map(([path]) => posix.parse(path).name),
  );
  const listsAbsent = ({ added }: Hunk): boolean =>
    added.some(({ text }) => text.match(WORD)?.some((word) => absent.has(word)));
  for (const { path, hunks } of change.files.filter(({ path }) => isTaskFile(path))) {
    const text = backdated.mix.has(path) ? undefined : textIn(change.head, path);
    if (text !== undefined) backdated.mix.set(path, { text: undone(text, hunks, listsAbsent) });
  }
  return backdated;
}

/** Also without the tests in which the compiler found errors; nothing if it found none there. */
export function withoutUncompiled(
  { mix, cut, blurred }: Backdated,
  diagnostics: readonly Diagnostic[],
  change: ParsedChange,
): Backdated | undefined {
  const revised: Backdated = { mix: new Map(mix), cut: [...cut], blurred };
  const errors = diagnostics.filter(({ level, path }) => level === 'error' && isCompiled(path));
  for (const [path, some] of groupBy(errors, (error) => error.path)) {
    const text = textUnder(mix, path, change) ?? '';
    const unfit = readOutline(change.parse, path, text).tests.filter((test) =>
      some.some(({ line }) => linesIn([test], text)(line ?? 0)),
    );
    if (unfit.length > 0) {
      revised.mix.set(path, { text: undone(text, [], () => false, linesIn(unfit, text)) });
    }
    revised.cut.push(...unfit);
  }
  return revised.cut.length > cut.length ? revised : undefined;
}

/** The mix without the tests that failed in it, at which a runner may have stopped; nothing if none is found. */
export function withoutFailed(
  mix: Mix,
  failed: readonly TestResult[],
  change: ParsedChange,
): Mix | undefined {
  const paths = change.files.map(({ path }) => path).filter(languageOf);
  const texts = new Map(paths.map((path) => [path, textUnder(mix, path, change) ?? '']));
  const find = declarationFinder(treeOf(texts), change.parse, paths);
  const tests = failed.flatMap((test) => find(test) ?? []);
  const rest = [...groupBy(tests, ({ path }) => path)].map(([path, some]): [string, Version] => {
    const text = texts.get(path) ?? '';
    return [path, { text: undone(text, [], () => false, linesIn(some, text)) }];
  });
  return rest.length > 0 ? new Map([...mix, ...rest]) : undefined;
}

/** A test that is new as a whole keeps its checks: it is judged by its own name. */
function withoutExtensions(
  path: string,
  text: string,
  checks: readonly Statement[],
  { change, names }: Pick<Context, 'change' | 'names'>,
): string {
  if (checks.length === 0) return text;
  const before = textIn(change.base, path) ?? '';
  const testsIn = (code: string): Test[] => readOutline(change.parse, path, code).tests;
  const old = new Set(testsIn(before).map(({ name }) => name));
  const isInNewTest = linesIn(
    testsIn(text).filter(({ name }) => !old.has(name)),
    text,
  );
  const added = new Set(
    checks.map((check) => check.text.trim()).filter((line) => !before.includes(line)),
  );
  // A compiler also refuses a new name in code that never runs.
  const isRefused = (line: string): boolean =>
    isCompiled(path) && !!line.match(WORD)?.some((word) => names.has(word));
  return text
    .split('\n')
    .map((line, index) => {
      if (!added.has(line.trim()) || isInNewTest(index + 1)) return line;
      return isRefused(line) ? '' : disarmed(path, line);
    })
    .join('\n');
}

/** The file as the old code can load it; nothing if it has to be left out. */
function backdateFile(
  file: ChangedFile,
  text: string,
  { change, sides, names, backdated }: Context,
): string | undefined {
  const { path, status } = file;
  const source = readSource(change.parse, path, text);
  const { tests } = readOutline(change.parse, path, text);
  const known = new Set(textIn(change.base, file.previousPath ?? path)?.match(/\w+/g));
  const isNew = (word: string): boolean => names.has(word) && !known.has(word);
  // An interpreter trips only over an import; any other use fails the one test that holds it.
  const isInterpreted = languageOf(path) !== undefined && !isCompiled(path);
  const stopsLoading = (line: string): boolean =>
    (!isInterpreted || IMPORT.test(line)) && !!line.match(WORD)?.some(isNew);
  // Of an old test, only the compiler can tell: a word that is new here may be the language's own.
  const isUnfit = (test: Test): boolean =>
    !known.has(test.name) && wordsIn(source, test).some(isNew);
  const unfit = isCompiled(path) ? tests.filter(isUnfit) : [];

  if (status === 'added' && (isInterpreted || unfit.length === tests.length)) {
    if (!text.split('\n').some(stopsLoading)) return text;
    backdated.cut.push(...tests);
    names.add(posix.parse(path).name);
    return undefined;
  }
  const trimmed = isC(path) ? withoutNewChecks(file, text, { known, isNew }) : undefined;
  if (trimmed !== undefined) return trimmed;

  const isInTest = linesIn(tests, text);
  const isUndone = ({ added, removed }: Hunk): boolean => {
    if (!added.some((each) => !isInTest(each.line) && stopsLoading(each.text))) return false;
    // The call of a function that is taken out has to go too.
    for (const each of added) names.add(C_FUNCTION.exec(each.text)?.[1] ?? '');
    if (removed.some((each) => /\w/.test(each.text) && !IMPORT.test(each.text))) {
      backdated.blurred.add(path);
    }
    return true;
  };
  // A spliced file's lines are no longer those of the diff.
  const hunks =
    sides.newTests.has(path) || status === 'added' ? [] : file.hunks.flatMap(importsApart);
  backdated.cut.push(...unfit);
  return undone(text, hunks, isUndone, linesIn(unfit, text));
}

function isCompiled(path: string): boolean {
  return /^(?:rust|go|java)$/.test(languageOf(path) ?? '');
}

/** Undefined for a file that is the base's, or is not there. */
function textUnder(mix: Mix, path: string, { head }: ParsedChange): string | undefined {
  const version = mix.get(path);
  if (version === undefined) return textIn(head, path);
  return typeof version === 'object' ? version.text : undefined;
}

/** The words that the head's source has and the base's lacks, and the names of its new files. */
function newNames({ base, head, parse }: ParsedChange, { source, oldTests }: Sides): Set<string> {
  const files = source.filter(({ path }) => !isDocument(path) && !isTestPath(path));
  const old = new Set(
    [...base.read(files.map((file) => file.previousPath ?? file.path)).values()].flatMap(
      (text) => text.match(/\w+/g) ?? [],
    ),
  );
  const folders = new Set([...base.files].flatMap((path) => path.split('/')));
  const isNewFolder = (name: string): boolean => !folders.has(name);
  return new Set(
    files.flatMap((file) => {
      const spliced = oldTests.get(file.path);
      const text =
        typeof spliced === 'object'
          ? spliced.text
          : linesOf(file, 'added')
              .map((line) => line.text)
              .join('\n');
      const words = wordsIn(readSource(parse, file.path, text), { start: 0, end: text.length });
      const own =
        base.files.has(file.path) || !head.files.has(file.path)
          ? []
          : [posix.parse(file.path).name, ...file.path.split('/').filter(isNewFolder)];
      // A library that the source starts to use was there before.
      const libraries: string[] = (file.path.endsWith('.py') && text.match(PYTHON_MODULE)) || [];
      const isNew = (word: string): boolean =>
        !isLiteral(word) && !OF_IMPORTS.test(word) && !old.has(word) && !libraries.includes(word);
      return [...own, ...words.filter(isNew)];
    }),
  );
}
