import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { SensorListener } from '../model/sensor-listener.js';
import type { Sensor, SensorResult } from '../model/sensor.js';
import { shorten } from '../model/words.js';

// Registered by setup-node, setup-go, setup-python, setup-dotnet and setup-java. They would annotate
// each failure a second time, and console noise too.
const PROBLEM_MATCHERS = ['tsc', 'eslint-stylish', 'eslint-compact', 'go', 'python', 'csc', 'java'];

/** Turns the runner's commands off, so that output cannot issue any; the result turns them on again. */
function stopCommands(): () => void {
  const token = randomUUID();
  process.stdout.write(`::stop-commands::${token}\n`);
  return () => void process.stdout.write(`\n::${token}::\n`);
}

export function printAsText(text: string): void {
  const resume = stopCommands();
  process.stdout.write(text);
  resume();
}

/**
 * Streams each sensor's output into a folded group. Groups cannot interleave, so a sensor that
 * starts beside another is replayed from its saved log later.
 */
export class JobLog implements SensorListener {
  private live?: { name: string; close: () => void };
  private readonly waiting: SensorResult[] = [];
  private hasStarted = false;

  constructor(private readonly outDir: string) {}

  started(sensor: Sensor): void {
    if (!this.hasStarted) {
      for (const owner of PROBLEM_MATCHERS) core.info(`::remove-matcher owner=${owner}::`);
    }
    this.hasStarted = true;
    this.live ??= { name: sensor.name, close: openGroup(sensor) };
  }

  async output(sensor: Sensor, _: string, chunk: Buffer): Promise<void> {
    if (this.live?.name === sensor.name) await write(Buffer.from(chunk));
  }

  finished(result: SensorResult): void {
    if (this.live?.name !== result.name) {
      this.waiting.push(result);
      return;
    }
    this.live.close();
    this.live = undefined;
  }

  /** Prints the output that could not be streamed. */
  async flush(): Promise<void> {
    this.live?.close();
    for (const { logs, ...sensor } of this.waiting) {
      if (!logs) continue;
      const close = openGroup(sensor);
      for (const log of [logs.stdout, logs.stderr]) await replay(join(this.outDir, log));
      close();
    }
  }
}

function openGroup({ name, command }: Pick<Sensor, 'name' | 'command'>): () => void {
  core.startGroup(shorten(`${name}: ${command}`.replace(/\s+/g, ' '), 200));
  const resume = stopCommands();
  return () => {
    resume();
    core.endGroup();
  };
}

async function replay(file: string): Promise<void> {
  try {
    for await (const chunk of createReadStream(file)) await write(chunk as Buffer);
  } catch {
    await write(Buffer.from(`The log ${file} is gone.\n`));
  }
}

/** Chunks that arrive while stdout is full all wait for the same moment. */
let drained: Promise<unknown> | undefined;

async function write(chunk: Buffer): Promise<void> {
  if (process.stdout.write(chunk)) return;
  await (drained ??= once(process.stdout, 'drain').finally(() => (drained = undefined)));
}
