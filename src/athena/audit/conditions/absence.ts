import type { Located } from '../../../model/plan.js';
import { quote } from '../../../model/words.js';

/** Says how a field is missing: altogether, as an empty label, or as a placeholder. */
export function describeAbsence(owner: string, label: string, blank: Located | undefined): string {
  if (!blank) return `${owner} has no ${label}.`;
  if (blank.value === '') return `${owner} leaves its ${label} empty.`;
  return `${owner} has only ${quote(blank.value)} as its ${label}.`;
}
