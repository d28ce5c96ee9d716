import { once } from 'node:events';
import { createWriteStream, mkdirSync, type WriteStream } from 'node:fs';
import { dirname } from 'node:path';
import { finished } from 'node:stream/promises';
import type { RedactingStream, Redactor } from '../host/secrets.js';
import { messageOf } from '../model/input-error.js';
import type { Sensor } from '../model/sensor.js';

const TAIL_BYTES = 4096;
const QUEUE_BYTES = 2 * 1024 * 1024;
const LONGEST_STEM = 60;

/** One stream of one run: redacted, then saved to a file and handed to `onward`. */
export class RawLog {
  private readonly file: WriteStream;
  private readonly saved: Promise<void>;
  private readonly redacting: RedactingStream;
  private tail: Buffer = Buffer.alloc(0);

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

  async write(chunk: Buffer): Promise<void> {
    // The redactor holds back an unfinished line. Finishing it first spares a copy of the chunk.
    const seam = chunk.indexOf('\n') + 1;
    if (seam > 0) await this.pass(this.redacting.write(chunk.subarray(0, seam)));
    await this.pass(this.redacting.write(chunk.subarray(seam)));
  }

  async close(): Promise<void> {
    try {
      await this.pass(this.redacting.end());
    } finally {
      this.file.end();
      await this.saved;
    }
  }

  lastOutput(): string {
    return this.tail.toString();
  }

  private async pass(bytes: Buffer): Promise<void> {
    if (bytes.length === 0) return;
    const recent = bytes.length < TAIL_BYTES ? Buffer.concat([this.tail, bytes]) : bytes;
    this.tail = recent.subarray(-TAIL_BYTES);
    this.file.write(bytes);
    await this.onward(bytes);
    if (this.file.errored) throw this.file.errored;
    if (this.file.writableNeedDrain) await once(this.file, 'drain');
  }
}

/** The start of a sensor's log names: safe on any file system, and unique by its position. */
export function logStem({ name }: Sensor, index: number): string {
  const safe = name.replace(/[^\w-]+/g, '-').slice(0, LONGEST_STEM);
  return `logs/${String(index + 1).padStart(2, '0')}-${safe}`;
}
