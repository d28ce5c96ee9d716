// Files that hold both source and tests, put together from one's half and the other's.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify, parse as parseJson } from 'jsonc-parser';
import { type ParsedChange, type ChangedFile, type Hunk, namesOf } from '../../model/change.js';
import type { Sensor } from '../../model/sensor.js';
import type { Parse } from '../../model/syntax.js';
import { textIn } from '../../model/tree.js';
import { isTaskFile, launchOf } from '../scripts/launch.js';
import { settingsKind, settingsSections, settingsSwitch } from '../settings.js';
import type { Span } from '../source/source.js';
import { readOutline } from '../tests/read-tests.js';
import { isTestCode } from '../tests/test-files.js';
import { exampleEditTest } from './doc-examples.js';
import { undone } from './hunks.js';

interface Context {
  change: ParsedChange;
  sensor: Sensor;
  launchers: ReadonlySet<string>;
}

/** Gives `source` with the tests that `tests` has. */
type Combine = (source: string, tests: string) => string;

const STRICTNESS = /^(?:strict|no[A-Z]|alwaysStrict|skipLibCheck|checkJs|exactOptional|allowUn)/;
const PYTEST_SETTINGS = ['pyproject.toml', 'pytest.ini', 'setup.cfg', 'tox.ini'];
/** Keys of package.json in which a project's own scripts may keep a threshold. */
const FOR_SCRIPTS = /^config$|cover|lint|test|threshold|budget|limit/i;
const BUILDS = /build|compile|bundle|generate|codegen/;
const TEST_MODULE_LINE = /#\[cfg\(test\)\]\s*(?:pub(?:\(\w+\))? )?mod (\w+);/g;

/** Undefined when the edit to the file is all source. */
export function splice(
  file: ChangedFile,
  context: Context,
): { oldTests: string; newTests: string } | undefined {
  if (file.status === 'added' || file.status === 'deleted') return undefined;
  const combine = combinerOf(file, context);
  const hasExamples = runsExamples(file, context);
  const sorter = combine ? undefined : hunkSorterOf(file, context);
  if (!combine && !sorter && !hasExamples) return undefined;
  const before = textIn(context.change.base, file.previousPath ?? file.path);
  const after = textIn(context.change.head, file.path);
  if (before === undefined || after === undefined) return undefined;

  const isForTests = hasExamples ? exampleEditTest(file.path, before, after) : sorter;
  const newSource = isForTests ? undone(after, file.hunks, isForTests) : after;
  const oldTests = combine?.(newSource, before) ?? newSource;
  if (oldTests === after) return undefined;
  const oldSource = isForTests ? undone(after, file.hunks, (hunk) => !isForTests(hunk)) : before;
  return { oldTests, newTests: combine?.(oldSource, after) ?? oldSource };
}

/** The old tests that a source file holds, beside its new code with some hunks undone. */
export function oldTestsWithout(
  file: ChangedFile,
  isUndone: (hunk: Hunk) => boolean,
  { change, sensor }: Omit<Context, 'launchers'>,
): string {
  const [before = '', after = ''] = [change.base, change.head].map((tree) =>
    textIn(tree, file.path),
  );
  const isOfExamples = runsExamples(file, { change, sensor })
    ? exampleEditTest(file.path, before, after)
    : undefined;
  const source = undone(after, file.hunks, (hunk) => isUndone(hunk) || !!isOfExamples?.(hunk));
  return combinerOf(file, { change, sensor })?.(source, before) ?? source;
}

function runsExamples(
  { path }: ChangedFile,
  { change: { base }, sensor }: Omit<Context, 'launchers'>,
): boolean {
  if (sensor.kind !== 'test') return false;
  if (!path.endsWith('.py')) return path.endsWith('.rs');
  const texts = [
    ...launchOf(sensor, base).commands.map(({ text }) => text),
    ...base.read(PYTEST_SETTINGS.filter((each) => base.files.has(each))).values(),
  ];
  return texts.some((text) => text.includes('doctest'));
}

function combinerOf(
  { path }: ChangedFile,
  { change, sensor }: Omit<Context, 'launchers'>,
): Combine | undefined {
  const sections = settingsSections(path);
  if (posix.basename(path) === 'package.json') {
    const scripts = [change.base, change.head]
      .flatMap((tree) => [...launchOf(sensor, tree).scripts])
      .filter((script) => script.path === path)
      .map(({ name }) => name)
      // How the source is built belongs to the source.
      .filter((name) => sensor.kind === 'build' || name.includes('test') || !BUILDS.test(name));
    return jsonCombiner((key, inner) =>
      inner === undefined
        ? FOR_SCRIPTS.test(key) || !!sections?.wanted.test(key)
        : key === 'scripts' && scripts.includes(inner),
    );
  }
  if (settingsKind(path) === 'compiler settings') {
    if (!path.endsWith('.json')) return (_, tests) => tests;
    return jsonCombiner((key, inner) =>
      inner === undefined ? key === 'exclude' : key === 'compilerOptions' && STRICTNESS.test(inner),
    );
  }
  if (sections) return sectionCombiner(sections, settingsSwitch(path));
  return path.endsWith('.rs') && sensor.kind === 'test' ? rustCombiner(change.parse) : undefined;
}

