// A saved result may come from a fork's run, so every field is checked before any is shown.
import * as z from 'zod/mini';
import { SEVERITIES } from '../model/finding.js';
import { InputError, messageOf } from '../model/input-error.js';
import { PLAN_LINKS } from '../model/progress.js';
import type { TextFile } from '../model/project.js';
import { MODES, RESULT_VERSION, type Result } from '../model/result.js';
import type { RuleName } from '../model/rule.js';
import { FAILURE_CLASSES, SENSOR_KINDS, SENSOR_STATUSES } from '../model/sensor.js';
import { TEST_OUTCOMES } from '../model/test.js';
import { code, shorten } from '../model/words.js';

const MOST_ITEMS = 10_000;
const MOST_DIAGNOSTICS = 500_000;

const text = z.pipe(
  z.string(),
  z.transform((value) => shorten(value, 20_000)),
);
const count = z.int().check(z.gte(0));
const line = z.int().check(z.gte(1));
const commit = z.optional(z.string().check(z.regex(/^[0-9a-f]{7,64}$/)));
const flag = z._default(z.boolean(), false);

function list<T extends z.ZodMiniType>(
  item: T,
  most = MOST_ITEMS,
): z.ZodMiniDefault<z.ZodMiniArray<T>> {
  return z._default(z.array(item).check(z.maxLength(most)), []);
}

const audit = z.object({
  plan: text,
  planId: z.optional(text),
  format: z.string().check(z.regex(/^[a-z][a-z\d-]*$/)),
  verdict: z.enum(['APPROVED', 'REJECTED', 'BLOCKED']),
  files: list(text),
  tasks: list(
    z.object({
      id: text,
      title: z._default(text, ''),
      line: z._default(line, 1),
      files: list(text),
      dependsOn: list(text),
    }),
  ),
  cycles: list(list(text)),
  checklist: list(
    z.object({
      condition: line,
      title: z._default(text, ''),
      result: z.enum(['PASS', 'FAIL', 'N/A']),
      severity: z._default(z.nullable(z.enum(SEVERITIES)), null),
      evidence: text,
    }),
  ),
});

const progress = z.object({
  plan: text,
  planId: z.optional(text),
  link: z.enum(PLAN_LINKS),
  approvedBefore: z.optional(z.boolean()),
  tasks: list(
    z.object({
      id: text,
      title: text,
      line,
      state: z.enum(['TODO', 'DONE', 'SKIPPED', 'ESCALATED']),
      ticked: flag,
      criteria: list(text),
      planned: list(text),
      changed: list(text, MOST_DIAGNOSTICS),
      sensors: list(text),
      notRun: list(z.object({ command: z.optional(text), reason: text })),
    }),
  ),
});

const sensor = z.object({
  name: text,
  command: text,
  cwd: z._default(text, '.'),
  kind: z.optional(z.enum(SENSOR_KINDS)),
  exitCode: z.nullable(z.int()),
  status: z.enum(SENSOR_STATUSES),
  failureClass: z._default(z.nullable(z.enum(FAILURE_CLASSES)), null),
  durationMs: z.number(),
  stdout: list(text, 50),
  stderr: list(text, 50),
  diagnostics: list(
    z.object({
      path: text,
      line: z._default(z.nullable(count), null),
      column: z._default(z.nullable(count), null),
      level: z.enum(['error', 'warning']),
      message: text,
    }),
    MOST_DIAGNOSTICS,
  ),
  failedTests: list(text, MOST_DIAGNOSTICS),
  tests: list(
    z.object({
      file: z.nullable(text),
      suite: z.nullable(text),
      name: text,
      outcome: z.enum(TEST_OUTCOMES),
    }),
    MOST_DIAGNOSTICS,
  ),
  omittedDiagnostics: z.optional(count),
  unlocated: z.optional(z.array(text)),
  ranNoTests: z.optional(z.boolean()),
  reason: z.optional(text),
  attempts: z.optional(count),
  reportProblems: z.optional(
    z.array(
      z.object({
        report: text,
        problem: z.enum(['missing', 'stale', 'malformed']),
        detail: z.optional(text),
      }),
    ),
  ),
  failOnWarnings: z.optional(z.literal(true)),
  logs: z.optional(z.object({ stdout: text, stderr: text })),
});

const finding = z.object({
  id: text,
  key: z._default(text, ''),
  // Any well-formed name, since a later release may know more rules.
  rule: z.custom<RuleName>(
    (value) => typeof value === 'string' && /^[a-z][a-z0-9-]{0,60}$/.test(value),
  ),
  condition: z.optional(line),
  severity: z.enum(SEVERITIES),
  message: text,
  action: text,
  path: z.optional(text),
  line: z.optional(line),
  plan: z.optional(text),
  sensor: z.optional(text),
  package: z.optional(text),
  waivable: z.optional(z.literal(true)),
  waiver: z.optional(z.object({ by: text, reason: text })),
});

const resultSchema = z.object({
  version: z.literal(RESULT_VERSION),
  verdict: z.enum(['PASS', 'FAIL']),
  auditVerdict: z._default(z.enum(['APPROVED', 'REJECTED', 'BLOCKED', 'SKIPPED']), 'SKIPPED'),
  verifyVerdict: z._default(z.enum(['PASS', 'FAIL', 'SKIPPED']), 'SKIPPED'),
  blocked: flag,
  partial: flag,
  mode: z._default(z.enum(MODES), 'gate'),
  createdAt: z._default(text, ''),
  commits: z._default(z.object({ base: commit, head: commit, tested: commit }), {}),
  reproduce: z.optional(text),
  expectedSensors: list(text),
  circuitBreaker: z._default(line, 3),
  audits: z.array(audit).check(z.maxLength(MOST_ITEMS)),
  plans: list(progress),
  sensors: z.array(sensor).check(z.maxLength(MOST_ITEMS)),
  findings: z.array(finding).check(z.maxLength(MOST_DIAGNOSTICS)),
  notes: list(text),
  changedLines: z._default(z.record(z.string(), z.array(z.tuple([count, count]))), {}),
  deletedFiles: list(text, MOST_DIAGNOSTICS),
});

export function readResult({ path, text: json }: TextFile): Result {
  const fix = 'Publish the `result.json` that a run of this release wrote, whole and unedited.';
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new InputError(`The result is not valid JSON: ${code(messageOf(error))}`, { path, fix });
  }
  const parsed = resultSchema.safeParse(value);
  if (parsed.success) return parsed.data;

  const field = parsed.error.issues[0]?.path.join('.') || 'top level';
  const problem =
    field === 'version'
      ? `is not of version ${RESULT_VERSION}, which this release reads`
      : `has a missing or wrong ${code(field)}`;
  throw new InputError(`The result ${problem}.`, { path, fix });
}
