export type Language = 'javascript' | 'python' | 'go' | 'rust' | 'java' | 'ruby';

const LANGUAGES = new Map<string, Language>([
  ...['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts'].map((extension): [string, Language] => [
    extension,
    'javascript',
  ]),
  ['py', 'python'],
  ['go', 'go'],
  ['rs', 'rust'],
  ['java', 'java'],
  ['kt', 'java'],
  ['rb', 'ruby'],
]);

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(path.slice(path.lastIndexOf('.') + 1));
}
