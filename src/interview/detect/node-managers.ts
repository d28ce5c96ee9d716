import { shellWord } from '../../model/words.js';
import type { Folder } from '../survey.js';

export interface Member {
  /** From the workspace's root. */
  path: string;
  name: string;
}

export interface Manager {
  name: 'npm' | 'pnpm' | 'yarn' | 'bun';
  /** Puts the manager itself on a runner that has only Node. */
  bootstrap?: string;
  install: string;
  lockfile?: string;
  /** Runs a script in these workspace members; `isAll` when no other member has it. */
  runInMembers: (script: string, members: Member[], isAll: boolean) => string;
}

export const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
} as const;

/** The last pnpm to write each version of the lockfile. */
const PNPM_BY_LOCKFILE: Record<string, string> = { 5: '7', 6: '8' };
const PNPM_VERSION = '10';

/** `declared` is the manifest's `packageManager`, which wins over a stray lockfile. */
export function managerOf(folder: Folder, declared = ''): Manager {
  const [, named, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(declared) ?? [];
  const locked: string[] = Object.entries(LOCKFILES).flatMap(([file, name]) =>
    folder.has(file) ? [name] : [],
  );
  const name = named ?? locked[0] ?? (folder.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
  const lockfile = Object.entries(LOCKFILES).find(
    ([file, owner]) => owner === name && folder.has(file),
  )?.[0];
  const isLocked = lockfile !== undefined;
  const frozen = isLocked ? ' --frozen-lockfile' : '';
  const each = (members: Member[], option: string): string =>
    members.map(({ path }) => `${option} ${shellWord(`./${path}`)}`).join(' ');

  switch (name) {
    case 'pnpm':
      return {
        name,
        lockfile,
        bootstrap: `npm install --global pnpm@${version ?? pnpmFor(folder)}`,
        install: `pnpm install${frozen}`,
        runInMembers: (script, members, isAll) =>
          `pnpm ${isAll ? '--recursive' : each(members, '--filter')} run ${script}`,
      };
    case 'bun':
      return {
        name,
        lockfile,
        bootstrap: `npm install --global bun${version ? `@${version}` : ''}`,
        install: `bun install${frozen}`,
        runInMembers: (script, members) => `bun run ${each(members, '--filter')} ${script}`,
      };
    case 'yarn': {
      const isModern = version ? !version.startsWith('1.') : folder.has('.yarnrc.yml');
      const immutable = isLocked ? ' --immutable' : ' --no-immutable';
      return {
        name,
        lockfile,
        bootstrap: version ? 'npm install --global --force corepack' : 'npm install --global yarn',
        install: `yarn install${isModern ? immutable : frozen}`,
        runInMembers: (script, members) =>
          members.map(({ name }) => `yarn workspace ${shellWord(name)} run ${script}`).join(' && '),
      };
    }
    default:
      return {
        name: 'npm',
        lockfile,
        install: isLocked ? 'npm ci' : 'npm install',
        runInMembers: (script, members, isAll) =>
          `npm run ${script} ${isAll ? '--workspaces --if-present' : each(members, '--workspace')}`,
      };
  }
}

function pnpmFor(folder: Folder): string {
  const [, major = ''] =
    /^lockfileVersion: '?(\d+)/m.exec(folder.text('pnpm-lock.yaml') ?? '') ?? [];
  return PNPM_BY_LOCKFILE[major] ?? PNPM_VERSION;
}
