import { parse } from 'unbash';
import type * as Bash from 'unbash';
import { quote, wordSet } from '../model/words.js';
import { alwaysSucceeds, isTautology, whyPowerShellCannotFail } from './always-succeeds.js';
import { hasOption } from './arguments.js';
import { invocation, type Command } from './command.js';
import { DEEPEST_INTERPRETER, limitPassedBy } from './limits.js';
import { looksLikePowerShell } from './powershell.js';
import { directPowerShell } from './powershell-call.js';
import { innerScript, POSIX_SHELLS, unwrap } from './wrappers.js';

/** After these, the text alone no longer tells how the shell will end. */
const OPAQUE = wordSet('trap eval exec kill return alias shopt');

/** One shell process, as it is followed from command to command. */
interface Shell {
  source: string;
  depth: number;
  errexit: boolean;
  pipefail: boolean;
  /** Some path so far ends the shell with a failure. */
  mayExitFailing: boolean;
  /** The places where a failure was dropped, as clauses. */
  losses: string[];
}

/** The statuses with which the shell may go on; neither, when it has exited. */
interface Status {
  ok: boolean;
  failed: boolean;
}

const OK: Status = { ok: true, failed: false };
const FAILED: Status = { ok: false, failed: true };
const EITHER: Status = { ok: true, failed: true };
const EXITED: Status = { ok: false, failed: false };

/**
 * Why a command exits with 0 whatever it finds, as a clause; undefined unless that is certain.
 * With `strict` it runs in `bash -e -o pipefail`, as sensors do, and otherwise in plain `sh -c`.
 */
