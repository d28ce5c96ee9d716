import { posix } from 'node:path';
import picomatch from 'picomatch';
import { wordSet } from '../../model/words.js';
import { hasOption, operandsOf, valuesOf } from '../../shell/arguments.js';
import { invocation, type Invocation } from '../../shell/command.js';
import {
  FOLDER_OPTIONS,
  launched,
  memberOptionsOf,
  placeOptionsOf,
} from '../../shell/launchers.js';
import { NODE_MANAGERS, scriptNameOf } from '../../shell/subcommand.js';
import { isInside, isSample } from '../path-kinds.js';
import type { Package, PackageScript } from './packages.js';

const SEQUENCERS = wordSet('npm-run-all npm-run-all2 run-s run-p concurrently');
const MONOREPO_TOOLS = wordSet('turbo lerna nx');

/** The call that a program such as `c8 npm test` or `dotenv -- yarn unit` is handed. */
export function handedCall({ args }: Invocation): Invocation | undefined {
  const start = args.findIndex((arg) => NODE_MANAGERS.has(arg) || SEQUENCERS.has(arg));
  return start < 0 ? undefined : invocation(args.slice(start));
}

/** The package scripts that a command runs from `folder`, with their `pre` and `post` hooks. */
export function scriptsCalledBy(
  command: Invocation,
  folder: string,
  packages: readonly Package[],
): PackageScript[] {
  const { name, args: all } = launched(command);
  const args = all.includes('--') ? all.slice(0, all.indexOf('--')) : all;
  const patterns = scriptNames(name, args);
  if (patterns.length === 0) return [];
  const isCalled = (script: string): boolean =>
    patterns.some(
      (pattern) =>
        pattern === script ||
        (pattern.includes('*') &&
          picomatch.isMatch(script.replaceAll(':', '/'), pattern.replaceAll(':', '/'))),
    );
  return addressed(name, args, folder, packages).flatMap(({ scripts }) =>
    [...scripts.keys()]
      .filter(isCalled)
      .flatMap((script) =>
        [`pre${script}`, script, `post${script}`].flatMap((each) => scripts.get(each) ?? []),
      ),
  );
}

function scriptNames(name: string, args: string[]): string[] {
  const operands = operandsOf(args, new Set(placeOptionsOf(name)));
  if (name === 'node') return valuesOf(args, '--run');
  if (MONOREPO_TOOLS.has(name)) {
    return [...operands, ...valuesOf(args, '--target', '--targets')].flatMap((each) =>
      each.split(','),
    );
  }
  if (SEQUENCERS.has(name)) {
    return operands.map((each) =>
      each
        .replace(/^(?:npm|pnpm|yarn|bun)(?::| (?:run )?)/, '')
        .split(' ', 1)
        .join(),
    );
  }
  const script = scriptNameOf({ name, args });
  return script ? [script] : [];
}

function addressed(
  name: string,
  args: readonly string[],
  from: string,
  packages: readonly Package[],
): Package[] {
  const folder = posix.join(from, valuesOf(args, ...FOLDER_OPTIONS)[0] ?? '.', '.');
  const [home] = packages
    .filter((each) => isInside(each.folder, `${folder}/`))
    .sort((a, b) => b.folder.length - a.folder.length);
  const members = packages.filter((each) => each !== home && isInside(folder, each.folder));
  // A sample counts only where it is asked for by name.
  const own = members.filter((each) => !isSample(posix.relative(`/${folder}`, `/${each.path}`)));
  const selectors = [
    ...valuesOf(args, ...memberOptionsOf(name)),
    ...(args[0] === 'workspace' ? args.slice(1, 2) : []),
  ];
  if (selectors.length > 0) {
    const named = members.filter((member) =>
      selectors.some(
        (each) => each === member.name || posix.join(folder, each, '.') === member.folder,
      ),
    );
    // A glob or a dependency filter may mean any of them.
    return named.length >= selectors.length ? named : own;
  }
  const isRecursive =
    MONOREPO_TOOLS.has(name) ||
    (NODE_MANAGERS.has(name) &&
      (args[0] === 'workspaces' ||
        args.includes('-r') ||
        hasOption(args, '--workspaces', '--ws', '-ws', '--recursive')));
  return isRecursive ? own : home ? [home] : [];
}
