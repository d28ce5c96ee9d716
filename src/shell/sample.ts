// A sample in a plan often mixes commands with their output, so it is read a line at a time.
import { readScript } from './read-script.js';

/** To a shell, `<version>` is a pair of redirections that swallows the next word. */
export function withoutPlaceholders(line: string): string {
  return line.replace(/(?<!<)<[\w -]{1,40}>/g, '$$placeholder');
}

/** The lines that may be commands, numbered from 0: continued ones joined, here-documents left out. */
export function commandLinesOf(sample: string): { text: string; index: number }[] {
  const lines = sample.split(/\r?\n/);
  const lastIndexOf = new Map(lines.map((line, index) => [line.trim(), index]));
  const found: { text: string; index: number }[] = [];
  let pending: string[] = [];
  let awaited: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (awaited !== undefined) {
      if (line.trim() === awaited) awaited = undefined;
      continue;
    }
    pending.push(line.replace(/\\$/, ''));
    if (line.endsWith('\\')) continue;
    const text = pending.join(' ');
    found.push({ text, index: index + 1 - pending.length });
    pending = [];
    // One that never ends is more likely output or another language, as with `cout << x`.
    const delimiter = delimiterOn(text);
    if (delimiter && (lastIndexOf.get(delimiter) ?? 0) > index) awaited = delimiter;
  }
  return found;
}

function delimiterOn(line: string): string | undefined {
  if (!line.includes('<<')) return undefined;
  return readScript(withoutPlaceholders(line)).commands.findLast(({ delimiter }) => delimiter)
    ?.delimiter;
}
