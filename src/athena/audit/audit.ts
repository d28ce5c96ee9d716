import type { Audit, ChecklistEntry } from '../../model/audit.js';
import { blocks, bySeverity, type FindingDraft } from '../../model/finding.js';
import { filesOf, scopeOf, type Plan } from '../../model/plan.js';
import { code, plural } from '../../model/words.js';
import { isDemanded, type AuditContext, type Condition } from './conditions/condition.js';
import { CONDITIONS } from './conditions/index.js';
import { LEFT_OUT, partToJudge } from './fast-track.js';
import { weigh } from '../verdict/weigh.js';
import { cyclesOf, edgesOf, linksOf } from './task-graph.js';

/** Of one condition in one plan; more would only slow the reports down. */
const MAX_FINDINGS = 1000;

interface Evaluation {
  entry: ChecklistEntry;
  findings: FindingDraft[];
}

/** Evaluates all eleven conditions, whatever the plan's status. The findings are still to be weighed. */
export function auditPlan(
  plan: Plan,
  context: AuditContext,
): { audit: Audit; findings: FindingDraft[] } {
  const evaluations = CONDITIONS.map((condition) => evaluate(condition, plan, context));
  const findings = evaluations.flatMap((evaluation) => evaluation.findings);
  const edges = edgesOf(plan.tasks, linksOf(plan.tasks));
  const audit: Audit = {
    plan: plan.path,
    planId: plan.id?.value,
    format: plan.format,
    verdict: evaluations.some(({ entry }) => entry.result === 'FAIL') ? 'REJECTED' : 'APPROVED',
    files: scopeOf(plan),
    tasks: plan.tasks.map((task) => ({
      id: task.id,
      title: task.title,
      line: task.line,
      files: filesOf(task),
      dependsOn: [...(edges.get(task) ?? [])].map(({ id }) => id),
    })),
    cycles: cyclesOf(edges).map((cycle) => cycle.map(({ id }) => id)),
    checklist: evaluations.map(({ entry }) => entry),
  };
  return { audit, findings };
}

function evaluate(condition: Condition, plan: Plan, context: AuditContext): Evaluation {
  const { name, number, title } = condition;
  const { rules } = context.config;
  const key = code(`rules.${name}`);
  const row = { condition: number, title };
  const notApplicable = (evidence: string): Evaluation => ({
    entry: { ...row, result: 'N/A', severity: null, evidence },
    findings: [],
  });
  if (rules[name] === 'off') return notApplicable(`Turned off by ${key}.`);
  const lack = plan.traits.lacks[name];
  if (lack && !isDemanded(name, context.config)) {
    return notApplicable(`${lack} A severity in ${key} demands it.`);
  }

  const part = partToJudge(name, plan, context.config);
  const outcome = part ? condition.check(part, context) : LEFT_OUT;
  if ('notApplicable' in outcome) return notApplicable(outcome.notApplicable);

  const drafts = outcome.problems
    .toSorted((a, b) => a.line - b.line)
    .map(({ severity = condition.severity, path = plan.path, ...problem }) => ({
      ...problem,
      rule: name,
      condition: number,
      severity,
      plan: plan.path,
      path,
    }));
  const findings = weigh(drafts, { rules });
  const [gravest] = findings.toSorted(bySeverity);
  // A fault that the configuration made mild is still a fault, so the evidence must not deny it.
  const faulty = drafts.some(blocks) || findings.some(blocks);
  const setting = rules[name] && `Severity set to ${rules[name]} by ${key}.`;
  const evidence = [faulty ? '' : outcome.evidence, summaryOf(findings), setting];
  return {
    entry: {
      ...row,
      result: findings.some(blocks) ? 'FAIL' : 'PASS',
      severity: gravest?.severity ?? null,
      evidence: evidence.filter(Boolean).join(' '),
    },
    findings: gravestOf(drafts),
  };
}

/** The evidence counts every finding, so none is lost from sight. */
function gravestOf(findings: FindingDraft[]): FindingDraft[] {
  if (findings.length <= MAX_FINDINGS) return findings;
  return findings.toSorted(bySeverity).slice(0, MAX_FINDINGS);
}

function summaryOf(findings: readonly FindingDraft[]): string | undefined {
  const [gravest, ...others] = findings.toSorted(bySeverity);
  if (!gravest) return undefined;
  const more = others.length > 0 ? ` (${plural(others.length, 'more finding')})` : '';
  const place = gravest.path === gravest.plan ? '' : ` of ${code(gravest.path ?? '')}`;
  return `Line ${gravest.line}${place}: ${gravest.message}${more}`;
}
