import { lstatSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { defaultConfig } from '../../config/config.js';
import { workingTree } from '../../facts/trees.js';
import { amendFile } from '../../host/amend-file.js';
import { isFolder, readText, relativePath, walkFiles, writeText } from '../../host/files.js';
import { findRepository, trackedFiles, untrackedFiles } from '../../host/git/git.js';
import { orNothing } from '../../host/or-nothing.js';
import { actionReference } from '../../interview/gate/workflow-text.js';
import type { Edit } from '../../interview/specification.js';
import { APOLLO_FOLDER, filesWorthReading, type Survey } from '../../interview/survey.js';
import { InputError } from '../../model/input-error.js';
import { REPOSITORY, VERSION } from '../../model/version.js';
import { code } from '../../model/words.js';
import { readConfig, configPlaces, findConfigFile } from '../../facts/config-file.js';
import { isInstalled } from '../../project/path-kinds.js';

export interface SiteRequest {
  /** The project's folder, absolute. */
  cwd: string;
  config?: string;
  action?: string;
}

/** The project that `init` or an interview works on. */
export interface Site {
  /** The repository's root and the project's folder, both absolute. */
  root: string;
  folder: string;
  /** The commit that is checked out. */
  head?: string;
  survey: Survey;
}

/** Looks, and writes nothing. */
export function surveySite({ cwd, config, action }: SiteRequest): Site {
  if (!isFolder(cwd)) {
    throw new InputError(`The folder ${code(cwd)} does not exist.`, { fix: 'Correct `-C`.' });
  }
  const folder = realpathSync.native(cwd);
  const repository = findRepository(folder);
  const root = resolve(repository?.root ?? folder);
  const directory = relativePath(root, folder);
  const files = (
    repository ? [...trackedFiles(root), ...untrackedFiles(root)] : walkFiles(root, isInstalled)
  )
    .filter((path) => !path.includes(`${APOLLO_FOLDER}/`) && isTaken(root, path))
    .sort();

  const tree = workingTree(root, files);
  const places = configPlaces({ root, directory, tree }, config);
  const configFile = findConfigFile(tree, places);
  const texts = tree.read(filesWorthReading(files));
  if (configFile) texts.set(configFile.path, configFile.text);
  return {
    root,
    folder,
    head: repository?.head,
    survey: {
      directory,
      files,
      texts,
      configPath: configFile?.path ?? places[0],
      config: configFile ? readConfig(configFile, directory).config : defaultConfig(),
      action: actionReference(action, REPOSITORY, VERSION),
      isTaken: (path) => isTaken(root, path),
    },
  };
}

/** Refuses when a file is no longer as the survey found it, since nobody agreed to lose that. */
export function writeEdits({ root, survey }: Site, edits: readonly Edit[]): void {
  for (const { path, action } of edits) {
    const isAsFound =
      action === 'create'
        ? !isTaken(root, path)
        : readText(join(root, path), path) === survey.texts.get(path);
    if (isAsFound) continue;
    throw new InputError(
      'The file is not as it was when the command began, so nothing was written.',
      {
        path,
        fix: 'Run the command again; any answers are saved.',
      },
    );
  }
  for (const edit of edits) writeFile(root, edit);
}

export function writeFile(root: string, { path, text, action }: Edit): void {
  (action === 'edit' ? amendFile : writeText)(join(root, path), text);
}

/** A broken link counts, since writing to it would write elsewhere. */
function isTaken(root: string, path: string): boolean {
  return orNothing(() => lstatSync(join(root, path))) !== undefined;
}
