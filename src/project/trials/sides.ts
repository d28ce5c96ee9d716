// Which of a change's files are tests, in the wide sense that trials need, and which are source.
import {
  changedPaths,
  type ParsedChange,
  type Change,
  type ChangedFile,
  type DiffLine,
  type Hunk,
  namesOf,
} from '../../model/change.js';
import type { Sensor } from '../../model/sensor.js';
import { textIn } from '../../model/tree.js';
import type { Mix, Version } from '../../model/trial.js';
import { isDocument, isInside, isInstalled, isSample, isVendored } from '../path-kinds.js';
import { isTaskFile, type Launch, launchOf } from '../scripts/launch.js';
import { settingsSections, settingsKind } from '../settings.js';
import { isUnderTest, declaresTests } from '../tests/declared-tests.js';
import { hasTestName, isInTestFolder, isNamedTest, isTestCode } from '../tests/test-files.js';
import { onlyAddsTests } from './additions.js';
import { movesBetween } from './numbers.js';
import { holdsCases, isSettingOf, isTestData, SPECIFICATION } from './inputs.js';
import { splice } from './splice.js';

/** A change as one sensor sees it. */
export interface Sides {
  /** The base's tests with the head's source. */
  oldTests: Mix;
  /** The head's tests with the base's source. */
  newTests: Mix;
  /** The files whose source differs. */
  source: ChangedFile[];
  /** The files whose tests differ, by more than added tests. */
  edited: ChangedFile[];
  launch: Launch;
}

const TEST_AIDS =
  /(?:^|\/)(?:conftest\.py|_*(?:mocks|snapshots|goldens?)_*\/.*)$|\.(?:snap|golden|ambr)$/;
const LINTER = /lint|prettier|biome|ruff|flake8|clippy|fmt|rubocop|pre-commit|shellcheck/;
const NOTES = /(?:^|\/)(?:README|AGENTS|CLAUDE)[^/]*$/;

/** The base alone. */
export function controlOf({ files }: Change): Mix {
  const paths = files.flatMap(namesOf).filter((path) => !isInstalled(path));
  return new Map(paths.map((path) => [path, 'base']));
}

export function sidesOf(change: ParsedChange, sensor: Sensor): Sides {
  const launch = launchOf(sensor, change.base);
  const isPresumed = (path: string): boolean =>
    (sensor.kind === 'test' && servesTests(path, change)) ||
    (!settingsKind(path) &&
      !settingsSections(path) &&
      isSettingOf(sensor, launch, path, change.base));
  // Were a presumption wrong, the trial would undo the very bug that an edited test hides.
  const sure = split(change, sensor, { launch, isPresumed: () => false });
  const isSafe = sensor.kind !== 'test' || sure.edited.length === 0;
  const mayPresume = isSafe && changedPaths({ files: sure.source }).some(isPresumed);
  const sides = mayPresume ? split(change, sensor, { launch, isPresumed }) : sure;
  if (!lowersCoverage(sensor, sides, change)) return sides;
  // A module that no test loads is not measured, so the old floor is held against all the tests.
  const settings = new Set(changedPaths({ files: sides.edited }));
  return {
    ...sides,
    oldTests: new Map([...sides.oldTests].filter(([path]) => settings.has(path))),
  };
}

/** Whether the only edits to the tests of a coverage check are lower numbers in its settings. */
export function lowersCoverage(
  { name, command }: Sensor,
  { edited }: Sides,
  change: ParsedChange,
): boolean {
  const textOf = (lines: readonly DiffLine[]): string => lines.map(({ text }) => text).join();
  const lowers = ({ removed, added }: Hunk): boolean =>
    movesBetween(textOf(removed), textOf(added)).some(({ from, to }) => to < from);
  return (
    /(?<!dis|re)cover/i.test(`${name} ${command}`) &&
    edited.length > 0 &&
    edited.every(({ path, hunks }) => !servesTests(path, change) && hunks.every(lowers))
  );
}

function split(
  change: ParsedChange,
  sensor: Sensor,
  { launch, isPresumed }: { launch: Launch; isPresumed: (path: string) => boolean },
): Sides {
  const launchers = new Set([...launch.files, ...launchOf(sensor, change.head).files]);
  const isWhole = (path: string): boolean =>
    (launchers.has(path) && !isTaskFile(path)) ||
    (/^(?:lint|test) /.test(settingsKind(path) ?? '') && !isVendored(path)) ||
    (sensor.kind === 'test' &&
      (isTestPath(path) || declaresTests(path, change) || holdsCases(path, change))) ||
    isPresumed(path);

  const [oldTests, newTests] = [new Map<string, Version>(), new Map<string, Version>()];
  const [source, tests]: [ChangedFile[], ChangedFile[]] = [[], []];
  for (const file of change.files.filter(({ path }) => !isInstalled(path))) {
    const names = namesOf(file);
    const spliced = names.some(isWhole) ? undefined : splice(file, { change, sensor, launchers });
    if (spliced) {
      oldTests.set(file.path, { text: spliced.oldTests });
      newTests.set(file.path, 'base');
      newTests.set(file.previousPath ?? file.path, { text: spliced.newTests });
    } else for (const path of names) (isWhole(path) ? oldTests : newTests).set(path, 'base');

    if (spliced || names.some(isWhole)) tests.push(file);
    if (!names.some(isWhole)) source.push(file);
  }

  const isEdit = (file: ChangedFile): boolean => {
    const old = oldTests.get(file.path);
    const before = typeof old === 'object' ? old.text : textIn(change.base, file.path);
    return concerns(sensor, file, launchers, launch) && !onlyAddsTests(file, before, change);
  };
  return { oldTests, newTests, source, edited: tests.filter(isEdit), launch };
}

/** Tests, helpers, fixtures and snapshots, with those that are only presumed to be. */
export function servesTests(path: string, change: ParsedChange): boolean {
  const isUnmarked = !isTestCode(path) && !isUnderTest(path, change);
  return isTestPath(path) || isUnmarked || isTestData(path, change);
}

/** Those that their paths tell. A module such as `testing.py` may well be the product. */
export function isTestPath(path: string): boolean {
  const isProse = (NOTES.test(path) || SPECIFICATION.test(path)) && isDocument(path);
  if (isVendored(path) || (isProse && !isSample(path))) return false;
  const isOnlyCalledSo =
    path.endsWith('.py') && hasTestName(path) && !isNamedTest(path) && !isInTestFolder(path);
  return TEST_AIDS.test(path) || (isTestCode(path) && !isOnlyCalledSo);
}

/** Whether the file lies in the sensor's folder, or is a setting above it. */
function concerns(
  { cwd, kind }: Sensor,
  file: ChangedFile,
  launchers: Set<string>,
  { commands }: Launch,
): boolean {
  const lints = kind === 'lint' || commands.some(({ text }) => LINTER.test(text));
  return namesOf(file).some((path) => {
    if (kind !== 'test' && settingsKind(path) === 'test settings') return false;
    if (!lints && settingsKind(path) === 'lint settings') return false;
    const folder = path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.';
    return launchers.has(path) || isInside(cwd, path) || isInside(folder, `${cwd}/`);
  });
}
