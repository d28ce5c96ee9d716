// Installed packages are linked one by one. Node follows a link to its real place and resolves from
// there, so whatever could lead on to the project's own code is copied instead.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { orNothing } from '../../host/or-nothing.js';
import { copy, link } from './copy.js';
import { type Move, moved } from './move.js';

const CACHE = /^\.(?:cache|tmp|turbo|vite.*)$/;
const HOLDS_PACKAGES = /^(?:@.*|\.bin|\.pnpm|node_modules)$/;

/** `own` holds the folder of each of the project's packages, by name. */
export function mirrorModules(
  folder: string,
  own: ReadonlyMap<string, string>,
  move: Move,
  scope = '',
): void {
  mkdirSync(moved(folder, move), { recursive: true });
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const source = join(folder, entry.name);
    const target = moved(source, move);
    if (CACHE.test(entry.name)) continue;
    if (!entry.isDirectory()) copy(source, target, move);
    else if (HOLDS_PACKAGES.test(entry.name)) {
      mirrorModules(source, own, move, entry.name.startsWith('@') ? `${entry.name}/` : '');
    } else if (isCopyOfOwn(source, own.get(scope + entry.name))) {
      link(moved(own.get(scope + entry.name) ?? '', move), target, true);
    } else if (leadsBack(source, own)) copy(source, target, move);
    else link(source, target, true);
  }
}

/** Yarn 1 and `npm install --install-links` copy a local package. An older release of it differs. */
function isCopyOfOwn(folder: string, home: string | undefined): boolean {
  return home !== undefined && manifestIn(folder) === manifestIn(home);
}

function leadsBack(folder: string, own: ReadonlyMap<string, string>): boolean {
  if (own.size === 0) return false;
  const manifest = manifestIn(folder);
  // In pnpm's store, a package lies in a folder with links to what it depends on.
  return [...own.keys()].some((name) =>
    manifest === undefined
      ? existsSync(join(folder, 'node_modules', name))
      : manifest.includes(`"${name}":`),
  );
}

function manifestIn(folder: string): string | undefined {
  return orNothing(() => readFileSync(join(folder, 'package.json'), 'utf8'));
}
