import {
  closeSync,
  createReadStream,
  mkdirSync,
  openSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Sink } from '../../host/process/output-pump.js';
import type { RedactingStream, Redactor } from '../../host/secrets/redactor.js';
import { messageOf } from '../../model/input-error.js';
import { NEWLINE } from '../../model/lines.js';
import type { Sensor } from '../../model/sensor.js';

const TAIL_BYTES = 4096;
const LONGEST_STEM = 60;

/** One stream of one run: redacted, then saved to a file and handed to `onward`. */
export class RawLog {
  private readonly file: number;
  private readonly redacting: RedactingStream;
  private readonly knownSecrets: number;
  private tail: Buffer = Buffer.alloc(0);

  constructor(
    private readonly path: string,
    private readonly redactor: Redactor,
    private readonly onward: Sink,
  ) {
    mkdirSync(dirname(path), { recursive: true });
    this.file = saving(() => openSync(path, 'w'));
    this.redacting = redactor.stream();
    this.knownSecrets = redactor.size;
  }

  write(chunk: Buffer): ReturnType<Sink> {
    // The redactor holds back an unfinished line. Finishing it first spares a copy of the chunk.
    const seam = chunk.indexOf(NEWLINE) + 1;
    const first = this.pass(this.redacting.write(chunk.subarray(0, seam)));
    const second = this.pass(this.redacting.write(chunk.subarray(seam)));
    return first && second ? Promise.all([first, second]) : (first ?? second);
  }

  async close(): Promise<void> {
    try {
      await this.pass(this.redacting.end());
    } finally {
      closeSync(this.file);
    }
    if (this.redactor.size > this.knownSecrets) await this.redactAgain();
  }

  lastOutput(): string {
    return this.tail.subarray(-TAIL_BYTES).toString();
  }

  /** A value may be printed before it is masked, or arrive sooner by the other stream. */
  private async redactAgain(): Promise<void> {
    const copy = new RawLog(`${this.path}.new`, this.redactor, () => undefined);
    for await (const chunk of createReadStream(this.path)) await copy.write(chunk as Buffer);
    await copy.close();
    saving(() => renameSync(copy.path, this.path));
  }

  private pass(bytes: Buffer): ReturnType<Sink> {
    if (bytes.length === 0) return;
    this.tail = Buffer.concat([this.tail.subarray(-TAIL_BYTES), bytes.subarray(-TAIL_BYTES)]);
    saving(() => writeFileSync(this.file, bytes));
    return this.onward(bytes);
  }
}

function saving<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`its log could not be saved (${messageOf(error)})`, { cause: error });
  }
}

/** The start of a sensor's log names: safe on any file system, and unique by its position. */
export function logStem({ name }: Pick<Sensor, 'name'>, index: number): string {
  const safe = name.replace(/[^\w-]+/g, '-').slice(0, LONGEST_STEM);
  return `logs/${String(index + 1).padStart(2, '0')}-${safe}`;
}
