import { NEWLINE } from '../../model/lines.js';
import { KEY_PATTERNS, PRIVATE_KEY_CUE } from './key-shapes.js';
import { SecretSieve } from './sieve.js';
import { linesOf, secretValues, SHORTEST_SECRET } from './values.js';

const MASK = '***';

/** The credentials that the runner hands to the gate itself. */
const OWN_TOKENS = [
  'INPUT_GITHUB-TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];

/** No secret is taken to be longer, so a stream holds back no more than this. */
const LONGEST_SECRET = 32 * 1024;
const PIECES = new RegExp(`[^]{${SHORTEST_SECRET},4096}`, 'g');

/** Redacts a stream of bytes. Where its chunks split never changes the outcome. */
export interface RedactingStream {
  /** The bytes that are now safe to show; the end of a chunk may be held back. */
  write(chunk: Buffer): Buffer;
  end(): Buffer;
}

/** Replaces the gate's tokens, the secrets in an environment and well-known keys with `***`. */
export class Redactor {
  private readonly tokens: string[];
  /** Bytes are read as Latin-1, so that output which is not UTF-8 passes unharmed. */
  private readonly literals: string[];
  private readonly pattern: RegExp;
  private readonly sieve: SecretSieve;

  /** `extraSecrets` are the gate's own tokens, which are also kept from sensors. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    extraSecrets: string[] = [],
    private readonly otherSecrets: string[] = [],
  ) {
    this.tokens = [...extraSecrets, ...OWN_TOKENS.map((name) => env[name] ?? '')]
      .flatMap(linesOf)
      .filter(Boolean);
    this.literals = spellingsOf([...this.tokens, ...secretValues(env), ...otherSecrets]);
    this.pattern = new RegExp([...this.literals.map(escaped), ...KEY_PATTERNS].join('|'), 'g');
    this.sieve = new SecretSieve(this.literals.map((literal) => Buffer.from(literal, 'latin1')));
  }

  /** A redactor that also knows the secrets in these environments. */
  including(environments: readonly NodeJS.ProcessEnv[]): Redactor {
    const more = environments.flatMap(secretValues);
    return new Redactor(this.env, this.tokens, [...this.otherSecrets, ...more]);
  }

  holdsToken(value: string): boolean {
    return this.tokens.some((token) =>
      token.length < SHORTEST_SECRET ? value === token : value.includes(token),
    );
  }

  /** A copy of some data, with every string in it redacted. */
  value<T>(data: T): T {
    const hide = (_: string, part: unknown): unknown =>
      typeof part === 'string' ? this.text(part) : part;
    return JSON.parse(JSON.stringify(data), hide) as T;
  }

  text(value: string): string {
    const bytes = asBytes(value);
    const redacted = bytes.replace(this.pattern, MASK);
    return redacted === bytes ? value : Buffer.from(redacted, 'latin1').toString();
  }

  stream(): RedactingStream {
    let held: Buffer = Buffer.alloc(0);
    const release = (bytes: Buffer, isLast: boolean): Buffer => {
      const isClean = !this.sieve.mayHoldSecret(bytes);
      const limit = isLast ? bytes.length : settledLength(bytes, isClean);
      const { redacted, end } = isClean
        ? { redacted: bytes.subarray(0, limit), end: limit }
        : this.redactUpTo(bytes, limit);
      held = Buffer.from(bytes.subarray(end));
      return redacted;
    };
    return {
      write: (chunk) => release(held.length > 0 ? Buffer.concat([held, chunk]) : chunk, false),
      end: () => release(held, true),
    };
  }

  /** Masks the secrets that begin before `limit`; the last of them may end after it. */
  private redactUpTo(bytes: Buffer, limit: number): { redacted: Buffer; end: number } {
    const text = bytes.toString('latin1');
    let redacted = '';
    let position = 0;
    for (const match of text.matchAll(this.pattern)) {
      if (match.index >= limit) break;
      redacted += text.slice(position, match.index) + MASK;
      position = match.index + match[0].length;
    }
    const end = Math.max(limit, position);
    return { redacted: Buffer.from(redacted + text.slice(position, end), 'latin1'), end };
  }
}

/** The length of the start of `bytes` in which no later byte can begin or lengthen a secret. */
function settledLength(bytes: Buffer, isClean: boolean): number {
  const earliest = Math.max(0, bytes.length - LONGEST_SECRET);
  const recent = bytes.subarray(earliest);
  // Only a private key spans lines.
  const key = isClean ? -1 : recent.indexOf(PRIVATE_KEY_CUE);
  return earliest + recent.lastIndexOf(NEWLINE, key) + 1;
}

/** Each secret as it is, in JSON, in a URL and in Base64; the longest first. */
function spellingsOf(secrets: string[]): string[] {
  const spellings = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(Buffer.from(secret).toString()),
      Buffer.from(secret)
        .toString('base64')
        .replace(/={1,2}$/, ''),
    ]);
  // A regular expression cannot hold a very long literal.
  const pieces = spellings.flatMap((spelling) => asBytes(spelling).match(PIECES) ?? []);
  return [...new Set(pieces)].sort((a, b) => b.length - a.length);
}

function escaped(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}
