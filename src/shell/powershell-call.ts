const PROGRAM = /^(powershell|pwsh)(?:\.exe)?(?=\s|$)/i;

const DOUBLE_QUOTED = String.raw`"(?:[\\\x60]"|""|[^"])*"`;
const SINGLE_QUOTED = "'[^']*'";
const BARE = String.raw`(?!\d?>)[^\s"'&|;<>]+`;
const WORD = String.raw`(?:[ \t]|\\\n)*((?:${DOUBLE_QUOTED}|${SINGLE_QUOTED}|${BARE})+)`;
const QUOTED = new RegExp(`${DOUBLE_QUOTED}|${SINGLE_QUOTED}`, 'g');

const COMMAND_FLAG = /^-(c|com(m(a(nd?)?)?)?)$/i;
const SOURCE_FLAG = /^-(c|com\w*|f|file?|e|ec|enc\w*)$/i;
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

/** Makes arguments that were written for Windows PowerShell mean the same to `pwsh`. */
export function forPwsh(args: string[]): string[] {
  const source = args.findIndex(
    (arg, index) => !arg.startsWith('-') && !FLAG_WITH_VALUE.test(args[index - 1] ?? ''),
  );
  if (source < 0) return args;
  const [flags, script] = [args.slice(0, source), args.slice(source)];
  // Without a flag, `powershell` takes a command where `pwsh` takes a file.
  if (!SOURCE_FLAG.test(flags.at(-1) ?? '')) flags.push('-Command');
  const callsItself = COMMAND_FLAG.test(flags.at(-1) ?? '') && /powershell/i.test(script.join(' '));
  return [...flags, ...(callsItself ? ['Set-Alias powershell pwsh;'] : []), ...script];
}

/** A script that stops at its first failure and exits with its code, as `bash -e` does. */
export function strictScript(command: string): string {
  const handlesFailure = /\$LASTEXITCODE|\$\?|\|\|/i.test(command);
  const preamble = [
    "$ErrorActionPreference = 'Stop'",
    `$PSNativeCommandUseErrorActionPreference = $${!handlesFailure}`,
    'trap { if ($_.Exception.ExitCode) { exit $_.Exception.ExitCode }; break }',
  ];
  const ending = 'if (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }';
  return [...preamble, command, ending].join('\n');
}
