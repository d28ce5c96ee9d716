// A runner takes any file that a script or a setting names, so a path may not tell a test.
import { type ChangedFile, namesOf, type ParsedChange } from '../../model/change.js';
import { oncePer } from '../../model/once.js';
import { type Parse } from '../../model/syntax.js';
import { languageOf } from '../source/language.js';
import { readOutline } from './read-tests.js';
import { isC } from './routines.js';
import { isTestCode } from './test-files.js';

const RUNNER_IMPORT = /["'](?:(?:node|bun):test|vitest|@jest\/globals|mocha|ava|tape|tap|uvu)["']/;

const JS_ASSERT = /["'](?:node:)?assert(?:\/strict)?["']/;
const JS_EXPORT = /\bexports\b|^export /m;
const PYTHON_TEST =
  /^(?:async )?def test_\w+\(.*\n[^]*?^\s+assert |^class \w+\((?:unittest\.)?TestCase\)/m;
const HINT = /test|check|spec|(?:^|\/)t\//i;

const unmarkedTestFiles = oncePer(
  (files: readonly ChangedFile[], { base, head, parse }: ParsedChange): Set<string> => {
    const paths = files
      .flatMap(namesOf)
      .filter((path) => /javascript|python/.test(languageOf(path) ?? '') || isC(path))
      .filter((path) => !isTestCode(path));
    return new Set(
      [base, head]
        .flatMap((tree) => [...tree.read(paths.filter((path) => tree.files.has(path)))])
        .filter(([path, text]) => readsAsTests(path, text, parse))
        .map(([path]) => path),
    );
  },
);

function readsAsTests(path: string, text: string, parse: Parse): boolean {
  if (languageOf(path) === 'python') return PYTHON_TEST.test(text);
  if (RUNNER_IMPORT.test(text)) return readOutline(parse, path, text).tests.length > 0;
  // With no runner, a test is a program that offers nothing.
  const isProgram = isC(path)
    ? /\bmain ?\(/.test(text)
    : JS_ASSERT.test(text) && !JS_EXPORT.test(text);
  return isProgram && HINT.test(path);
}

/** Whether a changed file holds tests, though its path does not say so. */
export function declaresTests(path: string, change: ParsedChange): boolean {
  return unmarkedTestFiles(change.files, change).has(path);
}

/** Whether a changed file is what the tests test, by its path and its content. */
export function isUnderTest(path: string, change: ParsedChange): boolean {
  return !isTestCode(path) && !declaresTests(path, change);
}
