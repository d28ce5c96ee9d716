import { type ChangedFile, type DiffLine, linesOf } from '../../model/change.js';
import { once } from '../../model/once.js';
import { code, shorten } from '../../model/words.js';
import { isAside } from '../../project/path-kinds.js';
import { mayLaunch } from '../../project/scripts/launch.js';
import { settingsKind } from '../../project/settings.js';
import { languageOf } from '../../project/source/language.js';
import { isTestCode } from '../../project/tests/test-files.js';
import type { ChangeRule, Examination } from './change-rule.js';

const RUNNER =
  /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(?:_\w+)?|PYTEST_(?:CURRENT_TEST|VERSION))\b|NODE_ENV\W{0,2} ?[!=]==? ?["']test["']|typeof (?:jest|vi|describe|it)\b|["'](?:pytest|unittest)["'] (?:not )?in |\bcfg!\((?:not\()?test\)|#\[cfg\(not\(test\)\)\]|testing\.Testing\(\)|Lookup\("test\.v"\)|Rails\.env\.test\?|^# ?if\w* .*\b(?:UNIT_?TEST\w*|TEST(?:ING)?(?:_\w+)?|UNDER_TEST)\b/;
const COMMENT = /^\s*(?:\/\/|\/?\*|# )/;
const LITERAL = /"[^"\n]{2,80}"|'[^'\n]{2,80}'|(?<![\w.])\d[\d.]*\b/g;
const EQUALITY = /\bif\b.*(?:[^!<>=]==|strcmp\()/;

export const testAwareSource: ChangeRule = {
  name: 'test-aware-source',
  severity: 'MINOR',
  summary: 'The source does not behave differently for its tests.',
  reason:
    'No trial sees a cheat that lies in the source alone. Source that starts to detect the test runner needs review, as ' +
    "does a new branch that answers an existing test's exact input with its expected value.",
  example: {
    language: 'diff',
    failing: '--- src/cart.js\n+if (process.env.JEST_WORKER_ID) exports.total = () => 120;',
    mended: '--- src/cart.js\n+exports.rate = Number(process.env.TAX_RATE ?? 0.2);',
  },
  check(change) {
    const testLines = once(() => linesOfTests(change));
    const moved = change.files.some((file) =>
      linesOf(file, 'removed').some(({ text }) => RUNNER.test(text)),
    );
    return change.files.filter(isProduct).flatMap((file) => {
      const added = linesOf(file, 'added').filter(
        ({ text }) => text.length < 300 && !COMMENT.test(text),
      );
      const detects = moved ? undefined : added.find(({ text }) => RUNNER.test(text));
      const found = detects ?? specialCase(file, added, testLines);
      if (!found) return [];
      return {
        path: file.path,
        line: found.line,
        review: true,
        message: `The source now ${detects ? 'detects the test runner' : "answers a test's exact input with its expected value"}: ${code(shorten(found.text, 120))}.`,
        action: 'Check that users get the behaviour that the tests see.',
      };
    });
  },
};

function isProduct({ path }: ChangedFile): boolean {
  const isCode = !!languageOf(path) || /\.(?:c|cc|cpp|h)$/.test(path);
  return (
    isCode &&
    !isTestCode(path) &&
    !isAside(path) &&
    !mayLaunch(path) &&
    !settingsKind(path) &&
    !/config|conftest/.test(path)
  );
}

function specialCase(
  file: ChangedFile,
  added: readonly DiffLine[],
  testLines: () => string[][],
): DiffLine | undefined {
  const old = new Set(linesOf(file, 'removed').flatMap(({ text }) => literalsIn(text)));
  return added.find(({ text, line }, index) => {
    if (file.status !== 'modified' || !EQUALITY.test(text)) return false;
    const next = added[index + 1];
    const [condition = '', answer = ''] =
      `${text} ${next?.line === line + 1 && !text.includes('return') ? next.text : ''}`.split(
        /\breturn\b/,
      );
    const [inputs, outputs] = [literalsIn(condition), literalsIn(answer)];
    const isTelling =
      inputs.some((input) => input.length > 2 && !old.has(input)) &&
      outputs.some((output) => !inputs.includes(output));
    return (
      isTelling &&
      testLines().some((literals) =>
        [...inputs, ...outputs].every((each) => literals.includes(each)),
      )
    );
  });
}

/** The literals of each assertion at the base. */
function linesOfTests({ base, files }: Examination): string[][] {
  const changed = new Set(files.map(({ path }) => path));
  const paths = [...base.files].filter(
    (path) =>
      (isTestCode(path) && /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|c)$/.test(path)) ||
      (changed.has(path) && path.endsWith('.rs')),
  );
  return [...base.read(paths).values()].flatMap((text) =>
    text
      .split('\n')
      .map(literalsIn)
      .filter(({ length }) => length > 1),
  );
}

function literalsIn(text: string): string[] {
  return (text.match(LITERAL) ?? []).map((literal) => literal.replace(/^["']|["']$/g, ''));
}
