import { linesOf, secretValues, SHORTEST_SECRET } from './secret-values.js';

const MASK = '***';

/** The credentials that the runner hands to the gate itself. */
const OWN_TOKENS = [
  'INPUT_GITHUB-TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];

/** No secret is taken to be longer, so a stream holds back no more than this. */
const LONGEST_SECRET = 32 * 1024;

const KEY_LABEL = 'PRIVATE KEY';
const KEY_NAME = `[A-Z0-9 ]{0,20}${KEY_LABEL}(?: BLOCK)?-----`;
/** Between a key's lines may stand indentation, a log's prefix, or an escaped line break. */
const KEY_GAP = '(?:(?!-----END)[^]){0,120}?';
const KEY_LINE = '[A-Za-z0-9+/=]{40,128}';
const KEY_END = `(?:(?!-----END)[^]){0,240}-----END ${KEY_NAME}`;

const KEY_SHAPES = [
  `-----BEGIN ${KEY_NAME}(?:${KEY_GAP}${KEY_LINE}){1,120}(?:${KEY_END})?`,
  'gh[pousr]_[A-Za-z0-9]{30,255}',
  'github_pat_\\w{30,255}',
  'eC1hY2Nlc3MtdG9rZW46[A-Za-z0-9+/=]{8,1024}', // "x-access-token:…", as git sends it
  'glpat-[\\w-]{20,255}',
  'npm_[A-Za-z0-9]{36}',
  'pypi-AgE[\\w-]{50,1024}',
  'A[KS]IA[A-Z0-9]{16}', // AWS
  'AIza[\\w-]{35}', // Google
  'xox[abeprs]-[A-Za-z0-9-]{10,255}', // Slack
  '[rs]k_live_[A-Za-z0-9]{16,255}', // Stripe
  'sk-(?:ant|proj|svcacct)-[\\w-]{20,255}', // Anthropic, OpenAI
  'eyJ[\\w-]{10,512}\\.eyJ[\\w-]{10,8192}\\.[\\w-]{10,1024}', // JSON Web Token
];

/** Redacts a stream of bytes. Where its chunks split never changes the outcome. */
export interface RedactingStream {
  /** The bytes that are now safe to show; the end of a chunk may be held back. */
  write(chunk: Buffer): Buffer;
  end(): Buffer;
}

/** Replaces the gate's tokens, the secrets in an environment and well-known keys with `***`. */
export class Redactor {
  private readonly tokens: string[];
  /** Matches bytes read as Latin-1, so that output which is not UTF-8 passes unharmed. */
  private readonly pattern: RegExp;

  /** `extraSecrets` are the gate's own tokens, which are also kept from sensors. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    extraSecrets: string[] = [],
    private readonly otherSecrets: string[] = [],
  ) {
    this.tokens = [...extraSecrets, ...OWN_TOKENS.map((name) => env[name] ?? '')]
      .flatMap(linesOf)
      .filter(Boolean);
    this.pattern = patternFor([...this.tokens, ...secretValues(env), ...otherSecrets]);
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

  text(value: string): string {
    const bytes = asBytes(value);
    const redacted = bytes.replace(this.pattern, MASK);
    return redacted === bytes ? value : Buffer.from(redacted, 'latin1').toString();
  }

  stream(): RedactingStream {
    let held: Buffer = Buffer.alloc(0);
    const release = (bytes: Buffer, isLast: boolean): Buffer => {
      const text = bytes.toString('latin1');
      const { redacted, end } = this.redactUpTo(text, isLast ? text.length : settledLength(text));
      held = bytes.subarray(end);
      return redacted === undefined ? bytes.subarray(0, end) : Buffer.from(redacted, 'latin1');
    };
    return {
      write: (chunk) => release(held.length > 0 ? Buffer.concat([held, chunk]) : chunk, false),
      end: () => release(held, true),
    };
  }

  /** Masks the secrets that begin before `limit`; `redacted` is absent when there are none. */
  private redactUpTo(text: string, limit: number): { redacted?: string; end: number } {
    let redacted: string | undefined;
    let position = 0;
    for (const match of text.matchAll(this.pattern)) {
      if (match.index >= limit) break;
      redacted = (redacted ?? '') + text.slice(position, match.index) + MASK;
      position = match.index + match[0].length;
    }
    const end = Math.max(limit, position);
    return { redacted: redacted?.concat(text.slice(position, end)), end };
  }
}

/** The length of the start of `text` in which no later byte can begin or lengthen a secret. */
function settledLength(text: string): number {
  const earliest = Math.max(0, text.length - LONGEST_SECRET);
  const recent = text.slice(earliest);
  // Only a private key spans lines.
  const key = recent.indexOf(KEY_LABEL);
  return earliest + recent.lastIndexOf('\n', key < 0 ? Infinity : key) + 1;
}

function patternFor(secrets: string[]): RegExp {
  const spellings = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(Buffer.from(secret).toString()),
      Buffer.from(secret).toString('base64').replace(/=+$/, ''),
    ]);
  const literals = [...new Set(spellings)]
    .map((spelling) => asBytes(spelling).slice(0, LONGEST_SECRET / 2))
    .sort((a, b) => b.length - a.length)
    .map((literal) => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp([...literals, ...KEY_SHAPES].join('|'), 'g');
}

function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}
