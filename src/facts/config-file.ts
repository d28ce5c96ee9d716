import { posix } from 'node:path';
import { declaresSensors } from '../config/parse.js';

import type { TextFile } from '../model/project.js';
import { pathOf, readFile, type Workspace } from './workspace.js';

/** Where the config may be, the first choice first. */
export type ConfigPlaces = [string, ...string[]];

export function configPlaces(workspace: Workspace, named: string | undefined): ConfigPlaces {
  if (named !== undefined) return [pathOf(workspace, named)];
  return [
    posix.join(workspace.directory, '.pantheon/config.json'),
    posix.join(workspace.directory, 'config.json'),
  ];
}

/** The config file at a commit, or in the working tree without one. */
export function findConfigFile(
  workspace: Workspace,
  places: ConfigPlaces,
  commit?: string,
): TextFile | undefined {
  for (const path of places) {
    const text = readFile(workspace, path, commit);
    // A root config.json may well belong to something else.
    if (text !== undefined && (path === places[0] || declaresSensors(text))) return { path, text };
  }
  return undefined;
}
