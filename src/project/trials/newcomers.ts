// New test files that a sensor may never read.
import { posix } from 'node:path';
import { type ParsedChange } from '../../model/change.js';
import type { Sensor } from '../../model/sensor.js';
import { textIn } from '../../model/tree.js';
import { isSample, isShowpiece } from '../path-kinds.js';
import { launchOf } from '../scripts/launch.js';
import { packagesIn } from '../scripts/packages.js';
import { settingsKind } from '../settings.js';
import { languageOf } from '../source/language.js';
import { isSkipped, readOutline } from '../tests/read-tests.js';
import { isC } from '../tests/routines.js';
import { fileNamesIn, isNamedTest, stemOf } from '../tests/test-files.js';
import { isTestPath } from './sides.js';

export interface TestFile {
  path: string;
  /** What a run that read it might print: its path, or the names of its tests. */
  traces: string[];
}

export interface Newcomer extends TestFile {
  /** The nearest test file of its language that existed before. */
  relative: TestFile;
}

const PYTHON_TEST = /^(?:async )?def (test\w+)/gm;
const TOX_FILES = ['tox.ini', 'pyproject.toml', 'setup.cfg'];
const TOX_COMMAND = /^(?:commands ?=)?[ \t]+(?:python -m )?pytest (?!.*--(?:ignore|deselect)).*/gm;
/** Cargo compiles these only if a `mod` line names them. */
const RUST_MODULE = /(?:^|\/)(?:src\/|tests\/[^/]+\/(?!main\.rs$)).*\.rs$/;
/** A type checker reads these, and no test runner. */
const OF_TYPES = /\.(?:test|spec)-d\.\w+$/;
const SHORTEST_TRACE = 8;

/** Those that nothing vouches for: no older file is named and placed alike, and no script names them. */
export function newcomersIn(change: ParsedChange, sensors: readonly Sensor[]): Newcomer[] {
  const arrivals = change.files
    .filter(
      ({ status, path }) =>
        /added|renamed/.test(status) && !isShowpiece(path) && !OF_TYPES.test(path),
    )
    .flatMap(({ path }) => testFileAt(path, change) ?? []);
  if (arrivals.length === 0) return [];

  const launches = sensors.map((sensor) => launchOf(sensor, change.head));
  const launching = [
    ...launches.flatMap(({ commands }) => commands.map(({ text }) => text)),
    ...change.head.read(launches.flatMap(({ files }) => [...files])).values(),
  ].join('\n');
  const named = fileNamesIn(launching);
  const isListed = (path: string): boolean => named.has(posix.parse(path).name);
  // As in `SUITES = cart`, from which a rule makes the file's name.
  const stems = new Set(launching.match(/(?<=[ \t])[\w-]+(?=[ \t;]|$)/gm)?.map(stemOf));
  const isPicked = (path: string): boolean =>
    isListed(path) || (isC(path) && stems.has(stemOf(path)));
  const elsewhere = otherWaysToTest(
    change,
    new Set(launches.flatMap(({ scripts }) => [...scripts].map(({ text }) => text))),
  );
  const older = [...change.base.files].filter(
    (path) =>
      change.head.files.has(path) && !isSample(path) && (isNamedTest(path) || path.endsWith('.rs')),
  );

  return arrivals.flatMap((file) => {
    const { path } = file;
    const alike = older.filter((other) => shapeOf(other) === shapeOf(path));
    const isFoundAlike = alike.length > 0 && !alike.some(isPicked) && !RUST_MODULE.test(path);
    if (isFoundAlike || isListed(path) || marksOf(path).some((mark) => elsewhere.includes(mark))) {
      return [];
    }
    const nearest = older
      .filter((other) => kindOf(other) === kindOf(path))
      .sort((a, b) => sharedFolders(b, path) - sharedFolders(a, path))
      .slice(0, 20);
    const relative = nearest.map((other) => testFileAt(other, change)).find(Boolean);
    return relative ? { ...file, relative } : [];
  });
}

function testFileAt(path: string, { head, parse }: ParsedChange): TestFile | undefined {
  if (!isTestPath(path) && !path.endsWith('.rs')) return undefined;
  const text = textIn(head, path) ?? '';
  const names = [
    ...readOutline(parse, path, text)
      .tests.filter((test) => !isSkipped(test))
      .map(({ name }) => name),
    ...(path.endsWith('.py')
      ? Array.from(text.matchAll(PYTHON_TEST), ([, name = '']) => name)
      : []),
  ];
  const isShared = /conftest|helper|util|support|shared|common|base|mixin/i.test(path);
  const holdsTests = languageOf(path)
    ? names.length > 0 && (isNamedTest(path) || !isShared)
    : isNamedTest(path);
  if (!holdsTests) return undefined;
  const traces = [posix.basename(path), ...names].filter(({ length }) => length >= SHORTEST_TRACE);
  return { path, traces };
}

/** The scripts, workflows and settings by which tests may run outside the gate's sensors. */
function otherWaysToTest({ head }: ParsedChange, launched: ReadonlySet<string>): string {
  const scripts = packagesIn(head)
    .flatMap((each) => [...each.scripts.values()])
    .filter(({ text }) => !launched.has(text))
    .map(({ name, text }) => `${name} ${text}`);
  const paths = [...head.files].filter(
    (path) => settingsKind(path) === 'a workflow' || /(?:playwright|cypress)\.config/.test(path),
  );
  const environments = [
    ...head.read(TOX_FILES.filter((path) => head.files.has(path))).values(),
  ].flatMap((text) => text.match(TOX_COMMAND) ?? []);
  return [...scripts, ...environments, ...head.read(paths).values()].join('\n');
}

/** What sets a suite apart, such as `e2e` in its folder or its files' names. */
function marksOf(path: string): string[] {
  const { dir, base } = posix.parse(path);
  const parts = [posix.basename(dir), ...base.split('.').slice(1, -1), base];
  return parts.filter((part) => !/^(?:_*tests?_*|specs?|src|lib|)$/.test(part));
}

/** The folder, and the name less its subject: `test/*.test.js`. */
function shapeOf(path: string): string {
  return path.replace(
    /(?<=^|\/)(test[_-])?[^/.]*?([_-]tests?|[_-]spec|Tests?)?(?=\.[^/]*$)/,
    '$1*$2',
  );
}

function kindOf(path: string): string {
  return languageOf(path) ?? posix.extname(path);
}

function sharedFolders(one: string, other: string): number {
  const parts = other.split('/');
  return one.split('/').findIndex((part, index) => part !== parts[index]);
}
