import { loadParser } from '../host/parser.js';
import { namesOf, type ChangedFile } from '../model/change.js';
import type { Parse } from '../model/syntax.js';
import { grammarOf } from '../project/source/language.js';

/** A change that holds no source code has nothing to parse, and does not pay for the parser. */
export async function parserFor(files: readonly ChangedFile[]): Promise<Parse> {
  return files.flatMap(namesOf).some(grammarOf) ? loadParser() : () => undefined;
}
