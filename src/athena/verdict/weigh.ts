import { createHash } from 'node:crypto';
import { blocks, bySeverity, type Finding, type FindingDraft } from '../../model/finding.js';
import type { RuleSettings } from '../../model/rule.js';
import { mayBeStale, type SelectedPlan } from '../../model/selected-plan.js';
import { removalIn, revertIn, type Statement } from '../../model/statements.js';
import { CONFIG_KEY, type Waiver } from '../../model/waiver.js';
import { CONFIGURABLE_RULES } from '../rules.js';

/** A finding with its final severity and its key, before the verdict numbers it. */
export type WeighedFinding = Omit<Finding, 'id'>;

/** All that bears on a finding's severity, besides its rule. */
export interface Standing {
  rules?: RuleSettings;
  plans?: readonly SelectedPlan[];
  /** `trials.inherited`. */
  inherited?: 'block' | 'allow';
  intents?: readonly Statement[];
  /** The description and the commit messages. */
  messages?: readonly string[];
  waivers?: readonly Waiver[];
}

/** The one place where a finding gets its final severity. Those of a rule that is off are dropped. */
export function weigh(drafts: readonly FindingDraft[], standing: Standing = {}): WeighedFinding[] {
  const { rules = {}, plans = [], intents = [], messages = [], waivers = [], inherited } = standing;
  const stale = new Set<string | undefined>(plans.filter(mayBeStale).map(({ plan }) => plan.path));
  const isAllowed = ({ isExcusable }: FindingDraft): boolean =>
    !!isExcusable && inherited === 'allow';
  const settled = drafts
    .flatMap((draft) => configured(draft, rules) ?? [])
    .map((draft) =>
      draft.inferred || stale.has(draft.plan) || isAllowed(draft) ? atMostMinor(draft) : draft,
    )
    .map((draft) => ({ draft, finding: keyed(draft) }));
  // The diff and a trial may both speak of one test, and the author need answer only once.
  const onTests = settled.filter(({ draft }) => draft.tests && draft.acceptsIntent);
  const keysOf = ({ draft: { tests = [] }, finding }: (typeof settled)[number]): string[] => [
    finding.key,
    ...onTests
      .filter((other) => other.finding.rule !== finding.rule)
      .filter(
        (other) => tests.length > 0 && tests.every((test) => other.draft.tests?.includes(test)),
      )
      .map((other) => other.finding.key),
  ];
  return settled.map((each) => {
    const stated = intents.find(({ key, reason }) => keysOf(each).includes(key) && reason);
    const reason = stated?.reason ?? announcementOf(each.draft, messages);
    return waived(intended(each.finding, reason, rules), waivers);
  });
}

/** A revert or a removal that the author announces states the intent for its tests. */
function announcementOf(
  { rule, topic }: FindingDraft,
  messages: readonly string[],
): string | undefined {
  if (!rule.startsWith('tests-')) return undefined;
  return messages
    .map((message) => revertIn(message) ?? (topic && removalIn(message, topic)))
    .find(Boolean);
}

/** What the team has set for a rule, or for the condition that it follows. */
export function settingOf(name: string, settings: RuleSettings): RuleSettings[string] {
  const rule = CONFIGURABLE_RULES.get(name);
  return rule && (settings[name] ?? (rule.follows && settings[rule.follows]));
}

function configured(draft: FindingDraft, settings: RuleSettings): FindingDraft | undefined {
  const [rule, severity] = [CONFIGURABLE_RULES.get(draft.rule), settingOf(draft.rule, settings)];
  if (!rule || !severity || draft.waiver) return draft.lenient ? atMostMinor(draft) : draft;
  if (severity === 'off') return undefined;
  // A doubt, which the rule itself made milder than usual, may be lowered but is never raised.
  const isDoubt = !blocks(draft) && bySeverity(draft, rule) > 0;
  return isDoubt && bySeverity(draft, { severity }) > 0 ? draft : { ...draft, severity };
}

function atMostMinor(draft: FindingDraft): FindingDraft {
  return blocks(draft) ? { ...draft, severity: 'MINOR' } : draft;
}

/** Stated intent makes a MINOR that needs review. Only a MINOR needs it; only a MAJOR asks for intent. */
function intended(
  { acceptsIntent, review, ...finding }: WeighedFinding,
  reason: string | undefined,
  rules: RuleSettings,
): WeighedFinding {
  const isOpen = acceptsIntent && !settingOf(finding.rule, rules);
  if (isOpen && reason !== undefined) {
    return { ...finding, severity: 'MINOR', review: true, waivable: undefined, intent: { reason } };
  }
  if (finding.severity === 'MINOR') return { ...finding, ...(review && { review }) };
  return isOpen && blocks(finding) ? { ...finding, acceptsIntent } : finding;
}

function keyed({
  subject,
  inferred,
  lenient,
  tests,
  topic,
  isExcusable,
  ...finding
}: FindingDraft): WeighedFinding {
  const digest = createHash('sha256')
    .update(`${finding.path ?? ''}\0${subject ?? finding.message}`)
    .digest('hex');
  // A package keeps one key in the plan and in the manifest, so that one waiver allows it.
  const key = finding.package ?? `${finding.rule}-${digest.slice(0, 10)}`;
  const isWaivable =
    (isExcusable || CONFIGURABLE_RULES.has(finding.rule)) &&
    (finding.severity === 'MAJOR' || (blocks(finding) && finding.package !== undefined));
  return { ...finding, key, ...(isWaivable && { waivable: true }) };
}

function waived(finding: WeighedFinding, waivers: readonly Waiver[]): WeighedFinding {
  const waiver = finding.waivable && waivers.find(({ key }) => answersTo(key, finding));
  if (!waiver) return finding;
  const { by, reason } = waiver;
  return {
    ...finding,
    severity: 'INFO',
    waivable: undefined,
    acceptsIntent: undefined,
    waiver: { by, reason },
  };
}

/** A package also answers to its bare name. */
export function answersTo(key: string, finding: WeighedFinding): boolean {
  const bareName = finding.package?.slice(finding.package.indexOf(':') + 1);
  return key === finding.key || (key === bareName && key !== CONFIG_KEY);
}
