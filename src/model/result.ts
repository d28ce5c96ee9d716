import * as z from 'zod/mini';
import { AUDIT_VERDICTS, auditSchema } from './audit.js';
import {
  commitId,
  count,
  flag,
  list,
  MOST_ENTRIES,
  object,
  positive,
  requiredList,
  text,
} from './fields.js';
import { findingSchema } from './finding.js';
import { planProgressSchema } from './progress.js';
import { sensorResultSchema } from './sensor.js';
import { trialSchema } from './trial.js';

export const RESULT_VERSION = 1;

export const MODES = ['gate', 'inspect', 'audit', 'verify', 'judge', 'publish'] as const;
export type Mode = (typeof MODES)[number];

const VERDICTS = ['PASS', 'FAIL'] as const;
export type Verdict = (typeof VERDICTS)[number];

const commits = object({
  /** What the change is compared with. */
  base: z.optional(commitId),
  /** The commit that the verdict is about, and whose lines all locations count. */
  head: z.optional(commitId),
  /** The commit that was checked out: on a pull request, the merge of `head` into its base. */
  tested: z.optional(commitId),
});
export type Commits = z.infer<typeof commits>;

const lineRange = z.tuple([count, count]);
/** The first and last line of a run of lines. */
export type LineRange = z.infer<typeof lineRange>;

export const resultSchema = object({
  version: z.literal(RESULT_VERSION),
  verdict: z.enum(VERDICTS),
  auditVerdict: z._default(z.enum([...AUDIT_VERDICTS, 'SKIPPED']), 'SKIPPED'),
  verifyVerdict: z._default(z.enum([...VERDICTS, 'SKIPPED']), 'SKIPPED'),
  /** Nothing is known to be wrong, but some finding is for a person to settle. */
  needsReview: flag,
  /** The run could not do its work; a finding of the rule `blocked` says why. */
  blocked: flag,
  /** Only some of the configured sensors were asked for. */
  partial: flag,
  mode: z._default(z.enum(MODES), 'gate'),
  createdAt: z._default(text, ''),
  commits: z._default(commits, {}),
  /** The job that made it, in a workflow. */
  job: z.optional(object({ run: text, attempt: positive, runner: text })),
  /** Where the config is, or would be. */
  configFile: z.optional(text),
  /** The command line that repeats the run locally. */
  reproduce: z.optional(text),
  /** The enabled sensors that a whole result holds. */
  expectedSensors: list(text),
  circuitBreaker: z._default(positive, 3),
  audits: requiredList(auditSchema),
  plans: list(planProgressSchema),
  sensors: requiredList(sensorResultSchema),
  trials: list(trialSchema),
  /** Edited test files that no sensor runs, so that no trial could. */
  untried: list(text, MOST_ENTRIES),
  findings: requiredList(findingSchema, MOST_ENTRIES),
  /** Remarks on the run itself, written like a finding's message. */
  notes: list(text),
  /** The lines that the change touches, in the files that findings and diagnostics name. */
  changedLines: z._default(z.record(z.string(), z.array(lineRange)), {}),
  /** The files that findings name and that exist only at the base. */
  deletedFiles: list(text, MOST_ENTRIES),
});
/** The outcome of one run. Every report is a view of this, and result.json is this as JSON. */
export type Result = z.infer<typeof resultSchema>;

export function exitCodeOf(result: Result): 0 | 1 | 2 {
  if (result.blocked) return 2;
  return result.verdict === 'PASS' ? 0 : 1;
}
