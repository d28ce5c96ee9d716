import type { Plan } from '../model/plan.js';
import type { Format } from './formats/format.js';
import { pantheon } from './formats/pantheon.js';
import { enforcePathLimits } from './limits.js';
import { readDocument } from './markdown/document.js';

/** The native format comes last, since it claims any PLAN.md that is left. */
const FORMATS: Format[] = [pantheon];

/** Undefined when the file is no plan; throws an InputError when it is ambiguous or past a limit. */
export function readPlan(path: string, text: string): Plan | undefined {
  const candidates = FORMATS.filter((format) => format.mayHold(path, text));
  if (candidates.length === 0) return undefined;
  const document = readDocument(path, text);
  for (const format of candidates) {
    const plan = format.read(document);
    if (!plan) continue;
    enforcePathLimits(plan);
    return plan;
  }
  return undefined;
}
