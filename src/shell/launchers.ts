import { wordSet } from '../model/words.js';
import { argumentsAfter, fromFirstOperand } from './arguments.js';
import { invocation, type Invocation } from './command.js';

type Downloads = 'always' | 'if missing' | 'never';

/** Each program that starts another, with its subcommands that do; "" is the program itself. */
const LAUNCHERS = new Map(
  Object.entries<Record<string, Downloads>>({
    npx: { '': 'if missing' },
    bunx: { '': 'if missing' },
    pnpx: { '': 'always' },
    uvx: { '': 'always' },
    shx: { '': 'never' },
    npm: { exec: 'if missing', x: 'if missing' },
    bun: { x: 'if missing' },
    pnpm: { exec: 'never', dlx: 'always' },
    yarn: { exec: 'never', dlx: 'always' },
    bundle: { exec: 'never' },
    uv: { run: 'never', 'tool run': 'always' },
    pipx: { run: 'always' },
    poetry: { run: 'never' },
    pipenv: { run: 'never' },
    pdm: { run: 'never' },
    hatch: { run: 'never' },
    pixi: { run: 'never' },
  }),
);
const PYTHON = /^(?:py|python[\d.]*)$/;

/** The options of a package manager that say in which folder, or which members, it works. */
export const FOLDER_OPTIONS = ['--prefix', '--cwd', '--dir', '-C', '--directory', '--project'];
const MEMBER_OPTIONS = ['--workspace', '--filter', '-F', '--scope'];
const PACKAGE_OPTIONS = wordSet(`
  -p --package --from --spec --with --python --group --extra --env-file --registry --cache --loglevel
  --index --index-url --extra-index-url`);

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

/** What a launcher is handed: its own options, then the tool and its arguments. */
export function launchBy(
  { name, args }: Invocation,
  valued = valuedOptionsOf(name),
): { handed: string[]; downloads: Downloads } | undefined {
  for (const [subcommand, downloads] of Object.entries(LAUNCHERS.get(name) ?? {})) {
    const handed = argumentsAfter(subcommand, args, valued);
    if (handed) return { handed, downloads };
  }
  return undefined;
}

function valuedOptionsOf(launcher: string): ReadonlySet<string> {
  return new Set([...placeOptionsOf(launcher), ...PACKAGE_OPTIONS]);
}

function launchedWords(command: Invocation): string[] {
  const { name, args } = command;
  if (PYTHON.test(name)) {
    const words = fromFirstOperand(args, wordSet('-W -X'));
    return args.at(-words.length - 1) === '-m' ? words : [];
  }
  return fromFirstOperand(launchBy(command)?.handed ?? [], valuedOptionsOf(name));
}
