import type { Deviation, Plan } from '../model/plan.js';
import { treeOf } from '../model/tree.js';
import { deviationsOf } from './deviations.js';
import { mayBeNative, readNative } from './formats/pantheon.js';
import { enforcePathLimits } from './limits.js';
import { documentOf } from './markdown/document.js';
import { readSource } from './markdown/source.js';
import { recognise } from './recognise.js';

/** Undefined when the file is no plan; throws an InputError when it is ambiguous or past a limit. */
export function readPlan(path: string, text: string, tree = treeOf(new Map())): Plan | undefined {
  const seen = recognise(path, text);
  const native = (byName: boolean): Plan | undefined =>
    mayBeNative(path, text) ? readNative(documentOf(readSource(path, text)), byName) : undefined;
  const foreign = (): Plan | undefined => {
    const plan = seen?.format.read(readSource(path, text), tree);
    return seen && plan?.tasks.length ? { ...plan, format: seen.format.name } : undefined;
  };
  // The native format has the last word too, since it claims any PLAN.md that is left.
  const plan = (seen?.certain === false ? native(false) : undefined) ?? foreign() ?? native(true);
  if (plan) enforcePathLimits(plan);
  return plan;
}

/** The `[DEVIATION]` entries of an execution summary. */
export function readDeviations(path: string, text: string): Deviation[] {
  return /DEVIATION|DESVIO/i.test(text) ? deviationsOf(documentOf(readSource(path, text))) : [];
}
