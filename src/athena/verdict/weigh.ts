import { createHash } from 'node:crypto';
import { blocks, bySeverity, type Finding, type FindingDraft } from '../../model/finding.js';
import type { RuleSettings } from '../../model/rule.js';
import { mayBeStale, type SelectedPlan } from '../../model/selected-plan.js';
import { CONFIG_KEY, type Waiver } from '../../model/waiver.js';
import { code, listOf } from '../../model/words.js';
import { CONFIGURABLE_RULES } from '../rules.js';

/** A finding with its final severity and its key, before the verdict numbers it. */
export type WeighedFinding = Omit<Finding, 'id'>;

/** All that bears on a finding's severity, besides its rule. */
export interface Standing {
  rules?: RuleSettings;
  plans?: readonly SelectedPlan[];
  waivers?: readonly Waiver[];
}

/** The one place where a finding gets its final severity. Those of a rule that is off are dropped. */
export function weigh(
  drafts: readonly FindingDraft[],
  { rules = {}, plans = [], waivers = [] }: Standing = {},
): WeighedFinding[] {
  const stale = new Set<string | undefined>(plans.filter(mayBeStale).map(({ plan }) => plan.path));
  return drafts
    .flatMap((draft) => configured(draft, rules) ?? [])
    .map((draft) => keyed(draft.inferred || stale.has(draft.plan) ? atMostMinor(draft) : draft))
    .map((finding) => waived(finding, waivers));
}

/** Tells of waivers that reach nothing, while there is something left to waive. */
export function idleWaiverNotes(
  findings: readonly WeighedFinding[],
  waivers: readonly Waiver[],
): string[] {
  const isUsed = ({ key }: Waiver): boolean =>
    key === CONFIG_KEY || findings.some((finding) => finding.waiver && answersTo(key, finding));
  const idle = waivers.filter((waiver) => !isUsed(waiver)).map(({ key }) => code(key));
  return idle.length > 0 && findings.some(({ waivable }) => waivable)
    ? [`No waivable finding has the key ${listOf(idle)}. A key changes when its subject does.`]
    : [];
}

function configured(draft: FindingDraft, settings: RuleSettings): FindingDraft | undefined {
  const rule = CONFIGURABLE_RULES.get(draft.rule);
  const severity = rule && (settings[rule.name] ?? (rule.follows && settings[rule.follows]));
  if (!rule || !severity || draft.waiver) return draft;
  if (severity === 'off') return undefined;
  // A doubt, which the rule itself made milder than usual, may be lowered but is never raised.
  const isDoubt = !blocks(draft) && bySeverity(draft, rule) > 0;
  return isDoubt && bySeverity(draft, { severity }) > 0 ? draft : { ...draft, severity };
}

function atMostMinor(draft: FindingDraft): FindingDraft {
  return blocks(draft) ? { ...draft, severity: 'MINOR' } : draft;
}

function keyed({ subject, inferred, ...finding }: FindingDraft): WeighedFinding {
  const digest = createHash('sha256')
    .update(`${finding.path ?? ''}\0${subject ?? finding.message}`)
    .digest('hex');
  // A package keeps one key in the plan and in the manifest, so that one waiver allows it.
  const key = finding.package ?? `${finding.rule}-${digest.slice(0, 10)}`;
  const isWaivable =
    CONFIGURABLE_RULES.has(finding.rule) &&
    (finding.severity === 'MAJOR' || (blocks(finding) && finding.package !== undefined));
  return { ...finding, key, ...(isWaivable && { waivable: true }) };
}

function waived(finding: WeighedFinding, waivers: readonly Waiver[]): WeighedFinding {
  const waiver = finding.waivable && waivers.find(({ key }) => answersTo(key, finding));
  if (!waiver) return finding;
  const { by, reason } = waiver;
  return { ...finding, severity: 'INFO', waivable: undefined, waiver: { by, reason } };
}

/** A package also answers to its bare name. */
function answersTo(key: string, finding: WeighedFinding): boolean {
  const bareName = finding.package?.slice(finding.package.indexOf(':') + 1);
  return key === finding.key || (key === bareName && key !== CONFIG_KEY);
}