export function whyCannotFail(
  command: string,
  { strict = true }: { strict?: boolean } = {},
): string | undefined {
  if (limitPassedBy(command)) return undefined;
  const direct = directPowerShell(command);
  if (direct !== undefined || looksLikePowerShell(command)) {
    return whyPowerShellCannotFail(direct ?? command);
  }
  const losses: string[] = [];
  const source = command.replaceAll('\r\n', '\n');
  if (scriptMayFail({ source, depth: 0, errexit: strict, pipefail: strict, losses })) {
    return undefined;
  }
  if (/^\s*(#.*)?$/.test(command)) return 'it runs no command';
  return losses.at(-1) ?? `${quote(command)} always succeeds`;
}

/** Whether the command may succeed though a program in it fails, as with `a || b` and `! a`. */
export function dropsStatus(
  command: string,
  { strict = true }: { strict?: boolean } = {},
): boolean {
  if (limitPassedBy(command)) return false;
  const losses: string[] = [];
  const source = command.replaceAll('\r\n', '\n');
  scriptMayFail({ source, depth: 0, errexit: strict, pipefail: strict, losses });
  return losses.length > 0;
}

function textOf({ pos, end }: { pos: number; end: number }, shell: Shell): string {
  return shell.source.slice(pos, end);
}

function union(a: Status, b: Status): Status {
  return { ok: a.ok || b.ok, failed: a.failed || b.failed };
}

function scriptMayFail(start: Omit<Shell, 'mayExitFailing'>): boolean {
  const script = parse(start.source);
  if (script.errors?.length || start.depth > DEEPEST_INTERPRETER) return true;
  return childMayFail(script, { ...start, mayExitFailing: false }, false);
}

/** Follows `node` in a process of its own, which its `exit` and `set` do not outlive. */
function childMayFail(node: Bash.SyntaxNode, parent: Shell, tested: boolean, last = OK): boolean {
  const shell = { ...parent, mayExitFailing: false };
  return follow(node, shell, tested, last).failed || shell.mayExitFailing;
}

/** `tested` is true where `-e` is suspended: in a condition, and before `&&` or `||`. */
function follow(node: Bash.SyntaxNode, shell: Shell, tested: boolean, last: Status): Status {
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      return followList(node.commands, shell, tested, last);
    case 'AndOr':
      return followAndOr(node, shell, tested, last);
    case 'If':
      return followBranches([node, ...node.elif], node.else, shell, tested);
    case 'BraceGroup':
      return follow(node.body, shell, tested, last);
    case 'Redirected':
      return follow(node.command, shell, tested, last);
    case 'Pipeline':
      return followPipeline(node, shell, tested);
    case 'Subshell':
      return settle(childMayFail(node.body, shell, tested, last) ? EITHER : OK, shell, tested);
    case 'Command':
      return settle(followCommand(node, shell, last), shell, tested);
    case 'TestCommand':
      return settle(
        isTautology(textOf(node, shell).split(/\s+/).slice(1, -1)) ? OK : EITHER,
        shell,
        tested,
      );
    case 'For':
      return union(OK, follow(node.body, shell, tested, EITHER));
    default:
      shell.mayExitFailing = true;
      return EITHER;
  }
}

/** Applies `-e` to the status of a command. */
function settle(status: Status, shell: Shell, tested: boolean): Status {
  if (!status.failed || tested || !shell.errexit) return status;
  shell.mayExitFailing = true;
  return { ok: status.ok, failed: false };
}

function followList(
  statements: readonly Bash.Statement[],
  shell: Shell,
  tested: boolean,
  last: Status,
): Status {
  let status = last;
  for (const [index, { command, background }] of statements.entries()) {
    if (!status.ok && !status.failed) {
      shell.losses.push(`it exits before ${quote(textOf(command, shell))}`);
      break;
    }
    if (status.failed && index > 0) {
      shell.losses.push(
        `${quote(textOf(command, shell))} comes after the check and discards its exit status`,
      );
    }
    if (background) {
      shell.losses.push('`&` runs it in the background, where its exit status is lost');
    }
    status = background ? OK : follow(command, shell, tested, status);
  }
  return status;
}

function followAndOr(node: Bash.AndOr, shell: Shell, tested: boolean, last: Status): Status {
  let status = last;
  for (const [index, command] of node.commands.entries()) {
    const operator = node.operators[index - 1];
    const isTested = tested || index < node.operators.length;
    if (operator === undefined) {
      status = follow(command, shell, isTested, status);
    } else if (operator === '&&' && status.ok) {
      status = union(follow(command, shell, isTested, OK), status.failed ? FAILED : EXITED);
    } else if (operator === '||' && status.failed) {
      const fallback = follow(command, shell, isTested, FAILED);
      status = union(fallback, status.ok ? OK : EXITED);
      const text = textOf(command, shell);
      if (fallback.ok || /\bexit 0\b/.test(text)) {
        shell.losses.push(`${quote(`|| ${text}`)} discards its exit status`);
      }
    }
  }
  return status;
}

function followBranches(
  branches: readonly (Bash.If | Bash.Elif)[],
  otherwise: Bash.CompoundList | undefined,
  shell: Shell,
  tested: boolean,
): Status {
  const ends = branches.map(({ clause, then }) => {
    follow(clause, shell, true, EITHER);
    return follow(then, shell, tested, OK);
  });
  const rest = otherwise ? follow(otherwise, shell, tested, FAILED) : OK;
  shell.losses.push('every branch of its `if` succeeds');
  return ends.reduce(union, rest);
}

function followPipeline(node: Bash.Pipeline, shell: Shell, tested: boolean): Status {
  if (node.prefixes.some(({ type }) => type === 'Negation')) {
    shell.losses.push('`!` inverts its exit status');
    return EITHER;
  }
  const failing = node.commands.map((stage) => childMayFail(stage, shell, false));
  const final = node.commands.at(-1);
  if (shell.pipefail ? failing.includes(true) : failing.at(-1)) {
    return settle(EITHER, shell, tested);
  }
  if (final && failing.includes(true)) {
    shell.losses.push(`${quote(`| ${textOf(final, shell)}`)} hides its exit status`);
  }
  return OK;
}

function followCommand(node: Bash.Command, shell: Shell, last: Status): Status {
  const text = textOf(node, shell);
  const words = node.args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text));
  const written = invocation([node.name?.value ?? ':', ...words]);
  if (OPAQUE.has(written.name) || /\$\{\w+:?\?/.test(text)) shell.mayExitFailing = true;
  if (written.name === 'set') return applySet(words, shell);
  if (written.name === 'exit') return exit(words[0], shell, last);
  if (written.name === 'false') return FAILED;
  const assignsOutput = !node.name && /\$\(|`/.test(text);
  if (assignsOutput || node.redirects.some(mayFailToOpen)) return EITHER;
  const command: Command = { ...written, dialect: 'bash', text, writes: [], substitutions: [] };
  // `timeout` and `xargs` have failures of their own.
  return mayFail(/^(timeout|xargs)$/.test(written.name) ? command : unwrap(command), shell)
    ? EITHER
    : OK;
}

function mayFailToOpen(redirect: Bash.Redirection): boolean {
  return redirect.type === 'Redirect' && redirect.operator === '<';
}

function mayFail(command: Command, shell: Shell): boolean {
  const inner = innerScript(command);
  if (!inner) return !alwaysSucceeds(command);
  if (inner.dialect === 'powershell') {
    const why = whyPowerShellCannotFail(inner.source);
    if (why !== undefined) shell.losses.push(why);
    return why === undefined;
  }
  if (!POSIX_SHELLS.has(command.name)) return true;
  return scriptMayFail({
    source: inner.source,
    depth: shell.depth + 1,
    errexit: hasOption(command.args, '-e') || command.args.includes('errexit'),
    pipefail: command.args.includes('pipefail'),
    losses: shell.losses,
  });
}

function exit(status: string | undefined, shell: Shell, last: Status): Status {
  const keepsLast = status === undefined || status === '$?';
  if (keepsLast ? last.failed : status !== '0') shell.mayExitFailing = true;
  return EXITED;
}

function applySet(args: readonly string[], shell: Shell): Status {
  for (const [index, arg] of args.entries()) {
    if (!/^[-+][a-z]+$/.test(arg)) continue;
    const named = arg.endsWith('o') ? args[index + 1] : undefined;
    if (arg.includes('e') || named === 'errexit') shell.errexit = arg.startsWith('-');
    if (named === 'pipefail') shell.pipefail = arg.startsWith('-');
  }
  return OK;
}
