import { readBash } from './bash.js';
import type { Command, Dialect, Script } from './command.js';
import { DEEPEST_INTERPRETER, limitPassedBy } from './limits.js';
import { looksLikePowerShell, readPowerShell } from './powershell.js';
import { directPowerShell } from './powershell-call.js';
import { innerScript, unwrap } from './wrappers.js';

/**
 * The commands that a bash or PowerShell text would run. A wrapper gives way to the command that
 * it wraps, and `bash -c` or `powershell -Command` to the commands of its script.
 */
export function readScript(text: string): Script {
  const excess = limitPassedBy(text);
  if (excess) return { commands: [], words: [], errors: [excess] };
  const direct = directPowerShell(text);
  if (direct !== undefined) return read(direct, 'powershell', 0);
  return read(text.replaceAll('\r\n', '\n'), looksLikePowerShell(text) ? 'powershell' : 'bash', 0);
}

function read(source: string, dialect: Dialect, depth: number): Script {
  const { commands, words, errors } =
    dialect === 'bash' ? readBash(source) : readPowerShell(source);
  // In place, since commands refer to one another through pipes and substitutions.
  for (const command of commands) Object.assign(command, unwrap(command));
  const open = (command: Command): Command[] => {
    const inner = innerScript(command);
    if (!inner) return [command];
    if (depth >= DEEPEST_INTERPRETER) {
      errors.push('interpreters are nested too deeply');
      return [command];
    }
    const script = read(inner.source, inner.dialect, depth + 1);
    errors.push(...script.errors.slice(0, 1));
    for (const each of script.commands) {
      each.isElevated ||= command.isElevated;
      each.isInBackground ||= command.isInBackground;
      each.isNegated ||= command.isNegated;
    }
    // A script that a substitution supplies is unknown, so its interpreter stays in the list.
    return command.substitutions.length > 0 ? [command, ...script.commands] : script.commands;
  };
  return { commands: commands.flatMap(open), words, errors };
}
