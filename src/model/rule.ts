import type { Severity } from './finding.js';

/** The eleven conditions, in order. */
export const CONDITION_RULES = [
  'metadata',
  'task-fields',
  'naming',
  'external-dependencies',
  'global-rules',
  'scope',
  'criteria',
  'risks',
  'rollback',
  'task-dependencies',
  'circuit-breaker',
] as const;

/** The rules that read the diff. */
export const CHANGE_RULES = [
  'unplanned-change',
  'unfinished-task',
  'added-dependency',
  'config-change',
  'plan-weakened',
  'plan-required',
  'tests-removed',
  'tests-skipped',
  'script-softened',
  'protected-path',
  'settings-changed',
  'suppression-added',
] as const;

/** The rules that keep a green verdict honest; no configuration or waiver reaches them. */
export const FIXED_RULES = [
  'sensor-failed',
  'sensor-broken',
  'sensor-warnings',
  'sensor-report',
  'sensor-flaky',
  'no-tests-ran',
  'task-escalated',
  'unknown-key',
  'blocked',
] as const;

export const CONFIGURABLE_RULES = [...CONDITION_RULES, ...CHANGE_RULES] as const;

export type ConditionRuleName = (typeof CONDITION_RULES)[number];
export type ChangeRuleName = (typeof CHANGE_RULES)[number];
export type FixedRuleName = (typeof FIXED_RULES)[number];
export type RuleName = ConditionRuleName | ChangeRuleName | FixedRuleName;

export type RuleSettings = Partial<Record<RuleName, Severity | 'off'>>;

export interface Rule<Name extends RuleName = RuleName> {
  name: Name;
  /** The severity of its findings, unless a finding or the configuration says otherwise. */
  severity: Severity;
  /** One sentence: what the rule demands. */
  summary: string;
  /** A short paragraph: why, and what is and is not a finding. */
  reason: string;
  /** An excerpt that the rule reports, and the same excerpt mended. Tests run both. */
  example: { language: string; failing: string; mended: string };
}
