import { auditPlan } from '../../src/athena/audit/audit.js';
import { toConfig } from '../../src/config/config.js';
import { configSchema } from '../../src/config/schema.js';
import { readPlan } from '../../src/plan/read-plan.js';

/** Reads and audits a plan's text. `settings` is what a config file would hold. */
export function auditText(text, { settings = {}, files = [], manifests = [] } = {}) {
  const config = toConfig(configSchema.parse(settings), '.');
  return auditPlan(readPlan('PLAN.md', text), { config, project: { files, manifests } });
}

/** The findings of one rule. */
export function findingsOf(rule, text, options = {}) {
  return auditText(text, options).findings.filter((finding) => finding.rule === rule);
}

export function severitiesOf(rule, text, options = {}) {
  return findingsOf(rule, text, options).map(({ severity }) => severity);
}
