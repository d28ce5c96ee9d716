import { NEWLINE } from '../../model/lines.js';
import { once } from '../../model/once.js';
import { IN_OUTPUT, IN_TEXT, readingsOf, type Reading } from './disguises.js';
import { PRIVATE_KEY_CUE } from './key-shapes.js';
import { SecretFinder, type Span } from './finder.js';
import {
  linesOf,
  MASK_CUE,
  maskedValues,
  scriptedValues,
  secretValues,
  SHORTEST_MASK,
  SHORTEST_SECRET,
} from './values.js';

const MASK = '***';

/** The credentials that the runner hands to the gate itself. */
const OWN_TOKENS = [
  'INPUT_GITHUB-TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];

/** The fields that hold only the gate's own words. Were a sensor to mask `FAIL`, a result must still say it. */
const OWN_WORDS =
  /^(?:(?:auditV|verifyV|v)erdict|status|severity|level|outcome|result|state|failureClass|kind|mode|rule|key|link|problem|createdAt|commits|logs)$/;

/** No secret is taken to be longer, so a stream holds back no more than this. */
const LONGEST_SECRET = 32 * 1024;

/** Redacts a stream of bytes. Where its chunks split never changes the outcome for a known secret. */
export interface RedactingStream {
  /** The bytes that are now safe to show; the end of a chunk may be held back. */
  write(chunk: Buffer): Buffer;
  end(): Buffer;
}

/**
 * Knows the secrets of one run, and replaces them and well-known keys with `***`. It starts from the
 * gate's tokens and environment, and learns more from the config and from what sensors mask.
 */
export class Redactor {
  private readonly tokens: string[];
  private readonly secrets = new Set<string>();
  private finder = once(() => new SecretFinder([...this.secrets]));

  /** `extraSecrets` are the gate's own tokens, which are also kept from sensors. */
  constructor(env: NodeJS.ProcessEnv, extraSecrets: string[] = []) {
    this.tokens = [...extraSecrets, ...OWN_TOKENS.map((name) => env[name] ?? '')]
      .flatMap(linesOf)
      .filter(Boolean);
    this.add(this.tokens.filter(({ length }) => length >= SHORTEST_SECRET));
    this.add(secretValues(env));
  }

  /** How many secrets it knows. */
  get size(): number {
    return this.secrets.size;
  }

  /** Learns the secrets that sensors are given, or spell out in their commands. */
  learn(sensors: readonly { command: string; env?: NodeJS.ProcessEnv }[]): void {
    for (const { command, env = {} } of sensors) {
      this.add([...scriptedValues(command), ...secretValues(env)]);
    }
  }

  holdsToken(value: string): boolean {
    return this.tokens.some((token) =>
      token.length < SHORTEST_SECRET ? value === token : value.includes(token),
    );
  }

  /** Some data with every string in it redacted. A record that holds no secret is shared, not copied. */
  value<T>(data: T): T {
    if (typeof data === 'string') return this.text(data) as T;
    if (typeof data !== 'object' || data === null) return data;
    if (Array.isArray(data)) return data.map((item: unknown) => this.value(item)) as T;
    let copy = data;
    for (const key in data) {
      const redacted = OWN_WORDS.test(key) ? data[key] : this.value(data[key]);
      if (redacted !== data[key]) copy = { ...copy, [key]: redacted };
    }
    return copy;
  }

  text(value: string): string {
    const finder = this.finder();
    return masked(value, [...finder.find(readingsOf(value, IN_TEXT)), ...finder.findCut(value)]);
  }

  stream(): RedactingStream {
    let held: Buffer = Buffer.alloc(0);
    const release = (bytes: Buffer, isLast: boolean): Buffer => {
      const { redacted, end } = this.redactSettled(bytes, isLast);
      held = Buffer.from(bytes.subarray(end));
      return redacted;
    };
    return {
      write: (chunk) => release(held.length > 0 ? Buffer.concat([held, chunk]) : chunk, false),
      end: () => release(held, true),
    };
  }

  private add(values: readonly string[]): void {
    const known = this.size;
    for (const value of values) if (value.length >= SHORTEST_MASK) this.secrets.add(value);
    if (this.size > known) this.finder = once(() => new SecretFinder([...this.secrets]));
  }

  /** Redacts as many bytes as no later one can affect. Latin-1 passes those that are not UTF-8. */
  private redactSettled(bytes: Buffer, isLast: boolean): { redacted: Buffer; end: number } {
    const lines = isLast ? bytes.length : bytes.lastIndexOf(NEWLINE) + 1;
    const earliest = bytes.length - LONGEST_SECRET;
    if (!this.finder().sieve.mayHoldSecret(bytes)) {
      const end = Math.max(earliest, lines);
      return { redacted: bytes.subarray(0, end), end };
    }

    const text = bytes.toString('latin1');
    const readings = readingsOf(text, IN_OUTPUT);
    if (readings.at(-1)?.text.includes(MASK_CUE)) {
      this.add(maskedValues(decoded(text.slice(0, lines).replace(IN_OUTPUT, ''))));
    }

    const limit = isLast ? lines : Math.max(earliest, openKeyAt(readings, text, earliest) ?? lines);
    const spans = this.finder()
      .find(readings)
      .filter(([start]) => start < limit);
    const end = spans.reduce((last, span) => Math.max(last, span[1]), limit);
    return { redacted: Buffer.from(masked(text.slice(0, end), spans), 'latin1'), end };
  }
}

/** The start of the line on which a recent private key begins, the only secret that spans lines. */
function openKeyAt(
  readings: readonly Reading[],
  raw: string,
  earliest: number,
): number | undefined {
  const { text, origin } = readings.at(-1) as Reading;
  const cue = [...text.matchAll(new RegExp(PRIVATE_KEY_CUE, 'g'))]
    .map(({ index }) => origin(index))
    .find((index) => index >= earliest);
  return cue === undefined ? undefined : raw.lastIndexOf('\n', cue) + 1;
}

/** Bytes that are not UTF-8 stay as they are, which is how a stream is searched. */
function decoded(bytes: string): string {
  const text = Buffer.from(bytes, 'latin1').toString();
  return text.includes('\ufffd') ? bytes : text;
}

function masked(text: string, spans: Span[]): string {
  let shown = '';
  let position = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start >= position) shown += text.slice(position, start) + maskFor(text.slice(start, end));
    position = Math.max(position, end);
  }
  return shown + text.slice(position);
}

/** Ends a colour whose own end is hidden, and keeps UTF-16 in step. */
function maskFor(hidden: string): string {
  const mask = hidden.includes('\x1b[') ? `${MASK}\x1b[0m` : MASK;
  return hidden.includes('\0') ? [...mask].join('\0') : mask;
}
