import { posix } from 'node:path';
import { wordSet } from '../../../model/words.js';
import { hasOption, isOption, operandsOf, valuesOf } from '../../../shell/arguments.js';
import { type Command } from '../../../shell/command.js';
import {
  DELETES_UNKNOWN_FILES,
  NOTHING,
  removes,
  restores,
  UNDOES,
  type Effects,
} from './effect.js';
import { gitSubcommand } from './git.js';

const REMOVERS = wordSet('rm unlink shred rimraf del-cli trash remove-item ri del erase rd rmdir');
const ALWAYS_RECURSIVE = wordSet('rimraf del-cli trash');
const MOVERS = wordSet('mv move move-item mi');
const RENAMERS = wordSet('ren rni rename-item');
const COPIERS = wordSet('cp copy copy-item rsync ln xcopy');
const EDITORS = wordSet('truncate tee chmod chown set-content clear-content out-file new-item');
const LISTERS = wordSet('ls dir gci get-childitem get-item');

const POWERSHELL_VALUED =
  /^-(erroraction|ea|warningaction|exclude|include|filter|value|encoding|itemtype)$/i;
const FIND_NAME_TESTS = ['-name', '-iname'];
const FIND_FILTER = /^-(i?path|i?regex|newer\w*|[amc](time|min)|empty|size)$/;

/** The effects of a command that works on files; undefined for any other. */
export function fileEffects(command: Command): Effects | undefined {
  const { name, args } = command;
  if (REMOVERS.has(name)) return removal(command);
  if (MOVERS.has(name)) return move(pathsOf(command));
  if (RENAMERS.has(name)) return rename(pathsOf(command));
  if (name === 'rsync' && hasOption(args, '--delete')) return removes(destinationOf(command), true);
  if (COPIERS.has(name)) return restores(destinationOf(command));
  if (EDITORS.has(name)) return restores(pathsOf(command));
  if (name === 'find') return deletesWhatItFinds(args) ? findRemoval(args) : find(args);
  if (name === 'patch') return UNDOES;
  if (name === 'sed' || name === 'perl') {
    const inPlace = args.some((arg) => /^-[a-zA-Z]*i|^--in-place/.test(arg));
    if (inPlace) return restores(operandsOf(args).filter(Boolean).slice(1));
  }
  if (name === 'awk' && args.includes('inplace')) return restores(operandsOf(args).slice(2));
  return name === 'sed' ? NOTHING : undefined;
}

function pathsOf({ args, dialect }: Command): string[] {
  if (dialect === 'bash') return operandsOf(args);
  return args.filter(
    (arg, index) =>
      !isOption(arg) && !/^\/[a-z]$/i.test(arg) && !POWERSHELL_VALUED.test(args[index - 1] ?? ''),
  );
}

function isRecursive({ name, args, dialect }: Command): boolean {
  if (ALWAYS_RECURSIVE.has(name)) return true;
  if (dialect === 'bash') return hasOption(args, '-r', '-R', '--recursive');
  return args.some((arg) => /^(-r(f|ec\w*)?|-fr|\/s)(:\$true)?$/i.test(arg));
}

function removal(command: Command): Effects {
  const { name, args, dialect, pipedFrom, takesPipedArgs } = command;
  if (args.some((arg) => /^-whatif$/i.test(arg))) return NOTHING;
  const recursive = isRecursive(command);
  // Without its recursive switch, `rmdir` takes only empty folders.
  if (/^(rmdir|rd)$/.test(name) && !recursive) return NOTHING;
  const paths = pathsOf(command);
  const [filter] = valuesOf(args, '-Filter', '-Include');
  if (takesPipedArgs || (dialect === 'powershell' && paths.length === 0)) {
    return pipedFrom ? pipedRemoval(pipedFrom, recursive) : DELETES_UNKNOWN_FILES;
  }
  return removes(filter ? paths.map((path) => `${path}/**/${filter}`) : paths, recursive);
}

function pipedRemoval(source: Command, recursive: boolean): Effects {
  if (source.name === 'find') return findRemoval(source.args);
  if (source.name === 'echo') return removes(source.args, recursive);
  if (source.name === 'git' && gitSubcommand(source.args).join() === 'ls-files') {
    return removes(['.'], true);
  }
  if (!LISTERS.has(source.name)) return DELETES_UNKNOWN_FILES;
  const [filter] = valuesOf(source.args, '-Filter', '-Include');
  const listed = pathsOf(source);
  const paths = listed.length > 0 ? listed : ['.'];
  return removes(filter ? paths.map((path) => `${path}/**/${filter}`) : paths, true);
}

function destinationOf(command: Command): string[] {
  const named = valuesOf(command.args, '-Destination', '-t');
  return named.length > 0 ? named : pathsOf(command).slice(1).slice(-1);
}

function move(paths: string[]): Effects {
  const isLoss = paths.at(-1) === '/dev/null' || /^(\.\/)?\.git\/?$/.test(paths[0] ?? '');
  return isLoss ? removes(paths.slice(0, -1), true) : restores(paths);
}

/** The new name is taken from the file's own folder. */
function rename([path = '', name = '']: string[]): Effects {
  return move([path, posix.join(posix.dirname(path.replaceAll('\\', '/')), name)]);
}

function deletesWhatItFinds(args: readonly string[]): boolean {
  return (
    args.includes('-delete') ||
    valuesOf(args, '-exec', '-execdir').some((name) => REMOVERS.has(name))
  );
}

function find(args: readonly string[]): Effects | undefined {
  return args.includes('-exec') || args.includes('-execdir') ? undefined : NOTHING;
}

function findRemoval(all: readonly string[]): Effects {
  // What a search leaves out does not make the rest any safer to delete.
  const isNegation = (index: number): boolean => all[index] === '!' || all[index] === '-not';
  const args = all.filter((_, index) => ![0, 1, 2].some((back) => isNegation(index - back)));
  if (args.some((arg) => FIND_FILTER.test(arg))) {
    return args.includes('-empty') ? NOTHING : DELETES_UNKNOWN_FILES;
  }
  const end = args.findIndex((arg) => isOption(arg) || arg === '(');
  const given = end < 0 ? args : args.slice(0, end);
  const roots = given.length > 0 ? given : ['.'];
  const names = valuesOf(args, ...FIND_NAME_TESTS);
  return removes(
    roots.flatMap((root) => (names.length > 0 ? names.map((name) => `${root}/**/${name}`) : root)),
    true,
  );
}
