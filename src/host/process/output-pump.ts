import { Socket } from 'node:net';
import type { Readable } from 'node:stream';

/**
 * Takes a chunk, whose bytes are overwritten once it returns. The process is held back until a
 * returned promise settles.
 */
export type Sink = (chunk: Buffer) => void | Promise<unknown>;

const BUFFER_BYTES = 256 * 1024;
/** How long to wait, after the exit, for pipes that an escaped daemon may hold open for ever. */
const LINGER = { ticks: 25, tickMs: 100 };
/** More than the pipes can hold when the command exits. */
const TAIL_BYTES = 4 * 1024 * 1024;

/**
 * Hands a child's output to `sink`, until the pipe closes or has outlived its process. It must be
 * called before the event loop has read from the pipe.
 */
export async function pump(
  pipe: Readable,
  exited: Promise<unknown>,
  sink: Sink,
  onFailure: () => void,
): Promise<void> {
  const failures: unknown[] = [];
  const fail = (error: unknown): void => {
    failures.push(error);
    onFailure();
  };
  let caughtUp: Promise<unknown> | undefined;
  // After the exit the tail is read at once, so that a slow sink cannot cause it to be cut off.
  let readAhead = 0;

  const socket = withOneBuffer(pipe, (chunk) => {
    readAhead -= chunk.length;
    try {
      const wait = failures.length === 0 && sink(chunk);
      if (!wait) return;
      if (readAhead < 0) socket.pause();
      caughtUp = Promise.all([caughtUp, wait.catch(fail)]).then(() => void socket.resume());
    } catch (error) {
      fail(error);
    }
  });
  socket.on('error', onFailure).resume();
  const closed = new Promise((resolve) => socket.once('close', resolve));

  await exited;
  readAhead = TAIL_BYTES;
  socket.resume();
  // Ticks rather than one timeout: time in which the event loop was blocked must not count.
  let ticks = 0;
  const linger = setInterval(() => ++ticks >= LINGER.ticks && socket.destroy(), LINGER.tickMs);
  await closed;
  clearInterval(linger);
  await caughtUp;
  if (failures.length > 0) throw failures[0];
}

/**
 * Moves the pipe to a socket that reads into one large buffer, again and again. That halves the
 * cost of a long log, but `spawn` has no option for it. It takes the pipe's private handle, so a
 * pipe that has none of the expected kind is read as any stream is.
 */
function withOneBuffer(pipe: Readable, onChunk: (chunk: Buffer) => void): Readable {
  const owner = pipe as Readable & { _handle?: { useUserBuffer?: unknown } | null };
  const handle = owner._handle;
  if (typeof handle?.useUserBuffer !== 'function') return pipe.on('data', onChunk);
  owner._handle = null;
  owner.destroy();

  const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  const callback = (length: number): void => onChunk(buffer.subarray(0, length));
  const options = { handle, readable: true, writable: false, onread: { buffer, callback } };
  return new Socket(options);
}
