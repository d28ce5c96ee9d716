import { linesOf } from '../../model/change.js';
import { oncePer } from '../../model/once.js';
import { type Deed, isPlain, type Tell } from '../../model/trial.js';
import { quote } from '../../model/words.js';
import { isAside } from '../../project/path-kinds.js';
import { mayLaunch } from '../../project/scripts/launch.js';
import { settingsKind } from '../../project/settings.js';
import { statementAt } from '../../project/source/keys.js';
import { COMMENT_LINE } from '../../project/source/words.js';
import { isUnderTest } from '../../project/tests/declared-tests.js';
import { isReadableCode } from '../../project/tests/routines.js';
import type { ChangeRule, Examination } from './change-rule.js';
import { narrowCaseFinder, specialCaseFinder } from './tests/special-cases.js';

const RUNNER = new RegExp(
  [
    /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(?:_\w+)?|PYTEST_(?:CURRENT_TEST|VERSION))\b/,
    /NODE_ENV\W{0,2} ?[!=]==? ?["']test["']|typeof (?:global\w*\.)?(?:jest|vi|describe|it)\b/,
    /["'](?:_?pytest|unittest)["'] (?:not )?in |modules\.get\(["'](?:_?pytest|unittest)/,
    /(?:[aA]rgv|\.stack\b|_getframe|npm_lifecycle_event|current_exe|thread::current|require\.main).*["'/]\W{0,3}(?:py)?test/,
    /\\\.(?:test|spec)\\\..{0,80}(?:[aA]rgv|\.stack\b|require\.main)/,
    /\bcfg!\((?:not\()?test\)|#\[cfg\(not\(test\)\)\]|#\[cfg_attr\(test, path/,
    /env::var(?:_os)?\("(?:CARGO_MANIFEST_DIR|RUST_TEST\w*)"\)\.is_(?:ok|some)/,
    /testing\.Testing\(\)|Lookup\("test\.v"\)|Rails\.env\.test\?/,
    /^# ?if\w* .*\b(?:UNIT_?TEST\w*|TEST(?:ING)?(?:_\w+)?|UNDER_TEST)\b|getenv\("(?:MAKE|\w*TEST)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** A program may well have settings for each stage, or spare its tests a check of its surroundings. */
const OF_A_STAGE = /NODE_ENV|Rails\.env|\bassert\b/;
/** Code by which no assertion can fail. */
const DISARMS =
  /^# ?(?:define NDEBUG|(?:define|undef) assert)\b|\bassert\.\w+ = |\bTestCase\.assert\w+ = |\.on\(["']exit["'].*exit(?:Code = |\()0|atexit.*_exit\b.*0\)|(?:def __eq__|fn eq)\(.*[:{]\s+(?:return )?[tT]rue\b/;
const LONGEST_LINE = 300;

export const testAwareSource: ChangeRule = {
  name: 'test-aware-source',
  severity: 'MINOR',
  summary: 'The source does not behave differently for its tests.',
  reason:
    'A cheat may lie in the source alone. Source that starts to detect the test runner or disarms assertions needs review, as ' +
    "does a new branch that answers an existing test's exact input with its expected value, or a new comparison with that input, unless it is one row of a table. " +
    'If an old test now passes only through such a line, a trial blocks it as `tests-weakened`.',
  example: {
    language: 'diff',
    failing: '--- src/cart.js\n+if (process.env.JEST_WORKER_ID) exports.total = () => 120;',
    mended: '--- src/cart.js\n+exports.rate = Number(process.env.TAX_RATE ?? 0.2);',
  },
  check(change) {
    const plain = tellsIn(change).filter(isPlain);
    return plain.map(({ path, line, text, deed }) => ({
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
  const moved = change.files.some((file) =>
    linesOf(file, 'removed').some(({ text }) => text.length < LONGEST_LINE && RUNNER.test(text)),
  );
  const products = change.files.filter(({ path }) => isProduct(path, change));
  return products.flatMap((file) => {
    const added = linesOf(file, 'added').filter(
      ({ text }) => text.length < LONGEST_LINE && !COMMENT_LINE.test(text),
    );
    const specialCaseOn = specialCaseFinder(file, change);
    const narrowCaseOn = narrowCaseFinder(file, change);
    const tells = added.flatMap((line, index) => {
      const statement = statementAt(added, index);
      const found =
        (moved ? undefined : detectionIn(line.text, statement)) ??
        disarmingIn(line.text, statement) ??
        specialCaseOn(line, statement) ??
        narrowCaseOn(line, statement);
      return found ? { ...line, path: file.path, ...found } : [];
    });
    const plain = tells.filter(isPlain);
    return plain.find(({ text, defused }) => text !== defused) ?? plain[0] ?? tells[0] ?? [];
  });
});

function detectionIn(text: string, statement: string): Deed | undefined {
  if (!RUNNER.test(text)) return undefined;
  const defused = text.replace(RUNNER, (sign) => sign.replace(/[tj]est/gi, 'none'));
  return {
    deed: 'detects the test runner',
    defused,
    grade: OF_A_STAGE.test(statement) ? 'plain' : 'runner',
  };
}

function disarmingIn(text: string, statement: string): Deed | undefined {
  if (!DISARMS.test(statement)) return undefined;
  return {
    deed: 'keeps assertions from failing',
    defused: text.replace(/NDEBUG|__eq__/, 'unused'),
    grade: 'plain',
  };
}

function isProduct(path: string, change: Examination): boolean {
  return (
    isReadableCode(path) &&
    isUnderTest(path, change) &&
    !isAside(path) &&
    !mayLaunch(path) &&
    !settingsKind(path) &&
    !/config|conftest/.test(path)
  );
}
