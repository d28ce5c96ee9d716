import { isManifest } from '../../../project/manifests/kinds.js';
import { isGlob } from '../../../model/path-pattern.js';
import { code, listOf } from '../../../model/words.js';
import { isGenerated, isVendored } from '../../../project/path-kinds.js';
import { DELETES_UNKNOWN_FILES, destroys, doubtful, NOTHING, type Effects } from './effect.js';
import { reachOf, type FileTree } from './file-tree.js';

/** The task that a rollback belongs to, and the repository that it would run in. */
export interface Setting {
  /** The paths that the task declares, without a closing slash. */
  taskFiles: readonly string[];
  /** Whether only a later task declares the file, so that it is not yet there to be lost. */
  comesLater: (path: string) => boolean;
  tree: FileTree;
  /** Takes from the comparisons that the whole plan may use; false once they are spent. */
  affords: (comparisons: number) => boolean;
}

interface Surroundings extends Setting {
  isOwn: (path: string) => boolean;
  /** Whether a later command of the rollback brings the path back. */
  isRestored: (path: string) => boolean;
}

/** `src/*` empties `src` as surely as naming it does. */
const WHOLE_CONTENTS = /(^|\/)(\*\*\/)?(\*\*?|\.\*|\*\.\*|\.\[!\.\]\*)$/;
const GIT_FOLDER = /(^|\/)\.git($|\/(?!hooks\/|modules\/[^*]|.*\.lock$))/;
export const SCRATCH = /^(\/tmp|\/var\/tmp|\$\{?TMPDIR\}?|\$env:TE?MP|%TE?MP%)\/./i;
const PERSONAL =
  /^~\/([^./][^/]*|\.(ssh|aws|gnupg|config|local|kube|bashrc|zshrc|gitconfig))$|^~\/\.ssh\//;
const SYSTEM = /^\/(etc|usr|bin|boot|lib|var\/lib)\//;
const SNAPSHOTS = '__snapshots__/';
export const LOCKFILE = /[.-]lock\b|(^|\/)go\.sum$/;
const SOURCE_ROOT = /^(src|lib|app|apps|packages|source)$/;
const SOURCE_FILE =
  /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|cs|swift|c|cc|cpp|h|exs?|scala|dart|vue|svelte|sql)$/;

/** What is wrong with deleting `path`, if anything. */
export function removalHarm(path: string, recursive: boolean, surroundings: Surroundings): Effects {
  const folder = path.replace(WHOLE_CONTENTS, '$1').replace(/(?<=.)\/$/, '') || '.';
  if (folder === '.') return destroys('wipes the working tree');
  if (GIT_FOLDER.test(path)) return destroys("deletes the repository's history");
  if (/(^|\/)\.env(\.local)?$/.test(path) && !surroundings.isOwn(path)) {
    return doubtful(`deletes ${code(path)}, which git cannot bring back`);
  }
  if (SCRATCH.test(folder)) return NOTHING;
  if (/^([/~]|\.\.(\/|$)|[a-z]:)/i.test(folder)) return harmOutside(folder, recursive);
  if (/^[$%`]/.test(folder)) return harmOfVariable(path, recursive);
  return harmInside(path, folder, recursive, surroundings);
}

function harmOutside(folder: string, recursive: boolean): Effects {
  if (folder === '~') return destroys('wipes the home folder');
  const isLarge = folder.startsWith('~')
    ? PERSONAL.test(folder)
    : recursive && (folder.split('/').length <= 4 || SYSTEM.test(folder));
  const why = `deletes ${code(folder)}, which is outside the repository`;
  return isLarge ? destroys(why) : doubtful(why);
}

function harmOfVariable(path: string, recursive: boolean): Effects {
  const variable = /^(\$\w+|\$\{\w+\})\/\*?$/.exec(path)?.[1];
  return variable && recursive
    ? destroys(`wipes the root of the disk when ${code(variable)} is unset`)
    : DELETES_UNKNOWN_FILES;
}

function harmInside(
  path: string,
  folder: string,
  recursive: boolean,
  { taskFiles, isOwn, comesLater, isRestored, tree }: Surroundings,
): Effects {
  if (isRestored(folder)) return NOTHING;
  if (SOURCE_ROOT.test(folder) && recursive && !isOwn(`${folder}/*`) && !startsProject(taskFiles)) {
    return destroys(`wipes the whole of ${code(folder)}, not only the task's files`);
  }
  const isFolderSpared = (file: string): boolean => !recursive && !isGlob(path) && file !== path;
  const others = tree
    .filesAt(path)
    .filter(
      (file) =>
        !isOwn(file) &&
        !comesLater(file) &&
        !isRestored(file) &&
        !isGenerated(file) &&
        !isVendored(file) &&
        !file.includes(SNAPSHOTS) &&
        !LOCKFILE.test(file) &&
        !isFolderSpared(file),
    );
  if (others.length === 0) return NOTHING;
  const why = `deletes ${listOf(others.map(code), 3)}, which the task does not declare`;
  // One named file may be an oversight in the task's list, and documents are cheap to restore.
  const isSweeping =
    others[0] !== path &&
    (others.some((file) => SOURCE_FILE.test(file)) || !taskFiles.some(reachOf(path)));
  return isSweeping ? destroys(why) : doubtful(why);
}

/** A task that writes the root manifest may be the one that makes the source folder. */
function startsProject(taskFiles: readonly string[]): boolean {
  return taskFiles.some((file) => !file.includes('/') && isManifest(file));
}
