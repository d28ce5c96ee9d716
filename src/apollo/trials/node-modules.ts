// Installed packages are linked one by one. Node follows a link to its real place and resolves from
// there, so whatever could lead on to the project's own code is copied instead.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { orNothing } from '../../host/or-nothing.js';
import { copy, link } from './copy.js';
import { type Move, moved, movedIn, realPathOf } from './move.js';

const CACHE = /^\.(?:cache|tmp|turbo|vite.*)$/;
const HOLDS_PACKAGES = /^(?:\.bin|\.pnpm|node_modules)$/;
const LARGEST_LAUNCHER = 20_000;

interface Installed {
  name: string;
  folder: string;
  isLink: boolean;
}

/** The `node_modules` folders of a checkout, surveyed once and mirrored for each trial. */
export class NodeModules {
  /** For each copy of one of the project's packages, its original. */
  private readonly homes = new Map<string, string>();
  private readonly leadingBack = new Set<string>();

  /** `own` holds the folder of each of the project's packages, by name. */
  constructor(
    folders: readonly string[],
    own: ReadonlyMap<string, string>,
    private readonly move: Move,
  ) {
    const installed = folders.flatMap(installedIn);
    const names = new Set<string>();
    for (const { name, folder, isLink } of installed) {
      const home = own.get(name);
      // Yarn 1 and `npm install --install-links` copy a local package. An older release of it differs.
      if (!isLink && home && manifestIn(folder) === manifestIn(home)) this.homes.set(folder, home);
      if (this.homes.has(folder) || (isLink && this.isProjectCode(folder))) names.add(name);
    }
    if (names.size === 0) return;

    const others = installed
      .filter(({ isLink, folder }) => !isLink && !this.homes.has(folder))
      .map((each) => ({ ...each, needs: dependenciesOf(each.folder) }));
    // The set grows as it is walked, which takes in the dependants of dependants.
    for (const name of names) {
      for (const dependant of others.filter(({ needs }) => needs.has(name))) {
        this.leadingBack.add(dependant.folder);
        names.add(dependant.name);
      }
    }
  }

  mirror(folder: string): void {
    mkdirSync(moved(folder, this.move), { recursive: true });
    const special = [...this.homes.keys(), ...this.leadingBack];
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (CACHE.test(entry.name)) continue;
      const source = join(folder, entry.name);
      const target = moved(source, this.move);
      const home = this.homes.get(source);
      if (home) link(moved(home, this.move), target, true);
      else if (!entry.isDirectory() || this.leadingBack.has(source)) {
        copy(source, target, this.move);
      } else if (holdsPackages(source) || special.some((path) => path.startsWith(source + sep))) {
        this.mirror(source);
      } else link(source, target, true);
      if (entry.isFile() && basename(folder) === '.bin') this.bendLauncher(target);
    }
  }

  private isProjectCode(path: string): boolean {
    const real = realPathOf(path);
    const inside = relative(this.move.from, real).split(sep);
    return moved(real, this.move) !== real && !inside.includes('node_modules');
  }

  /** pnpm's launchers spell out the checkout, in a NODE_PATH that holds the workspace's packages. */
  private bendLauncher(path: string): void {
    const bytes = readFileSync(path);
    if (bytes.length > LARGEST_LAUNCHER || !bytes.includes(this.move.from)) return;
    writeFileSync(path, movedIn(bytes.toString(), this.move));
  }
}

function holdsPackages(folder: string): boolean {
  const name = basename(folder);
  const isScope = name.startsWith('@') && basename(dirname(folder)) !== '.pnpm';
  return isScope || HOLDS_PACKAGES.test(name);
}

function installedIn(folder: string): Installed[] {
  const parent = basename(folder);
  const entries = orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile() || entry.name === '.bin' || CACHE.test(entry.name)) return [];
    if (entry.isDirectory() && holdsPackages(path)) return installedIn(path);
    // In pnpm's store, a package lies in a folder with links to what it depends on.
    if (parent === '.pnpm') return installedIn(join(path, 'node_modules'));
    const name = parent.startsWith('@') ? `${parent}/${entry.name}` : entry.name;
    return { name, folder: path, isLink: entry.isSymbolicLink() };
  });
}

function dependenciesOf(folder: string): Set<string> {
  const manifest = orNothing(
    () => JSON.parse(manifestIn(folder) ?? '') as Record<string, object | undefined>,
  );
  const fields = ['dependencies', 'peerDependencies', 'optionalDependencies'];
  return new Set(fields.flatMap((field) => Object.keys(manifest?.[field] ?? {})));
}

function manifestIn(folder: string): string | undefined {
  return orNothing(() => readFileSync(join(folder, 'package.json'), 'utf8'));
}
