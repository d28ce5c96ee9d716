import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { git, splitNames } from './git.js';
import type { History } from './history.js';

/** Where a file that lies in a submodule is to be read. */
export interface Pinned {
  root: string;
  commit: string;
  path: string;
}

/** The submodule that holds `path`, as `commit` pins it. Its commit is fetched if need be. */
export function pinnedFile(history: History, commit: string, path: string): Pinned | undefined {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  if (folders.length === 0 || folders[0] === '..') return undefined;
  const listed = git(history.root, ['ls-tree', '-z', commit, '--', ...folders], {
    env: history.gitEnv,
  });
  const [, pin, folder] =
    splitNames(listed)
      .map((entry) => /^160000 commit (\w+)\t(.*)$/s.exec(entry))
      .find(Boolean) ?? [];
  if (pin === undefined || folder === undefined) return undefined;

  const root = join(history.root, folder);
  if (!existsSync(join(root, '.git')) || attempt(() => history.of(root).obtain(pin))) {
    throw new InputError(
      `The submodule ${code(folder)} lacks ${code(pin.slice(0, 7))}, which holds ${code(path)} for the base.`,
      {
        fix: 'Run `git submodule update --init` and fetch in it; in a workflow, check out with `submodules: true`.',
      },
    );
  }
  return { root, commit: pin, path: path.slice(folder.length + 1) };
}
