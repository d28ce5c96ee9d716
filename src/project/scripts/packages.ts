import { posix } from 'node:path';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { lineFinder } from '../../model/lines.js';
import type { Tree } from '../../model/tree.js';
import { manifestKind } from '../manifests/kinds.js';

export interface PackageScript {
  /** The package.json that holds it. */
  path: string;
  name: string;
  text: string;
  line: number;
}

export interface Package {
  path: string;
  folder: string;
  name?: string;
  scripts: Map<string, PackageScript>;
}

export function packagesIn(tree: Tree): Package[] {
  const paths = [...tree.files].filter((path) => manifestKind(path) === 'package.json');
  return [...tree.read(paths)].map(([path, text]) => readPackage(path, text));
}

function readPackage(path: string, source: string): Package {
  const root = parseTree(source);
  const lineAt = lineFinder(source);
  const scripts = new Map<string, PackageScript>();
  // Of two members with one name the last counts, as it does for npm.
  const section = root?.children?.findLast(({ children }) => children?.[0]?.value === 'scripts');
  for (const { children: [key, value] = [], offset } of section?.children?.[1]?.children ?? []) {
    const name: unknown = key?.value;
    const text: unknown = value?.value;
    if (typeof name === 'string' && typeof text === 'string') {
      scripts.set(name, { path, name, text, line: lineAt(offset) });
    }
  }
  const name: unknown = root && findNodeAtLocation(root, ['name'])?.value;
  return { path, folder: posix.dirname(path), scripts, ...(typeof name === 'string' && { name }) };
}
