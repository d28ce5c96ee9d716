// A test file that uses a new name does not load on the old code, which would make every test in it
// look as if it pinned something new. So what uses such names is taken out, and the rest is asked.
import { posix } from 'node:path';
import { type ChangedFile, type DiffLine, type Hunk, linesOf } from '../../model/change.js';
import { lineFinder } from '../../model/lines.js';
import { textIn } from '../../model/tree.js';
import type { Mix, Version } from '../../model/trial.js';
import { isDocument } from '../path-kinds.js';
import { isTaskFile } from '../scripts/launch.js';
import { languageOf } from '../source/language.js';
import { readSource, type Span } from '../source/source.js';
import { isLiteral, wordsIn } from '../source/words.js';
import { readOutline, type Test } from '../tests/read-tests.js';
import { undone } from './hunks.js';
import { type ParsedChange, servesTests, type Sides } from './sides.js';

export interface Backdated {
  mix: Mix;
  /** The tests that were taken out, which surely fail on the old code. */
  cut: Test[];
  /** The files in which an edit to what existed had to be undone. */
  blurred: Set<string>;
}

const C_FUNCTION = /^\w[\w *]*?(\w+)\([^;]*$/;
const C_SOURCE = /\.(?:c|cc|cpp|h|hpp)$/;
const IMPORT = /\b(?:import|require|use|from|include|mod)\b|^\s*\w+,$/;

export function backdate(change: ParsedChange, sides: Sides): Backdated {
  const names = newNames(change, sides);
  const mix = new Map<string, Version>(sides.newTests);
  const [cut, blurred] = [[] as Test[], new Set<string>()];
  const textOf = ({ path }: ChangedFile): string | undefined => {
    const version = mix.get(path);
    return typeof version === 'object'
      ? version.text
      : version
        ? undefined
        : textIn(change.head, path);
  };
  const isCode = ({ path }: ChangedFile): boolean => !!languageOf(path) || C_SOURCE.test(path);
  const files = change.files.filter((file) => isCode(file) && textOf(file) !== undefined);

  for (const file of files) {
    const text = textOf(file) ?? '';
    const source = readSource(change.parse, file.path, text);
    const known = new Set(textIn(change.base, file.previousPath ?? file.path)?.match(/\w+/g));
    const isNew = (word: string): boolean => names.has(word) && !known.has(word);
    const { tests } = readOutline(change.parse, file.path, text);
    const uses = (span: Span): boolean => wordsIn(source, span).some(isNew);
    const isCompiled = /^(?:rust|go|java)$/.test(languageOf(file.path) ?? '');

    if (file.status === 'added' && !isCompiled) {
      const isNamed = text
        .split('\n')
        .some((line) => IMPORT.test(line) && line.match(/[\w-]+/g)?.some(isNew));
      if (!isNamed && (languageOf(file.path) || !uses({ start: 0, end: text.length }))) continue;
      mix.set(file.path, 'absent');
      names.add(posix.parse(file.path).name);
      cut.push(...tests);
      continue;
    }
    const unfit = isCompiled ? tests.filter((test) => test.suites.length < 9 && uses(test)) : [];
    if (
      file.status === 'added' &&
      unfit.length === tests.length &&
      uses({ start: 0, end: text.length })
    ) {
      mix.set(file.path, 'absent');
      cut.push(...tests);
      continue;
    }
    const lineAt = lineFinder(text);
    const within = (some: readonly Test[]) => (line: number) =>
      some.some(({ start, end }) => lineAt(start) <= line && line <= lineAt(end));
    const isInTest = within(tests);
    // A spliced file's lines are no longer those of the diff.
    const hunks = mix.has(file.path) || file.status === 'added' ? [] : file.hunks;
    const mentions = ({ line, text: written }: DiffLine): boolean =>
      !isInTest(line) &&
      (isCompiled || !languageOf(file.path) || IMPORT.test(written)) &&
      !!written.match(/[\w-]+/g)?.some(isNew);
    const isUndone = (hunk: Hunk): boolean => {
      if (!hunk.added.some(mentions)) return false;
      for (const { text: line } of hunk.added) names.add(C_FUNCTION.exec(line)?.[1] ?? '');
      if (hunk.removed.some(({ text: line }) => /\w/.test(line) && !IMPORT.test(line))) {
        blurred.add(file.path);
      }
      return true;
    };
    const backdated = undone(text, hunks, isUndone, within(unfit));
    if (backdated !== text) mix.set(file.path, { text: backdated });
    cut.push(...unfit);
  }

  for (const file of change.files.filter(({ path }) => isTaskFile(path) && !mix.has(path))) {
    const mentions = ({ added }: Hunk): boolean =>
      added.some(({ text }) =>
        text.match(/[\w-]+/g)?.some((word) => names.has(word) && isLeftOut(word)),
      );
    const isLeftOut = (stem: string): boolean =>
      [...mix].some(([path, version]) => version === 'absent' && posix.parse(path).name === stem);
    const text = textIn(change.head, file.path);
    if (text !== undefined) mix.set(file.path, { text: undone(text, file.hunks, mentions) });
  }
  return { mix, cut, blurred };
}

/** The words that the head's source has and the base's lacks, and the names of its new files. */
export function newNames(
  { base, head, parse }: ParsedChange,
  { source, oldTests }: Sides,
): Set<string> {
  const files = source.filter(({ path }) => !isDocument(path) && !servesTests(path));
  const old = new Set(
    [...base.read(files.map((file) => file.previousPath ?? file.path)).values()].flatMap(
      (text) => text.match(/\w+/g) ?? [],
    ),
  );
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
          : [posix.parse(file.path).name];
      return [...own, ...words.filter((word) => !isLiteral(word) && !old.has(word))];
    }),
  );
}
