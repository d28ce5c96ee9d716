import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { variable } from './sensor-environment.js';

const isWindows = process.platform === 'win32';

/** Where a command runs. */
export interface Place {
  cwd: string;
  env: Record<string, string>;
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first program of that name on the place's PATH. */
export function findProgram(name: string, place: Place): string | undefined {
  return candidates(name, place.env, place.cwd).find(isExecutable);
}

/** A shell is also looked for on the gate's PATH, since a sensor may narrow its own. */
export function findShell(name: string, place: Place): string | undefined {
  const paths = [...candidates(name, process.env, '.'), ...candidates(name, place.env, place.cwd)];
  if (name !== 'bash' && name !== 'sh') return paths.find(isExecutable);
  if (!isWindows) return [...paths, `/bin/${name}`].find(isExecutable);

  // The bash.exe that Windows supplies starts WSL, which is another machine; Git brings a real one.
  const besideGit = candidates('git', process.env, '.')
    .filter(isExecutable)
    .map((git) => join(dirname(git), '..', 'bin', `${name}.exe`));
  return [...besideGit, ...paths]
    .filter((path) => !/\\(System32|WindowsApps)\\/i.test(path))
    .find(isExecutable);
}

function candidates(name: string, env: NodeJS.ProcessEnv, cwd: string): string[] {
  const folders = variable(env, 'PATH')?.split(delimiter) ?? [];
  return folders.map((folder) => resolve(cwd, folder, isWindows ? `${name}.exe` : name));
}
