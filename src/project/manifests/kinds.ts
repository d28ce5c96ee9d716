const MANIFEST_PATHS = {
  'package.json': /(^|\/)package\.json$/,
  requirements: /(^|\/)(?=[^/]*\.(txt|in)$)[^/]*requirements|(^|\/)requirements\/[^/]+\.(txt|in)$/,
  pyproject: /(^|\/)pyproject\.toml$/,
  pipfile: /(^|\/)Pipfile$/,
  cargo: /(^|\/)Cargo\.toml$/,
  'go.mod': /(^|\/)go\.mod$/,
  gemfile: /(^|\/)(Gemfile|gems\.rb)$|\.gemspec$/,
  composer: /(^|\/)composer\.json$/,
  msbuild: /\.(cs|fs|vb)proj$|(^|\/)Directory\.(Packages|Build)\.props$/,
};

/** Installed copies of other people's packages, whose manifests are not the project's. */
const VENDORED = /(^|\/)(node_modules|vendor|site-packages|\.venv)\//;

export type ManifestKind = keyof typeof MANIFEST_PATHS;

const KINDS = Object.keys(MANIFEST_PATHS) as ManifestKind[];

export function manifestKind(path: string): ManifestKind | undefined {
  return VENDORED.test(path) ? undefined : KINDS.find((kind) => MANIFEST_PATHS[kind].test(path));
}

/** Whether the file declares packages that the project depends on. */
export function isManifest(path: string): boolean {
  return manifestKind(path) !== undefined;
}
