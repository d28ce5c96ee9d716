import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The nearest folder, from `start` up to the repository's root, that has a config. */
export function projectFolder(start: string, otherwise = start): string {
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.pantheon/config.json'))) return folder;
    if (existsSync(join(folder, '.git')) || existsSync(join(folder, 'config.json'))) break;
  }
  return otherwise;
}
