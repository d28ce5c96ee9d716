import type { Audit } from '../model/audit.js';
import type { Finding } from '../model/finding.js';
import type { Result } from '../model/result.js';
import { code } from '../model/words.js';
import { approvalLabel, placeOf, tally, nextStep } from './labels.js';
import { blocksOf, cell, inline, table } from './markdown.js';
import { taskGraph } from './task-graph.js';

const NEXT_STEP: Record<Audit['verdict'], string> = {
  APPROVED: 'The plan may be carried out.',
  REJECTED:
    'Zeus must NOT update PLAN.md status. Developer must revise and re-run `/pantheon:audit` or `pantheon-gate audit`.',
  BLOCKED: 'The plan was not audited. Act on the finding, then run the audit again.',
};

/** AUDIT.md, with a section for each plan. */
export function auditReport(result: Result): string {
  const sections = result.audits.map((audit) => planSection(audit, result));
  const body = sections.length > 0 ? sections.join('\n\n---\n\n') : withoutPlan(result);
  return `${blocksOf(`# AUDIT REPORT\n${body}`, ...result.notes.map((note) => `> ${inline(note)}`))}\n`;
}

function planSection(audit: Audit, result: Result): string {
  const findings = result.findings.filter((finding) => finding.plan === audit.plan);
  const graph = audit.verdict !== 'BLOCKED' && taskGraph(audit);
  const approvedBefore = result.plans.find(({ plan }) => plan === audit.plan)?.approvedBefore;
  return blocksOf(
    header(inline(audit.plan), audit.verdict, result),
    approvedBefore !== undefined && approvalLabel(approvedBefore),
    audit.checklist.length > 0 && `## Checklist\n\n${checklistTable(audit)}`,
    graph && `## Task Graph\n\n${graph}`,
    findingsSummary(findings),
    `## Verdict\n**${audit.verdict}** — ${tally(findings)}\n> ${NEXT_STEP[audit.verdict]}`,
  );
}

function withoutPlan(result: Result): string {
  const findings = result.findings.filter(({ rule }) => rule === 'blocked');
  return blocksOf(
    header('none', result.auditVerdict, result),
    result.auditVerdict === 'BLOCKED' && findingsSummary(findings),
  );
}

function header(plan: string, verdict: string, { createdAt }: Result): string {
  return [
    `- **Plan:** ${plan}`,
    '- **Auditor:** Athena',
    `- **Date:** ${createdAt}`,
    `- **Verdict:** ${verdict}`,
  ].join('\n');
}

export function checklistTable({ checklist }: Audit): string {
  return table(
    ['#', 'Condition', 'Result', 'Severity', 'Evidence'],
    checklist.map(({ condition, title, result, severity, evidence }) => [
      String(condition),
      cell(title),
      result,
      severity ?? '-',
      cell(evidence),
    ]),
  );
}

function findingsSummary(findings: readonly Finding[]): string {
  const rows = findings.map((finding) => [
    finding.id,
    finding.severity,
    cell(describe(finding)),
    cell(nextStep(finding)),
  ]);
  const summary = table(['ID', 'Severity', 'Description', 'Recommended Action'], rows);
  return blocksOf('## Findings Summary', summary, rows.length === 0 && 'No findings.');
}

export function describe(finding: Finding): string {
  return finding.path ? `${finding.message} (${code(placeOf(finding))})` : finding.message;
}
