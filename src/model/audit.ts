import * as z from 'zod/mini';
import { list, name, object, positive, text } from './fields.js';
import { SEVERITIES } from './finding.js';

export const AUDIT_VERDICTS = ['APPROVED', 'REJECTED', 'BLOCKED'] as const;

const checklistEntry = object({
  condition: positive,
  /** The condition's name in the specification, such as "Missing Risk Mitigation". */
  title: z._default(text, ''),
  result: z.enum(['PASS', 'FAIL', 'N/A']),
  /** The gravest of the condition's findings. */
  severity: z._default(z.nullable(z.enum(SEVERITIES)), null),
  evidence: text,
});
export type ChecklistEntry = z.infer<typeof checklistEntry>;

const auditedTask = object({
  id: text,
  title: z._default(text, ''),
  line: z._default(positive, 1),
  files: list(text),
  /** The ids of the tasks that this one depends on. */
  dependsOn: list(text),
});

export const auditSchema = object({
  plan: text,
  /** The plan's own id, such as its Phase ID. */
  planId: z.optional(text),
  format: name,
  verdict: z.enum(AUDIT_VERDICTS),
  /** The plan's whole scope. */
  files: list(text),
  tasks: list(auditedTask),
  /** Task ids along each dependency cycle, the first not repeated. */
  cycles: list(list(text)),
  checklist: list(checklistEntry),
});
export type Audit = z.infer<typeof auditSchema>;
