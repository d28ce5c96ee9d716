import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { runProcess } from '../../host/process/process.js';
import { findProgram, isExecutable, type Place } from '../../host/process/programs.js';
import type { Sensor } from '../../model/sensor.js';
import { code } from '../../model/words.js';
import { indispensableProgram } from '../../shell/indispensable-program.js';
import { invocationOf } from './invocation.js';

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

  const isPosix = sensor.shell === 'bash' || sensor.shell === 'sh';
  const program = isPosix ? indispensableProgram(sensor.command) : undefined;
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
