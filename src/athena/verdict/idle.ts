// Answers to the waivers and stated intents that reach nothing.
import { distinctBy } from '../../model/distinct.js';
import { blocks } from '../../model/finding.js';
import type { RuleSettings } from '../../model/rule.js';
import type { Statement } from '../../model/statements.js';
import { CONFIG_KEY, type Waiver } from '../../model/waiver.js';
import { code, listOf, shorten } from '../../model/words.js';
import { answersTo, settingOf, type WeighedFinding } from './weigh.js';

const MOST_ANSWERS = 10;

/** Said only while there is something left to waive. */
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
  if (!finding) return 'no finding has that key, and a key changes when its subject does';
  if (finding.acceptsIntent) return 'it gives no reason';
  if (settingOf(finding.rule, rules)) {
    return `the config sets the severity of ${code(finding.rule)}, which then holds whatever is stated`;
  }
  return blocks(finding)
    ? 'intent reaches only stray files, and tests that are removed, skipped or weakened in plain sight'
    : 'that finding does not block';
}
