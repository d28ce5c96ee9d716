import { StringDecoder } from 'node:string_decoder';
import { shellWord } from '../../model/words.js';
import { runProcess, type Exit } from '../../host/process/process.js';
import { invocationOf } from './invocation.js';

/** A person is watching and can press Ctrl-C, so this is only the longest that a timer can wait. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const LONGEST_LINE = 10_000;

interface Options {
  cwd: string;
  /** The file to give the command as its stdin. */
  input: string;
  signal: AbortSignal;
  onLine: (line: string) => void;
}

/** Runs a coding agent in bash, with the user's whole environment, which holds its credentials. */
export async function runBuilder(
  command: string,
  { cwd, input, signal, onLine }: Options,
): Promise<Exit> {
  const place = { cwd, env: process.env as Record<string, string> };
  const streams = { stdout: lineReader(onLine), stderr: lineReader(onLine) };
  const invocation = invocationOf(`exec <${shellWord(input)}; ${command}`, 'bash', place);
  const exit = await runProcess(invocation, {
    ...place,
    signal,
    timeoutMs: NO_TIMEOUT_MS,
    onOutput: (stream, chunk) => streams[stream].write(chunk),
  });
  for (const stream of Object.values(streams)) stream.end();
  return exit;
}

function lineReader(onLine: Options['onLine']): { write(chunk: Buffer): void; end(): void } {
  const decoder = new StringDecoder();
  let pending = '';
  const end = (): void => {
    if (pending !== '') onLine(pending);
    pending = '';
  };
  return {
    write(chunk) {
      const lines = (pending + decoder.write(chunk)).split('\n');
      pending = lines.pop() ?? '';
      for (const line of lines) onLine(line);
      if (pending.length > LONGEST_LINE) end();
    },
    end,
  };
}
