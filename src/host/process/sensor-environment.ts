import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { once } from '../../model/once.js';
import { outsideHook } from '../git/environment.js';
import type { Redactor } from '../secrets/redactor.js';

const RUNNER_SERVICE = /^ACTIONS_(RUNTIME_|ID_TOKEN_|(CACHE|RESULTS)_URL$)/i;
const COMMAND_FILE = /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)$/i;
const ACTION_INPUT = /^INPUT_/i;

const isWindows = process.platform === 'win32';

/** Not the null device: to Git Bash, `NUL` is an ordinary file in the checkout. */
const unreadFile = once(() => {
  const file = join(tmpdir(), `pantheon-gate-${randomUUID()}`);
  writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  process.once('exit', () => rmSync(file, { force: true }));
  return file;
});

/**
 * The gate's environment without its tokens and inputs, then the sensor's own variables. The
 * runner's command files become a file that nobody reads, so that a script which writes to them still works.
 */
export function sensorEnvironment(
  inherited: NodeJS.ProcessEnv,
  own: Record<string, string>,
  redactor: Redactor,
): Record<string, string> {
  const inAction = 'GITHUB_ACTIONS' in inherited || 'INPUT_GITHUB-TOKEN' in inherited;
  const overridden = new Set(Object.keys(own).map(canonical));
  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries(outsideHook(inherited))) {
    if (value === undefined || overridden.has(canonical(name))) continue;
    if (RUNNER_SERVICE.test(name) || (inAction && ACTION_INPUT.test(name))) continue;
    if (COMMAND_FILE.test(name)) env[name] = unreadFile();
    else if (!redactor.holdsToken(value)) env[name] = value;
  }
  return { ...env, ...own };
}

/** Reads a variable as the system would: Windows ignores the case of names. */
export function variable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return Object.entries(env).find(([key]) => canonical(key) === canonical(name))?.[1];
}

function canonical(name: string): string {
  return isWindows ? name.toUpperCase() : name;
}
