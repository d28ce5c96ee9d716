import { isOnTheDiff } from '../athena/rules.js';
import { judgeRuns, noSensors } from '../athena/runs/judge.js';
import { objectionTo } from '../athena/runs/withhold.js';
import { weigh } from '../athena/verdict/weigh.js';
import { gatherFacts } from '../facts/gather.js';
import type { Result } from '../model/result.js';
import { mayBeStale } from '../model/selected-plan.js';
import { conclude, weighAll } from './conclude.js';
import { examine } from './examine.js';
import type { Request } from './request.js';
import { runChecks } from './run-checks.js';
import { tryChange } from './try-change.js';

const NO_CHECKS =
  'No checks are configured. `pantheon-gate init` writes a config with those that it finds.';

export async function gate(request: Request): Promise<Result> {
  const facts = await gatherFacts(request);
  const { audits, findings, notes, change } = await examine(facts);

  // A team may adopt the gate for its plans alone; a config with no sensor is a mistake.
  const hasChecks = request.needs || facts.config.sensors.some(({ enabled }) => enabled);
  if (
    !hasChecks &&
    (facts.configFile.exists || facts.plans.length + facts.bystanders.length === 0)
  ) {
    findings.push(noSensors(facts.configFile));
    return conclude(request, facts, { audits, findings, notes, verified: true });
  }

  // A stale plan's audit does not block the merge, yet it still keeps its commands from running.
  const audited = findings.filter(({ rule }) => !isOnTheDiff(rule));
  const { value: weighed } = await weighAll(findings, facts);
  const {
    verifications,
    findings: onTheRun,
    ...runs
  } = await runChecks(request, facts, (plan) =>
    objectionTo(plan, mayBeStale(plan) ? weigh(audited, { rules: facts.config.rules }) : weighed),
  );

  findings.push(...onTheRun, ...judgeRuns(runs));
  const tried = await tryChange(request, facts, { runs, verifications, findings, change });

  return conclude(request, facts, {
    ...runs,
    ...tried,
    audits,
    notes: [...notes, ...tried.notes, ...(hasChecks ? [] : [NO_CHECKS])],
    verified: runs.sensors.length > 0,
  });
}
