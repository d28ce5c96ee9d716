import { blocks, bySeverity, type FindingDraft, type Severity } from '../../model/finding.js';
import type { Rule, RuleName, RuleSettings } from '../../model/rule.js';
import { code } from '../../model/words.js';

/**
 * A rule's findings as configured: none when it is off, else with its configured severity.
 * A doubt, which the rule itself made milder than usual, may be lowered but is never raised.
 */
export function applyRuleSetting(
  rule: Pick<Rule, 'name' | 'severity'>,
  findings: readonly FindingDraft[],
  settings: RuleSettings,
): FindingDraft[] {
  const setting = settings[rule.name];
  if (setting === 'off') return [];
  if (setting === undefined) return [...findings];
  const severityOf = (finding: FindingDraft): Severity => {
    const isDoubt = !blocks(finding) && bySeverity(finding, rule) > 0;
    return isDoubt && bySeverity(finding, { severity: setting }) > 0 ? finding.severity : setting;
  };
  return findings.map((finding) => ({ ...finding, severity: severityOf(finding) }));
}

/** A sentence that makes a rule's setting visible; undefined when it has none. */
export function describeRuleSetting(rule: RuleName, settings: RuleSettings): string | undefined {
  const setting = settings[rule];
  if (setting === undefined) return undefined;
  const key = code(`rules.${rule}`);
  return setting === 'off' ? `Turned off by ${key}.` : `Severity set to ${setting} by ${key}.`;
}
