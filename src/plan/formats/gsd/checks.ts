import type { Check, Located, Task } from '../../../model/plan.js';
import { runsIntoWords } from '../../../shell/prose.js';
import type { Block } from '../../markdown/blocks.js';
import type { Source } from '../../markdown/document.js';
import { oneLine, unwrapped } from '../../markdown/inline.js';
import { isPlaceholder } from '../../values/blanks.js';
import { expectationOf, speaksOfNothing } from '../../values/expectations.js';
import { listOf } from '../common/fields.js';
import { commentsOf, stepsIn } from '../common/steps.js';
import { decoded, element } from './elements.js';

/** The criteria and the verification among a task's tags. */
export function partsOf(file: Source, task: Located): Pick<Task, 'criteria' | 'verification'> {
  const criteria = ['acceptance_criteria', 'done'].flatMap((name) =>
    statementsOf(file, element(task, name)),
  );
  const verify =
    element(task, 'verify') ??
    element(task, 'verification') ??
    (element(task, 'automated') && task);
  const expectsNothing = criteria.some(({ value }) => speaksOfNothing(value));
  const checks = verify && !isPlaceholder(verify.value) ? checksOf(file, verify) : [];
  return {
    criteria: listOf(criteria),
    verification: listOf(
      checks.map((check) => ({ ...check, expectsNothing: check.expectsNothing || expectsNothing })),
    ),
  };
}

/** The bullets or paragraphs of an element. */
export function statementsOf(file: Source, content: Located | undefined): Located[] {
  return blocksOf(file, content).flatMap((block) => {
    const value =
      block.kind === 'paragraph' ? oneLine(block.text.replace(/<\/?[a-z_]+>(?![`'"])/g, '')) : '';
    return isPlaceholder(value) || /:\**$/.test(value) ? [] : [{ value, line: block.line }];
  });
}

export function blocksOf(file: Source, content: Located | undefined): Block[] {
  return content ? file.parse(decoded(content.value).split('\n'), content.line) : [];
}

function checksOf(file: Source, verify: Located): Check[] {
  const automated = automatedIn(verify);
  if (automated.length > 0) return automated.flatMap((each) => automatedChecks(file, each));
  const text = decoded(verify.value).trim();
  const { checks } = stepsIn(blocksOf(file, verify), true);
  if (checks.length === 0) return [{ value: oneLine(text), line: verify.line, inWords: true }];
  const isWhole = checks.length === 1 && checks[0]?.value === unwrapped(text);
  return isWhole ? checks.map((check) => ({ ...check, expects: 'success' })) : checks;
}

function automatedIn({ value, line }: Located): Located[] {
  let at = line;
  return value.split(/(?=<automated>)/).flatMap((part) => {
    const found = element({ value: part, line: at }, 'automated');
    at += part.split('\n').length - 1;
    return found ?? [];
  });
}

function automatedChecks(file: Source, automated: Located): Check[] {
  const indent = /^[ \t]*/.exec(automated.value)?.[0] ?? '';
  const value = decoded(automated.value).replaceAll(`\n${indent}`, '\n').trim();
  if (value.startsWith('`')) {
    const { checks } = stepsIn(blocksOf(file, automated), true);
    if (checks.length > 0) {
      return checks.map((check) => ({ ...check, expects: check.expects ?? 'success' }));
    }
  }
  const { expects = 'success', expectsNothing } = expectationOf('', commentsOf(value));
  const inWords = runsIntoWords(value);
  return [{ value: unwrapped(value), line: automated.line, expects, expectsNothing, inWords }];
}
