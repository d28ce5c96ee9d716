// A criterion's example shows what the work must do. Source that spells it out may do nothing else.

import { type ChangedFile, type DiffLine, linesOf } from '../../../model/change.js';
import type { Task } from '../../../model/plan.js';
import { textIn } from '../../../model/tree.js';
import { keysOn } from '../../../project/source/keys.js';
import { COMMENT_LINE, literalsIn, shareIn } from '../../../project/source/words.js';
import { withoutInlineTests } from '../../../project/tests/samples.js';
import { type Examination, pathAtBase } from '../change-rule.js';
import { tellsIn } from '../test-aware-source.js';

const TWO_INPUTS_AND_ANSWER = 3;

/** Whether a branch spells out all of an example that only a criterion gives. A single value may be a rule of its own. */
export function answersExample(
  files: readonly ChangedFile[],
  task: Task,
  change: Examination,
): boolean {
  return tellsIn(change)
    .filter(({ path, grade }) => grade === 'hard-coded' && files.some((file) => file.path === path))
    .map(({ text }) => literalsIn(text))
    .filter(({ length }) => length >= TWO_INPUTS_AND_ANSWER)
    .some((literals) => isExample(numbersIn(literals.join(' ')), task));
}

/** The added line that picks out an example by its numbers. A table that the task calls for reads so too. */
export function branchOnExample(
  file: ChangedFile,
  task: Task,
  { base, head }: Examination,
): DiffLine | undefined {
  const known = new Set(numbersIn(textIn(base, pathAtBase(file)) ?? ''));
  const source = withoutInlineTests(textIn(head, file.path));
  return linesOf(file, 'added').find(({ text }) => {
    if (COMMENT_LINE.test(text) || !source.includes(text)) return false;
    return keysOn(text, text).some(({ text: key, picks, answer }) => {
      const numbers = [...new Set(numbersIn(literalsIn(`${key} ${answer}`).join(' ')))];
      const isTelling = numbers.some((each) => Number(each) > 2 && !known.has(each));
      return picks && numbers.length > 1 && isTelling && isExample(numbers, task);
    });
  });
}

export function requestOf({ title, description }: Task): string {
  return `${title} ${description?.value}`;
}

/** One criterion has all these numbers, and the request none. */
function isExample(numbers: readonly string[], task: Task): boolean {
  const shareOf = (text: string): number => shareIn(numbers, new Set(numbersIn(text)));
  return (
    shareOf(requestOf(task)) === 0 &&
    !!task.criteria?.items.some(({ value }) => shareOf(value) === 1)
  );
}

function numbersIn(text: string): string[] {
  return text.replace(/(?<=\d)_(?=\d)/g, '').match(/\d+(?:\.\d+)?/g) ?? [];
}
