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

const SAMPLES =
  /(?:^|\/)(?:_*(?:test[-_]?)?fixtures?_*|test[-_]?data|__snapshots__|node_modules|vendor|third[-_]party)\//;

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(path.slice(path.lastIndexOf('.') + 1));
}

/** Whether the file is a test's input or someone else's code, whatever it looks like. */
export function isSample(path: string): boolean {
  return SAMPLES.test(path);
}
