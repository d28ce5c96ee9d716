import { posix } from 'node:path';
import type { TextFile } from '../../model/project.js';
import type { Tree } from '../../model/tree.js';
import { isVendored } from '../path-kinds.js';

const MANIFEST_PATHS = {
  'package.json': /(^|\/)package\.json$/,
  requirements: /(^|\/)(?=[^/]*\.(txt|in)$)[^/]*requirements|(^|\/)requirements\/[^/]+\.(txt|in)$/,
  pyproject: /(^|\/)pyproject\.toml$/,
  pipfile: /(^|\/)Pipfile$/,
  'setup.py': /(^|\/)setup\.py$/,
  'setup.cfg': /(^|\/)setup\.cfg$/,
  cargo: /(^|\/)Cargo\.toml$/,
  'go.mod': /(^|\/)go\.mod$/,
  gemfile: /(^|\/)(Gemfile|gems\.rb)$|\.gemspec$/,
  composer: /(^|\/)composer\.json$/,
  msbuild: /\.(cs|fs|vb)proj$|(^|\/)Directory\.(Packages|Build)\.props$/,
  maven: /(^|\/)pom\.xml$/,
  gradle: /\.gradle(\.kts)?$/,
  'version catalog': /\.versions\.toml$/,
};

export type ManifestKind = keyof typeof MANIFEST_PATHS;

const KINDS = Object.keys(MANIFEST_PATHS) as ManifestKind[];

const LOCKFILES: [RegExp, ManifestKind[]][] = [
  [
    /^(?:package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?|deno\.lock)$/,
    ['package.json'],
  ],
  [
    /^(?:poetry|uv|pdm|Pipfile|requirements(?:-dev)?)\.lock$|^pylock\.toml$/,
    ['pyproject', 'pipfile', 'requirements', 'setup.py', 'setup.cfg'],
  ],
  [/^Cargo\.lock$/, ['cargo']],
  [/^go(?:\.work)?\.sum$/, ['go.mod']],
  [/^Gemfile\.lock$|^gems\.locked$/, ['gemfile']],
  [/^composer\.lock$/, ['composer']],
  [/^packages\.lock\.json$/, ['msbuild']],
  [/gradle\.lockfile$/, ['gradle', 'version catalog']],
];

const FOREIGN_MANIFEST =
  /(?:^|\/)(?:build\.sbt|mix\.exs|pubspec\.yaml|Package\.swift|Podfile|environment\.ya?ml|pixi\.toml|conanfile\.(?:txt|py)|vcpkg\.json|deno\.jsonc?|deps\.edn|project\.clj|MODULE\.bazel|packages\.config|[^/]+\.cabal)$/;

/** Whether the file declares packages in a form for which there is no reader. */
export function isForeignManifest(path: string): boolean {
  return FOREIGN_MANIFEST.test(path) && !isVendored(path);
}

/** The kinds of manifest that a lockfile pins; undefined for any other file. */
export function lockedKinds(path: string): ManifestKind[] | undefined {
  return LOCKFILES.find(([pattern]) => pattern.test(posix.basename(path)))?.[1];
}

export function manifestKind(path: string): ManifestKind | undefined {
  return isVendored(path) ? undefined : KINDS.find((kind) => MANIFEST_PATHS[kind].test(path));
}

/** Whether the file declares packages that the project depends on. */
export function isManifest(path: string): boolean {
  return manifestKind(path) !== undefined;
}

export function manifestsIn(tree: Tree): TextFile[] {
  return [...tree.read([...tree.files].filter(isManifest))].map(([path, text]) => ({ path, text }));
}
