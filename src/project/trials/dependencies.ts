import { type Change, type ChangedFile, linesOf } from '../../model/change.js';
import { textIn, type Tree } from '../../model/tree.js';
import { declaredPackages } from '../manifests/declared.js';
import { lockedKinds, type ManifestKind, manifestKind } from '../manifests/kinds.js';
import { isInstalled, isSample } from '../path-kinds.js';

/** These tools fetch what the checkout's manifest asks for, so the base runs on its own. */
const SELF_SERVING: readonly ManifestKind[] = [
  'cargo',
  'go.mod',
  'msbuild',
  'maven',
  'gradle',
  'version catalog',
];

/** A file by which the change alters the installed packages, which every trial shares. */
export function alteredDependencies({ files, base, head }: Change): string | undefined {
  const isShared = (kind: ManifestKind | undefined): boolean =>
    !!kind && !SELF_SERVING.includes(kind);
  const declares = (file: ChangedFile, tree: Tree, side: 'added' | 'removed'): boolean => {
    const lines = new Set(linesOf(file, side).map(({ line }) => line));
    const text = textIn(tree, file.path) ?? '';
    return declaredPackages({ path: file.path, text }).some(({ line }) => lines.has(line));
  };
  return files.find(
    (file) =>
      !isSample(file.path) &&
      ((isInstalled(file.path) && !file.path.includes('__pycache__')) ||
        lockedKinds(file.path)?.some(isShared) ||
        (isShared(manifestKind(file.path)) &&
          (declares(file, base, 'removed') || declares(file, head, 'added')))),
  )?.path;
}
