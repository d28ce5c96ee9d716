import { exec } from '@actions/exec';
import { spawnSync, type ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { pump, type Sink } from './output-pump.js';
import { findShell, type Place } from './programs.js';
import { SUPERVISOR } from './supervisor.js';

export type StreamName = 'stdout' | 'stderr';

export interface Invocation {
  /** An absolute path. */
  program: string;
  args: string[];
  /** The arguments are already quoted for cmd.exe. */
  verbatim?: boolean;
}

interface Options extends Place {
  timeoutMs: number;
  signal?: AbortSignal;
  /** A `Sink` for both streams. A failure ends the process. */
  onOutput: (stream: StreamName, chunk: Buffer) => ReturnType<Sink>;
}

export interface Exit {
  /** 128 + n after signal n, as a shell reports it. */
  code: number;
  stoppedBy?: 'timeout' | 'cancellation';
}

const GIVE_UP_MS = 3000;
const LONGEST_ARGUMENT = process.platform === 'win32' ? 32_000 : 128 * 1024;

/** Runs a program with stdin closed. Rejects if it cannot start, or if `onOutput` fails. */
export async function runProcess(invocation: Invocation, options: Options): Promise<Exit> {
  assertPassable([
    invocation.args.join(' '),
    ...Object.entries(options.env).map((pair) => pair.join('=')),
  ]);
  const bash = process.platform === 'win32' ? undefined : findShell('bash', options);
  const child = await start(
    bash === undefined ? invocation : supervised(bash, invocation),
    options,
  );
  if (bash === undefined) child.stdin?.end();

  const end = (): void => (bash === undefined ? killTree(child) : cutLifeline(child));
  let stoppedBy: Exit['stoppedBy'];
  const stop = (cause: Exit['stoppedBy']): void => {
    stoppedBy ??= cause;
    end();
  };
  const cancel = (): void => stop('cancellation');
  const timer = setTimeout(stop, options.timeoutMs, 'timeout');
  options.signal?.addEventListener('abort', cancel);
  if (options.signal?.aborted) cancel();

  const exited = exitCodeOf(child).finally(() => {
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', cancel);
  });
  const pumps = (['stdout', 'stderr'] as const).map((name) =>
    pump(child[name] as Readable, exited, (chunk) => options.onOutput(name, chunk), end),
  );
  await Promise.allSettled(pumps);
  const code = await exited;
  await Promise.all(pumps);
  // Ctrl-C also reaches the supervisor, whose exit may be heard of before the signal is.
  if (code !== 0 && options.signal?.aborted) stoppedBy ??= 'cancellation';
  return { code, stoppedBy };
}

/** exec would turn the system's refusal into an unhandled rejection, and never settle. */
function assertPassable(texts: string[]): void {
  if (texts.some((text) => text.includes('\0'))) {
    throw new Error('its command or environment holds a NUL character');
  }
  if (texts.some((text) => Buffer.byteLength(text) >= LONGEST_ARGUMENT)) {
    throw new Error('its command or one of its variables is too long for the system');
  }
}

function supervised(bash: string, { program, args }: Invocation): Invocation {
  // -p keeps BASH_ENV and exported functions, which are meant for the command, out of the script.
  const options = ['--noprofile', '--norc', '-p', '-c'];
  return { program: bash, args: [...options, SUPERVISOR, 'pantheon-gate', program, ...args] };
}

/**
 * Starts a program through @actions/exec and takes over its process. On its own, exec gives no way
 * to stop a process or slow it down, and keeps an unfinished line in memory however long it grows.
 *
 * This relies on when exec reads `input` and on which listeners it adds, neither of which it
 * promises. So package.json pins its exact version; raise that only with the sensors' tests passing.
 */
function start({ program, args, verbatim }: Invocation, place: Place): Promise<ChildProcess> {
  return new Promise((resolve, reject) => {
    let child: ChildProcess | undefined;
    const onProcess = (message: unknown): void => {
      child = (message as { process: ChildProcess }).process;
    };
    const options = {
      cwd: place.cwd,
      env: place.env,
      silent: true,
      ignoreReturnCode: true,
      windowsVerbatimArguments: verbatim,
      delay: 1,
      // exec reads this in the same tick as it spawns, so the newest process is certainly ours.
      get input(): undefined {
        unsubscribe('child_process', onProcess);
        child?.once('spawn', function (this: ChildProcess) {
          this.stdout?.removeAllListeners('data').pause();
          this.stderr?.removeAllListeners('data').pause();
          resolve(this);
        });
        return undefined;
      },
    };
    subscribe('child_process', onProcess);
    exec(`"${program}"`, args, options)
      .then(() => reject(new Error('its process could not be observed')), reject)
      .finally(() => unsubscribe('child_process', onProcess));
  });
}

function exitCodeOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve) => {
    child.once('exit', (code, signal) =>
      resolve(code ?? 128 + constants.signals[signal ?? 'SIGKILL']),
    );
  });
}

/** Has the supervisor end its tree, and stops waiting for one that cannot be ended, as under sudo. */
function cutLifeline(supervisor: ChildProcess): void {
  if (supervisor.stdin?.destroyed) return;
  supervisor.stdin?.destroy();
  setTimeout(() => supervisor.kill('SIGKILL'), GIVE_UP_MS).unref();
}

/** Ends a process that runs without the supervisor, and the descendants that it still has. */
function killTree(child: ChildProcess): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(child.pid), '/T', '/F']);
  } else {
    spawnSync('kill', ['-KILL', ...descendantsOf(String(child.pid))]);
  }
  child.kill('SIGKILL');
}

function descendantsOf(root: string): string[] {
  const listing = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = (listing.stdout ?? '').split('\n').map((row) => row.trim().split(/\s+/));
  const tree = [root];
  for (const parent of tree) {
    for (const [pid, ppid] of rows) if (pid !== undefined && ppid === parent) tree.push(pid);
  }
  return tree;
}
