import type { RuleName } from './rule.js';

export const SEVERITIES = ['BLOCKER', 'MAJOR', 'MINOR', 'INFO'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** A finding as a rule states it, before the verdict numbers it. */
export interface FindingDraft {
  rule: RuleName;
  condition?: number;
  severity: Severity;
  /** What is wrong. Plain text, in which `backticks` mark code. */
  message: string;
  /** What to do about it, written like `message`. */
  action: string;
  path?: string;
  line?: number;
  /** The plan whose audit made the finding. */
  plan?: string;
  /** The sensor whose result the finding judges. */
  sensor?: string;
  /**
   * What the finding is about, free of line numbers; the message when absent. The finding's key
   * lasts while this is unchanged.
   */
  subject?: string;
  /** The third-party package that the finding is about, as `ecosystem:name`. */
  package?: string;
  waiver?: { by: string; reason: string };
}

export interface Finding extends Omit<FindingDraft, 'subject'> {
  id: string;
  /** Names the finding from one commit to the next, and in a waiver. */
  key: string;
  /** Present when a review may waive the finding. */
  waivable?: true;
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
