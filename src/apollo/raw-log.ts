import { once } from 'node:events';
import { createWriteStream, mkdirSync, type WriteStream } from 'node:fs';
import { dirname } from 'node:path';
import { finished } from 'node:stream/promises';
import type { RedactingStream, Redactor } from '../host/secrets.js';
import { messageOf } from '../model/input-error.js';
import type { Sensor } from '../model/sensor.js';

const NEWLINE = 0x0a;
const TAIL_BYTES = 4096;
const QUEUE_BYTES = 2 * 1024 * 1024;
const BATCH = { bytes: 512 * 1024, milliseconds: 20 };
const LONGEST_STEM = 60;

/** One stream of one run: redacted, then saved to a file and handed to `onward`. */
export class RawLog {
  private readonly file: WriteStream;
  private readonly saved: Promise<void>;
  private readonly redacting: RedactingStream;
  private tail: Buffer = Buffer.alloc(0);
  private batch: NodeJS.Timeout | undefined;
  private batched = 0;

  constructor(
    path: string,
    redactor: Redactor,
    private readonly onward: (redacted: Buffer) => void | Promise<void>,
  ) {
    mkdirSync(dirname(path), { recursive: true });
    this.file = createWriteStream(path, { highWaterMark: QUEUE_BYTES });
    this.saved = finished(this.file).catch((error: unknown) => {
      throw new Error(`its log could not be saved (${messageOf(error)})`, { cause: error });
    });
    this.saved.catch(() => undefined); // The next write, or the close, reports it.
    this.redacting = redactor.stream();
  }

  /** Returns a promise only if the next chunk should wait for it. */
  write(chunk: Buffer): void | Promise<unknown> {
    if (this.file.errored) throw this.file.errored;
    // The redactor holds back an unfinished line. Finishing it first spares a copy of the chunk.
    const seam = chunk.indexOf(NEWLINE) + 1;
    const waits = [chunk.subarray(0, seam), chunk.subarray(seam)]
      .map((part) => this.pass(this.redacting.write(part)))
      .filter((wait) => wait !== undefined);
    if (this.file.writableLength > QUEUE_BYTES) waits.push(once(this.file, 'drain'));
    return waits.length > 0 ? Promise.all(waits) : undefined;
  }

  async close(): Promise<void> {
    try {
      await this.pass(this.redacting.end());
    } finally {
      this.flush();
      this.file.end();
      await this.saved;
    }
  }

  lastOutput(): string {
    return this.tail.toString();
  }

  private pass(bytes: Buffer): void | Promise<unknown> {
    if (bytes.length === 0) return;
    this.tail = bytes.length < TAIL_BYTES ? Buffer.concat([this.tail, bytes]) : bytes;
    this.tail = this.tail.subarray(-TAIL_BYTES);
    this.save(bytes);
    return this.onward(bytes);
  }

  /** Each write to the file wakes a thread, so they go in batches. */
  private save(bytes: Buffer): void {
    if (!this.batch) {
      this.file.cork();
      this.batch = setTimeout(() => this.flush(), BATCH.milliseconds);
    }
    this.file.write(bytes);
    this.batched += bytes.length;
    if (this.batched >= BATCH.bytes) this.flush();
  }

  private flush(): void {
    clearTimeout(this.batch);
    this.batch = undefined;
    this.batched = 0;
    this.file.uncork();
  }
}

/** The start of a sensor's log names: safe on any file system, and unique by its position. */
export function logStem({ name }: Sensor, index: number): string {
  const safe = name.replace(/[^\w-]+/g, '-').slice(0, LONGEST_STEM);
  return `logs/${String(index + 1).padStart(2, '0')}-${safe}`;
}
