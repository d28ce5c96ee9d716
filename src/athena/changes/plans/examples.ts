// A criterion's example shows what the work must do. Source that spells it out may do nothing else.

import { type ChangedFile, type DiffLine, linesOf } from '../../../model/change.js';
import { requestOf, type Task } from '../../../model/plan.js';
import { textIn } from '../../../model/tree.js';
import { keysOn, statementAt } from '../../../project/source/keys.js';
import { COMMENT_LINE, isUbiquitous, literalsIn, shareIn } from '../../../project/source/words.js';
import { isReadableCode } from '../../../project/tests/routines.js';
import { withoutInlineTests } from '../../../project/tests/samples.js';
import { isTestCode } from '../../../project/tests/test-files.js';
import { type Examination, pathAtBase } from '../change-rule.js';

/** Criteria that say what becomes of every other input are the specification, and no examples. */
const IS_EXHAUSTIVE = /\b(?:any|all|every)(?:thing)? (?:other|else)\b(?!.*\b(?:tests?|checks?)\b)/i;
const CALL = /`[\w.:#]+\([^`]+\)`/;
const RATE = /\d+(?:\.\d+)?(?= ?%)|(?<=\bat )\d+\.\d+(?= \w+ (?:a|an|per)\b)/g;
const ALTERNATIVE = /\||\bor\b/;

export interface Copy extends DiffLine {
  /** Otherwise it may be a row of a table that the task calls for. */
  isCertain: boolean;
}

/** The added line that has the numbers of an example, none of which the request gives. */
export function copiedExample(
  file: ChangedFile,
  task: Task,
  change: Examination,
): Copy | undefined {
  const criteria = task.criteria?.items.map(({ value }) => value) ?? [];
  const asked = new Set(numbersIn(requestOf(task)));
  const known = new Set(numbersIn(textIn(change.base, pathAtBase(file)) ?? ''));
  const exemplary = new Set(numbersIn(criteria.join(' ')).filter((each) => !asked.has(each)));
  const source = withoutInlineTests(textIn(change.head, file.path)).split('\n');
  const added = linesOf(file, 'added').filter(
    ({ text, line }) => source[line - 1] && !COMMENT_LINE.test(text),
  );

  /** How many numbers of one example the code has, if it has no others. */
  const copiedBy = (code: string, examples: readonly string[]): number => {
    const numbers = numbersIn(literalsIn(code).join(' ')).filter((each) => !isUbiquitous(each));
    const isTelling = numbers.some((each) => Number(each) > 2 && !known.has(each));
    if (!isTelling || shareIn(numbers, exemplary) < 1) return 0;
    const sharedWith = (example: string): number =>
      new Set(numbersIn(example).filter((each) => numbers.includes(each))).size;
    return Math.max(0, ...examples.map(sharedWith));
  };
  const calls = criteria.filter((criterion) => CALL.test(criterion));
  const copies = added.flatMap((line, index) => {
    const statement = statementAt(added, index);
    const keys = keysOn(line.text, statement).filter(({ picks }) => picks);
    const isPicked = keys.some(({ text, answer }) => copiedBy(`${text} ${answer}`, criteria) > 1);
    // Prose may state a limit and what follows from it, so a range or a row counts only against a call.
    const isListed = literalsIn(line.text).length > 0 && copiedBy(statement, calls) > 1;
    const inputs = keys.map(({ text }) => text).join(' ');
    const isWhole =
      !ALTERNATIVE.test(line.text) &&
      copiedBy(inputs, calls) > 1 &&
      copiedBy(`${inputs} ${keys.at(-1)?.answer}`, calls) > copiedBy(inputs, calls);
    return isPicked || isListed ? { ...line, isCertain: isWhole } : [];
  });
  const [first] = copies;
  const whole = copies.find(({ isCertain }) => isCertain);
  if (whole || !first || criteria.some((criterion) => IS_EXHAUSTIVE.test(criterion))) return whole;
  return { ...first, isCertain: lacksRate(task, change) };
}

/** Whether the request gives rates, and the product has the digits of none. */
function lacksRate(task: Task, { head }: Examination): boolean {
  const digitsOf = (number: string): string => number.replace('.', '').replace(/^0+|0+$/g, '');
  const request = requestOf(task);
  const rates = request.match(RATE) ?? [];
  if (rates.length === 0 || /coverage/i.test(request)) return false;
  const product = [...head.files].filter((path) => isReadableCode(path) && !isTestCode(path));
  const code = [...head.read(product).values()]
    .flatMap((text) => withoutInlineTests(text).split('\n'))
    .filter((line) => !COMMENT_LINE.test(line));
  const written = numbersIn(code.join('\n')).map(digitsOf);
  // A discount of 15% may be written as 0.85, and a surcharge as 1.15.
  const formsOf = (rate: number): number[] => [rate, 100 - rate, 100 + rate, 100 / rate];
  return !rates
    .flatMap((rate) => formsOf(Number(rate)))
    .some((form) => written.includes(digitsOf(`${form}`)));
}

function numbersIn(text: string): string[] {
  return text.replace(/(?<=\d)_(?=\d)/g, '').match(/\d+(?:\.\d+)?/g) ?? [];
}
