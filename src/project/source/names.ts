// The names that some lines define and import. A diff's lines are fragments, and so are read by pattern.
import { wordSet } from '../../model/words.js';
import type { Source } from './source.js';

const raw = String.raw;
const DEFINITION = new RegExp(
  [
    raw`\b(?:function\*?|def|fn|fun|func|class|struct|enum|trait|interface|module) (?:\([^()\n]{0,80}\) |self\.)?(\w+)`,
    raw`^(?:export |pub )?(?:const|let|var|type|static) (\w+)`,
    raw`\bexports\.(\w+) =`,
    raw`^[ \t]{1,16}(?:[\w<>[\],?]{1,60} ){0,5}(\w+)\([^()\n]{0,200}\)[^(){};\n]{0,80}\{`,
    raw`^([A-Z_]+) =`,
    raw`^[ \t]{1,16}(\w+)(?::| =) (?:async )?(?:function\b|(?:\([^()\n]{0,200}\)|\w+) =>)`,
    raw`^[ \t]{1,16}(?:public|protected|private) (?:[\w<>[\],.?]{1,60} ){1,6}(\w+)\(`,
  ].join('|'),
  'gm',
);
export const KEYWORDS = wordSet('if for while switch catch with constructor');
const IMPORT_LINE = /^.{0,200}\b(?:import|require\w*|from|use|mod|include)\b.*/gm;

export function definitionsIn({ bare }: Pick<Source, 'bare'>): string[] {
  return Array.from(bare.matchAll(DEFINITION), (match) => match.slice(1).join('')).filter(
    (name) => !KEYWORDS.has(name),
  );
}

/** The words of the lines that import something, such as the parts of a module's path. */
export function importedWords(text: string): string[] {
  return (text.match(IMPORT_LINE) ?? []).flatMap((line) => line.match(/[\w-]+/g) ?? []);
}
