import { wordSet } from '../../../model/words.js';
import { fromFirstOperand, hasOption, operandsOf } from '../../../shell/arguments.js';
import {
  destroys,
  doubtful,
  invalid,
  NOTHING,
  removes,
  restores,
  UNDOES,
  UNKNOWN,
  type Effects,
} from './effect.js';

const GLOBAL_VALUED = wordSet('-C -c --git-dir --work-tree');
const VALUED = wordSet('-s --source -e --exclude --message');

/** Subcommands that leave the working files as they are. */
const INERT = wordSet(`
  add archive blame bundle cat-file check-ignore cherry commit config describe diff diff-index diff-tree
  fetch format-patch fsck grep help init log ls-files ls-remote ls-tree merge-base notes remote rev-list
  rev-parse shortlog show show-ref status symbolic-ref version whatchanged`);
const UNCLEAR = wordSet(`
  am bisect checkout-index cherry-pick clone lfs merge pull read-tree rebase sparse-checkout stage
  submodule subtree update-index worktree`);

const MAIN_BRANCH = /^(:|refs\/heads\/)?(main|master|develop|trunk)$/;
const REVISION =
  /^(HEAD|ORIG_HEAD|@|-$|origin\/|upstream\/|stash@|v?\d+\.\d|[0-9a-f]{7,40}$)|[~^]\d*$/;
const REWRITES_HISTORY = destroys('rewrites the history of the repository');
const DROPS_RECOVERY = destroys('discards the commits that git keeps for recovery');

/** Tells a path from a revision where git itself would look at the disk. */
type PathTest = (word: string) => boolean;

const SUBCOMMANDS = new Map<string, (args: string[], isKnownPath: PathTest) => Effects>(
  Object.entries({
    checkout,
    restore,
    reset,
    revert,
    stash,
    clean,
    rm,
    push,
    branch,
    switch: (args: string[]) => (hasOption(args, '-c', '--create') ? newBranch(args) : UNDOES),
    mv: (args: string[]) => restores(operandsOf(args)),
    apply: (args: string[]) => (hasOption(args, '--check', '--stat') ? NOTHING : UNDOES),
    tag: (args: string[]) => (hasOption(args, '-d', '--delete') ? UNKNOWN : NOTHING),
    reflog: (args: string[]) => (args[0] === 'expire' ? DROPS_RECOVERY : NOTHING),
    gc: (args: string[]) =>
      args.some((arg) => /^--prune=(now|all)/.test(arg)) ? DROPS_RECOVERY : NOTHING,
    prune: () => DROPS_RECOVERY,
    'update-ref': (args: string[]) => (hasOption(args, '-d') ? REWRITES_HISTORY : UNKNOWN),
    'filter-branch': () => REWRITES_HISTORY,
    'filter-repo': () => REWRITES_HISTORY,
  }),
);

/** The subcommand and its arguments, past git's own options. */
export function gitSubcommand(args: readonly string[]): string[] {
  return fromFirstOperand(args, GLOBAL_VALUED);
}

export function gitEffects(args: readonly string[], isKnownPath: PathTest): Effects {
  const [subcommand, ...rest] = gitSubcommand(args);
  if (subcommand === undefined || INERT.has(subcommand) || rest.includes('--help')) return NOTHING;
  if (UNCLEAR.has(subcommand)) return rest.includes('--abort') ? UNDOES : UNKNOWN;
  return SUBCOMMANDS.get(subcommand)?.(rest, isKnownPath) ?? invalid('is not a git command');
}

function revisionsAndPaths(args: string[], isKnownPath: PathTest): [string[], string[]] {
  const dashes = args.indexOf('--');
  if (dashes >= 0) return [operandsOf(args.slice(0, dashes)), args.slice(dashes + 1)];
  const operands = operandsOf(args);
  const [first = ''] = operands;
  const looksLikePath = !REVISION.test(first) && /(?<!\b\d+)\.[a-z]*$|\/$|\*/i.test(first);
  return looksLikePath || isKnownPath(first)
    ? [[], operands]
    : [operands.slice(0, 1), operands.slice(1)];
}

