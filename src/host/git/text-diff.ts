import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tryGit } from './git.js';

/** A unified diff of two texts. Without git, the whole of one gives way to the other. */
export function diffTexts(before: string, after: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'pantheon-diff-'));
  try {
    writeFileSync(join(folder, 'before'), before);
    writeFileSync(join(folder, 'after'), after);
    const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', 'before', 'after'];
    return (
      tryGit(folder, args).output.toString() || `@@\n${marked('-', before)}${marked('+', after)}`
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function marked(mark: string, text: string): string {
  return text === '' ? '' : `${text.trimEnd().replace(/^/gm, mark)}\n`;
}
