import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { RedactingStream, Redactor } from '../host/secrets.js';
import type { Sensor } from '../model/sensor.js';

const TAIL_BYTES = 4096;
const LONGEST_STEM = 60;

/** One stream of one run, redacted on its way to a file. */
export class RawLog {
  private readonly file: number;
  private readonly redacting: RedactingStream;
  private tail: Buffer = Buffer.alloc(0);

  constructor(path: string, redactor: Redactor) {
    mkdirSync(dirname(path), { recursive: true });
    this.file = openSync(path, 'w');
    this.redacting = redactor.stream();
  }

  /** Saves what is safe to show so far, and returns it. */
  write(chunk: Buffer): Buffer {
    return this.save(this.redacting.write(chunk));
  }

  /** Saves what was held back, and returns it. */
  flush(): Buffer {
    return this.save(this.redacting.end());
  }

  close(): void {
    closeSync(this.file);
  }

  lastOutput(): string {
    return this.tail.toString();
  }

  private save(bytes: Buffer): Buffer {
    writeFileSync(this.file, bytes);
    const recent = bytes.length < TAIL_BYTES ? Buffer.concat([this.tail, bytes]) : bytes;
    this.tail = recent.subarray(-TAIL_BYTES);
    return bytes;
  }
}

/** The start of a sensor's log names: safe on any file system, and unique by its position. */
export function logStem({ name }: Sensor, index: number): string {
  const safe = name.replace(/[^\w-]+/g, '-').slice(0, LONGEST_STEM);
  return `logs/${String(index + 1).padStart(2, '0')}-${safe}`;
}