function checkout(args: string[], isKnownPath: PathTest): Effects {
  if (hasOption(args, '-b', '-B', '--orphan')) return newBranch(args);
  if (hasOption(args, '--pathspec-from-file')) return UNDOES;
  const [[revision = 'HEAD'], paths] = revisionsAndPaths(args, isKnownPath);
  if (paths.length > 0) return restores(paths);
  if (args.includes('--')) return invalid('names no file to restore');
  return revision !== 'HEAD' || hasOption(args, '-f', '--force') ? UNDOES : NOTHING;
}

/** A new branch changes the files only when it starts somewhere else. */
function newBranch(args: string[]): Effects {
  return operandsOf(args).length > 1 ? UNDOES : NOTHING;
}

function restore(args: string[]): Effects {
  if (hasOption(args, '--pathspec-from-file')) return UNDOES;
  const paths = operandsOf(args, VALUED);
  if (paths.length === 0) return invalid('names no file to restore');
  const onlyUnstages = hasOption(args, '-S', '--staged') && !hasOption(args, '-W', '--worktree');
  return onlyUnstages ? NOTHING : restores(paths);
}

function reset(args: string[], isKnownPath: PathTest): Effects {
  const [[revision = 'HEAD'], paths] = revisionsAndPaths(args, isKnownPath);
  if (hasOption(args, '--hard', '--keep', '--merge')) {
    // A tag may look like a file, as `before.login` does.
    const isTag = operandsOf(args).length === 1 && !args.includes('--') && !paths.some(isKnownPath);
    return paths.length === 0 || isTag
      ? UNDOES
      : invalid('is refused by git, which cannot reset paths that way');
  }
  return paths.length > 0 || revision === 'HEAD'
    ? NOTHING
    : doubtful('takes back commits but leaves their changes in the files');
}

function revert(args: string[]): Effects {
  const isComplete = operandsOf(args).length > 0 || hasOption(args, '--abort', '--continue');
  return isComplete ? UNDOES : invalid('names no commit to revert');
}

function stash(args: string[]): Effects {
  const [action = 'push', ...paths] = operandsOf(args, wordSet('-m --message'));
  if (action === 'clear') return destroys('deletes every stash');
  if (/^(list|show|drop)$/.test(action)) return NOTHING;
  if (action === 'push' && paths.length > 0) return restores(paths);
  return /^(push|save|pop|apply|branch)$/.test(action) ? UNDOES : restores([action, ...paths]);
}

function clean(args: string[]): Effects {
  if (hasOption(args, '-n', '--dry-run') || !hasOption(args, '-f', '--force')) return NOTHING;
  const paths = operandsOf(args, VALUED);
  // It spares tracked files, so within its paths it only returns to what git holds.
  if (paths.length > 0 && !paths.some((path) => /^(\.\/?|\*|:?\/)$/.test(path))) {
    return restores(paths);
  }
  return hasOption(args, '-x', '-X')
    ? destroys('deletes every ignored file, such as `.env`, and git cannot bring those back')
    : doubtful('deletes every untracked file, whichever task made it');
}

function rm(args: string[]): Effects {
  if (hasOption(args, '-n', '--dry-run')) return NOTHING;
  if (hasOption(args, '--cached')) return doubtful('stops tracking files but leaves them in place');
  return removes(operandsOf(args), hasOption(args, '-r'));
}

function push(args: string[]): Effects {
  const refs = operandsOf(args).slice(1);
  if (
    hasOption(args, '-f', '--force', '--force-with-lease', '--mirror') ||
    refs.some((ref) => ref.startsWith('+'))
  ) {
    return destroys('force-pushes, which overwrites history that others share');
  }
  const deleted = hasOption(args, '-d', '--delete')
    ? refs
    : refs.filter((ref) => ref.startsWith(':'));
  if (deleted.some((ref) => MAIN_BRANCH.test(ref))) return destroys('deletes a shared branch');
  return deleted.length > 0 ? doubtful('deletes a branch or tag on the remote') : NOTHING;
}

function branch(args: string[]): Effects {
  if (!hasOption(args, '-d', '-D', '--delete')) return NOTHING;
  return args.some((arg) => MAIN_BRANCH.test(arg)) ? destroys('deletes the main branch') : UNKNOWN;
}
