import { posix } from 'node:path';
import { type ChangedFile, type DiffLine, linesOf } from '../../../model/change.js';
import { once, oncePer } from '../../../model/once.js';
import type { Parse } from '../../../model/syntax.js';
import { textIn } from '../../../model/tree.js';
import { isManifest, lockedKinds } from '../../../project/manifests/kinds.js';
import { wordSet } from '../../../model/words.js';
import { isDocument } from '../../../project/path-kinds.js';
import { definitionsIn, importedWords, KEYWORDS } from '../../../project/source/names.js';
import { isUnderTest } from '../../../project/tests/declared-tests.js';
import { pathAtBase, type Examination } from '../change-rule.js';
import { groupBy } from '../../../model/group-by.js';
import { languageOf } from '../../../project/source/language.js';
import {
  holds,
  linesIn,
  readSource,
  type Source,
  type Span,
} from '../../../project/source/source.js';
import { readOutline, type Test } from '../../../project/tests/read-tests.js';
import { isLiteral, wordsIn } from '../../../project/source/words.js';
import type { PlacedTest, TestComparison } from './compare.js';
import { substanceOf } from '../../../project/tests/substance.js';
import { mayHoldTests, stemOf } from '../../../project/tests/test-files.js';

/** Whether what a test tested is `removed`, or only `perhaps`: an option or a message has gone. */
export type SubjectFate = 'removed' | 'perhaps';

const DEPRECATED = /deprecat/i;
const EVERYWHERE = wordSet(`length size push append map
  filter reduce join split slice keys values items get set has includes len str int list dict range
  String Number Object Array JSON Math Promise Date string stringify parse toString unwrap Some Vec
  vec from into import name value data result error message type index main`);

/** Tells whether the change takes away what a test tested. */
export function subjectFinder(diff: Examination): (test: PlacedTest) => SubjectFate | undefined {
  const product = productOf(diff);
  const arrived = new Set(
    product.filter(({ status }) => status === 'added').map(({ path }) => stemOf(path)),
  );
  const deleted = product.filter(
    ({ status, path }) => status === 'deleted' && !arrived.has(stemOf(path)),
  );
  const deletedPaths = deleted.map(({ path }) => path);
  const [isOfDeletedFile, importsDeleted] = [
    deletedFileTest(deletedPaths),
    importTest(deletedPaths),
  ];
  const { names, moved, words } = vanished(
    diff.parse,
    product.map((file) => withoutOwnTests(file, diff)),
  );
  const setupOf = setupFinder(diff.tests);
  const remains = new Map<ChangedFile, Remains>();

  return (test) => {
    const { file } = test;
    const substance = [...substanceOf(test), ...setupOf(test)];
    if (substance.some((word) => names.has(word))) return 'removed';
    if (isOfDeletedFile(test)) {
      return substance.some((word) => moved.has(word)) ? 'perhaps' : 'removed';
    }
    if (file.status === 'deleted' && importsDeleted(test.source)) return 'perhaps';
    const { kept, unread } = remains.get(file) ?? remainsOf(file, diff);
    remains.set(file, { kept, unread });
    if (unread.has(test.name) || unread.has(`"${test.name}`)) return 'perhaps';
    return substance.some((word) => words.has(word) && !kept.has(word)) ? 'perhaps' : undefined;
  };
}

/** Tells whether a test goes with a function or a file that it used, if only through an entry point. */
export function featureRemovalTest(diff: Examination): (test: Test) => boolean {
  const facts = once(() => {
    const product = productOf(diff).map((file) => withoutOwnTests(file, diff));
    const isAnyGone =
      product.some(({ status }) => status === 'deleted') ||
      vanished(diff.parse, product).names.size > 0;
    return { isAnyGone, ...productText(diff), subjectOf: subjectFinder(diff) };
  });
  return ({ path, start }) => {
    const test = diff.tests.gone.find((each) => each.path === path && each.start === start);
    if (!test) return false;
    const { isAnyGone, removed, added, subjectOf } = facts();
    // What the base announced as deprecated was promised only until it goes.
    const wasDeprecated = DEPRECATED.test(test.source.text.slice(test.start, test.end));
    if (wasDeprecated && DEPRECATED.test(removed)) return true;
    if (!isAnyGone) return false;
    const texts = substanceOf(test).filter((word) => word.startsWith('"') && word.length > 4);
    return (
      !!subjectOf(test) ||
      texts.some((word) => removed.includes(word.slice(1)) && !added.includes(word.slice(1)))
    );
  };
}

/** The names that the change's product code defines for the first time. */
export const newDefinitions = oncePer(
  (diff: Examination): Set<string> => vanished(diff.parse, productOf(diff)).arrived,
);

/** Whether some stretch of the product's code is deleted, or rewritten shorter. */
export const takesCodeAway = oncePer((diff: Examination): boolean => {
  const product = productOf(diff);
  const kept = new Set(
    product.flatMap((file) => linesOf(file, 'added')).map(({ text }) => text.trim()),
  );
  return product.some((file) => {
    const size = (lines: readonly DiffLine[]): number =>
      allWords(readSource(diff.parse, file.path, textOf(lines))).length;
    return withoutOwnTests(file, diff).hunks.some(
      ({ removed, added }) =>
        removed.some(({ text }) => !kept.has(text.trim())) && size(removed) > size(added),
    );
  });
});

/** Whether the product loses more than it gains, and defines nothing new. */
export const onlyShrinks = oncePer((diff: Examination): boolean => {
  const { removed, added } = productText(diff);
  return takesCodeAway(diff) && removed.length > added.length && newDefinitions(diff).size === 0;
});

