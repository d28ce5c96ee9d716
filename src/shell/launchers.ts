import { wordSet } from '../model/words.js';
import { fromFirstOperand } from './arguments.js';
import { invocation, type Invocation } from './command.js';

const LAUNCHERS = wordSet('npx pnpx bunx uvx shx');
const LAUNCHING_CALL =
  /^(?:(?:npm|bun) x|(?:npm|pnpm|yarn|bundle) exec|(?:pnpm|yarn) dlx|(?:uv|poetry|pipenv|pdm|hatch|pixi) run)$/;
const PYTHON = /^(?:py|python[\d.]*)$/;

/** The options of a package manager that say in which folder, or which members, it works. */
export const FOLDER_OPTIONS = ['--prefix', '--cwd', '--dir', '-C', '--directory', '--project'];
const MEMBER_OPTIONS = ['--workspace', '--filter', '-F', '--scope'];
const PACKAGE_OPTIONS = '-p --package --from --with --python --group --extra --env-file';

/** To pnpm, `-w` means the workspace's root, and takes no value. */
export function memberOptionsOf(manager: string): string[] {
  return manager === 'pnpm' ? MEMBER_OPTIONS : [...MEMBER_OPTIONS, '-w'];
}

export function placeOptionsOf(manager: string): string[] {
  return [...FOLDER_OPTIONS, ...memberOptionsOf(manager)];
}

/** The tool that `npx`, `pnpm exec`, `uv run` or `python -m` starts, else the command itself. */
export function launched<T extends Invocation>(command: T): T {
  return launchChain(command).at(-1) ?? command;
}

/** The command, then each one that it launches: `uv run python -m pip` gives three. */
export function launchChain<T extends Invocation>(command: T): T[] {
  const words = launchedWords(command);
  return [command, ...(words[0] ? launchChain({ ...command, ...invocation(words) }) : [])];
}

function launchedWords({ name, args }: Invocation): string[] {
  if (PYTHON.test(name)) {
    const words = fromFirstOperand(args, wordSet('-W -X'));
    return args.at(-words.length - 1) === '-m' ? words : [];
  }
  const valued = new Set([...placeOptionsOf(name), ...wordSet(PACKAGE_OPTIONS)]);
  const words = fromFirstOperand(args, valued);
  if (LAUNCHERS.has(name)) return words;
  return LAUNCHING_CALL.test(`${name} ${words[0]}`) ? fromFirstOperand(words.slice(1), valued) : [];
}
