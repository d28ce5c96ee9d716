import type { Plan, PlanFormat } from '../model/plan.js';
import type { Format, Surroundings } from './formats/format.js';
import { gsd } from './formats/gsd.js';
import { kiro } from './formats/kiro.js';
import { openspec } from './formats/openspec.js';
import { readNative } from './formats/pantheon.js';
import { speckit } from './formats/speckit.js';
import { superpowers } from './formats/superpowers.js';
import { enforcePathLimits } from './limits.js';
import { readDocument, readSource } from './markdown/document.js';
import { mayBeNative, recognise } from './recognise.js';

const FORMATS: Record<Exclude<PlanFormat, 'pantheon'>, Format> = {
  gsd,
  superpowers,
  speckit,
  kiro,
  openspec,
};
const ALONE: Surroundings = { files: new Set(), read: () => new Map() };

/** Undefined when the file is no plan; throws an InputError when it is ambiguous or past a limit. */
export function readPlan(path: string, text: string, surroundings = ALONE): Plan | undefined {
  const seen = recognise(path, text);
  const native = (byName: boolean): Plan | undefined =>
    mayBeNative(path, text) ? readNative(readDocument(path, text), byName) : undefined;
  const foreign = (): Plan | undefined => {
    const plan = seen && FORMATS[seen.format].read(readSource(path, text), surroundings);
    return plan?.tasks.length ? plan : undefined;
  };
  // The native format has the last word too, since it claims any PLAN.md that is left.
  const plan = (seen?.certain === false ? native(false) : undefined) ?? foreign() ?? native(true);
  if (plan) enforcePathLimits(plan);
  return plan;
}
