import type { Invocation } from '../../host/process/process.js';
import { findShell, type Place } from '../../host/process/programs.js';
import { inShell, installed } from '../../host/process/shells.js';
import type { Shell } from '../../model/sensor.js';
import { forPwsh, powerShellCall, type PowerShellCall } from '../../shell/powershell-call.js';

const SEPARATOR = /^[ \t]*(?:&&|\|\||[;\n])\s*/;

/** How to run a sensor's command. Throws if its shell is not installed. */
export function invocationOf(command: string, shell: Shell, place: Place): Invocation {
  const call = powerShellCall(command);
  if (call?.rest === '') return powerShell(call, place);
  const isPosix = shell === 'bash' || shell === 'sh';
  return inShell(isPosix ? shieldPowerShell(command, place) : command, shell, place);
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
