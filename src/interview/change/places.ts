import { posix } from 'node:path';
import { code, listOf, wordSet } from '../../model/words.js';
import { fileNamedBy, tokensOf } from '../../plan/values/mentions.js';
import { homeOf, layoutOf, type Layout } from '../layout.js';
import { fourOf, NOT_KNOWN, type Option, type Poll } from '../poll.js';
import { wordsOf } from '../wording.js';
import { ABOUT_FILE } from './polls.js';

const EMPTY_WORDS =
  wordSet(`add the and for with that from into make new fix use let when should can
  change update support create implement src lib test tests`);

/** Asks where the work lives, with the folders and files that the idea's words point to. */
export function placePoll(idea: string, files: readonly string[]): Poll {
  const layout = layoutOf(files);
  const words = wordsOf(idea).filter((word) => word.length > 2 && !EMPTY_WORDS.has(word));
  const related = relatedFiles(words, layout.sources);
  const named = tokensOf(idea)
    .flatMap((token) => fileNamedBy(token) ?? [])
    .map(
      (name) =>
        files.find((file) => file === name) ??
        files.find((file) => file.endsWith(`/${name}`)) ??
        name,
    )
    .filter((path) => files.includes(path) || /^\w.*\//.test(path));
  const homes = [...new Set([...related.map(homeOf), ...layout.sourceFolders])];

  const withTests = (paths: string[]): string[] => [
    ...new Set([...paths, ...testsFor(paths, layout)]),
  ];
  const only = (paths: string[]): Option => option('Only', withTests(paths));
  const anywhere = (paths: string[]): Option => option('Anywhere in', withTests(paths));
  const stem = words.slice(0, 2).join('_') || 'feature';
  const [sample = 'main.js'] = [...related, ...layout.sources];
  const fresh = posix.join(posix.dirname(sample), stem + posix.extname(sample));
  const drawn = [
    ...(named.length > 0 ? [only(named)] : []),
    ...homes.slice(0, 1).map((home) => anywhere([home])),
    ...related.slice(0, 1).map((file) => only([file])),
    ...(homes.length > 0 && !files.includes(fresh)
      ? [option('In the new', withTests([fresh]))]
      : []),
    ...homes.slice(1).map((home) => anywhere([home])),
  ];
  const spare = (...paths: string[]): Option => option('Anywhere in', paths);
  return {
    topic: 'place',
    question: 'Where should it live?',
    settles: 'the files that may change',
    options: fourOf(drawn, [NOT_KNOWN, spare('src/', 'test/'), spare('docs/'), spare('scripts/')]),
    freeText: 'Type the files or folders, with commas between',
    voids: ABOUT_FILE,
  };
}

function option(lead: string, paths: string[]): Option {
  // The closing comma keeps a lone path with a space in one piece.
  return { value: `${paths.join(', ')},`, label: `${lead} ${listOf(paths.map(code), Infinity)}` };
}

function relatedFiles(words: readonly string[], sources: readonly string[]): string[] {
  const stems = new Set(words.map(stemOf));
  return sources
    .map((path) => ({
      path,
      score: wordsOf(path).filter((word) => stems.has(stemOf(word))).length,
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.path.length - b.path.length)
    .map(({ path }) => path);
}

function stemOf(word: string): string {
  return word.replace(/(ing|e?s|e)$/, '');
}

/** Where the tests of these paths go: the project's test folder, else beside each file. */
function testsFor(paths: readonly string[], { tests, testFolders }: Layout): string[] {
  if (testFolders.length > 0) return testFolders.slice(0, 1);
  if (tests.length === 0) return [];
  return paths
    .filter((path) => !/\/$|\*/.test(path))
    .map((path) => {
      const { dir, name, ext } = posix.parse(path);
      return posix.join(dir, `*${name}*${ext}`);
    });
}
