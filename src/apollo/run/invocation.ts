import type { Invocation } from '../../host/process/process.js';
import { findShell, type Place } from '../../host/process/programs.js';
import type { Shell } from '../../model/sensor.js';
import { code } from '../../model/words.js';
import { forPwsh, powerShellCall, type PowerShellCall } from '../../shell/powershell-call.js';

const SEPARATOR = /^[ \t]*(?:&&|\|\||[;\n])\s*/;

/** How to have `shell` run `command`. Throws if the shell is not installed. */
export function invocationOf(command: string, shell: Shell, place: Place): Invocation {
  const call = powerShellCall(command);
  if (call?.rest === '') return powerShell(call, place);

  switch (shell) {
    case 'bash':
    case 'sh': {
      const strict = shell === 'bash' ? ['--noprofile', '--norc', '-e', '-o', 'pipefail'] : ['-e'];
      const script = shieldPowerShell(command, place);
      return { program: installed([shell], place), args: [...strict, '-c', '--', script] };
    }
    case 'pwsh': {
      const args = ['-NoProfile', '-NonInteractive', '-Command', strictScript(command)];
      return { program: installed(['pwsh', 'powershell'], place), args };
    }
    case 'cmd': {
      // cmd.exe would silently drop every line but the first.
      const line = command.split(/[\r\n]+/).filter((part) => part.trim() !== '');
      const args = ['/d', '/s', '/c', `"${line.join(' && ')}"`];
      return { program: installed(['cmd'], place), args, verbatim: true };
    }
  }
}

/** A script that stops at its first failure and exits with its code, as `bash -e` does. */
function strictScript(command: string): string {
  const handlesFailure = /\$LASTEXITCODE|\$\?|\|\|/i.test(command);
  const preamble = [
    "$ErrorActionPreference = 'Stop'",
    `$PSNativeCommandUseErrorActionPreference = $${!handlesFailure}`,
    'trap { if ($_.Exception.ExitCode) { exit $_.Exception.ExitCode }; break }',
  ];
  const ending = 'if (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }';
  return [...preamble, command, ending].join('\n');
}

function installed(names: [string, ...string[]], place: Place): string {
  for (const name of names) {
    const path = findShell(name, place);
    if (path !== undefined) return path;
  }
  throw new Error(`the shell ${code(names[0])} was not found`);
}

function powerShell({ name, args }: PowerShellCall, place: Place): Invocation {
  const program = findShell(name, place);
  if (program !== undefined) return { program, args };
  return { program: installed(['pwsh'], place), args: forPwsh(args) };
}

/** Quotes the PowerShell calls that open a longer command, so that the shell leaves `$` alone. */
function shieldPowerShell(command: string, place: Place): string {
  const call = powerShellCall(command);
  if (call === undefined) return command;
  const { program, args } = powerShell(call, place);
  const words = [program, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  const separator = SEPARATOR.exec(call.rest)?.[0] ?? '';
  const rest = call.rest.slice(separator.length);
  return words.join(' ') + separator + (separator ? shieldPowerShell(rest, place) : rest);
}
