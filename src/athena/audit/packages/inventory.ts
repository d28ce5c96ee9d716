import { posix } from 'node:path';
import { isManifest } from '../../../project/manifests/kinds.js';
import type { Project } from '../../../model/project.js';
import { isAllowedPackage } from './allowed.js';
import { providedPackages } from '../../../project/manifests/declared.js';
import {
  normaliseName,
  packageKey,
  packageNamed,
  type Ecosystem,
  type PackageName,
} from '../../../project/manifests/ecosystem.js';
import { carriersOf, providersOfModule, providersOfProgram } from './providers.js';
import { isStandardModule } from './standard-library.js';
import type { PackageUse } from './use.js';

/** What a project already has, or is allowed to add. */
export interface Inventory {
  packages: ReadonlySet<string>;
  ecosystems: readonly Ecosystem[];
  /** The words in its packages' names, as keys: `pytest-redis` gives `pypi:redis`. */
  nameParts: ReadonlySet<string>;
  /** Likewise how those names begin: `psycopg2-binary` gives `pypi:psycopg2`. */
  nameBeginnings: ReadonlySet<string>;
  allowed: readonly string[];
  /** The folders in which the plan itself puts a manifest, by their last name. */
  plannedPackages: ReadonlySet<string>;
  folders: ReadonlySet<string>;
  /** The last one and two segments of each folder, and of each file with and without extension. */
  pathEndings: ReadonlySet<string>;
}

export interface NewPackage extends PackageName {
  certain: boolean;
}

const NPM_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(\/|$)/;
const USUAL_ALIAS =
  /^@?(src|app|lib|libs|core|shared|common|components|utils|hooks|services|features|modules|server|test|tests)\//;
/** Ecosystems in which a module need not bear its package's whole name. */
const LOOSELY_NAMED: Ecosystem[] = ['pypi', 'gem'];
const EXTENSIONS: Partial<Record<Ecosystem, string>> = { pypi: '.py', cargo: '.rs', gem: '.rb' };

export function inventoryOf(
  project: Project,
  plannedFiles: readonly string[],
  allowed: readonly string[],
): Inventory {
  const packages = project.manifests.flatMap(providedPackages);
  const folders = new Set<string>();
  const pathEndings = new Set<string>();
  for (const file of [...project.files, ...plannedFiles]) {
    const segments = file.split('/');
    pathEndings.add(segments.at(-1) ?? '');
    for (const [index, segment] of segments.entries()) {
      if (index < segments.length - 1) folders.add(segment);
      if (index > 0) pathEndings.add(`${segments[index - 1]}/${segment.replace(/\.\w+$/, '')}`);
    }
  }
  return {
    packages: new Set(packages.map(packageKey)),
    // Prose calls a Java library by a name that is none of its coordinates.
    ecosystems: [...new Set(packages.map(({ ecosystem }) => ecosystem))].filter(
      (each) => each !== 'maven',
    ),
    nameParts: keysOf(packages, (name) => name.split(/[-/]/)),
    nameBeginnings: keysOf(packages, (name) =>
      [1, 2].map((count) => name.split('-', count).join('-')),
    ),
    allowed,
    plannedPackages: new Set(
      plannedFiles.filter(isManifest).map((file) => posix.basename(posix.dirname(file))),
    ),
    folders,
    pathEndings,
  };
}

function keysOf(
  packages: readonly PackageName[],
  partsOf: (name: string) => string[],
): Set<string> {
  return new Set(
    packages.flatMap(({ ecosystem, name }) =>
      partsOf(name).map((part) => packageKey({ ecosystem, name: part })),
    ),
  );
}

/** The third-party package that a use would bring in; undefined when the project has it. */
export function newPackageOf(use: PackageUse, inventory: Inventory): NewPackage | undefined {
  if (use.how !== 'asks for') return unlessPresent(use, inventory);
  const candidates = inventory.ecosystems.map((ecosystem) =>
    unlessPresent({ ...use, ecosystem }, inventory),
  );
  return candidates.every(Boolean) && !inventory.folders.has(use.name) ? candidates[0] : undefined;
}

function unlessPresent(use: PackageUse, inventory: Inventory): NewPackage | undefined {
  const { ecosystem, how } = use;
  const locality = how === 'imports' ? localityOf(use, inventory) : 'foreign';
  if (locality === 'local') return undefined;
  const has = (name: string): boolean => {
    const named = packageNamed(ecosystem, name);
    return inventory.packages.has(packageKey(named)) || isAllowedPackage(named, inventory.allowed);
  };
  const providers = providersOf(use);
  const [name = use.name] = providers;
  if (providers.some(has) || inventory.plannedPackages.has(posix.basename(name))) return undefined;
  const found = packageNamed(ecosystem, name);
  const key = packageKey(found);
  // Only an installer names the package itself; a module or program may be named after part of one.
  if (how === 'runs' && !use.certain && inventory.nameParts.has(key)) return undefined;
  if (how !== 'imports') return { ...found, certain: use.certain };
  if (LOOSELY_NAMED.includes(ecosystem) && inventory.nameBeginnings.has(key)) return undefined;
  const mayBeCarried =
    carriersOf(ecosystem, name).some(has) || (ecosystem !== 'npm' && inventory.nameParts.has(key));
  return { ...found, certain: use.certain && locality === 'foreign' && !mayBeCarried };
}

function providersOf({ ecosystem, name, how }: PackageUse): string[] {
  if (how === 'imports' || ecosystem === 'go') return providersOfModule(ecosystem, name);
  return how === 'runs' && ecosystem === 'npm' ? providersOfProgram(name) : [name];
}

function localityOf(
  { ecosystem, name }: PackageUse,
  { folders, pathEndings, ecosystems }: Inventory,
): 'local' | 'unclear' | 'foreign' {
  if (isStandardModule(ecosystem, name)) return 'local';
  const segments = name.replace(/^@/, '').split(ecosystem === 'pypi' ? '.' : '/');
  const [root = ''] = segments;
  const endsLikeAFile =
    segments.length > 1 &&
    pathEndings.has(
      segments
        .slice(-2)
        .join('/')
        .replace(/\.\w+$/, ''),
    );
  if (ecosystem === 'go') {
    // Without a go.mod, the project's own module path is unknown.
    return !ecosystems.includes('go') && folders.has(segments.at(-1) ?? '') ? 'unclear' : 'foreign';
  }
  if (ecosystem === 'npm') {
    if (!NPM_NAME.test(name) || endsLikeAFile || USUAL_ALIAS.test(name)) return 'local';
    return folders.has(root) && (segments.length === 1 || !name.startsWith('@'))
      ? 'unclear'
      : 'foreign';
  }
  const file = `${ecosystem === 'gem' ? segments.at(-1) : root}${EXTENSIONS[ecosystem]}`;
  const isLocal =
    pathEndings.has(file) || folders.has(root) || folders.has(normaliseName(ecosystem, root));
  return isLocal || root === 'src' || root === 'app' ? 'local' : 'foreign';
}
