import { posix } from 'node:path';
import type { Plan } from '../../../model/plan.js';
import { code } from '../../../model/words.js';
import { unescaped } from '../../../plan/markdown/inline.js';
import { isFastTrack, LEFT_OUT } from '../fast-track.js';
import type { Condition } from './condition.js';

export const globalRules: Condition = {
  number: 5,
  name: 'global-rules',
  title: 'No Reference to GLOBAL_RULES.md',
  severity: 'MAJOR',
  summary: 'The plan refers to `GLOBAL_RULES.md`, or to the file that `audit.rulesFile` names.',
  reason:
    'Whoever carries out a plan may read nothing else, so the plan must point to the rules that bind ' +
    'the work. A link or a mention anywhere in the text will do; one in a fenced sample or an HTML comment will not.',
  example: {
    language: 'markdown',
    failing: 'Work follows the usual rules.\nAfter 3 failed attempts, stop and escalate.',
    mended: 'Work follows GLOBAL_RULES.md.\nAfter 3 failed attempts, stop and escalate.',
  },
  check(plan, { config }) {
    const { rulesFile } = config.audit;
    const name = posix.basename(rulesFile.replaceAll('\\', '/'));
    const line = lineOfMention(plan, name);
    if (line) return { problems: [], evidence: `Line ${line} refers to ${code(name)}.` };
    if (isFastTrack(plan, config)) return LEFT_OUT;
    const problem = {
      line: plan.headerLine,
      message: `The plan does not refer to ${code(name)}.`,
      action: `Above the tasks, add a line such as ${code(`Work follows ${rulesFile}.`)}`,
    };
    return { problems: [problem], evidence: '' };
  },
};

function lineOfMention({ prose }: Plan, name: string): number | undefined {
  const literal = name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const mention = new RegExp(`(?<![a-z0-9][_-]?)${literal}(?![a-z0-9])`, 'i');
  for (const { value, line } of prose) {
    const offset = value.split('\n').findIndex((text) => mention.test(unescaped(text)));
    if (offset >= 0) return line + offset;
  }
  return undefined;
}
