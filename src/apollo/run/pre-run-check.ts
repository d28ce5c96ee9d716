import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { runProcess } from '../../host/process/process.js';
import { powerShellCall } from '../../shell/powershell-call.js';
import { findProgram, isExecutable, type Place } from '../../host/process/programs.js';
import { invocationOf } from '../../host/process/shells.js';
import type { Sensor } from '../../model/sensor.js';
import { code } from '../../model/words.js';

/** A first word that the shell takes literally, and that does not name a new function. */
const PLAIN_PROGRAM = /^[\w./@+][\w./@+-]*(?=$|[ \t]*\n|[ \t]+[^\s(])/;

const PROBE_TIMEOUT_MS = 10_000;

/**
 * Why the command certainly cannot run, if that is so. Only its first program is checked: any later
 * one may be made or found by what comes before, and the shell reports it if it is not.
 */
export async function obstacleTo(sensor: Sensor, place: Place): Promise<string | undefined> {
  if (!statSync(place.cwd, { throwIfNoEntry: false })?.isDirectory()) {
    return `its folder ${code(sensor.cwd)} does not exist`;
  }
  if (sensor.command.trim() === '') return 'it has no command';

  const program = indispensableProgram(sensor);
  if (program === undefined) return undefined;
  if (!program.includes('/')) {
    const found = findProgram(program, place) ?? (await shellKnows(program, sensor, place));
    return found ? undefined : `${code(program)} was not found`;
  }
  // Windows adds extensions, and its bash has a root folder of its own.
  const path = resolve(place.cwd, program);
  if (process.platform === 'win32' || isExecutable(path)) return undefined;
  return `${code(program)} ${existsSync(path) ? 'is not executable' : 'was not found'}`;
}

function indispensableProgram({ command, shell }: Sensor): string | undefined {
  if ((shell !== 'bash' && shell !== 'sh') || powerShellCall(command)) return undefined;
  const survivesFailure =
    command.includes('||') || (command.includes('&&') && /[;\n]/.test(command));
  return survivesFailure ? undefined : PLAIN_PROGRAM.exec(command)?.[0];
}

/** Keywords, builtins and exported functions are on no PATH. */
async function shellKnows(program: string, { shell }: Sensor, place: Place): Promise<boolean> {
  const probe = `command -v ${program} || command -v command_not_found_handle`;
  const exit = await runProcess(invocationOf(probe, shell, place), {
    ...place,
    timeoutMs: PROBE_TIMEOUT_MS,
    onOutput: () => undefined,
  });
  return exit.code === 0 || exit.stoppedBy !== undefined;
}
