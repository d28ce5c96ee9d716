import type { Audit, AuditVerdict } from './audit.js';
import type { Finding } from './finding.js';
import type { PlanProgress } from './progress.js';
import type { SensorResult } from './sensor.js';

export const RESULT_VERSION = 1;

export const MODES = ['gate', 'audit', 'verify', 'judge', 'publish'] as const;
export type Mode = (typeof MODES)[number];

export type Verdict = 'PASS' | 'FAIL';

export interface Commits {
  /** What the change is compared with. */
  base?: string;
  /** The commit that the verdict is about, and whose lines all locations count. */
  head?: string;
  /** The commit that was checked out: on a pull request, the merge of `head` into its base. */
  tested?: string;
}

/** The first and last line of a run of lines. */
export type LineRange = [number, number];

/** The outcome of one run. Every report is a view of this, and result.json is this as JSON. */
export interface Result {
  version: typeof RESULT_VERSION;
  verdict: Verdict;
  auditVerdict: AuditVerdict | 'SKIPPED';
  verifyVerdict: Verdict | 'SKIPPED';
  /** The run could not do its work; a finding of the rule `blocked` says why. */
  blocked: boolean;
  /** Only some of the configured sensors were asked for. */
  partial: boolean;
  mode: Mode;
  createdAt: string;
  commits: Commits;
  /** The command line that repeats the run locally. */
  reproduce?: string;
  /** The enabled sensors that a whole result holds. */
  expectedSensors: string[];
  circuitBreaker: number;
  audits: Audit[];
  plans: PlanProgress[];
  sensors: SensorResult[];
  findings: Finding[];
  /** Remarks on the run itself, written like a finding's message. */
  notes: string[];
  /** The lines that the change touches, in the files that findings and diagnostics name. */
  changedLines: Record<string, LineRange[]>;
  /** The files that findings name and that exist only at the base. */
  deletedFiles: string[];
}

export function exitCodeOf(result: Result): 0 | 1 | 2 {
  if (result.blocked) return 2;
  return result.verdict === 'PASS' ? 0 : 1;
}
