import { namesOf, type ChangedFile } from '../../model/change.js';
import { isManifest } from '../../project/manifests/kinds.js';
import { holdsSettings } from './settings-changed.js';
import { maySuppress } from './suppression-added.js';
import { unlinkedModules } from './tests/rust-modules.js';
import { mayHoldTests } from '../../project/tests/test-files.js';

/** The paths whose whole text the rules need, at both ends of the change. */
export function filesToRead(files: readonly ChangedFile[], tree: readonly string[]): string[] {
  const changed = files
    .filter((file) => namesOf(file).some(isReadWhole) || maySuppress(file))
    .flatMap(namesOf);
  // A package or a script in one manifest is judged by what the others hold.
  const manifests = changed.some(isManifest) ? tree.filter(isManifest) : [];
  const modules = unlinkedModules({ files, tree }).map(({ path }) => path);
  return [...new Set([...changed, ...manifests, ...modules])];
}

function isReadWhole(path: string): boolean {
  return mayHoldTests(path) || isManifest(path) || holdsSettings(path);
}
