import type { Rule } from '../model/rule.js';
import { addedDependency } from './changes/added-dependency.js';
import { configChange } from './changes/config-change.js';
import { planRequired } from './changes/plan-required.js';
import { planWeakened } from './changes/plan-weakened.js';
import { protectedPath } from './changes/protected-path.js';
import { scriptSoftened } from './changes/script-softened.js';
import { settingsChanged } from './changes/settings-changed.js';
import { suppressionAdded } from './changes/suppression-added.js';
import { testsRemoved } from './changes/tests-removed.js';
import { testsSkipped } from './changes/tests-skipped.js';
import { unfinishedTask } from './changes/unfinished-task.js';
import { unplannedChange } from './changes/unplanned-change.js';
import { CONDITIONS } from './audit/conditions/index.js';
import { RUN_RULES } from './runs/run-rules.js';

export const RULES: readonly (Rule & { number?: number })[] = [
  ...CONDITIONS,
  unplannedChange,
  unfinishedTask,
  addedDependency,
  configChange,
  planWeakened,
  planRequired,
  testsRemoved,
  testsSkipped,
  scriptSoftened,
  protectedPath,
  settingsChanged,
  suppressionAdded,
  ...RUN_RULES,
];
