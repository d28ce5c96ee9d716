// The part of condition 7 that concerns commands.
import type { Check, Task, Traits } from '../../../model/plan.js';
import { code, shorten } from '../../../model/words.js';
import { whyCannotFail } from '../../../shell/cannot-fail.js';
import { isProse } from '../../../shell/prose.js';
import { readScript } from '../../../shell/read-script.js';
import { onlyPrints, SEARCHES } from '../../runs/checks/tools.js';
import { whyNoCheck } from '../../runs/checks/why-not-run.js';
import type { Problem } from './condition.js';

const CONSTANT = /^(?:echo|printf|true|:|exit|sleep|cd)$/;
const JUST_SUCCEEDS = /^(?:true|:|exit 0)$/;
const BY_HAND = /\b(?:manual|human|visual|checkpoint|review|covered|verified|see|skip|n\/a)/i;
/** In words. A longer `echo` is a note on how the task is checked. */
const LONGEST_FILLER = 6;
const MEANT_TO_FAIL = /\bRED\b|\b(?:[Ff]ail|[Ee]rror message|skip|pending)/;
const USE_A_CHECK =
  'Use a command that exits with an error when the task is not done, such as its tests.';

export function verificationProblems(task: Task, { contract }: Traits): Problem[] {
  const all = task.verification?.items ?? [];
  if (!contract) {
    const checks = all.filter((check) => !whyNoCheck(check, task));
    // The other steps, or the words beside them, may be what verifies the task.
    const isAll = checks.length === all.length || all.every(({ expects }) => expects !== 'output');
    return cannotFail(task, checks, isAll && checks.every((check) => tellsNothing(check, task)));
  }
  const inWords = all.filter(({ value }) => isProse(value));
  return [
    ...inWords.map(({ value, line }): Problem => ({
      line,
      severity: 'MINOR',
      subject: `${task.id}: ${value}`,
      message: `The verification ${quote(value)} of ${task.id} is prose, so it is not run.`,
      action: USE_A_CHECK,
    })),
    ...cannotFail(
      task,
      all.filter((check) => !inWords.includes(check)),
      true,
    ),
  ];
}

/** One command that can fail is enough: the others may only prepare or report. */
function cannotFail({ id }: Task, checks: readonly Check[], isVacuous: boolean): Problem[] {
  const [first, ...others] = checks;
  const why = first && whyCannotFail(first.value);
  if (!why || others.some(({ value }) => whyCannotFail(value) === undefined)) return [];
  const rest = others.length > 0 ? ' Its other commands cannot fail either.' : '';
  const reader = isVacuous ? '' : ' Only someone who reads its output can judge it.';
  return [
    {
      line: first.line,
      subject: `${id}: verification`,
      message: `The verification ${quote(first.value)} of ${id} cannot fail: ${why}.${rest}${reader}`,
      action: USE_A_CHECK,
      ...(!isVacuous && { severity: 'MINOR' }),
    },
  ];
}

/** `echo done` and `npm test || true` tell an agent no more than a gate; `… || echo FAIL` does. */
function tellsNothing({ value, expects }: Check, { description, criteria }: Task): boolean {
  const { commands } = readScript(value);
  if (commands.every(({ name }) => CONSTANT.test(name))) {
    return (
      !BY_HAND.test(value) && !value.includes('$') && value.split(' ').length <= LONGEST_FILLER
    );
  }
  const shows = commands.some(
    (command) => SEARCHES.has(command.name) || (onlyPrints(command) && command.name !== 'cd'),
  );
  const words = [description, ...(criteria?.items ?? [])].map((text) => text?.value).join('\n');
  const discards = JUST_SUCCEEDS.test(commands.at(-1)?.text ?? '');
  return discards && expects === 'success' && !shows && !MEANT_TO_FAIL.test(words);
}

function quote(text: string): string {
  return code(shorten(text, 80));
}
