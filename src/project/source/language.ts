import type { Grammar } from '../../model/syntax.js';

export type Language = 'javascript' | 'python' | 'go' | 'rust' | 'java' | 'ruby';

const EXTENSIONS: [Language, Grammar, ...string[]][] = [
  ['javascript', 'javascript', 'js', 'jsx', 'mjs', 'cjs'],
  ['javascript', 'typescript', 'ts', 'mts', 'cts'],
  ['javascript', 'tsx', 'tsx'],
  ['python', 'python', 'py'],
  ['go', 'go', 'go'],
  ['rust', 'rust', 'rs'],
  ['java', 'java', 'java'],
  ['java', 'kotlin', 'kt'],
  ['ruby', 'ruby', 'rb'],
];
const KINDS = new Map(
  EXTENSIONS.flatMap(([language, grammar, ...extensions]) =>
    extensions.map((extension) => [extension, { language, grammar }]),
  ),
);

export function languageOf(path: string): Language | undefined {
  return KINDS.get(path.slice(path.lastIndexOf('.') + 1))?.language;
}

export function grammarOf(path: string): Grammar | undefined {
  return KINDS.get(path.slice(path.lastIndexOf('.') + 1))?.grammar;
}
