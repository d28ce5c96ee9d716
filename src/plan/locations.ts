// Where plans and their companions live. Kept apart from the readers, so that a change with no
// plan never loads a Markdown parser.
import { posix } from 'node:path';
import { pathMatcher } from '../model/path-pattern.js';

const USUAL_PLACES = [
  'PLAN.md',
  'phases/*/PLAN.md',
  '.pantheon/PLAN.md',
  '.pantheon/phases/*/PLAN.md',
];
const EXECUTION_SUMMARY = 'EXECUTION-SUMMARY.md';
const COMPANIONS = ['SPEC.md', 'AUDIT.md', 'CONTRACT.md', EXECUTION_SUMMARY, 'VERIFY-REPORT.md'];

/** Tests whether a repository path may hold a plan of the project in `directory`. */
export function planPlaces(
  directory: string,
  include: readonly string[],
): (path: string) => boolean {
  const matches = pathMatcher([
    ...USUAL_PLACES.map((place) => posix.join(directory, place)),
    ...include,
  ]);
  return (path) => /\.(md|markdown)$/i.test(path) && matches(path);
}

/** The files that belong to this one plan, as path patterns. */
export function companionsOf(planPath: string): string[] {
  return COMPANIONS.map((name) => posix.join(posix.dirname(planPath), name));
}

export function executionSummaryOf(planPath: string): string {
  return posix.join(posix.dirname(planPath), EXECUTION_SUMMARY);
}

/** The files in which planning tools keep their state, as path patterns. */
export function stateFiles(directory: string): string[] {
  return [posix.join(directory, '.pantheon')];
}

const SAMPLE_FOLDER =
  /(^|\/)(_*tests?_*|_*fixtures_*|testdata|examples?|samples?|templates?|vendor|node_modules)\//;

/** A PLAN.md outside the usual places that is neither a sample nor another project's. */
export function isStrayPlan(path: string, directory: string, files: ReadonlySet<string>): boolean {
  const inside = posix.relative(directory, path);
  if (posix.basename(path) !== 'PLAN.md' || inside.startsWith('../') || SAMPLE_FOLDER.test(inside))
    return false;
  for (let folder = posix.dirname(path); folder !== directory; folder = posix.dirname(folder)) {
    if (files.has(`${folder}/.pantheon/config.json`)) return false;
  }
  return true;
}
