import { posix } from 'node:path';
import { CONFIGURABLE_RULES } from '../athena/rules.js';
import { declaresSensors, parseConfig, type ParsedConfig } from '../config/parse.js';
import { pinnedFile } from '../host/git/submodules.js';
import type { TextFile } from '../model/project.js';
import { commitTree, type StoredTree } from './trees.js';
import { pathOf, treeAt, type Workspace } from './workspace.js';

/** Where the config may be, the first choice first. */
export type ConfigPlaces = [string, ...string[]];

export function configPlaces(workspace: Workspace, named: string | undefined): ConfigPlaces {
  if (named !== undefined) return [pathOf(workspace, named)];
  return [
    posix.join(workspace.directory, '.pantheon/config.json'),
    posix.join(workspace.directory, 'config.json'),
  ];
}

export function findConfigFile(
  tree: Pick<StoredTree, 'open'>,
  places: ConfigPlaces,
): TextFile | undefined {
  for (const path of places) {
    const text = tree.open(path);
    // A root config.json may well belong to something else.
    if (text !== undefined && (path === places[0] || declaresSensors(text))) return { path, text };
  }
  return undefined;
}

/** The config as a commit has it, in its own tree or in a submodule that it pins. */
export function configFileAt(
  workspace: Workspace,
  commit: string,
  places: ConfigPlaces,
): TextFile | undefined {
  const { history } = workspace;
  const tree = treeAt(workspace, commit);
  const openPinned = (path: string): string | undefined => {
    const pinned = history && pinnedFile(history, commit, path);
    return pinned && commitTree(pinned.root, pinned.commit).open(pinned.path);
  };
  return findConfigFile({ open: (path) => tree.open(path) ?? openPinned(path) }, places);
}

export function readConfig(file: TextFile, directory: string): ParsedConfig {
  return parseConfig(file, directory, CONFIGURABLE_RULES.keys());
}
