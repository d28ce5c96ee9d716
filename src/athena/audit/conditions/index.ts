import { circuitBreaker } from './circuit-breaker.js';
import type { Condition } from './condition.js';
import { criteria } from './criteria.js';
import { externalDependencies } from './external-dependencies.js';
import { globalRules } from './global-rules.js';
import { metadata } from './metadata.js';
import { naming } from './naming.js';
import { risks } from './risks.js';
import { rollback } from './rollback.js';
import { scope } from './scope.js';
import { taskDependencies } from './task-dependencies.js';
import { taskFields } from './task-fields.js';

export const CONDITIONS: readonly Condition[] = [
  metadata,
  taskFields,
  naming,
  externalDependencies,
  globalRules,
  scope,
  criteria,
  risks,
  rollback,
  taskDependencies,
  circuitBreaker,
];
