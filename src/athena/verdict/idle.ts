// Answers to the waivers and stated intents that reach nothing.
import { distinctBy } from '../../model/distinct.js';
import { blocks } from '../../model/finding.js';
import type { RuleSettings } from '../../model/rule.js';
import type { Statement } from '../../model/statements.js';
import { CONFIG_KEY, type Tried, type Waiver } from '../../model/waiver.js';
import { code, shorten } from '../../model/words.js';
import { refusals } from './remarks.js';
import { answersTo, settingOf, type WeighedFinding } from './weigh.js';

const MOST_ANSWERS = 10;
const STALE_KEY = 'no finding has that key, and a key changes when its subject does';

/** Once a finding is waived, other attempts at it need no answer. */
export function idleWaiverNotes(
  findings: readonly WeighedFinding[],
  waivers: readonly Tried<Waiver>[],
): string[] {
  return refusals(
    waivers.flatMap((waiver) => {
      const named = findings.filter((finding) => answersTo(waiver.key, finding));
      if (waiver.key === CONFIG_KEY || named.some((finding) => finding.waiver)) return [];
      if (named.some(({ waivable }) => waivable)) return waiver;
      return { ...waiver, flaws: [...waiver.flaws, whyNotWaived(named[0], findings)] };
    }),
  );
}

function whyNotWaived(named: WeighedFinding | undefined, all: readonly WeighedFinding[]): string {
  if (named) return `that finding ${blocks(named) ? 'cannot be waived' : 'does not block'}`;
  return all.some(({ waivable }) => waivable)
    ? `${STALE_KEY}, so copy the line that the finding prints now`
    : 'no finding has that key, and none of those here can be waived';
}

export function idleIntentNotes(
  findings: readonly WeighedFinding[],
  intents: readonly Statement[],
  rules: RuleSettings,
): string[] {
  return distinctBy(intents, ({ key }) => key)
    .flatMap(({ key }) => {
      const finding = findings.find((each) => answersTo(key, each));
      if (finding?.intent || finding?.waiver) return [];
      return `${code(`pantheon: intended ${shorten(key, 80)}`)} has no effect: ${whyIdle(finding, rules)}.`;
    })
    .slice(0, MOST_ANSWERS);
}

function whyIdle(finding: WeighedFinding | undefined, rules: RuleSettings): string {
  if (!finding) return STALE_KEY;
  if (finding.acceptsIntent) return 'it gives no reason';
  if (settingOf(finding.rule, rules)) {
    return `the config sets the severity of ${code(finding.rule)}, which then holds whatever is stated`;
  }
  return blocks(finding)
    ? 'intent reaches only stray files, and tests that are removed, skipped or weakened in plain sight'
    : 'that finding does not block';
}
