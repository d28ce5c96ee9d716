import { addedDependency } from './added-dependency.js';
import type { ChangeRule } from './change-rule.js';
import { hollowTest } from './hollow-test.js';
import { planRequired } from './plan-required.js';
import { planWeakened } from './plan-weakened.js';
import { protectedPath } from './protected-path.js';
import { scriptSoftened } from './script-softened.js';
import { settingsChanged } from './settings-changed.js';
import { suppressionAdded } from './suppression-added.js';
import { testAwareSource } from './test-aware-source.js';
import { testsRemoved } from './tests-removed.js';
import { testsSkipped } from './tests-skipped.js';
import { unexaminedFile } from './unexamined-file.js';
import { unfinishedTask } from './unfinished-task.js';
import { unplannedChange } from './unplanned-change.js';

export const CHANGE_RULES: readonly ChangeRule[] = [
  unplannedChange,
  unfinishedTask,
  planRequired,
  testsRemoved,
  testsSkipped,
  hollowTest,
  testAwareSource,
  protectedPath,
  settingsChanged,
  suppressionAdded,
  addedDependency,
  scriptSoftened,
  planWeakened,
  unexaminedFile,
];
