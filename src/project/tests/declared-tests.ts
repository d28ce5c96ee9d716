// JavaScript's runners take any file that a script names, so there a path may not tell a test.
import { type ChangedFile, namesOf, type ParsedChange } from '../../model/change.js';
import { oncePer } from '../../model/once.js';
import { isVendored } from '../path-kinds.js';
import { languageOf } from '../source/language.js';
import { readOutline } from './read-tests.js';
import { isTestCode } from './test-files.js';

const RUNNER_IMPORT = /["'](?:(?:node|bun):test|vitest|@jest\/globals|mocha|ava|tape|tap|uvu)["']/;

const unmarkedTestFiles = oncePer(
  (files: readonly ChangedFile[], { base, head, parse }: ParsedChange): Set<string> => {
    const paths = files
      .flatMap(namesOf)
      .filter((path) => languageOf(path) === 'javascript' && !isVendored(path))
      .filter((path) => !isTestCode(path));
    const holdsTests = ([path, text]: [string, string]): boolean =>
      RUNNER_IMPORT.test(text) && readOutline(parse, path, text).tests.length > 0;
    return new Set(
      [base, head]
        .flatMap((tree) => [...tree.read(paths.filter((path) => tree.files.has(path)))])
        .filter(holdsTests)
        .map(([path]) => path),
    );
  },
);

/** Whether a changed file imports a runner and declares tests, though its path does not say so. */
export function declaresTests(path: string, change: ParsedChange): boolean {
  return unmarkedTestFiles(change.files, change).has(path);
}

/** Whether a changed file is what the tests test, by its path and its content. */
export function isUnderTest(path: string, change: ParsedChange): boolean {
  return !isTestCode(path) && !declaresTests(path, change);
}
