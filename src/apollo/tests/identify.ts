import { distinctBy } from '../../model/distinct.js';
import { groupBy } from '../../model/group-by.js';
import { identityOf, SUITE_SEPARATOR, type TestResult } from '../../model/test.js';
import type { Tree } from '../../model/tree.js';
import type { PathResolver } from '../log/paths.js';
import { Declarations } from './declarations.js';
import type { Mention } from './mention.js';
import { testMatcher } from './names.js';

/** The tests that a run's log and reports speak of, each once. */
export function identify(
  told: { logged: Mention[]; reported: Mention[] },
  paths: PathResolver,
  tree: Tree,
): TestResult[] {
  const logged = told.logged.map((mention) => placed(mention, paths));
  const reported = told.reported.map((mention) => placed(mention, paths));
  const declarations = new Declarations(
    tree,
    [...logged, ...reported].filter(({ file }) => file === undefined),
  );
  const testsOf = (mentions: Placed[]): TestResult[] => {
    const filed = new Set(mentions.filter(({ file }) => file).map(titleOf));
    const homed = mentions
      .filter((mention) => mention.file ?? !filed.has(titleOf(mention)))
      .map((mention) => ({ ...mention, file: mention.file ?? declarations.fileOf(mention) }));
    const found = new Set(homed.filter(({ file }) => file).map(titleOf));
    const kept = homed.filter((mention) => mention.file ?? !found.has(titleOf(mention)));
    return distinctBy(kept.map(resultOf), keyOf);
  };

  // Most reports flatten a test's groups, so a log that tells them has the last word.
  const sources = [
    logged.filter(({ clues }) => clues?.groups),
    reported,
    logged.filter(({ clues }) => !clues?.groups),
  ];
  const tests = sources.map(testsOf).reduce((known, more) => [...known, ...untold(more, known)]);
  // One that ran more than once, or twice under one name, has failed if it failed once.
  const failed = new Set(tests.filter(({ outcome }) => outcome === 'failed').map(identityOf));
  return tests.filter((test) => test.outcome === 'failed' || !failed.has(identityOf(test)));
}

type Placed = Mention & { file: string | undefined };

/** Resolves a mention's paths, and takes its file from the runner's own word. */
function placed(mention: Mention, paths: PathResolver): Placed {
  const { files = [], module = '', language } = mention.clues ?? {};
  const resolve = (path: string): string[] => {
    const file = paths.resolve(path, mention.folders);
    return file === undefined ? [] : [file];
  };
  let groups = mention.clues?.groups;
  let [file] = files.flatMap(resolve);
  const [first = '', ...inner] = groups ?? [];
  const [heading] = language || !/\.[cm]?[jt]sx?$/.test(first) || file ? [] : resolve(first);
  if (heading) [file, groups] = [heading, inner];

  const parts = module.split('.');
  for (let length = parts.length; module && length > 0; length--) {
    const [source] = resolve(`${parts.slice(0, length).join('/')}.py`);
    if (source === undefined) continue;
    [file, groups] = [file ?? source, parts.slice(length)];
    break;
  }
  const clues = { ...mention.clues, groups };
  return { ...mention, clues, file, frames: mention.frames.flatMap(resolve) };
}

function resultOf({ file, test, clues }: Placed): TestResult {
  const suite = clues?.groups?.join(SUITE_SEPARATOR) || null;
  return { file: file ?? null, suite, name: test, outcome: clues?.outcome ?? 'failed' };
}

function keyOf(test: TestResult): string {
  return test.outcome + identityOf(test);
}

function titleOf(mention: Placed): string {
  return keyOf({ ...resultOf(mention), file: null });
}

/** Those of `more` that are not among `known`, under the same name or a longer or shorter one. */
function untold(more: TestResult[], known: TestResult[]): TestResult[] {
  const [moreKeys, knownKeys] = [new Set(more.map(keyOf)), new Set(known.map(keyOf))];
  return [...groupBy(more, ({ outcome }) => outcome)].flatMap(([outcome, tests]) => {
    const unpaired = known.filter((test) => test.outcome === outcome && !moreKeys.has(keyOf(test)));
    const isKnown = testMatcher(unpaired.map(({ name }) => name));
    return tests.filter((test) => !knownKeys.has(keyOf(test)) && !isKnown(test.name));
  });
}
