import { posix } from 'node:path';
import { type ChangedFile, linesOf } from '../../../model/change.js';
import { distinctBy } from '../../../model/distinct.js';
import { groupBy } from '../../../model/group-by.js';
import {
  isLiteral,
  isUbiquitous,
  shareIn,
  valuesIn,
  wordsIn,
} from '../../../project/source/words.js';
import { ROW } from '../../../project/trials/rows.js';
import type { Examination } from '../change-rule.js';
import type { PlacedTest, TestComparison } from './compare.js';
import { type Test, isSkipped } from '../../../project/tests/read-tests.js';
import { subjectsOf, bodyWords, isTrivial, substanceOf } from '../../../project/tests/substance.js';
import { stemOf } from '../../../project/tests/test-files.js';

/** `merged`: its checks live on in another test. `replaced`: another tests the same code. */
export type Succession = 'merged' | 'replaced';

interface Heirs {
  /** The words of a file's new and edited tests, and of its added lines, where tables stand. */
  words: Set<string>;
  /** The substance of each new test that has not yet replaced one. A table may replace many. */
  unclaimed: { words: Set<string>; isTable: boolean }[];
  bodies: Set<string>;
}

const DATA = /\.(?:jsonl?|[ct]sv|ya?ml|toml)$/;
const TABLE =
  /\b(?:each|for|forEach|parametrize|subTest|range|ParameterizedTest|rstest|test_case)\b/;

/** Tells what became of a test that has no successor of its own. */
export function successionFinder({
  files,
  tests: { current },
}: Pick<Examination, 'files' | 'tests'>): (test: PlacedTest) => Succession | undefined {
  const running = [...current.keys()].filter((test) => !isSkipped(test));
  const byStem = groupBy(running, ({ file }) => stemOf(file.path));
  const tables = running.filter((test) => current.get(test)?.name !== test.name).filter(isTable);
  const tableStems = [...new Set(tables.map(({ file }) => stemOf(file.path)))].slice(0, 50);
  const tablePieces = distinctBy(tables, ({ path }) => path)
    .slice(0, 50)
    .map((test) => new Set(piecesOf(addedWords(test).filter(isLiteral).join(' '))));
  // Copies of one test may become a single shared example.
  const shared = new Set(
    running
      .filter((test) => (current.get(test)?.file ?? test.file) !== test.file)
      .map((test) => bodyWords(test).join(' ')),
  );
  const byName = groupBy(running, ({ name }) => name);
  // Tests are also split off into a file with a name of its own.
  const arrivals = running.filter((test) => test.file.status === 'added' && !current.get(test));
  const unclaimedArrivals = groupBy(arrivals, (test) => subjectsOf(test)[0]);
  const data = files.filter(({ path }) => DATA.test(path));
  const known = new Map<string, Heirs>();
  const heirsAt = (stem: string): Heirs => {
    const heirs = known.get(stem) ?? heirsAmong(byStem.get(stem) ?? [], current, data);
    known.set(stem, heirs);
    return heirs;
  };

  return (test) => {
    const stem = stemOf(test.file.path);
    const { unclaimed, bodies } = heirsAt(stem);
    const substance = substanceOf(test);
    const [literals, names] = [
      substance.filter(isLiteral),
      substance.filter((word) => !isLiteral(word)),
    ];
    const isAbsorbedBy = ({ words }: Heirs): boolean =>
      shareIn(literals, words) >= 0.8 && shareIn(names, words) >= 0.6;

    if ([stem, ...tableStems].map(heirsAt).some(isAbsorbedBy)) return 'merged';
    // A twin may have run under another setup, so it is no certain duplicate.
    const body = bodyWords(test).join(' ');
    const hasNamesake = byName
      .get(test.name)
      ?.some(
        (other) =>
          (current.get(other) ?? other).file !== test.file &&
          shareIn(substance, new Set(substanceOf(other))) >= 0.8,
      );
    // A table may also put a string together from its cells.
    const pieces = piecesOf(literals.filter((word) => !isUbiquitous(word)).join(' '));
    const isComposed = literals.some((word) => piecesOf(word).length > 1);
    const isRow =
      isComposed && tablePieces.some((cells) => pieces.every((piece) => isMadeOf(piece, cells)));
    if (bodies.has(body) || shared.has(body) || hasNamesake || isRow) return 'replaced';
    const telling = [...names, ...literals.flatMap(withCells).filter(isTellingText)];
    const heir = unclaimed.findIndex(({ words }) => telling.some((word) => words.has(word)));
    if (heir < 0) {
      const isMoved = subjectsOf(test).some((name) => unclaimedArrivals.get(name)?.pop());
      return isMoved ? 'replaced' : undefined;
    }
    if (!unclaimed[heir]?.isTable) unclaimed.splice(heir, 1);
    return 'replaced';
  };
}

