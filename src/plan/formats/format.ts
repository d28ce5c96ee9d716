import type { Plan } from '../../model/plan.js';
import type { Tree } from '../../model/tree.js';
import type { Source } from '../markdown/document.js';
import type { Glance } from './common/glance.js';

/** Strongest first. A `mark` is one that only this format makes, and a `trace` may be quoted. */
export const CERTAIN_SIGNS = ['home', 'mark', 'trace'] as const;
export const SIGNS = [...CERTAIN_SIGNS, 'shape', 'hint'] as const;

/** Where a planning tool keeps its files. */
export interface Tool {
  name: string;
  /** Globs for its plans, from the project's folder. */
  places: string[];
  /** Shared by its plans, so a change to them ties it to none. */
  stateFiles: string[];
  /** Its own folder, at any depth. */
  home?: RegExp;
  /** The files that belong to this one plan, as path patterns. */
  companions(planPath: string): string[];
}

export interface Format extends Tool {
  /** A ticked box does not show that a task is done. */
  ignoresBoxes?: boolean;
  signs: Partial<Record<(typeof SIGNS)[number], (glance: Glance) => boolean>>;
  read(source: Source, tree: Tree): Omit<Plan, 'format'>;
}
