import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isBundleCurrent } from '../../scripts/fingerprint.js';
import { cleanEnvironment } from './repository.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(PROJECT, 'dist/index.js');

let isCurrent;

/** Whatever runs or copies dist/ calls this first. Other tests need no bundle. */
export function requireCurrentBundle() {
  isCurrent ??= isBundleCurrent(PROJECT);
  if (!isCurrent) throw new Error('dist/ was not built from these sources. Run `npm run bundle`.');
}

/** Starts a script of the bundle; `done` resolves with its exit code and output. */
export function start(script, args, { cwd, env = {} }) {
  requireCurrentBundle();
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: { ...cleanEnvironment(), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, output, done: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs the bundled command line in a repository. */
export function cli(repo, args = [], env = {}) {
  return start(CLI, args, { cwd: repo.root, env }).done;
}

/** Runs the bundled command line with `--format json`; `result` is the parsed document. */
export async function cliJson(repo, args = [], env = {}) {
  const run = await cli(repo, [...args, '--format', 'json'], env);
  return { ...run, result: JSON.parse(run.stdout) };
}
