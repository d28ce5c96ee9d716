import { posix } from 'node:path';
import { pathMatcher } from '../model/path-pattern.js';
import { isSample, isShowpiece } from '../project/path-kinds.js';
import { isInTestFolder } from '../project/tests/test-files.js';
import type { Tool } from './formats/format.js';
import { FORMATS, TOOLS } from './formats/index.js';

export { summariesOf } from './formats/gsd.js';
export { saysStopped } from './formats/gsd/stopped.js';
export { pathBeforeArchive } from './formats/openspec.js';
export { executionSummaryOf } from './formats/pantheon.js';

/** GSD's reports on a plan quote its tasks. */
const PLAN_REPORT = /PLAN-(?:CHECK|REVIEW|OUTLINE|VERIF|SUMMARY)[^/]*$/;

/** Folders in which a project keeps papers, and which are no package of their own. */
const PAPERS = /(?:^|\/)(?:docs?|\.[^/]+)(?:\/.*)?$/;

/** Tests whether a repository path may hold a plan of the project in `directory`, or of a package in it. */
export function planPlaces(
  directory: string,
  include: readonly string[],
  files: ReadonlySet<string> = new Set(),
): (path: string) => boolean {
  const placesOf = (tools: readonly Tool[], folder: string): string[] =>
    tools.flatMap(({ places }) => places.map((place) => posix.join(folder, place)));
  const isPlace = pathMatcher([...placesOf(TOOLS, directory), ...include]);
  const isDeepPlace = pathMatcher([...placesOf(FORMATS, posix.join(directory, '**')), ...include]);
  const isInPackage = (path: string): boolean =>
    isDeepPlace(path) && !isSample(path) && isOwnFolder(aboveHome(path), directory, files);
  return (path) =>
    /\.(md|markdown)$/i.test(path) &&
    !PLAN_REPORT.test(path) &&
    (isPlace(path) || isInPackage(path));
}

/** The folder from which a plan writes its paths and commands: its package, else `directory`. */
export function folderOfPlan(path: string, directory: string): string {
  const above = posix.relative(directory, aboveHome(path));
  return above.startsWith('..') ? directory : posix.join(directory, above.replace(PAPERS, ''));
}

function aboveHome(path: string): string {
  const home = homeOf(path)?.home;
  return (home && path.slice(0, path.search(home))) || '.';
}

/** The tool in whose folder a file lies; of two, the outer one. */
export function homeOf(path: string): Tool | undefined {
  const start = ({ home }: Tool): number => (home ? path.search(home) : -1);
  return TOOLS.filter((tool) => start(tool) >= 0).sort((a, b) => start(a) - start(b))[0];
}

/** The files that belong to this one plan, as path patterns. */
export function companionsOf(planPath: string): string[] {
  const home = homeOf(planPath);
  if (!home) return TOOLS.flatMap((tool) => tool.companions(planPath));
  const { dir, base } = posix.parse(planPath);
  return base === 'tasks.md' ? [dir] : home.companions(planPath);
}

/** The files in which planning tools keep their state, as path patterns. */
export function stateFiles(directory: string): string[] {
  return TOOLS.flatMap((tool) => tool.stateFiles.map((path) => posix.join(directory, path)));
}

/** A PLAN.md outside the usual places. */
export function isStrayPlan(path: string, directory: string, files: ReadonlySet<string>): boolean {
  return posix.basename(path) === 'PLAN.md' && isOwnFolder(posix.dirname(path), directory, files);
}

/** It lies in the project, and is neither a sample nor a project with a config of its own. */
function isOwnFolder(folder: string, directory: string, files: ReadonlySet<string>): boolean {
  const inside = `${posix.relative(directory, folder)}/`;
  if (inside.startsWith('../') || isShowpiece(inside) || isInTestFolder(inside)) return false;
  for (let each = folder; each !== directory && each !== '.'; each = posix.dirname(each)) {
    if (files.has(`${each}/.pantheon/config.json`)) return false;
  }
  return true;
}
