import type { Severity } from './finding.js';

/** The specification's eleven conditions. */
export type ConditionRuleName =
  | 'metadata'
  | 'task-fields'
  | 'naming'
  | 'external-dependencies'
  | 'global-rules'
  | 'scope'
  | 'criteria'
  | 'risks'
  | 'rollback'
  | 'task-dependencies'
  | 'circuit-breaker';

export type RuleSettings = Partial<Record<string, Severity | 'off'>>;

export interface Rule {
  name: string;
  /** The condition whose setting applies when the rule has none of its own. */
  follows?: ConditionRuleName;
  /** The severity of its findings, unless a finding or the configuration says otherwise. */
  severity: Severity;
  /** One sentence: what the rule demands. */
  summary: string;
  /** A short paragraph: why, and what is and is not a finding. */
  reason: string;
  /** An excerpt that the rule reports, and the same excerpt mended. Tests run both. */
  example: { language: string; failing: string; mended: string };
}
