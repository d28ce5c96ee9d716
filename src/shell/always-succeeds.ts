import { code, wordSet } from '../model/words.js';
import { operandsOf } from './arguments.js';
import { type Command } from './command.js';
import { readPowerShell } from './powershell.js';
import { inlineProgram } from './wrappers.js';

const ALWAYS = wordSet(
  ': true echo printf sleep pwd date whoami hostname uname clear export unset',
);
/** These succeed unless they are given a file that may be missing. */
const WITHOUT_OPERANDS = wordSet('cat head tail sort uniq wc ls env');
/** A project's own `./test` is not the system's. */
const SYSTEM_PROGRAM = /^((\/usr)?\/bin\/)?[^/]+$/;
const COUNTS = wordSet('-n -c');

const LITERAL = String.raw`(?:'[^'\\]*'|"[^"\\]*"|\d*)`;
const TRIVIAL_STATEMENT = new RegExp(
  String.raw`^(?:(?:console\.log|print)\(${LITERAL}\)|puts ${LITERAL}|(?:process\.|sys\.)?exit\(0?\)|import sys|pass|assert True|true|\d*)$`,
);

const POWERSHELL_PRINTERS = wordSet(
  'write-host write-output write-warning write-verbose write-information echo out-null start-sleep get-date',
);

/** Whether a simple bash command succeeds whatever state the project is in. */
export function alwaysSucceeds(command: Command): boolean {
  const { program, name, args } = command;
  if (!SYSTEM_PROGRAM.test(program)) return false;
  if (ALWAYS.has(name) || name === 'tee') return true;
  if (WITHOUT_OPERANDS.has(name)) {
    const operands = operandsOf(args, /^(head|tail)$/.test(name) ? COUNTS : undefined);
    return operands.length === 0 && !(name === 'sort' && args.some((arg) => /^-+c/i.test(arg)));
  }
  if (name === 'test' || name === '[') return isTautology(name === '[' ? args.slice(0, -1) : args);
  const statements = inlineProgram(command)?.source.split(';');
  return statements?.every((statement) => TRIVIAL_STATEMENT.test(statement.trim())) ?? false;
}

/** Whether the words of a `test` compare a constant with itself, or are one constant. */
export function isTautology(words: readonly string[]): boolean {
  const [left = '', operator = '', right] = words;
  if (!/^\w+$/.test(left)) return false;
  return (
    words.length === 1 || (words.length === 3 && left === right && /^(==?|-eq)$/.test(operator))
  );
}

export function whyPowerShellCannotFail(source: string): string | undefined {
  const { commands, errors } = readPowerShell(source);
  // Method calls, casts and stopping preferences can throw, and the reader does not follow them.
  const mayThrow = /\bstop\b|\.\w+\(|\]::|\[\w+\]|\.ps1/i.test(source);
  if (errors.length > 0 || mayThrow) return undefined;
  const isExitZero = ({ name, args }: Command): boolean => name === 'exit' && args.join() === '0';
  const checks = commands.filter(
    (each) => !POWERSHELL_PRINTERS.has(each.name) && !isExitZero(each),
  );
  if (checks.length === 0) {
    return commands[0] ? `${code(commands[0].text)} always succeeds` : 'it runs no command';
  }
  if (checks.every(({ name }) => name === 'test-path')) {
    return '`Test-Path` prints True or False and succeeds either way';
  }
  const endsEarly = checks.some(({ name }) => name === 'throw' || name === 'exit');
  return !endsEarly && /[;\n] *exit 0;?$/i.test(source.trim())
    ? 'the final `exit 0` discards its exit status'
    : undefined;
}
