import type { Config } from '../config/config.js';
import type { Plan, Task } from '../model/plan.js';
import type { ConditionRuleName } from '../model/rule.js';

const MAX_TASKS = 3;

/** The conditions that a fast-track plan may give nothing to judge, with what they would read. */
const SUBJECTS: Partial<Record<ConditionRuleName, (task: Task) => unknown>> = {
  'global-rules': () => undefined,
  'circuit-breaker': () => undefined,
  risks: (task) => task.risks,
  rollback: (task) => task.rollback,
  'task-dependencies': (task) => task.dependencies ?? task.idLine,
};

export function asksForFastTrack(plan: Plan): boolean {
  return plan.status?.value === 'AUTO-APPROVED';
}

export function isFastTrack(plan: Plan, config: Config): boolean {
  return config.audit.fastTrack && asksForFastTrack(plan) && plan.tasks.length <= MAX_TASKS;
}

export function fastTrackExemption(
  rule: ConditionRuleName,
  plan: Plan,
  config: Config,
): { notApplicable: string } | undefined {
  const subject = SUBJECTS[rule];
  if (!subject || !isFastTrack(plan, config) || plan.tasks.some(subject)) return undefined;
  return { notApplicable: 'A fast-track plan may leave this out (`audit.fastTrack`).' };
}
