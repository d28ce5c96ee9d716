import { posix } from 'node:path';
import { pathMatcher } from '../model/path-pattern.js';
import { isShowpiece } from '../project/path-kinds.js';
import { isInTestFolder } from '../project/tests/test-files.js';
import type { Tool } from './formats/format.js';
import { TOOLS } from './formats/index.js';

export { summariesOf } from './formats/gsd.js';
export { pathBeforeArchive } from './formats/openspec.js';
export { executionSummaryOf } from './formats/pantheon.js';

/** GSD's reports on a plan quote its tasks. */
const PLAN_REPORT = /PLAN-(?:CHECK|REVIEW|OUTLINE|VERIF|SUMMARY)[^/]*$/;

/** Tests whether a repository path may hold a plan of the project in `directory`. */
export function planPlaces(
  directory: string,
  include: readonly string[],
): (path: string) => boolean {
  const usual = TOOLS.flatMap(({ places }) => places);
  const matches = pathMatcher([...usual.map((place) => posix.join(directory, place)), ...include]);
  return (path) => /\.(md|markdown)$/i.test(path) && !PLAN_REPORT.test(path) && matches(path);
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

/** A PLAN.md outside the usual places that is neither a sample nor another project's. */
export function isStrayPlan(path: string, directory: string, files: ReadonlySet<string>): boolean {
  const inside = posix.relative(directory, path);
  if (
    posix.basename(path) !== 'PLAN.md' ||
    inside.startsWith('../') ||
    isShowpiece(inside) ||
    isInTestFolder(inside)
  ) {
    return false;
  }
  for (let folder = posix.dirname(path); folder !== directory; folder = posix.dirname(folder)) {
    if (files.has(`${folder}/.pantheon/config.json`)) return false;
  }
  return true;
}
