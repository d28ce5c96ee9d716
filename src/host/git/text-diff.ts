import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTemporaryFolder } from '../files.js';
import { tryGit } from './git.js';

/** A unified diff of two texts. Without git, the whole of one gives way to the other. */
export function diffTexts(before: string, after: string): string {
  return inTemporaryFolder((folder) => {
    writeFileSync(join(folder, 'before'), before);
    writeFileSync(join(folder, 'after'), after);
    const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', 'before', 'after'];
    const diff = tryGit(folder, args).output.toString();
    return diff || `@@\n${marked('-', before)}${marked('+', after)}`;
  });
}

function marked(mark: string, text: string): string {
  return text === '' ? '' : `${text.trimEnd().replace(/^/gm, mark)}\n`;
}
