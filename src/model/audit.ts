import type { Severity } from './finding.js';

export type AuditVerdict = 'APPROVED' | 'REJECTED' | 'BLOCKED';

export interface ChecklistEntry {
  condition: number;
  /** The condition's name in the specification, such as "Missing Risk Mitigation". */
  title: string;
  result: 'PASS' | 'FAIL' | 'N/A';
  /** The gravest of the condition's findings. */
  severity: Severity | null;
  evidence: string;
}

export interface AuditedTask {
  id: string;
  title: string;
  line: number;
  files: string[];
  /** The ids of the tasks that this one depends on. */
  dependsOn: string[];
}

export interface Audit {
  plan: string;
  /** The plan's own id, such as its Phase ID. */
  planId?: string;
  format: string;
  verdict: AuditVerdict;
  /** The plan's whole scope. */
  files: string[];
  tasks: AuditedTask[];
  /** Task ids along each dependency cycle, the first not repeated. */
  cycles: string[][];
  checklist: ChecklistEntry[];
}