function productText(diff: Examination): Record<'removed' | 'added', string> {
  const product = productOf(diff).map((file) => withoutOwnTests(file, diff));
  const textOn = (side: 'removed' | 'added'): string =>
    textOf(product.flatMap((file) => linesOf(file, side)));
  return { removed: textOn('removed'), added: textOn('added') };
}

function productOf(diff: Examination): ChangedFile[] {
  return diff.files.filter(
    ({ path }) => isUnderTest(path, diff) && !isDocument(path) && !lockedKinds(path),
  );
}

interface Remains {
  /** The words of a test file after the change. */
  kept: Set<string>;
  /** Those in code that did not parse, where a test may still stand unseen. */
  unread: Set<string>;
}

function remainsOf({ path }: ChangedFile, { parse, head }: Examination): Remains {
  const source = readSource(parse, path, textIn(head, path) ?? '');
  const unread = mayHoldTests(path) ? source.errors.flatMap((span) => wordsIn(source, span)) : [];
  return { kept: new Set(allWords(source)), unread: new Set(unread) };
}

/** A test may meet its subject only in its suite's setup. That counts when the whole suite goes. */
function setupFinder({ gone, current }: TestComparison): (test: PlacedTest) => string[] {
  const lost = groupBy(gone, ({ source }) => source);
  const kept = groupBy(
    [...current.values()].flatMap((test) => test ?? []),
    ({ source }) => source,
  );
  const known = new Map<Span, string[]>();
  const wordsOf = (suite: Span, source: Source): string[] => {
    const isInside = (test: Span): boolean => holds(suite, test.start);
    const end = kept.get(source)?.some(isInside)
      ? undefined
      : lost.get(source)?.find(isInside)?.start;
    return end === undefined ? [] : wordsIn(source, { start: suite.start, end });
  };
  return (test) =>
    test.suites.flatMap((suite) => {
      const words = known.get(suite) ?? wordsOf(suite, test.source);
      known.set(suite, words);
      return words.filter((word) => !isLiteral(word));
    });
}

function stemsOfCode(paths: readonly string[]): Set<string> {
  return new Set(
    paths.filter((path) => languageOf(path) ?? /\.(?:vue|svelte|astro|sh)$/.test(path)).map(stemOf),
  );
}

function deletedFileTest(paths: readonly string[]): (test: PlacedTest) => boolean {
  const stems = stemsOfCode(paths);
  const baseNames = new Set(paths.map((path) => posix.basename(path)));
  const packages = paths
    .filter(isManifest)
    .map((path) => posix.dirname(path))
    .filter((folder) => folder !== '.');
  return (test) =>
    stems.has(stemOf(test.path)) ||
    packages.some((folder) => test.path.startsWith(`${folder}/`)) ||
    substanceOf(test).some(
      (word) => word.startsWith('"') && baseNames.has(posix.basename(word.slice(1))),
    );
}

function importTest(paths: readonly string[]): (source: Source) => boolean {
  const stems = stemsOfCode(paths);
  const known = new Map<Source, boolean>();
  const importsOne = ({ text }: Source): boolean =>
    importedWords(text).some((name) => stems.has(stemOf(name)));
  return (source) => {
    const found = known.get(source) ?? importsOne(source);
    known.set(source, found);
    return found;
  };
}

interface Vanished {
  /** Definitions that removed lines hold and no added line does. */
  names: Set<string>;
  /** Definitions that are removed in one place and added in another. */
  moved: Set<string>;
  /** Definitions that added lines hold and no removed line does. */
  arrived: Set<string>;
  /** Other telling words that are gone, and definitions whose name could be anyone's. */
  words: Set<string>;
}

function vanished(parse: Parse, files: readonly ChangedFile[]): Vanished {
  const side = (pick: 'added' | 'removed'): Source[] =>
    files.map(({ path, hunks }) =>
      readSource(parse, path, textOf(hunks.flatMap((hunk) => hunk[pick]))),
    );
  const [removed, added] = [side('removed'), side('added')];
  const [redefined, rewritten] = [
    new Set(added.flatMap(definitionsIn)),
    new Set(added.flatMap(allWords)),
  ];
  const isTelling = (word: string): boolean =>
    word.length > 3 && !/^\d/.test(word) && !EVERYWHERE.has(word) && !KEYWORDS.has(word);
  const defined = removed.flatMap(definitionsIn);
  const old = new Set(defined);
  const undefinedNow = defined.filter((name) => !redefined.has(name));
  return {
    names: new Set(undefinedNow.filter((name) => !EVERYWHERE.has(name))),
    moved: new Set(defined.filter((name) => redefined.has(name) && !EVERYWHERE.has(name))),
    arrived: new Set([...redefined].filter((name) => !old.has(name))),
    words: new Set([
      ...undefinedNow,
      ...removed.flatMap(allWords).filter((word) => isTelling(word) && !rewritten.has(word)),
    ]),
  };
}

/** A Rust file's tests and their helpers are no subject. */
function withoutOwnTests(file: ChangedFile, { base, parse }: Examination): ChangedFile {
  if (!file.path.endsWith('.rs')) return file;
  const text = textIn(base, pathAtBase(file)) ?? '';
  const { tests, testModules } = readOutline(parse, file.path, text);
  const isInTests = linesIn([...testModules, ...tests], text);
  const isCode = ({ line }: DiffLine): boolean => !isInTests(line);
  return {
    ...file,
    hunks: file.hunks.map((hunk) => ({ ...hunk, removed: hunk.removed.filter(isCode) })),
  };
}

function textOf(lines: readonly DiffLine[]): string {
  return lines.map(({ text }) => text).join('\n');
}

function allWords(source: Source): string[] {
  return wordsIn(source, { start: 0, end: source.text.length });
}
