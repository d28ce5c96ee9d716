import { wordSet } from '../model/words.js';
import { argumentsAfter, fromFirstOperand, operandsOf } from './arguments.js';
import type { Invocation } from './command.js';
import { placeOptionsOf } from './launchers.js';

export const NODE_MANAGERS = wordSet('npm pnpm yarn bun');
const IN_WORKSPACES = ['workspace *', 'workspaces foreach', 'workspaces'];
const RUNS_BY_NAME = wordSet('run run-script task artisan manage.py');
const NPM_SHORTHANDS = new Map(
  Object.entries({ t: 'test', tst: 'test', test: 'test', start: 'start' }),
);

/** The subcommand and its arguments, past the words that say where it works. */
export function subcommandOf({ name, args }: Invocation): string[] {
  const valued = new Set(placeOptionsOf(name));
  const prefixes = NODE_MANAGERS.has(name) ? IN_WORKSPACES : [];
  const rest = prefixes.map((prefix) => argumentsAfter(prefix, args, valued)).find(Boolean);
  return fromFirstOperand(rest ?? args, valued);
}

/** The package script that a manager is asked for, should there be one of that name. */
export function scriptNameOf(command: Invocation): string | undefined {
  const { name } = command;
  const [first, second] = leadingOperands(command);
  if (!NODE_MANAGERS.has(name) || !first || (name === 'bun' && first === 'test')) return undefined;
  if (first === 'run' || first === 'run-script') return second;
  return NPM_SHORTHANDS.get(first) ?? (name === 'npm' ? undefined : first);
}

/** The subcommand, or the name of the script or target that is run. */
export function verbOf(command: Invocation): string {
  const [first = '', second = ''] = leadingOperands(command);
  return scriptNameOf(command) ?? (RUNS_BY_NAME.has(first) ? second : first);
}

function leadingOperands(command: Invocation): string[] {
  return operandsOf(subcommandOf(command), new Set(placeOptionsOf(command.name)));
}
