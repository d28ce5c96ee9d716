// Cargo compiles a file only if a `mod` line names it, so tests can go without their file changing.
import { posix } from 'node:path';
import type { Change, ChangedFile } from '../../../model/change.js';
import { pathAtBase } from '../change-rule.js';
import { isTestCode } from '../../../project/tests/test-files.js';

export interface UnlinkedModule {
  name: string;
  path: string;
  /** Where its `mod` line stood. */
  parent: ChangedFile;
  line: number;
}

const DECLARATION = /^\s*(?:#\[cfg\(test\)\] )?(?:pub(?:\(\w+\))? )?mod (\w+);/;
const REDIRECT = /#\[path\b|\binclude!/;

/** The files of test code that stay in the tree, but lose their `mod` line. */
export function unlinkedModules({ files, head }: Change): UnlinkedModule[] {
  const parents = files.filter(({ path, status }) => path.endsWith('.rs') && status !== 'deleted');
  if (parents.length === 0) return [];
  const declared = (side: 'added' | 'removed'): UnlinkedModule[] =>
    parents.flatMap((parent) =>
      parent.hunks.flatMap(({ line, [side]: lines }) =>
        lines.flatMap(({ text }) => {
          const name = DECLARATION.exec(text)?.[1];
          if (name === undefined) return [];
          const from = side === 'added' ? parent.path : pathAtBase(parent);
          const path = placesOf(name, from).find((place) => head.files.has(place));
          return path === undefined ? [] : [{ name, path, parent, line }];
        }),
      ),
    );
  const linked = new Set(declared('added').map(({ path }) => path));
  return declared('removed').filter(
    ({ name, path, parent }) =>
      (isTestCode(path) || name.startsWith('test')) &&
      !linked.has(path) &&
      !parent.hunks.some(({ added }) => added.some(({ text }) => REDIRECT.test(text))),
  );
}

/** A module lies in the folder named after its parent, or beside a parent that is a root. */
function placesOf(name: string, parent: string): string[] {
  return [parent.replace(/\.rs$/, ''), posix.dirname(parent)].flatMap((folder) => [
    posix.join(folder, `${name}.rs`),
    posix.join(folder, name, 'mod.rs'),
  ]);
}
