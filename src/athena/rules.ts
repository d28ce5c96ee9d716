import type { Rule } from '../model/rule.js';
import { configChange } from './changes/config-change.js';
import { CONDITIONS } from './conditions/index.js';
import { RUN_RULES } from './run-rules.js';

export const RULES: readonly (Rule & { number?: number })[] = [
  ...CONDITIONS,
  configChange,
  ...RUN_RULES,
];
