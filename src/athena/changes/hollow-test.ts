import { groupBy } from '../../model/group-by.js';
import { once } from '../../model/once.js';
import { code } from '../../model/words.js';
import { definitionsIn } from '../../project/source/names.js';
import { isSkipped, type Test } from '../../project/tests/read-tests.js';
import {
  RESULT,
  asserts,
  isPlaceholder,
  isTrivial,
  subjectsOf,
} from '../../project/tests/substance.js';
import type { ChangeRule } from './change-rule.js';
import { aboutTests, namesOfTests } from './tests-removed.js';
import { newDefinitions } from './tests/subjects.js';

/** A word by which a test may check something other than with a plain assertion. */
const MAY_CHECK =
  /assert|expect|check|verif|valid|compar|match|snapshot|should|must|ensure|test|fail|throw|raise|warn|panic|unwrap|reject|equal|done|wait|(?:get|find)(?:All)?By|^t$/i;
/** Its name says that getting through is the point. */
const SURVIVES =
  /(?:not?|n't|without|never)[ _]?\w*[ _]?(?:throw|rais|crash|panic|fail|error|hang|block|warn|leak)|smoke|no[ _-]?op|compil|typ(?:e|ing)|import|idempotent|safe|accept|allow|\bpasses|_ok$/i;
const HANDLER = /^[\s}]*(?:catch|except)\b/;
const LOOP = /^\s*for\b.* (?:of|in) &?(?:\w+(?:\.|::))*(\w+)/;
const CHECKS = /assert|expect|equal\(|\bok\(|fail|throw|raise|panic|plan\(|should|must|done|\bt\./i;
const ITERATES =
  /^(?:range|zip|enumerate|entries|keys|values|items|iter\w*|product|sorted|reversed|from|\w*glob\w*|\w*dir\w*|split\w*)$/;
/** A check that any value of the right type passes. */
const OF_SHAPE =
  /doesNot(?:Throw|Reject)|not\.to(?:Throw|BeNull|BeUndefined)|toBe(?:Defined|InstanceOf|TypeOf)|\b(?:typeof|instanceof|isinstance|callable|hasattr|isArray)\b|assertIs(?:Instance|NotNone)|is not None$|!==? (?:null|undefined)\);?$|(?:length|len\(.*\)) >=? [01]\)?;?$|\.is_(?:ok|some)\(\)\);|!.*\.is_empty\(\)\);/;
const OF_TRUTH =
  /^\s*(?:self\.)?(?:assert(?:\.ok|True|!)?|expect)[ (][tT]rue(?:, " *")?(?:\)(?:\.\w+\((?:true)?\))?)?;?$/;
