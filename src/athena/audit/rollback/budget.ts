import { isGlob } from '../../../model/path-pattern.js';
import type { Setting } from './removal.js';
import type { Step } from './steps.js';

/** In comparisons of one path with one file; together about a second's work. */
const FOR_ANY_PLAN = 1_000_000;
const TO_COMPILE_A_GLOB = 200;
/** An honest plan may search a large repository this many times over. */
const SEARCHES_OF_THE_TREE = 100;

/** Bounds the time of a plan's review, which grows with its rollbacks' paths times its files. */
export function comparisonBudget(projectFiles: number): Setting['affords'] {
  let left = FOR_ANY_PLAN + SEARCHES_OF_THE_TREE * projectFiles;
  return (comparisons) => {
    if (comparisons > left) return false;
    left -= comparisons;
    return true;
  };
}

export function comparisonsFor(steps: readonly Step[], { taskFiles, tree }: Setting): number {
  const ownGlobs = taskFiles.filter(isGlob).length;
  const restoredGlobs = steps
    .flatMap((step) => (step.kind === 'restores' ? step.paths : []))
    .filter(isGlob).length;
  const costOf = (path: string, { kind }: Step): number =>
    taskFiles.length +
    (isGlob(path) ? TO_COMPILE_A_GLOB : 0) +
    (kind === 'removes' ? (tree.sizeAt(path) + 1) * (1 + ownGlobs + restoredGlobs) : 0);
  return steps
    .flatMap((step) => ('paths' in step ? step.paths.map((path) => costOf(path, step)) : []))
    .reduce((sum, cost) => sum + cost, 0);
}
