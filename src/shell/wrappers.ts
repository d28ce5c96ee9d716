import { wordSet } from '../model/words.js';
import { fromFirstOperand, hasOption, operandsOf } from './arguments.js';
import { invocation, type Command, type Dialect } from './command.js';
import { powerShellSource } from './powershell-call.js';

/** Programs that run the rest of their line, each with its options that take a value. */
const WRAPPERS = new Map(
  Object.entries({
    builtin: '',
    command: '',
    corepack: '',
    'cross-env': '',
    doas: '-u',
    env: '-u --unset -C --chdir',
    exec: '-a',
    nice: '-n',
    nohup: '',
    stdbuf: '-i -o -e',
    sudo: '-u --user -g --group',
    time: '-f -o',
    timeout: '-s --signal -k --kill-after',
    xargs: '-I -n -P -L -d -E -s -a',
  }).map(([name, valued]) => [name, wordSet(valued)]),
);
const MOST_WRAPPERS = 10;

export const ELEVATORS = wordSet('sudo doas');
export const POSIX_SHELLS = wordSet('sh bash zsh dash ksh');
export const POWERSHELLS = wordSet('powershell pwsh');

interface InnerScript {
  source: string;
  dialect: Dialect;
}

/** The command that wrappers such as `sudo`, `env` and `timeout` would run. */
export function unwrap(command: Command): Command {
  let inner = command;
  for (let count = 0; count < MOST_WRAPPERS; count++) {
    const words = wrappedWords(inner);
    if (words.length === 0) break;
    const takesPipedArgs = inner.takesPipedArgs === true || inner.name === 'xargs';
    const isElevated = inner.isElevated === true || ELEVATORS.has(inner.name);
    inner = { ...inner, ...invocation(words), takesPipedArgs, isElevated };
  }
  return inner;
}

function wrappedWords({ name, args }: Command): string[] {
  const valued = WRAPPERS.get(name);
  if (!valued || (name === 'command' && hasOption(args.slice(0, 1), '-v', '-V'))) return [];
  const words = fromFirstOperand(args, valued).slice(name === 'timeout' ? 1 : 0);
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  return start < 0 ? [] : words.slice(start);
}

/** The script that a command such as `bash -c` hands to an interpreter. */
export function innerScript({
  name,
  args,
  input,
  pipedFrom,
  dialect,
}: Command): InnerScript | undefined {
  if (POSIX_SHELLS.has(name)) {
    const flag = args.findIndex((arg) => hasOption([arg], '-c'));
    const echoed = pipedFrom?.name === 'echo' ? pipedFrom.args.join(' ') : undefined;
    const fed = operandsOf(args).length === 0 ? (input ?? echoed) : undefined;
    const source = flag < 0 ? fed : args[flag + 1];
    return source === undefined ? undefined : { source, dialect: 'bash' };
  }
  if (name === 'eval') return { source: args.join(' '), dialect };
  if (name === 'cmd' && /^\/\/?c$/i.test(args[0] ?? '')) {
    return { source: args.slice(1).join(' '), dialect: 'powershell' };
  }
  const source = POWERSHELLS.has(name) ? powerShellSource(args) : undefined;
  return source === undefined ? undefined : { source, dialect: 'powershell' };
}

/** The program of a one-liner such as `node -e "…"` or `python -c "…"`. */
export function inlineProgram({
  name,
  args,
}: Command): { language: string; source: string } | undefined {
  const language = /^(node|python|ruby)[\d.]*$/.exec(name)?.[1];
  const [flag, source] = args;
  const isInline = flag === (language === 'python' ? '-c' : '-e');
  return language && isInline && source !== undefined ? { language, source } : undefined;
}