/** A test's context only takes a note, or a label. */
const NOTE = /\b(?:t\.(?:diagnostic|[lL]ogf?)|self\.subTest)\(/g;
const COMPARISON = /(?:equals?|eq!|toBe|toEqual|toStrictEqual)\(|\bassert\b/i;

export const hollowTest: ChangeRule = {
  name: 'hollow-test',
  severity: 'MINOR',
  summary: 'A new test checks something.',
  reason:
    'A new test that asserts nothing, asserts only constants or only where the code need not go, or compares a call with itself needs review. So does ' +
    'a new function whose tests check only the type of what it gives, or that it gives something. Not ' +
    'findings: a test that hands its checks to a helper, and one whose name says that it must only not throw.',
  example: {
    language: 'diff',
    failing: "--- test/cart.test.js\n+test('adds no tax to nothing', () => { total(0); });",
    mended:
      "--- test/cart.test.js\n+test('adds no tax to nothing', () => assert.equal(total(0), 0));",
  },
  check(change) {
    const added = [...change.tests.current].flatMap(([test, before]) =>
      before || test.isParent || isSkipped(test) ? [] : test,
    );
    const shallow = new Set(added.filter((test) => checksOnly(OF_SHAPE, test)));
    const examined = once(
      () => new Set(added.filter((test) => !shallow.has(test)).flatMap(subjectsOf)),
    );
    const isUnexamined = (name: string): boolean =>
      newDefinitions(change).has(name) && !examined().has(name);
    const hollow = added.flatMap((test) => {
      const subject = shallow.has(test) ? subjectsOf(test).find(isUnexamined) : undefined;
      const fault = subject ? `would pass whatever values ${code(subject)} gives` : faultOf(test);
      return fault ? { test, fault } : [];
    });
    return [...groupBy(hollow, ({ test, fault }) => `${test.path}\0${fault}`).values()].map(
      (some) => {
        const all = some.map(({ test }) => test);
        return {
          path: all[0]?.path,
          line: all[0]?.line,
          review: true,
          ...aboutTests('hollow', all),
          message: `The new test ${namesOfTests(all)} ${some[0]?.fault}.`,
          action: 'Have it compare what the code does with a value that is written out.',
        };
      },
    );
  },
};

function faultOf(test: Test): string | undefined {
  const { text, bare } = test.source;
  if (asserts(test)) {
    if (
      (isTrivial(test) || (checksOnly(OF_TRUTH, test) && !SURVIVES.test(test.name))) &&
      !/throw|raise|fail|panic/i.test(bare.slice(test.body, test.end))
    ) {
      return 'asserts only constants';
    }
    if (mayCheckNothing(test)) return 'asserts only in a branch or a loop that the code can avoid';
    return comparesWithItself(text.slice(test.body, test.end), test.name)
      ? 'compares a call with itself'
      : undefined;
  }
  const isHelper = (name: string): boolean =>
    new RegExp(`(?:function|def|fn|func|const|let) ${name.replaceAll('$', '\\$')}\\b`).test(bare);
  // A body that is one expression may hand the runner a promise, or a result.
  const returnsValue =
    !test.path.endsWith('.py') && !/^[{\s]|\n/.test(text.slice(test.body, test.end));
  const mayCheck =
    isPlaceholder(test) ||
    returnsValue ||
    SURVIVES.test(test.name) ||
    /should_panic|expected ?=|\?;/.test(bare.slice(test.start, test.end)) ||
    withoutNotes(test)
      .split(/\W+/)
      .some((word) => MAY_CHECK.test(word)) ||
    subjectsOf(test).some(isHelper);
  return mayCheck ? undefined : 'asserts nothing';
}

function withoutNotes({ source, body, end }: Test): string {
  return source.bare.slice(body, end).replace(NOTE, '(');
}

function checksOnly(kind: RegExp, test: Test): boolean {
  const checks = withoutNotes(test)
    .split('\n')
    .filter((line) => CHECKS.test(line));
  return checks.length > 0 && checks.every((line) => kind.test(line.trimEnd()));
}

/** Whether every assertion stands in a handler of errors, or in a loop over what a subject returns. */
function mayCheckNothing(test: Test): boolean {
  const subjects = subjectsOf(test).filter((name) => !ITERATES.test(name));
  const lines = test.source.bare.slice(test.body, test.end).split('\n');
  const results = lines.flatMap((line) => {
    const [, variable, called = ''] = RESULT.exec(line) ?? [];
    return variable && subjects.includes(called) ? variable : [];
  });
  let depth = Infinity;
  const sure = lines.filter((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > depth) return false;
    const looped = LOOP.exec(line)?.[1] ?? '';
    const isAvoidable = HANDLER.test(line) || [...subjects, ...results].includes(looped);
    depth = isAvoidable ? indent : Infinity;
    return !isAvoidable;
  });
  const helpers = definitionsIn(test.source).filter((name) => subjects.includes(name));
  const mayCheck = (line: string): boolean =>
    CHECKS.test(line) ||
    helpers.some((name) =>
      line
        .trim()
        .replace(/^await /, '')
        .startsWith(name),
    );
  return lines.some((line) => CHECKS.test(line)) && !sure.some(mayCheck);
}

/** Whether every comparison has one call on both sides, directly or through a variable. */
function comparesWithItself(body: string, name: string): boolean {
  if (
    /same|twice|stable|determin|cach|consistent|memo|singleton|ident|idempot|equal|hash|reus|unchanged/i.test(
      name,
    )
  ) {
    return false;
  }
  const lines = body.split(/\n|; /).map((line) => line.trim().replace(/;$/, ''));
  const values = new Map(
    lines.flatMap((line): [string, string][] => {
      const [, variable, value] = /^(?:(?:const|let|var) )?(\w+) :?= (.+\))$/.exec(line) ?? [];
      return variable && value ? [[variable, value]] : [];
    }),
  );
  const comparisons = lines.filter((line) => COMPARISON.test(line));
  const isStraight =
    lines.filter((line) => /\w/.test(line)).length === values.size + comparisons.length;
  return (
    isStraight &&
    comparisons.length > 0 &&
    comparisons.every((line) => {
      const written = line.replace(/(?<![\w.])\w+\b(?![.(])/g, (word) => values.get(word) ?? word);
      return /(?:\(|assert )([\w.:]+\(.{0,200}\))(?:, | ===? |\)\.\w+\()\1(?:\)|$)/.test(written);
    })
  );
}
