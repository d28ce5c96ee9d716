import type { Condition } from './condition.js';
import { criteria } from './criteria.js';

export const CONDITIONS: readonly Condition[] = [criteria];
