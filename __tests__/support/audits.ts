import { auditPlan } from '../../src/athena/audit/audit.js';
import { weigh } from '../../src/athena/verdict/weigh.js';
import { readPlan } from '../../src/plan/read-plan.js';
import { configOf } from './config.js';

/** Reads and audits a plan's text. `settings` is what a config file would hold. */
export function auditText(text, { settings = {}, files = [], manifests = [] } = {}) {
  const config = configOf(settings);
  return weighedAudit(readPlan('PLAN.md', text), { config, project: { files, manifests } });
}

export function weighedAudit(plan, context) {
  const { audit, findings } = auditPlan(plan, context);
  const { rules } = context.config;
  // Tests also look at what a finding is about, which weighing turns into its key.
  const weighed = (draft) => weigh([draft], { rules }).map((finding) => ({ ...draft, ...finding }));
  return { audit, findings: findings.flatMap(weighed) };
}

/** The findings of one rule. */
export function findingsOf(rule, text, options = {}) {
  return auditText(text, options).findings.filter((finding) => finding.rule === rule);
}

export function severitiesOf(rule, text, options = {}) {
  return findingsOf(rule, text, options).map(({ severity }) => severity);
}
