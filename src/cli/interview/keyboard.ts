import { setTimeout as pause } from 'node:timers/promises';

const DRAIN_MS = 50;

/** Gives a prompt a signal of its own: the library would close every past prompt again on an abort. */
export async function whileOpen<T>(
  outer: AbortSignal,
  prompt: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  if (outer.aborted) abort();
  outer.addEventListener('abort', abort);
  try {
    return await prompt(controller.signal);
  } finally {
    outer.removeEventListener('abort', abort);
  }
}

export async function dropPendingKeys(): Promise<void> {
  const { stdin } = process;
  stdin.setRawMode(true).resume();
  await pause(DRAIN_MS);
  stdin.setRawMode(false).pause();
}
