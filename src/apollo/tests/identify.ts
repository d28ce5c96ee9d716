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
  { logged, reported }: { logged: Mention[]; reported: Mention[] },
  paths: PathResolver,
  tree: Tree,
): TestResult[] {
  // Most reports flatten a test's groups, so a log that tells them has the last word.
  const sources = [
    logged.filter(({ clues }) => clues?.groups),
    reported,
    logged.filter(({ clues }) => !clues?.groups),
  ];
  const tests = sources
    .map((mentions) => testsIn(mentions, paths, tree))
    .reduce((known, more) => [...known, ...untold(more, known)]);
  // One that ran more than once, or twice under one name, has failed if it failed once.
  const failed = tests.filter(({ outcome }) => outcome === 'failed');
  const taken = new Set(failed.map(identityOf));
  return [...failed, ...tests.filter((test) => !taken.has(identityOf(test)))];
}

function testsIn(mentions: Mention[], paths: PathResolver, tree: Tree): TestResult[] {
  const told: TestResult[] = [];
  const homeless: Mention[] = [];
  for (const mention of mentions) {
    const [found, file] = placed(mention, paths);
    if (file === undefined) homeless.push(found);
    else told.push(resultOf(found, file));
  }

  const isTold = isAmong(told);
  const sought = homeless.filter((mention) => !isTold(resultOf(mention)));
  const declarations = new Declarations(tree, sought);
  const looked = sought.map((mention) => resultOf(mention, declarations.fileOf(mention)));
  const isFound = isAmong(looked);
  const all = [...told, ...looked.filter((test) => test.file ?? !isFound(test))];
  // A runner that lists its failures at the end tells there how they failed.
  const messages = groupBy(
    mentions.filter(({ message }) => message),
    ({ test }) => test,
  );
  return distinctBy(all, keyOf).map((test) => ({
    ...test,
    message: test.message ?? messages.get(test.name)?.[0]?.message,
  }));
}

/** A runner may speak of a test twice, and only once in a way that gives its file. */
function isAmong(tests: TestResult[]): (test: TestResult) => boolean {
  const keys = new Set(
    tests.filter(({ file }) => file).map((test) => keyOf({ ...test, file: null })),
  );
  return (test) => keys.has(keyOf(test));
}

/** Resolves a mention's paths, and takes its file from the runner's own word. */
function placed(mention: Mention, paths: PathResolver): [Mention, file: string | undefined] {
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
  return [{ ...mention, clues, frames: file ? [] : mention.frames.flatMap(resolve) }, file];
}

function resultOf({ test, clues, message }: Mention, file?: string): TestResult {
  const suite = clues?.groups?.join(SUITE_SEPARATOR) || null;
  return { file: file ?? null, suite, name: test, outcome: clues?.outcome ?? 'failed', message };
}

function keyOf(test: TestResult): string {
  return test.outcome + identityOf(test);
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
