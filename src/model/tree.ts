/** The files of a project at one moment: a commit, or the working tree. */
export interface Tree {
  files: ReadonlySet<string>;
  /** The texts of those `paths` that are text files. Asking for many at once is much cheaper. */
  read(paths: readonly string[]): Map<string, string>;
}

/** A tree that lies on the disk, where commands can run: the user's, or a scratch one. */
export interface Checkout {
  /** Absolute. */
  root: string;
  tree: Tree;
}

export function textIn(tree: Tree, path: string): string | undefined {
  return tree.read([path]).get(path);
}

export function treeOf(texts: ReadonlyMap<string, string>): Tree {
  return {
    files: new Set(texts.keys()),
    read: (paths) =>
      new Map(
        paths.flatMap((path) => {
          const text = texts.get(path);
          return text === undefined ? [] : [[path, text]];
        }),
      ),
  };
}
