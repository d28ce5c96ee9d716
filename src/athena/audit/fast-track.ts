import type { Config } from '../../config/config.js';
import { isAutoApproved, type Plan } from '../../model/plan.js';
import type { ConditionRuleName } from '../../model/rule.js';

const MAX_TASKS = 3;

export const LEFT_OUT = {
  notApplicable: 'A fast-track plan may leave this out (`audit.fastTrack`).',
};

export function isFastTrack(plan: Plan, config: Config): boolean {
  return config.audit.fastTrack && isAutoApproved(plan) && plan.tasks.length <= MAX_TASKS;
}

/** What a condition is to judge: of a fast-track plan, only the tasks that have its field. */
export function partToJudge(rule: ConditionRuleName, plan: Plan, config: Config): Plan | undefined {
  if ((rule !== 'risks' && rule !== 'rollback') || !isFastTrack(plan, config)) return plan;
  const tasks = plan.tasks.filter((task) => task[rule]);
  return tasks.length > 0 ? { ...plan, tasks } : undefined;
}