function isTable({ source, start, end }: Test): boolean {
  // Its rows may stand above it, as in a decorator.
  const from = Math.min(start - 200, source.text.lastIndexOf('\n\n', start));
  return TABLE.test(source.bare.slice(Math.max(0, from), end));
}

function piecesOf(literals: string): string[] {
  return literals.match(/[^\s"{}$]+/g) ?? [];
}

/** It is a cell, or two joined. */
function isMadeOf(piece: string, cells: ReadonlySet<string>): boolean {
  const isStart = (cell: string): boolean => cell.length > 3 && piece.startsWith(cell);
  return (
    cells.has(piece) ||
    [...cells].some((cell) => isStart(cell) && cells.has(piece.slice(cell.length)))
  );
}

function gainsRows(file: ChangedFile): boolean {
  return linesOf(file, 'added').some(({ text }) => ROW.test(text));
}

function isTellingText(word: string): boolean {
  return /^"\p{L}.{2}/u.test(word);
}

function heirsAmong(
  tests: readonly PlacedTest[],
  current: TestComparison['current'],
  data: readonly ChangedFile[],
): Heirs {
  // Only a test that has gained something can have taken over another's checks.
  const edited = tests.filter((test) => {
    const before = current.get(test);
    const old = new Set(before && bodyWords(before));
    return !isTrivial(test) && bodyWords(test).some((word) => !old.has(word));
  });
  const tables = tests.filter((test) => isTable(test) && gainsRows(test.file));
  const perFile = new Map([...edited, ...tables].map((test) => [test.file, test]));
  return {
    words: new Set([
      ...edited.filter(({ isParent }) => !isParent).flatMap(bodyWords),
      ...tables.flatMap(bodyWords).filter((word) => !isLiteral(word)),
      ...[...perFile.values()].flatMap(addedWords).flatMap(withCells),
      ...distinctBy(edited.filter(isTable), ({ path }) => path).flatMap((test) =>
        rowsReadBy(test, data),
      ),
    ]),
    unclaimed: edited
      .filter((test) => !current.get(test))
      .map((test) => ({ words: new Set(substanceOf(test)), isTable: isTable(test) })),
    bodies: new Set(tests.map((test) => bodyWords(test).join(' '))),
  };
}

/** The values that the change adds to the data files which a table's file names. */
function rowsReadBy({ source }: Test, data: readonly ChangedFile[]): string[] {
  return data
    .filter(({ path }) => source.text.includes(posix.basename(path)))
    .flatMap((file) => linesOf(file, 'added'))
    .flatMap(({ text }) => [...valuesIn(text), ...withCells(`"${text}`)]);
}

function addedWords({ source, file }: PlacedTest): string[] {
  const starts = [0, ...Array.from(source.text.matchAll(/\n/g), ({ index }) => index + 1)];
  return file.hunks.flatMap(({ line, added }) =>
    wordsIn(source, {
      start: starts[line - 1] ?? source.text.length,
      end: starts[line - 1 + added.length] ?? source.text.length,
    }),
  );
}

/** A table may be written inside a string, as for `@CsvSource` and a tagged `each`; or have a string as a bare key. */
function withCells(word: string): string[] {
  if (!word.startsWith('"')) return [word, `"${word}`];
  const cells = word.split(/[,|\n'"{}$]/).map((cell) => cell.trim());
  return [word, ...cells.flatMap((cell) => [cell, `"${cell}`])];
}
