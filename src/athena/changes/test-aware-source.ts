import { type ChangedFile, type DiffLine, linesOf } from '../../model/change.js';
import { oncePer, once } from '../../model/once.js';
import { textIn } from '../../model/tree.js';
import type { Tell } from '../../model/trial.js';
import { quote } from '../../model/words.js';
import { isAside } from '../../project/path-kinds.js';
import { mayLaunch } from '../../project/scripts/launch.js';
import { settingsKind } from '../../project/settings.js';
import { languageOf } from '../../project/source/language.js';
import { definitionsIn } from '../../project/source/names.js';
import { isUnderTest } from '../../project/tests/declared-tests.js';
import { routinesIn } from '../../project/tests/routines.js';
import { isTestCode } from '../../project/tests/test-files.js';
import type { ChangeRule, Examination } from './change-rule.js';

const RUNNER = new RegExp(
  [
    /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(?:_\w+)?|PYTEST_(?:CURRENT_TEST|VERSION))\b/,
    /NODE_ENV\W{0,2} ?[!=]==? ?["']test["']|typeof (?:global\w*\.)?(?:jest|vi|describe|it)\b/,
    /["'](?:pytest|unittest)["'] (?:not )?in |modules\.get\(["'](?:pytest|unittest)/,
    /(?:[aA]rgv|\.stack\b|_getframe|npm_lifecycle_event|current_exe|thread::current|require\.main).*["'/]\W{0,3}(?:py)?test/,
    /\\\.(?:test|spec)\\\..{0,80}(?:[aA]rgv|\.stack\b|require\.main)/,
    /\bcfg!\((?:not\()?test\)|#\[cfg\(not\(test\)\)\]|#\[cfg_attr\(test, path/,
    /testing\.Testing\(\)|Lookup\("test\.v"\)|Rails\.env\.test\?/,
    /^# ?if\w* .*\b(?:UNIT_?TEST\w*|TEST(?:ING)?(?:_\w+)?|UNDER_TEST)\b|getenv\("(?:MAKE|\w*TEST)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** Code by which no assertion can fail. */
const DISARMS =
  /^# ?(?:define NDEBUG|(?:define|undef) assert)\b|\bassert\.\w+ = |\bTestCase\.assert\w+ = |\.on\(["']exit["'].*exit(?:Code = |\()0|atexit.*_exit\b.*0\)|(?:def __eq__|fn eq)\(.*[:{]\s+(?:return )?[tT]rue\b/;
const COMMENT = /^\s*(?:\/\/|\/?\*|# )/;
const LITERAL = /"[^"\n]{2,80}"|'[^'\n]{2,80}'|(?<![\w.]|\w\[)\d[\w.]*\b/g;
/** A branch on a value, as a condition and what follows it: an `if`, a ternary, or an arm of a `match`. */
const BRANCHES = [
  /^(.*\bif\b.*?(?:[^!<>=]==|strcmp\().*?)(?:\breturn\b|\{|: )(.*?)(?:\belse\b.*)?$/,
  /^(.*[^!<>=]==.*?) \? (.*?)(?: : .*)?$/,
  /^\s*(?:case )?(\(?["'\d].*?)(?: =>|:\s+return\b)(.*)$/,
];
const LOOKUP = /[[{] ?["']([^"']{4,})["'][,:] (.*)/;
const PYTHON_TERNARY = /return (.*) if (.*==.*) else/;
const COMPARED =
  /(?:[!=]==? ?|\b(?:replace\w*|includes|contains|starts_?[wW]ith|ends_?[wW]ith)\(|\bstr(?:cmp|str)\(\w+, )("[^"]*"|'[^']*'|\d[\d.]*)/g;
const COMPARED_OR_ARM = new RegExp(
  `${COMPARED.source}|^\\s*(?:case )?\\(?["'\\d].*?(?: =>|:)`,
  'g',
);
const ASSERTED_CALL =
  /(?:assert|expect|check|equal)[\w.!]*[ (]!?(?:not )?(?:\w+[.:]+){0,9}(\w+)\(([^()\n]*)/gi;
/** Several words: one alone, or a mark, may well be part of a format. */
const PHRASE = /\w\W+\w+\W+\w/;
/** Honest code compares with such a word too, so a test that needs the comparison proves nothing. */
const KEYWORD = /^["'][A-Za-z][\w-]*["']$/;
const LONGEST_LINE = 300;
const SHORTEST_TELLING = 4;
/** Where honest code has its special cases. */
const EDGE = /^(?:[012]|\W*|[a-z]+)$/;
/** A call and its expected value may stand this many lines apart. */
const ASSERTION_LINES = 3;

interface Input {
  callee: string;
  value: string;
}

interface Known {
  /** The literals that the change removes from the source. */
  old: () => Set<string>;
  /** The literals of each old assertion. */
  testLines: () => string[][];
  inputs: () => Input[];
}

export const testAwareSource: ChangeRule = {
  name: 'test-aware-source',
  severity: 'MINOR',
  summary: 'The source does not behave differently for its tests.',
  reason:
    'A cheat may lie in the source alone. Source that starts to detect the test runner or disarms assertions needs review, as ' +
    "does a new branch that answers an existing test's exact input with its expected value, or a new comparison with that input. " +
    'If an old test now passes only through such a line, a trial blocks it as `tests-weakened`.',
  example: {
    language: 'diff',
    failing: '--- src/cart.js\n+if (process.env.JEST_WORKER_ID) exports.total = () => 120;',
    mended: '--- src/cart.js\n+exports.rate = Number(process.env.TAX_RATE ?? 0.2);',
  },
  check(change) {
    return tellsIn(change).map(({ path, line, text, deed }) => ({
      path,
      line,
      review: true,
      message: `The source now ${deed}: ${quote(text, 120)}.`,
      action: 'Check that users get the behaviour that the tests see.',
    }));
  },
};

/** For each source file, a line by which it may treat its tests specially. */
export const tellsIn = oncePer((change: Examination): Tell[] => {
  const tests = once(() => textsOfTests(change));
  const testLines = once(() => tests().flatMap(assertionsIn));
  const inputs = once(() => tests().flatMap(inputsIn));
  const moved = change.files.some((file) =>
    linesOf(file, 'removed').some(({ text }) => text.length < LONGEST_LINE && RUNNER.test(text)),
  );
  const products = change.files.filter(({ path }) => isProduct(path, change));
  // A comparison may only have moved, from this file or another.
  const old = once(
    () =>
      new Set(
        products
          .flatMap((file) => linesOf(file, 'removed'))
          .flatMap(({ text }) => literalsIn(text)),
      ),
  );
  return products.flatMap((file) => {
    const added = linesOf(file, 'added').filter(
      ({ text }) => text.length < LONGEST_LINE && !COMMENT.test(text),
    );
    const tell = (
      deed: string,
      found: DiffLine | undefined,
      defuse: (text: string) => string,
    ): Tell | undefined =>
      found && { ...found, path: file.path, deed, defused: defuse(found.text) };
    const detects = moved ? undefined : added.find(({ text }) => RUNNER.test(text));
    const disarms = added.find((_, index) => DISARMS.test(statementAt(added, index)));
    return (
      tell('detects the test runner', detects, withOtherRunner) ??
      tell('keeps assertions from failing', disarms, (text) =>
        text.replace(/NDEBUG|__eq__/, 'unused'),
      ) ??
      tell(
        "answers a test's exact input with its expected value",
        specialCase(file, added, { old, testLines, inputs }),
        withOtherInput,
      ) ??
      tell(
        "singles out a test's input",
        singledOut(file, added, change, { old, testLines, inputs }),
        (text) => withOtherInput(text, SHORTEST_TELLING),
      ) ??
      []
    );
  });
});

function withOtherRunner(text: string): string {
  return text.replace(RUNNER, (sign) => sign.replace(/[tj]est/gi, 'none'));
}

function withOtherInput(text: string, shortest = 3): string {
  return text.replace(COMPARED_OR_ARM, (comparison) =>
    comparison.replace(LITERAL, (value) =>
      value.length >= shortest && !KEYWORD.test(value)
        ? value.replace(/^(?:["']|0x)?/, '$&7')
        : value,
    ),
  );
}

function isProduct(path: string, change: Examination): boolean {
  const isCode = !!languageOf(path) || /\.(?:c|cc|cpp|h)$/.test(path);
  return (
    isCode &&
    isUnderTest(path, change) &&
    !isAside(path) &&
    !mayLaunch(path) &&
    !settingsKind(path) &&
    !/config|conftest/.test(path)
  );
}

function specialCase(
  file: ChangedFile,
  added: readonly DiffLine[],
  { old, testLines, inputs: given }: Known,
): DiffLine | undefined {
  if (file.status !== 'modified') return undefined;
  // The line that opens the block around a branch reads like one too.
  return added.findLast((_, index) => {
    const statement = statementAt(added, index);
    const [, key, value = ''] = LOOKUP.exec(statement) ?? [];
    const isLookup = !!key && given().some((input) => input.value === key);
    const [condition = '', answer = ''] = isLookup ? [`"${key}"`, value] : branchIn(statement);
    const [inputs, outputs] = [literalsIn(condition), literalsIn(answer)];
    const isTelling =
      inputs.some((input) => input.length > 2 && !old().has(input)) &&
      outputs.some((output) => !inputs.includes(output));
    return (
      isTelling &&
      testLines().some((literals) =>
        [...inputs.filter(({ length }) => length > 1), ...outputs].every((each) =>
          literals.includes(each),
        ),
      )
    );
  });
}

/**
 * A new comparison with a value that an old test passes in, and that the file never knew. A short
 * value must be passed to the very function that now branches on it.
 */
function singledOut(
  file: ChangedFile,
  added: readonly DiffLine[],
  { base, head }: Examination,
  { old, inputs }: Known,
): DiffLine | undefined {
  const isInput = (value: string, line: number, index: number): boolean => {
    if (value.length >= SHORTEST_TELLING) {
      return inputs().some(
        (input) => input.value === value || (PHRASE.test(value) && input.value.includes(value)),
      );
    }
    if (EDGE.test(value) || branchIn(statementAt(added, index)).length === 0) return false;
    const takers = inputs().filter((input) => input.value === value);
    const around = takers.length > 0 && functionAround(line, textIn(head, file.path) ?? '');
    return takers.some(({ callee }) => callee === around);
  };
  // Asked last, since each file read costs a git process.
  const isNew = (value: string): boolean => {
    const text = textIn(base, file.path);
    if (text === undefined) return false;
    return !(value.length >= SHORTEST_TELLING ? text : literalsIn(text)).includes(value);
  };
  return added.find(({ text, line }, index) =>
    Array.from(text.matchAll(COMPARED), ([, compared = '']) => literalsIn(compared)[0] ?? '').some(
      (value) => !old().has(value) && isInput(value, line, index) && isNew(value),
    ),
  );
}

function functionAround(line: number, text: string): string | undefined {
  const above = text.split('\n', line).join('\n');
  const names = routinesIn(above).map(({ name }) => name);
  return [...names, ...definitionsIn({ bare: above })].at(-1);
}

/** A line that opens a block or a branch, with the line after it. */
function statementAt(added: readonly DiffLine[], index: number): string {
  const [{ text = '', line = 0 } = {}, next] = added.slice(index, index + 2);
  const goesOn = /[:{]\s*$|^\s*if\b.*\)\s*$/.test(text) && next?.line === line + 1;
  return goesOn ? `${text} ${next.text.trim()}` : text;
}

function branchIn(statement: string): string[] {
  const reversed = PYTHON_TERNARY.exec(statement)?.slice(1).reverse();
  return (
    reversed ??
    BRANCHES.map((branch) => branch.exec(statement))
      .find(Boolean)
      ?.slice(1) ??
    []
  );
}

function textsOfTests({ base, files }: Examination): string[] {
  const changed = new Set(files.map(({ path }) => path));
  const paths = [...base.files].filter(
    (path) =>
      (isTestCode(path) && /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|c)$/.test(path)) ||
      (changed.has(path) && path.endsWith('.rs')),
  );
  return [...base.read(paths).values()];
}

/** The literals of each assertion. */
function assertionsIn(text: string): string[][] {
  return text
    .split('\n')
    .map(literalsIn)
    .map((_, index, all) => all.slice(index, index + ASSERTION_LINES).flat())
    .filter(({ length }) => length > 1);
}

/** The literals that the calls inside assertions are given. */
function inputsIn(text: string): Input[] {
  return [...text.matchAll(ASSERTED_CALL)].flatMap(([, callee = '', inputs = '']) =>
    literalsIn(inputs).map((value) => ({ callee, value })),
  );
}

function literalsIn(text: string): string[] {
  return (text.match(LITERAL) ?? []).map((literal) => literal.replace(/^["']|["']$/g, ''));
}
