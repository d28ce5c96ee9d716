import type { Plan } from '../../model/plan.js';
import type { Source } from '../markdown/document.js';

/** The repository around a plan, at the same commit. */
export interface Surroundings {
  files: ReadonlySet<string>;
  /** The texts of those `paths` that are text files. */
  read(paths: readonly string[]): Map<string, string>;
}

export interface Format {
  read(source: Source, surroundings: Surroundings): Plan;
}
