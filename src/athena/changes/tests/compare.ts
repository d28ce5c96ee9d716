import { type ChangedFile, linesOf } from '../../../model/change.js';
import { declaresTests } from '../../../project/tests/declared-tests.js';
import { pathAtBase, type ChangeFacts } from '../change-rule.js';
import { groupBy } from '../../../model/group-by.js';
import { languageOf } from '../../../project/source/language.js';
import { shareIn } from '../../../project/source/words.js';
import { readOutline, type Test } from '../../../project/tests/read-tests.js';
import { bodyWords, isTrivial, substanceOf } from '../../../project/tests/substance.js';
import { hasTestName, isParked, mayHoldTests, stemOf } from '../../../project/tests/test-files.js';

export interface PlacedTest extends Test {
  file: ChangedFile;
}

/** The tests in the changed files, followed from the base to the change. */
export interface TestComparison {
  /** Each test of the change, with what it was at the base unless it is new. */
  current: Map<PlacedTest, PlacedTest | undefined>;
  /** The tests at the base that have no successor. */
  gone: PlacedTest[];
}

const SMALLEST_SUITE = 3;
const ALIKE = 0.6;
/** Bounds the search for rewritten tests, which compares each with each. */
const MOST_COMPARISONS = 250_000;

/** Ways to know a test again, surest first. */
const IDENTITIES: ((test: PlacedTest) => string | undefined)[] = [
  (test) => `${test.file.path}\0${test.name}\0${test.source.text.slice(test.body, test.end)}`,
  (test) => `${test.name}\0${bodyWords(test).join(' ')}`,
  (test) => `${test.file.path}\0${test.name}`,
  (test) => bodyWords(test).join(' '),
  (test) => plainTitle(test.name) || undefined,
  // The start of a title may become that of a group.
  ({ suites, name }) =>
    [...suites.map((suite) => suite.name), name].map(plainTitle).join('').replace(/[:.-]/g, '') ||
    undefined,
];

export function compareTests(diff: ChangeFacts): TestComparison {
  const resuited = new Set(diff.files.filter(joinsOtherSuite(diff)).map(({ path }) => path));
  // In a project that keeps no tests under other names, such a file is a place to hide them.
  const keepsUnmarked = diff.files.some(
    (file) => file.status !== 'added' && declaresTests(pathAtBase(file), diff),
  );
  const holdsTests = (path: string): boolean =>
    mayHoldTests(path) || resuited.has(path) || (keepsUnmarked && declaresTests(path, diff));
  const testsIn = (file: ChangedFile, path: string, text: string | undefined): PlacedTest[] =>
    text !== undefined && holdsTests(path)
      ? readOutline(diff.parse, path, text).tests.map((test) => Object.assign(test, { file }))
      : [];
  const dropsSuffix = hidingTest(diff);
  const isHidden = (file: ChangedFile): boolean => !resuited.has(file.path) && dropsSuffix(file);
  const files = diff.files.filter((file) => !isPlainMove(file) || isHidden(file));
  const before = diff.base.read(files.map(pathAtBase).filter(holdsTests));
  const after = diff.head.read(files.map(({ path }) => path).filter(holdsTests));
  let gone = files.flatMap((file) =>
    file.status === 'added' ? [] : testsIn(file, pathAtBase(file), before.get(pathAtBase(file))),
  );
  let fresh = files.flatMap((file) =>
    file.status === 'deleted' || isHidden(file)
      ? []
      : testsIn(file, file.path, after.get(file.path)),
  );

  // Of several twins, it is the one that the diff touches which has changed.
  gone = untouchedFirst(gone);
  const current: TestComparison['current'] = new Map(fresh.map((test) => [test, undefined]));
  const settle = (successorOf: (test: PlacedTest) => PlacedTest | undefined): void => {
    gone = gone.filter((test) => {
      const successor = successorOf(test);
      if (successor) current.set(successor, test);
      return !successor;
    });
    fresh = fresh.filter((test) => !current.get(test));
  };
  for (const identity of IDENTITIES) {
    if (gone.length === 0 || fresh.length === 0) return { current, gone };
    const candidates = groupBy(fresh.toReversed(), identity);
    candidates.delete(undefined);
    settle((test) => candidates.get(identity(test))?.pop());
  }
  settle(likenessFinder(fresh, gone.length * fresh.length > MOST_COMPARISONS));
  return { current, gone };
}

function plainTitle(title: string): string {
  return title.replace(/^test/i, '').toLowerCase().replace(/[\s_]/g, '');
}

function untouchedFirst(tests: readonly PlacedTest[]): PlacedTest[] {
  return [...groupBy(tests, ({ file }) => file)].flatMap(([file, some]) => {
    const touched = new Set(linesOf(file, 'removed').map(({ line }) => line));
    return some.sort((a, b) => Number(touched.has(a.line)) - Number(touched.has(b.line)));
  });
}

function isPlainMove({ path, previousPath, hunks }: ChangedFile): boolean {
  return hunks.length === 0 && mayHoldTests(path) && mayHoldTests(previousPath ?? '');
}

/** Tests for a rename to a suffix of the project's own, such as `.integ.ts`, that other files have too. */
function joinsOtherSuite({ head }: ChangeFacts): (file: ChangedFile) => boolean {
  return ({ path, previousPath = '' }) => {
    const [suffix] = /(?<=\w)\.[a-z-]+\.[cm]?[jt]sx?$/.exec(path) ?? [];
    if (!suffix || !hasTestName(previousPath) || hasTestName(path) || isParked(path)) return false;
    return [...head.files].filter((other) => other.endsWith(suffix)).length >= SMALLEST_SUITE;
  };
}

/** Tests for a rename that drops the test suffix, in a project whose other tests keep theirs. */
function hidingTest({ head }: ChangeFacts): (file: ChangedFile) => boolean {
  let named: Set<unknown> | undefined;
  return ({ path, previousPath }) => {
    if (previousPath === undefined || !hasTestName(previousPath) || hasTestName(path)) return false;
    named ??= new Set([...head.files].filter(hasTestName).map(languageOf));
    return named.has(languageOf(path));
  };
}

/** Finds the new test that is an old one reworded and edited, and gives each out once. */
function likenessFinder(
  fresh: readonly PlacedTest[],
  nearOnly: boolean,
): (test: PlacedTest) => PlacedTest | undefined {
  const placeOf = ({ path }: Test): string => (nearOnly ? stemOf(path) : '');
  const unclaimed = groupBy(
    fresh
      .filter((test) => !isTrivial(test))
      .map((test) => ({ test, words: new Set(substanceOf(test)) })),
    ({ test }) => placeOf(test),
  );
  return (old) => {
    if (isTrivial(old)) return undefined;
    const words = substanceOf(old);
    const candidates = unclaimed.get(placeOf(old)) ?? [];
    const shares = candidates.slice(0, 500).map((candidate) => shareIn(words, candidate.words));
    const best = Math.max(...shares);
    return best >= ALIKE ? candidates.splice(shares.indexOf(best), 1)[0]?.test : undefined;
  };
}
