import { loadParser } from '../host/parser.js';
import { namesOf, type ChangedFile } from '../model/change.js';
import { once } from '../model/once.js';
import type { Parse } from '../model/syntax.js';
import { grammarOf } from '../project/source/language.js';
import { isC } from '../project/tests/routines.js';
import { isTestCode } from '../project/tests/test-files.js';

const started = once(loadParser);

/** A change that holds no source code has nothing to parse, and does not pay for the parser. */
export async function parserFor(files: readonly ChangedFile[]): Promise<Parse> {
  const hasCode = files
    .flatMap(namesOf)
    .some((path) => grammarOf(path) ?? (isC(path) || isTestCode(path)));
  return hasCode ? started() : () => undefined;
}
