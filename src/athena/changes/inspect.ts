import type { FindingDraft } from '../../model/finding.js';
import { folded } from '../fold.js';
import type { ChangeFacts, Examination } from './change-rule.js';
import { CHANGE_RULES } from './index.js';
import { coverageOf } from './plans/coverage.js';
import { compareTests } from './tests/compare.js';

export function examinationOf(facts: ChangeFacts): Examination {
  return { ...facts, coverage: coverageOf(facts), tests: compareTests(facts) };
}

/** Applies every rule on the diff. */
export function inspectChange(change: Examination): FindingDraft[] {
  const findings = CHANGE_RULES.flatMap((rule) =>
    rule.check(change).map(({ severity = rule.severity, ...problem }) => ({
      ...problem,
      rule: rule.name,
      severity,
    })),
  );
  return folded(findings, change.config.rules);
}
