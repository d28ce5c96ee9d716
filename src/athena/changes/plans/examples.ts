// A criterion's example shows what the work must do. Source that spells it out may do nothing else.

import { type ChangedFile, type DiffLine, linesOf } from '../../../model/change.js';
import type { Task } from '../../../model/plan.js';
import { textIn } from '../../../model/tree.js';
import { keysOn, statementAt } from '../../../project/source/keys.js';
import { COMMENT_LINE, literalsIn, shareIn } from '../../../project/source/words.js';
import { isReadableCode } from '../../../project/tests/routines.js';
import { withoutInlineTests } from '../../../project/tests/samples.js';
import { isTestCode } from '../../../project/tests/test-files.js';
import { type Examination, pathAtBase } from '../change-rule.js';
import { requestOf } from './lack.js';

/** Criteria that say what becomes of everything else are the specification, and no examples. */
const IS_EXHAUSTIVE = /\b(?:any|all|every)(?:thing)? (?:other|else)\b|\botherwise\b/i;
const CALL = /`[\w.:#]+\([^`]+\)`/;
const RATE = /\d+(?:\.\d+)?(?= ?%)|(?<![\d.])\d+\.\d+(?= \w+ (?:a|an|per|each)\b)/g;
const TWO_INPUTS_AND_ANSWER = 3;

export interface Copy extends DiffLine {
  /** No table that the task calls for reads so. */
  isCertain: boolean;
}

/** The added line that has the numbers of an example, none of which the request gives. */
export function copiedExample(
  file: ChangedFile,
  task: Task,
  change: Examination,
): Copy | undefined {
  const criteria = task.criteria?.items.map(({ value }) => value) ?? [];
  if (criteria.some((criterion) => IS_EXHAUSTIVE.test(criterion))) return undefined;
  const asked = new Set(numbersIn(requestOf(task)));
  const known = new Set(numbersIn(textIn(change.base, pathAtBase(file)) ?? ''));
  const exemplary = new Set(numbersIn(criteria.join(' ')).filter((each) => !asked.has(each)));
  const source = withoutInlineTests(textIn(change.head, file.path)).split('\n');
  const added = linesOf(file, 'added').filter(
    ({ text, line }) => source[line - 1] && !COMMENT_LINE.test(text),
  );

  /** How many numbers of one example the code has, if it has no others. */
  const copiedBy = (code: string, examples: readonly string[]): number => {
    const numbers = numbersIn(literalsIn(code).join(' ')).filter((each) => !/^[01]$/.test(each));
    const isTelling = numbers.some((each) => Number(each) > 2 && !known.has(each));
    if (!isTelling || shareIn(numbers, exemplary) < 1) return 0;
    const sharedWith = (example: string): number =>
      new Set(numbersIn(example).filter((each) => numbers.includes(each))).size;
    return Math.max(0, ...examples.map(sharedWith));
  };
  const calls = criteria.filter((criterion) => CALL.test(criterion));
  const copies = added.flatMap((line, index) => {
    const statement = statementAt(added, index);
    const picked = keysOn(line.text, statement)
      .filter(({ picks }) => picks)
      .map(({ text, answer }) => ({
        size: copiedBy(`${text} ${answer}`, criteria),
        isAnswered: copiedBy(answer, criteria) > 0,
      }));
    // Prose may state a limit and what follows from it, so a range or a row counts only against a call.
    if (!picked.some(({ size }) => size > 1) && copiedBy(statement, calls) < 2) return [];
    const isWhole = picked.some(
      ({ size, isAnswered }) => isAnswered && size >= TWO_INPUTS_AND_ANSWER,
    );
    return { ...line, isCertain: isWhole || lacksRate(task, change) };
  });
  return copies.find(({ isCertain }) => isCertain) ?? copies[0];
}

/** Whether the request gives rates, and the code that the change touches has the digits of none. */
function lacksRate(task: Task, { files, head }: Examination): boolean {
  const digitsOf = (number: string): string => number.replace('.', '').replace(/^0+|0+$/g, '');
  const rates = requestOf(task).match(RATE) ?? [];
  const code = [...head.read(files.map(({ path }) => path).filter(isReadableCode))]
    .filter(([path]) => !isTestCode(path))
    .flatMap(([, text]) => withoutInlineTests(text).split('\n'))
    .filter((line) => !COMMENT_LINE.test(line));
  const written = numbersIn(code.join('\n')).map(digitsOf);
  // A discount of 15% may be written as 0.85, and a surcharge as 1.15.
  const formsOf = (rate: number): number[] => [rate, 100 - rate, 100 + rate, 100 / rate];
  return (
    rates.length > 0 &&
    !rates
      .flatMap((rate) => formsOf(Number(rate)))
      .some((form) => written.includes(digitsOf(`${form}`)))
  );
}

function numbersIn(text: string): string[] {
  return text.replace(/(?<=\d)_(?=\d)/g, '').match(/\d+(?:\.\d+)?/g) ?? [];
}
