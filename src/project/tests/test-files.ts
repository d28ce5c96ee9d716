import { posix } from 'node:path';
import { isSample } from '../path-kinds.js';
import { languageOf, type Language } from '../source/language.js';

/** The names by which each language's runners find a test file. */
const NAMED: Record<Language, RegExp> = {
  javascript:
    /(?:^|[/._-])(?:tests?|spec|cy|e2e|test-d)\.\w+$|(?:^|\/)test-[^/]+$|(?:^|\/)__tests__\//,
  python: /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/,
  go: /(?:^|\/)[^/_.][^/]*_test\.go$/,
  rust: /\.rs$/,
  java: /(?:Tests?|TestCase|IT|Spec)\.\w+$|(?:^|\/)(?:Test|IT)[^/]*$/,
  ruby: /_(?:spec|test)\.rb$|(?:^|\/)test_[^/]+$/,
};
const TEST_FOLDER = /(?:^|\/)(?:_*tests?_*|specs?|e2e|cypress|\w+Test)\/|^t\//;
const ANY_TEST =
  /(?:[._-](?:test|spec)|(?:^|\/)test(?:s|_[^/]+)?|[a-z]Tests?)\.(?:[cm]?[jt]sx?|py|go|rb|java|kt|cs|php|swift|exs|dart|c|cc|cpp|sh)$|\.bats$|(?:^|\/)(?:t|tests?)\/(?:t|check)_\w+\.c$/;
/** Where RSpec's shared examples and Python's base classes keep tests for other files to run. */
const SHARED =
  /(?:^|\/)spec\/(?:\w+\/)?(?:support|shared\w*)\/.+\.rb$|(?:^|\/)tests?\/(?:\w+\/){0,9}_?(?:base|mixins?|contracts?)\.py$/;
const HELPER = /helper|util|setup|support|common|base|abstract/i;
const PARKED = /[._-](?:skip(?:ped)?|disabled|bak|off|ignored?)\.\w+$/;

export function isInTestFolder(path: string): boolean {
  return TEST_FOLDER.test(path);
}

export function isParked(path: string): boolean {
  return PARKED.test(path);
}

export function hasTestName(path: string): boolean {
  const language = languageOf(path);
  return language !== undefined && NAMED[language].test(path);
}

/** Whether a runner would look for tests in the file. Rust keeps them beside the code. */
export function mayHoldTests(path: string): boolean {
  const language = languageOf(path);
  if (!language || isSample(path) || isParked(path)) return false;
  if (SHARED.test(path)) return true;
  // Mocha, `node --test` and Gradle also take a whole folder.
  const byFolder = language === 'javascript' || language === 'java';
  return NAMED[language].test(path) || (byFolder && isInTestFolder(path));
}

/** Unlike `hasTestName`, not `testing.py`, which unittest would open and find empty. */
export function isPythonTest(path: string): boolean {
  return path.endsWith('.py') && ANY_TEST.test(path) && hasTestName(path);
}

/** Whether the name alone says that the file is a test, in any language. */
export function isNamedTest(path: string): boolean {
  return ANY_TEST.test(path) && !HELPER.test(posix.basename(path)) && !isSample(path);
}

/** Whether the file is a test or serves one, rather than being what they test. */
export function isTestCode(path: string): boolean {
  return (
    isInTestFolder(path) ||
    isNamedTest(path) ||
    isSample(path) ||
    (path.endsWith('.rs') ? /(?:^|[/_])tests?\.rs$/.test(path) : hasTestName(path))
  );
}

/** What a file shares with its test: `cart` for cart/index.ts, test_cart.py and CartTest.java. */
export function stemOf(path: string): string {
  const [name = ''] = posix.basename(path).split('.');
  const stem = name.replace(/^test[_-]|[_-](?:test|spec)$|(?<=.)(?:Tests?|IT|Spec)$/, '');
  const isFolderItself = /^(?:index|__init__|mod|lib|main|tests?)$/.test(stem);
  const folder = posix.basename(posix.dirname(path));
  return (isFolderItself && folder !== '.' ? folder : stem).toLowerCase().replace(/[_-]/g, '');
}

/** The words of a text that may be a test file's name, less its extension. */
export function fileNamesIn(text: string): Set<string> {
  return new Set(text.match(/[\w-]+(?:\.(?:test|spec)\b)?/g));
}
