import type { Config } from '../../../config/config.js';
import type { FindingDraft, Severity } from '../../../model/finding.js';
import type { Plan } from '../../../model/plan.js';
import type { Project } from '../../../model/project.js';
import type { ConditionRuleName, Rule } from '../../../model/rule.js';

export interface AuditContext {
  project: Project;
  config: Config;
}

/** One offending value in a plan. */
export interface Problem extends Pick<FindingDraft, 'message' | 'action' | 'subject' | 'package'> {
  line: number;
  /** Set when the line is in a companion of the plan. */
  path?: string;
  /** Set when the problem is milder than the condition's own severity. */
  severity?: Severity;
}

export interface Examined {
  problems: Problem[];
  /** What was examined; the checklist shows it when nothing blocks. */
  evidence: string;
}

export type Outcome = Examined | { notApplicable: string };

export interface Condition extends Rule {
  name: ConditionRuleName;
  number: number;
  /** The condition's name in the specification. */
  title: string;
  check(plan: Plan, context: AuditContext): Outcome;
}

/** By giving a rule a severity, a team demands it of every format. */
export function isDemanded(rule: ConditionRuleName, { rules }: Config): boolean {
  return rules[rule] !== undefined && rules[rule] !== 'off';
}
