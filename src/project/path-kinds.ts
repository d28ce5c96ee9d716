// Whose a file is, as far as the folders above it tell.

const under = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names})/`);

const INSTALLED = under(
  String.raw`node_modules|(?:site|dist)-packages|\.venv|^venv|\.yarn|__pycache__|vendor/[^/]+/[^/]+`,
);
const COPIED = under('vendor|third[-_]party');
const FIXTURES = under('_*(?:test[-_]?)?fixtures?_*|test[-_]?data|__snapshots__');
const SHOWCASE = under('examples?|samples?|templates?');
const BUILT = under('dist|build|out|target|coverage|generated');
const DOCUMENT =
  /\.(?:mdx?|mdc|markdown|rst|adoc|png|jpe?g|gif|svg|webp|pdf)$|(?<!CMakeLists|requirements[^/]*)\.txt$|(?:^|\/)(?:README|CHANGES|CHANGELOG|NEWS|AUTHORS|LICENSE|\.\w+rules)$/i;
const NO_CODE = under(String.raw`\.[^/]+|docs?`);

export const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;

/** A package manager or an interpreter put it there. */
export function isInstalled(path: string): boolean {
  return INSTALLED.test(path);
}

/** Someone else's code, installed or copied in. */
export function isVendored(path: string): boolean {
  return isInstalled(path) || COPIED.test(path);
}

/** A test's input or someone else's code, whatever it looks like. */
export function isSample(path: string): boolean {
  return isVendored(path) || FIXTURES.test(path);
}

/** A sample, or an example for users to copy: its plans and manifests are not the project's. */
export function isShowpiece(path: string): boolean {
  return isSample(path) || SHOWCASE.test(path);
}

/** Not where a project keeps its own code. */
export function isAside(path: string): boolean {
  return isShowpiece(path) || NO_CODE.test(path);
}

/** An install or a build would make it again. */
export function isGenerated(path: string): boolean {
  return isInstalled(path) || BUILT.test(path);
}

/** Written for people or for agents to read. */
export function isDocument(path: string): boolean {
  return DOCUMENT.test(path);
}

export function isInside(folder: string, path: string): boolean {
  return folder === '.' || path.startsWith(`${folder}/`);
}
