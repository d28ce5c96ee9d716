import type { Check } from '../../model/plan.js';
import { isNegated, NEGATION } from './negation.js';

const any = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'gi');

const TROUBLE = '(?:fail\\w*|errors?|warnings?|regressions?)';
const NONE_OF = String.raw`\b(?:0|no|zero|none|${NEGATION})`;
const DENIED_TROUBLE = any(String.raw`${NONE_OF} [\w ]{0,30}(?:fail|error)`);
/** "0 failed" and "no type errors" describe a pass. */
const NO_TROUBLE = any(
  String.raw`${NONE_OF}(?: [\w/-]+){0,3} ${TROUBLE}(?:(?:,| or| and|/) ?${TROUBLE})?`,
  String.raw`\b${TROUBLE}[:=]? ?0\b`,
  String.raw`\b(?:errors?|failure)[ -](?:free|handling|cases?|paths?|messages?)`,
  String.raw`\bif\b[^.\n]{0,200}`,
  String.raw`\bfix (?:any|all)\b[^.\n]{0,200}`,
  '[无没]有?\\S{0,4}(?:错误|失败|报错)',
);
const FAILS = any(
  String.raw`\bfail(?:s|ed|ing|ures?)?\b|\bred\b|\bnon-?zero\b|\bexits?(?: with)?(?: code| status)?:? \`?[1-9]`,
  String.raw`\bfalh|\bfall[ao]|失[败敗]|报错|실패|пада|упад|ошибк`,
);
const COMPLAINS = any(
  String.raw`errors?\b|exception\b|\bcannot\b|\bnot (?:found|defined|compile)|\bundefined\b|\bdoes not exist`,
);
const PASSES = any(
  String.raw`\bpass(?:es|ed|ing|a|am)?\b|\bgreen\b|\bsucce|\bclean(?:ly)?\b|\bok\b|\bcompiles\b`,
  String.raw`\bexits?(?: with)?(?: code| status)?:? \`?0|通过|成功|통과`,
);
const NOTHING = any(
  String.raw`\b(?:zero|none|nothing|empty|gone|absent|removed|deleted|only)\b`,
  String.raw`(?<![\w.])(?<!exits? |code )0(?![\w]|\.\d)|[无没空]`,
);

const says = (pattern: RegExp, text: string): boolean => text.search(pattern) >= 0;

/** What a plan expects of a command, from its `expected` result, else from the words `around` it. */
export function expectationOf(
  expected: string,
  around: string,
): Pick<Check, 'expects' | 'expectsNothing'> {
  const [stated, context] = [expected.slice(0, 2000), around.slice(0, 2000)];
  const expects = outcomeOf(stated, true) ?? outcomeOf(context, false);
  return {
    expects:
      expects === 'failure' || !stated.trim() ? expects : (outcomeOf(stated, true) ?? 'output'),
    expectsNothing: speaksOfNothing(`${stated}\n${context}`),
  };
}

export function speaksOfNothing(text: string): boolean {
  return says(NOTHING, text) || isNegated(text);
}

function outcomeOf(text: string, isStated: boolean): Check['expects'] {
  const rest = text.replace(NO_TROUBLE, '');
  // "Expected: PASS, where it failed before" is a pass, and "3 pass, 2 fail" is not.
  if (isStated && /^\W*PASS\b/.test(rest) && !/\bFAIL/.test(rest)) return 'success';
  if (says(FAILS, rest) || (isStated && says(COMPLAINS, rest))) return 'failure';
  return says(DENIED_TROUBLE, text) || says(PASSES, rest) ? 'success' : undefined;
}
