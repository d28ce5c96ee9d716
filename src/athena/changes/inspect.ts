import type { FindingDraft } from '../../model/finding.js';
import { folded } from '../fold.js';
import type { ChangeFacts } from './change-rule.js';
import { CHANGE_RULES } from './index.js';
import { coverageOf } from './plans/coverage.js';
import { compareTests } from './tests/compare.js';

/** Applies every rule on the diff. */
export function inspectChange(facts: ChangeFacts | undefined): FindingDraft[] {
  if (!facts) return [];
  const change = { ...facts, coverage: coverageOf(facts), tests: compareTests(facts) };
  const findings = CHANGE_RULES.flatMap((rule) =>
    rule
      .check(change)
      .map(({ severity = rule.severity, ...problem }) => ({
        ...problem,
        rule: rule.name,
        severity,
      })),
  );
  return folded(findings, facts.config.rules);
}
