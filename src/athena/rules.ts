import type { Rule } from '../model/rule.js';
import { CONDITIONS } from './audit/conditions/index.js';
import { configChange } from './changes/config-change.js';
import { CHANGE_RULES } from './changes/index.js';
import { RUN_RULES } from './runs/run-rules.js';
import { TRIAL_RULES } from './trials/rules.js';

const ON_THE_DIFF: readonly Rule[] = [...CHANGE_RULES, ...TRIAL_RULES, configChange];

/** The rules that the config and a waiver can reach. */
export const CONFIGURABLE_RULES: ReadonlyMap<string, Rule> = new Map(
  [...CONDITIONS, ...ON_THE_DIFF].map((rule) => [rule.name, rule]),
);

export const RULES: readonly (Rule & { number?: number })[] = [
  ...CONFIGURABLE_RULES.values(),
  ...RUN_RULES,
];

export function isOnTheDiff(rule: string): boolean {
  return ON_THE_DIFF.some(({ name }) => name === rule);
}
