// Scores the plan readers on a folder that holds `expected.json`, whose keys are `FORMAT/FILE` and
// whose values are `{ tasks, someFiles }`. Each plan is audited alone, under its own name and as
// PLAN.md. No command of a plan is run.
// Usage: npx tsx scripts/score-plans.ts [--findings SEVERITY] [--checks] FOLDER
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { auditPlan } from '../src/athena/audit/audit.js';
import { whyNotRun } from '../src/athena/runs/checks/why-not-run.js';
import { defaultConfig } from '../src/config/config.js';
import { countOf, SEVERITIES, type FindingDraft } from '../src/model/finding.js';
import { scopeOf, type Plan } from '../src/model/plan.js';
import { shorten } from '../src/model/words.js';
import { readPlan } from '../src/plan/read-plan.js';

interface Expected {
  tasks: number;
  someFiles: string[];
}

const { values, positionals } = parseArgs({
  options: { findings: { type: 'string' }, checks: { type: 'boolean' } },
  allowPositionals: true,
});
const [folder] = positionals;
if (!folder) {
  console.error('Name a folder that holds `expected.json`.');
  process.exit(2);
}

function missesOf(plan: Plan | undefined, format: string, expected: Expected): string[] {
  if (!plan) return ['no plan'];
  const scope = scopeOf(plan);
  return [
    ...(plan.format === format ? [] : [`read as ${plan.format}`]),
    ...(plan.tasks.length === expected.tasks ? [] : [`${plan.tasks.length} tasks`]),
    ...expected.someFiles.filter((path) => !scope.includes(path)).map((path) => `lacks ${path}`),
  ];
}

const expectations: Record<string, Expected> = JSON.parse(
  readFileSync(join(folder, 'expected.json'), 'utf8'),
);
const context = {
  config: defaultConfig(),
  project: { files: [], manifests: [] },
};
const findings: FindingDraft[] = [];
const tally = { recovered: 0, approved: 0, checks: 0, run: 0 };

for (const [key, expected] of Object.entries(expectations)) {
  const text = readFileSync(join(folder, key), 'utf8');
  const plans = [basename(key), 'PLAN.md'].map((path) => readPlan(path, text));
  const misses = new Set(plans.flatMap((plan) => missesOf(plan, dirname(key), expected)));
  if (misses.size === 0) tally.recovered++;
  else console.log(`${key}: ${[...misses].join('; ')}`);

  const [plan] = plans;
  if (!plan) continue;
  const audited = auditPlan(plan, context);
  if (audited.audit.verdict === 'APPROVED') tally.approved++;
  findings.push(...audited.findings);
  for (const { severity, line, message } of audited.findings) {
    if (values.findings?.includes(severity)) console.log(`${key}:${line}: ${severity} ${message}`);
  }
  for (const task of plan.tasks) {
    for (const check of task.verification?.items ?? []) {
      const reason = whyNotRun(check, task, plan.traits);
      tally.checks++;
      if (!reason) tally.run++;
      const command = shorten(check.value.replaceAll('\n', ' ⏎ '), 140);
      if (values.checks) console.log(`${key}:${check.line}: [${reason ?? 'run'}] ${command}`);
    }
  }
}

const total = Object.keys(expectations).length;
console.log(`Recovered ${tally.recovered} of ${total}; approved ${tally.approved}.`);
console.log(SEVERITIES.map((severity) => `${countOf(findings, severity)} ${severity}`).join(', '));
console.log(`${tally.run} of ${tally.checks} commands would be run.`);
