import { InputError } from '../../../model/input-error.js';
import type { Located, TaskState } from '../../../model/plan.js';
import { code } from '../../../model/words.js';
import { folded, plain } from '../../markdown/inline.js';

const PLAN_STATUSES: [string, RegExp][] = [
  ['PENDING_AUDIT', /^(?:pending audit|(?:pendente(?: de)?|aguardando) auditoria)\b/],
  ['AUTO-APPROVED', /^auto ?(?:approved|aprovad[oa])\b/],
  ['APPROVED', /^(?:approved|aprovad[oa])\b/],
  ['ESCALATED', /^(?:escalated|escalad[oa])\b/],
  ['COMPLETED', /^(?:completed?|concluid[oa])\b/],
  ['DONE', /^done\b/],
];

const TASK_STATES: [TaskState, RegExp][] = [
  ['DONE', /^(?:done|completed?|finished|concluid[oa]|feit[oa])\b/],
  ['SKIPPED', /^(?:skip(?:ped)?|cancell?ed|(?:pulad|ignorad|cancelad)[oa])\b/],
  ['ESCALATED', /^(?:escalated|escalad[oa])\b/],
];

/** The status in its usual spelling, without icons or remarks. */
export function planStatusOf(text: string): string {
  const words = folded(plain(text.slice(0, 200)));
  const known = PLAN_STATUSES.find(([, pattern]) => pattern.test(words))?.[0];
  return known ?? words.toUpperCase().replaceAll(' ', '_');
}

export function taskStateOf(text: string): TaskState {
  const words = folded(text.slice(0, 200).replace(/^\[x\]|^[✅✔✓☑]\uFE0F?$/iu, 'done'));
  return TASK_STATES.find(([, pattern]) => pattern.test(words))?.[0] ?? 'TODO';
}

/** The one status among those stated; which of two is meant cannot be guessed. */
export function onlyStatus<T extends string>(
  path: string,
  owner: string,
  stated: readonly Located<T>[],
): Located<T> | undefined {
  const [first] = stated;
  const other = stated.find(({ value }) => value !== first?.value);
  if (!first || !other) return first;
  throw new InputError(
    `${owner} has two statuses: ${code(first.value)} on line ${first.line} and ` +
      `${code(other.value)} on line ${other.line}.`,
    { path, line: other.line, fix: 'Keep the one that is true, and remove the other.' },
  );
}
