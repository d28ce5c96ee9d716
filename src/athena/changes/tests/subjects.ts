import { posix } from 'node:path';
import type { ChangedFile, DiffLine } from '../../../model/change.js';
import { isManifest } from '../../../model/manifest.js';
import { wordSet } from '../../../shell/command.js';
import { pathAtBase, type Diff } from '../change-rule.js';
import { languageOf } from '../source/language.js';
import { maskSource, type Source } from '../source/mask.js';
import { wordsIn } from '../source/words.js';
import type { PlacedTest } from './compare.js';
import { substanceOf } from './substance.js';
import { isTestCode, stemOf } from './test-files.js';

/** Whether what a test tested is `removed`, or only `perhaps`: an option or a message has gone. */
export type SubjectFate = 'removed' | 'perhaps';

const raw = String.raw;
const DEFINITION = new RegExp(
  [
    raw`\b(?:function\*?|def|fn|fun|func|class|struct|enum|trait|interface|module) (?:\([^()\n]{0,80}\) |self\.)?(\w+)`,
    raw`^(?:export |pub )?(?:const|let|var|type|static) (\w+)`,
    raw`\bexports\.(\w+) =`,
    raw`^[ \t]{1,16}(?:[\w<>[\],?]{1,60} ){0,5}(\w+)\([^()\n]{0,200}\)[^(){};\n]{0,80}\{`,
    raw`^([A-Z_]+) =`,
  ].join('|'),
  'gm',
);
const EVERYWHERE = wordSet(`if for while switch catch with constructor length size push append map
  filter reduce join split slice keys values items get set has includes len str int list dict range
  String Number Object Array JSON Math Promise Date string stringify parse toString unwrap Some Vec
  vec from into import name value data result error message type index main`);
const IMPORT_LINE = /^.{0,200}\b(?:import|require\w*|from|use)\b.*/gm;
const DOCUMENT = /\.(?:md|mdx|rst|txt|adoc|lock)$|-lock\.\w+$/i;

/** Tells whether the change takes away what a test tested. */
export function subjectFinder(diff: Diff): (test: PlacedTest) => SubjectFate | undefined {
  const product = diff.files.filter(({ path }) => !isTestCode(path) && !DOCUMENT.test(path));
  const arrived = new Set(
    product.filter(({ status }) => status === 'added').map(({ path }) => stemOf(path)),
  );
  const deleted = product.filter(
    ({ status, path }) => status === 'deleted' && !arrived.has(stemOf(path)),
  );
  const isOfDeletedFile = deletedFileTest(deleted.map(({ path }) => path));
  const { names, words } = vanished(product.map((file) => withoutTestModule(file, diff)));
  const stillUsed = new Map<ChangedFile, Set<string>>();

  return (test) => {
    const { file } = test;
    if (isOfDeletedFile(test)) return 'removed';
    const substance = substanceOf(test);
    if (substance.some((word) => names.has(word))) return 'removed';
    const kept =
      stillUsed.get(file) ??
      new Set(allWords(sourceOf(file.path, diff.after.get(file.path) ?? '')));
    stillUsed.set(file, kept);
    return substance.some((word) => words.has(word) && !kept.has(word)) ? 'perhaps' : undefined;
  };
}

function deletedFileTest(paths: readonly string[]): (test: PlacedTest) => boolean {
  const stems = new Set(
    paths.filter((path) => languageOf(path) ?? /\.(?:vue|svelte|astro|sh)$/.test(path)).map(stemOf),
  );
  const baseNames = new Set(paths.map((path) => posix.basename(path)));
  const packages = paths
    .filter(isManifest)
    .map((path) => posix.dirname(path))
    .filter((folder) => folder !== '.');
  const imports = new Map<Source, boolean>();
  const importsOne = (source: Source): boolean => {
    const modules =
      source.text
        .match(IMPORT_LINE)
        ?.join('\n')
        .match(/[\w-]+/g) ?? [];
    const found = imports.get(source) ?? modules.some((name) => stems.has(stemOf(name)));
    imports.set(source, found);
    return found;
  };
  return (test) =>
    stems.has(stemOf(test.path)) ||
    packages.some((folder) => test.path.startsWith(`${folder}/`)) ||
    substanceOf(test).some(
      (word) => word.startsWith('"') && baseNames.has(posix.basename(word.slice(1))),
    ) ||
    (test.file.status === 'deleted' && (imports.get(test.source) ?? importsOne(test.source)));
}

/** The definitions, and the other telling words, that removed lines hold and no added line does. */
function vanished(files: readonly ChangedFile[]): { names: Set<string>; words: Set<string> } {
  const side = (pick: 'added' | 'removed'): Source[] =>
    files.map(({ path, hunks }) => sourceOf(path, textOf(hunks.flatMap((hunk) => hunk[pick]))));
  const [removed, added] = [side('removed'), side('added')];
  const [redefined, rewritten] = [
    new Set(added.flatMap(definitionsIn)),
    new Set(added.flatMap(allWords)),
  ];
  const isTelling = (word: string): boolean =>
    word.length > 3 && !/^\d/.test(word) && !EVERYWHERE.has(word);
  return {
    names: new Set(
      removed
        .flatMap(definitionsIn)
        .filter((name) => !redefined.has(name) && !EVERYWHERE.has(name)),
    ),
    words: new Set(
      removed.flatMap(allWords).filter((word) => isTelling(word) && !rewritten.has(word)),
    ),
  };
}

/** A Rust file's tests and their helpers, which follow its code, are no subject. */
function withoutTestModule(file: ChangedFile, { before }: Diff): ChangedFile {
  const text = (file.path.endsWith('.rs') && before.get(pathAtBase(file))) || '';
  const start = text.search(/#\[cfg\(test\)\]\s*mod \w+ \{|#\[test\]/);
  if (start < 0) return file;
  const firstLine = text.slice(0, start).split('\n').length;
  const isCode = (each: DiffLine): boolean => each.line < firstLine || each.text.startsWith('pub ');
  return {
    ...file,
    hunks: file.hunks.map((hunk) => ({ ...hunk, removed: hunk.removed.filter(isCode) })),
  };
}

function textOf(lines: readonly DiffLine[]): string {
  return lines.map(({ text }) => text).join('\n');
}

function sourceOf(path: string, text: string): Source {
  return maskSource(text, languageOf(path) ?? 'javascript');
}

function allWords(source: Source): string[] {
  return wordsIn(source, { start: 0, end: source.text.length });
}

function definitionsIn({ bare }: Source): string[] {
  return Array.from(bare.matchAll(DEFINITION), (match) => match.slice(1).join(''));
}
