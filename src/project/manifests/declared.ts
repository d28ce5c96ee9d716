import { manifestKind, type ManifestKind } from './kinds.js';
import type { TextFile } from '../../model/project.js';
import { packageNamed, type Ecosystem, type PackageName } from './ecosystem.js';
import type { Entry, ManifestContent } from './declaration.js';
import { readGradle } from './gradle.js';
import { readComposerJson, readPackageJson } from './json.js';
import { readGems, readGoMod, readMsBuild, readRequirements } from './lines.js';
import { readPom } from './maven.js';
import { readSetupCfg, readSetupPy } from './setuptools.js';
import { readCargoToml, readPipfile, readPyproject, readVersionCatalog } from './toml.js';

export type DeclaredPackage = Entry & PackageName;

const READERS: Record<ManifestKind, [Ecosystem, (text: string) => ManifestContent]> = {
  'package.json': ['npm', readPackageJson],
  requirements: ['pypi', readRequirements],
  pyproject: ['pypi', readPyproject],
  pipfile: ['pypi', readPipfile],
  'setup.py': ['pypi', readSetupPy],
  'setup.cfg': ['pypi', readSetupCfg],
  cargo: ['cargo', readCargoToml],
  'go.mod': ['go', readGoMod],
  gemfile: ['gem', readGems],
  composer: ['composer', readComposerJson],
  msbuild: ['nuget', readMsBuild],
  maven: ['maven', readPom],
  gradle: ['maven', readGradle],
  'version catalog': ['maven', readVersionCatalog],
};

/** The packages that a manifest depends on, in line order. A malformed file gives what it can. */
export function declaredPackages(manifest: TextFile): DeclaredPackage[] {
  const { ecosystem, entries } = read(manifest);
  return entries
    .filter(({ name }) => name !== '')
    .map((entry) => ({ ...entry, ...packageNamed(ecosystem, entry.name) }))
    .sort((a, b) => a.line - b.line);
}

/** The package that a manifest itself describes, which its workspace siblings may depend on. */
export function ownPackage(manifest: TextFile): PackageName | undefined {
  const { ecosystem, ownName } = read(manifest);
  return ownName ? packageNamed(ecosystem, ownName) : undefined;
}

/** Every name that a manifest makes usable: its own, its dependencies' and their aliases. */
export function providedPackages(manifest: TextFile): PackageName[] {
  const { ecosystem, ownName, entries } = read(manifest);
  return [ownName, ...entries.flatMap(({ name, alias }) => [name, alias])].flatMap((name) =>
    name ? [packageNamed(ecosystem, name)] : [],
  );
}

/** What keeps `declaredPackages` from being the whole list. */
export function gapsIn(manifest: TextFile): Pick<ManifestContent, 'isMalformed' | 'computed'> {
  return read(manifest);
}

function read({ path, text }: TextFile): ManifestContent & { ecosystem: Ecosystem } {
  const kind = manifestKind(path);
  if (kind === undefined) return { ecosystem: 'npm', entries: [] };
  const [ecosystem, reader] = READERS[kind];
  try {
    return { ecosystem, ...reader(text.replace(/^\uFEFF/, '')) };
  } catch (error) {
    // Thousands of nested brackets exhaust a parser's stack; such a file declares nothing.
    if (error instanceof RangeError) return { ecosystem, entries: [], isMalformed: true };
    throw error;
  }
}
