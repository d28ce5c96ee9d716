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
  /^(?:async )?def test_\w+\(.*\n(?:[ \t].*\n|\r?\n){0,50}?[ \t]+assert |^class \w+\((?:unittest\.)?TestCase\)|^class Test\w+:\s+def test_/m;
const HINT = /(?:^|[/_.-])(?:(?:self|unit|run)?tests?|checks?|specs?)[/_.-]/i;
const SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app)\//;

/** A `program` has no runner, and may yet be the product. */
type Sign = 'runner' | 'program';

const signsIn = oncePer((files: readonly ChangedFile[], { base, head, parse }: ParsedChange) => {
  const paths = files
    .flatMap(namesOf)
    .filter((path) => /javascript|python/.test(languageOf(path) ?? '') || isC(path))
    .filter((path) => !isTestCode(path) && (HINT.test(path) || !SOURCE_FOLDER.test(path)));
  // A change cannot make tests of a file by adding one to it.
  const texts = [
    ...base.read(paths.filter((path) => base.files.has(path))),
    ...head.read(paths.filter((path) => !base.files.has(path))),
  ];
  return new Map(texts.map(([path, text]) => [path, signIn(path, text, parse)]));
});

function signIn(path: string, text: string, parse: Parse): Sign | undefined {
  if (languageOf(path) === 'python') return PYTHON_TEST.test(text) ? 'runner' : undefined;
  if (RUNNER_IMPORT.test(text) && readOutline(parse, path, text).tests.length > 0) return 'runner';
  const offersNothing = isC(path)
    ? /\bmain ?\(/.test(text)
    : JS_ASSERT.test(text) && !JS_EXPORT.test(text);
  return offersNothing && HINT.test(path) ? 'program' : undefined;
}

/** Whether a changed file declares tests for a runner, though its path does not say so. */
export function declaresTests(path: string, change: ParsedChange): boolean {
  return signsIn(change.files, change).get(path) === 'runner';
}

/** Whether a changed file is what the tests test, by its path and its content. */
export function isUnderTest(path: string, change: ParsedChange): boolean {
  return !isTestCode(path) && !signsIn(change.files, change).get(path);
}
