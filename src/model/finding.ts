import * as z from 'zod/mini';
import { name, object, positive, text } from './fields.js';
import type { InputError } from './input-error.js';

export const SEVERITIES = ['BLOCKER', 'MAJOR', 'MINOR', 'INFO'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const findingSchema = object({
  id: text,
  /** Names the finding from one commit to the next, and in a waiver. */
  key: z._default(text, ''),
  rule: name,
  condition: z.optional(positive),
  severity: z.enum(SEVERITIES),
  /** What is wrong. Plain text, in which `backticks` mark code. */
  message: text,
  /** What to do about it, written like `message`. */
  action: text,
  path: z.optional(text),
  line: z.optional(positive),
  /** The plan whose audit made the finding. */
  plan: z.optional(text),
  /** The sensor whose result the finding judges. */
  sensor: z.optional(text),
  /** The third-party package that the finding is about, as `ecosystem:name`. */
  package: z.optional(text),
  /** It may be a shortcut and may be honest, which a person can settle in a minute. */
  review: z.optional(z.literal(true)),
  /** The base fails in the same way. */
  inherited: z.optional(z.literal(true)),
  /** Present when the author may state that it is intended. */
  acceptsIntent: z.optional(z.literal(true)),
  /** What the author stated. */
  intent: z.optional(object({ reason: text })),
  /** Present when a review may waive the finding. */
  waivable: z.optional(z.literal(true)),
  waiver: z.optional(object({ by: text, reason: text })),
});
export type Finding = z.infer<typeof findingSchema>;

/** A finding as a rule states it, before the verdict numbers it. */
export interface FindingDraft extends Omit<Finding, 'id' | 'key' | 'waivable' | 'intent'> {
  /**
   * What the finding is about, free of line numbers; the message when absent. The finding's key
   * lasts while this is unchanged.
   */
  subject?: string;
  /** It rests on something that the gate guessed, and so never blocks. */
  inferred?: boolean;
  /** Most such changes are honest, so it blocks only where `rules` sets its severity. */
  lenient?: boolean;
  /** The tests that it is about, as `placeOfTest` names them. One stated intent answers for a test. */
  tests?: string[];
  /** What its tests are about, where the source only shrinks: to announce that this goes states the intent. */
  topic?: string;
  /** It is inherited and hides no other check, so the config or a reviewer may let it pass. */
  isExcusable?: boolean;
}

export function blockedBy({ message, fix, path, line }: InputError): FindingDraft {
  return { rule: 'blocked', severity: 'BLOCKER', message, action: fix, path, line };
}

export function blocks({ severity }: { severity: Severity }): boolean {
  return severity === 'BLOCKER' || severity === 'MAJOR';
}

/** Sorts the gravest first. */
export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export function countOf(findings: readonly { severity: Severity }[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}