/** In a build file, the lines that name new or vanished source files belong with those files. */
function hunkSorterOf(
  { path }: ChangedFile,
  { change, launchers }: Context,
): ((hunk: Hunk) => boolean) | undefined {
  const textsOf = ({ removed, added }: Hunk): string[] =>
    [...removed, ...added].map(({ text }) => text);
  const pattern = settingsSwitch(path);
  if (pattern) return (hunk) => textsOf(hunk).some((text) => pattern.test(text));
  if (!isTaskFile(path) || !launchers.has(path)) return undefined;
  const moved = new Set(
    change.files
      .filter(({ status }) => status !== 'modified')
      .flatMap(namesOf)
      .filter((each) => !isTestCode(each))
      .map((each) => posix.parse(each).name),
  );
  return (hunk) =>
    !textsOf(hunk).some((text) => text.match(/[\w-]+/g)?.some((word) => moved.has(word)));
}

function jsonCombiner(isForTests: (key: string, inner?: string) => boolean): Combine {
  const membersOf = (value: unknown): Map<string, unknown> =>
    new Map(Object.entries(typeof value === 'object' ? (value ?? {}) : {}));
  const keysOf = (...all: Map<string, unknown>[]): Set<string> =>
    new Set(all.flatMap((members) => [...members.keys()]));

  return (source, tests) => {
    const [own, wanted] = [membersOf(parseJson(source)), membersOf(parseJson(tests))];
    let text = source;
    const take = (path: string[], from: unknown, to: unknown): void => {
      if (!isDeepStrictEqual(from, to)) text = applyEdits(text, modify(text, path, to, {}));
    };
    for (const key of keysOf(own, wanted)) {
      if (isForTests(key)) take([key], own.get(key), wanted.get(key));
      const [from, to] = [membersOf(own.get(key)), membersOf(wanted.get(key))];
      for (const inner of keysOf(from, to)) {
        if (isForTests(key, inner)) take([key, inner], from.get(inner), to.get(inner));
      }
    }
    return text;
  };
}

function sectionCombiner(
  { opener, wanted }: { opener: RegExp; wanted: RegExp },
  switches: RegExp | undefined,
): Combine {
  const split = (text: string): { others: string; forTests: string } => {
    const sections = text.split(/^(?=\[)/m).map((section) => `${section.trimEnd()}\n`);
    const isWanted = (section: string): boolean => wanted.test(opener.exec(section)?.[1] ?? '');
    return {
      others: sections.filter((section) => !isWanted(section)).join(''),
      forTests: sections.filter(isWanted).join(''),
    };
  };
  return (source, tests) => {
    const [own, other] = [split(source), split(tests)];
    const keyOf = (line: string): string => line.replace(/\s*=.*/, '');
    const theirs = other.others.split('\n').filter((line) => switches?.test(line));
    const others = own.others
      .split('\n')
      .flatMap((line) =>
        switches?.test(line) ? (theirs.find((each) => keyOf(each) === keyOf(line)) ?? []) : line,
      )
      .join('\n');
    return others === own.others && own.forTests === other.forTests
      ? source
      : others + other.forTests;
  };
}

function rustCombiner(parse: Parse): Combine {
  const regionsOf = (text: string): (Span & { name: string })[] => {
    const { testModules, tests } = readOutline(parse, 'lib.rs', text);
    const lines = Array.from(
      text.matchAll(TEST_MODULE_LINE),
      ({ 0: line, 1: name = '', index }) => ({
        name,
        start: index,
        end: index + line.length,
      }),
    );
    const all = [...testModules, ...lines, ...tests].sort((a, b) => a.start - b.start);
    return all.filter(
      ({ start }) => !all.some((outer) => outer.start < start && start < outer.end),
    );
  };
  return (source, tests) => {
    const wanted = regionsOf(tests);
    let [text, offset] = ['', 0];
    for (const { name, start, end } of regionsOf(source)) {
      const at = wanted.findIndex((region) => region.name === name);
      const [twin] = at < 0 ? [] : wanted.splice(at, 1);
      text += source.slice(offset, start) + (twin ? tests.slice(twin.start, twin.end) : '');
      offset = end;
    }
    const rest = wanted.map(({ start, end }) => `\n${tests.slice(start, end)}\n`);
    return text + source.slice(offset) + rest.join('');
  };
}
