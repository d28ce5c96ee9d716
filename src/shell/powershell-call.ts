const PROGRAM = /^(powershell|pwsh)(?:\.exe)?(?=\s|$)/i;

const DOUBLE_QUOTED = String.raw`"(?:[\\\x60]"|""|[^"])*"`;
const SINGLE_QUOTED = "'[^']*'";
const BARE = String.raw`(?!\d?>)[^\s"'&|;<>]+`;
const WORD = String.raw`(?:[ \t]|\\\n)*((?:${DOUBLE_QUOTED}|${SINGLE_QUOTED}|${BARE})+)`;
const QUOTED = new RegExp(`${DOUBLE_QUOTED}|${SINGLE_QUOTED}`, 'g');

const COMMAND_FLAG = /^-(c|com\w*)$/i;
const FILE_OR_ENCODED_FLAG = /^-(f|file?|e|ec|enc\w*)$/i;
const FLAG_WITH_VALUE = /^-(ep|ex\w*|w\w*|(in|out)putformat|version)$/i;

export interface PowerShellCall {
  name: string;
  args: string[];
  /** What follows the call, from a shell operator such as `&&` on. */
  rest: string;
}

/** Splits a command line that begins with `powershell` or `pwsh` into words, expanding nothing. */
export function powerShellCall(command: string): PowerShellCall | undefined {
  const [written, name] = PROGRAM.exec(command) ?? [];
  if (written === undefined || name === undefined) return undefined;

  const args: string[] = [];
  const word = new RegExp(WORD, 'y');
  let rest = command.slice(written.length);
  for (;;) {
    // An unquoted script runs to the end of the text, operators and all.
    if (COMMAND_FLAG.test(args.at(-1) ?? '') && /^\s*[^\s"']/.test(rest)) {
      return { name: name.toLowerCase(), args: [...args, rest.trim()], rest: '' };
    }
    word.lastIndex = 0;
    const [consumed, text] = word.exec(rest) ?? [];
    if (consumed === undefined || text === undefined) break;
    args.push(text.replace(QUOTED, unquote));
    rest = rest.slice(consumed.length);
  }
  return { name: name.toLowerCase(), args, rest: rest.trim() === '' ? '' : rest };
}

function unquote(quoted: string): string {
  const inner = quoted.slice(1, -1);
  return quoted.startsWith("'") ? inner : inner.replace(/[\\`"]"/g, '"');
}

/** The script among PowerShell's arguments, unless it is in a file or encoded. */
export function powerShellSource(args: readonly string[]): string | undefined {
  const start = scriptStart(args);
  const isElsewhere = start < 0 || FILE_OR_ENCODED_FLAG.test(args[start - 1] ?? '');
  return isElsewhere ? undefined : args.slice(start).join(' ');
}

/**
 * The script of a text that is one `powershell -Command …`. Such a text goes straight to
 * PowerShell, so bash's reading of the `$(…)` and backticks in it does not apply.
 */
export function directPowerShell(text: string): string | undefined {
  const call = powerShellCall(text.trim());
  return call?.rest === '' ? powerShellSource(call.args) : undefined;
}

/** Makes arguments that were written for Windows PowerShell mean the same to `pwsh`. */
export function forPwsh(args: string[]): string[] {
  const source = powerShellSource(args);
  if (source === undefined) return args;
  const flags = args.slice(0, scriptStart(args));
  const script = args.slice(flags.length);
  // Without a flag, `powershell` takes a command where `pwsh` takes a file.
  if (!COMMAND_FLAG.test(flags.at(-1) ?? '')) flags.push('-Command');
  if (/powershell/i.test(source)) script.unshift('Set-Alias powershell pwsh;');
  return [...flags, ...script];
}

function scriptStart(args: readonly string[]): number {
  return args.findIndex(
    (arg, index) => !arg.startsWith('-') && !FLAG_WITH_VALUE.test(args[index - 1] ?? ''),
  );
}
