import type { Shell } from '../../model/sensor.js';
import { code } from '../../model/words.js';
import type { Invocation } from './process.js';
import { findShell, type Place } from './programs.js';

/** How to have `shell` run `command`. Throws if the shell is not installed. */
export function inShell(command: string, shell: Shell, place: Place): Invocation {
  switch (shell) {
    case 'bash':
    case 'sh': {
      const strict = shell === 'bash' ? ['--noprofile', '--norc', '-e', '-o', 'pipefail'] : ['-e'];
      return { program: installed([shell], place), args: [...strict, '-c', '--', command] };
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

export function installed(names: [string, ...string[]], place: Place): string {
  for (const name of names) {
    const path = findShell(name, place);
    if (path !== undefined) return path;
  }
  throw new Error(`the shell ${code(names[0])} was not found`);
}
