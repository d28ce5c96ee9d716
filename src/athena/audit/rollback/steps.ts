import { posix } from 'node:path';
import { valuesOf } from '../../../shell/arguments.js';
import type { Command } from '../../../shell/command.js';
import { inFolders } from '../../../shell/folders.js';
import { launched } from '../../../shell/launchers.js';
import { doubtful, restores, UNDOES, type Effect, type Effects } from './effect.js';
import { fileEffects } from './files.js';
import { gitEffects, gitSubcommand } from './git.js';
import { hazardOf } from './hazards.js';
import { toolEffects } from './tools.js';

/** One effect of one command, its paths made relative to the repository's root. */
export type Step = Effect & { text: string };

const HOME = /^(\$HOME|\$\{HOME(:\?[^}]*)?\}|\$env:(USERPROFILE|HOME)|%USERPROFILE%)(?=\/|$)/i;
const HERE = /^(\$\{?PWD\}?|\$\((pwd|Get-Location)\)|`pwd`)(?=\/|$)/i;
const ROOT = /^(\$\(git rev-parse --show-toplevel\)|\$\{?GITHUB_WORKSPACE\}?|:(?=\/))(?=\/|$)/;
const PATHSPEC_MAGIC = /^:\((?:glob|top|literal|icase|,)+\)/;
/** A command written without backticks may end as a sentence does. */
const FULL_STOP = /(?<=\w)\.$/;
const ANCHORED = /^([/~$%`]|[a-z]:)/i;

/** What the commands would do, in order, following each change of folder. */
export function stepsOf(
  commands: readonly Command[],
  isKnownPath: (path: string) => boolean,
): Step[] {
  const steps: Step[] = [];
  for (const [command, cwd] of inFolders(commands, '.', resolve)) {
    const folder = gitFolders(command).reduce(resolve, cwd);
    const effects = effectsOf(launched(command), (word) => isKnownPath(resolve(folder, word)));
    const written = restores(
      command.writes.filter((path) => !/^(\/dev\/|\$null$|nul$)/i.test(path)),
    );
    for (const effect of [...effects, ...written]) {
      const placed =
        'paths' in effect
          ? { ...effect, paths: effect.paths.map((path) => resolve(folder, path)) }
          : effect;
      steps.push({ ...placed, text: command.text });
    }
  }
  return steps;
}

function gitFolders({ name, args }: Command): string[] {
  return name === 'git'
    ? valuesOf(args.slice(0, args.length - gitSubcommand(args).length), '-C')
    : [];
}

function effectsOf(command: Command, isKnownPath: (word: string) => boolean): Effects {
  const hazard = hazardOf(command);
  if (hazard) return hazard;
  if (command.name !== 'git') return fileEffects(command) ?? toolEffects(command);
  if (!command.takesPipedArgs) return gitEffects(command.args, isKnownPath);
  const [subcommand = ''] = gitSubcommand(command.args);
  if (/^(checkout|restore|revert)$/.test(subcommand)) return UNDOES;
  return doubtful('acts on files that are only known when it runs');
}

/** Home becomes `~` and the repository's root `.`; a closing slash is kept only after a variable. */
function resolve(cwd: string, written: string): string {
  const path = written
    .replaceAll('\\', '/')
    .replace(PATHSPEC_MAGIC, (magic) => (magic.includes('top') ? ':/' : ''))
    .replace(HOME, '~')
    .replace(HERE, '.')
    .replace(FULL_STOP, '');
  if (ROOT.test(path)) return resolve('.', path.replace(ROOT, '.'));
  const joined = posix.normalize(ANCHORED.test(path) ? path : `${cwd}/${path}`);
  return joined.length > 1 && !/^\$[^/]*\/$/.test(joined) ? joined.replace(/\/$/, '') : joined;
}
