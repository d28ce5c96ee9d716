// Git for a scratch checkout. The user's repository is only read: no worktree, index or ref is added.
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inTemporaryFolder } from '../files.js';
import { git, splitNames } from './git.js';

/** What a hook inherits, and what would point git in a scratch checkout at the user's repository. */
export const REPOSITORY_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

/** Writes `paths` as `commit` has them under `folder`, with their modes, links and filters. */
export function exportFiles(
  root: string,
  commit: string,
  { paths, folder, env }: { paths: readonly string[]; folder: string; env?: NodeJS.ProcessEnv },
): void {
  inTemporaryFolder((temporary) => {
    const own = { ...env, GIT_INDEX_FILE: join(temporary, 'index') };
    git(root, ['read-tree', '--no-sparse-checkout', commit], { env: own });
    const input = paths.map((path) => `${path}\0`).join('');
    git(root, ['checkout-index', '-z', '--stdin', `--prefix=${folder}/`], { env: own, input });
  });
}

/** Makes `folder` a repository at `commit` that borrows the objects and tags of the one at `root`. */
export function borrowRepository(root: string, commit: string, folder: string): void {
  const [objects = '', shallow = '', format = ''] = git(root, [
    'rev-parse',
    ...['--git-path', 'objects', '--git-path', 'shallow', '--show-object-format'],
  ])
    .toString()
    .split('\n');
  const inherited = Object.keys(process.env).filter((name) => REPOSITORY_VARIABLE.test(name));
  const env = Object.fromEntries(inherited.map((name) => [name, undefined]));
  git(folder, ['init', '--quiet', '--template=', `--object-format=${format}`], {
    env: { ...env, GIT_DEFAULT_REF_FORMAT: 'files' },
  });

  const own = join(folder, '.git');
  writeFileSync(join(own, 'objects/info/alternates'), `${resolve(root, objects)}\n`);
  writeFileSync(join(own, 'HEAD'), `${commit}\n`);
  const tags = git(root, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']);
  writeFileSync(join(own, 'packed-refs'), tags);
  if (existsSync(resolve(root, shallow))) cpSync(resolve(root, shallow), join(own, 'shallow'));
  git(folder, ['read-tree', commit], { env });
}

/** What git ignores. A folder that is ignored whole stands for its files, and ends in a slash. */
export function ignoredPaths(root: string): string[] {
  const options = ['--others', '--ignored', '--exclude-standard', '--directory'];
  return splitNames(git(root, ['ls-files', '-z', ...options]));
}
