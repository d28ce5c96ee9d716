import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../model/input-error.js';
import { shorten } from '../model/words.js';

const CALL_TIMEOUT_MS = 10_000;
const DOWNLOAD_TIMEOUT_MS = 60_000;
/** The most time that a run loses to failed calls and to waiting, in all. */
const PATIENCE_MS = 75_000;
/** The runner kills a cancelled step after 7.5 s. */
const CANCELLED_TIMEOUT_MS = 1_500;
const MOST_ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 500;
const UNSTATED_LIMIT_MS = 60_000;
const PAGE_SIZE = 100;
const MOST_PAGES = 100;

type Headers = Record<string, string | undefined>;

export class ApiError extends Error {
  constructor(
    message: string,
    /** Absent when no answer came. */
    readonly status?: number,
    private readonly headers: Headers = {},
  ) {
    super(status ? `${status} ${message}` : message);
  }

  get isRateLimit(): boolean {
    const saysSo =
      this.headers['retry-after'] !== undefined ||
      this.headers['x-ratelimit-remaining'] === '0' ||
      /rate limit/i.test(this.message);
    return this.status === 429 || (this.status === 403 && saysSo);
  }

  /** The token lacks a permission. GitHub also answers 403 where no permission would help. */
  get isDenied(): boolean {
    const isBarred = /locked|archived|restricted|allow list|SAML|suspended/i.test(this.message);
    return this.status === 403 && !this.isRateLimit && !isBarred;
  }

  /** GitHub may have carried the request out before the answer was lost. */
  get isUncertain(): boolean {
    return this.status === undefined || this.status >= 500;
  }

  /** How long to wait before another attempt; Infinity when another is pointless. */
  backoff(attempt: number): number {
    const {
      'retry-after': after,
      'x-ratelimit-remaining': remaining,
      'x-ratelimit-reset': reset,
    } = this.headers;
    if (!this.isRateLimit && !this.isUncertain) return Infinity;
    if (Number(after) >= 0) return Number(after) * 1000;
    if (!this.isRateLimit) return usualBackoff(attempt);
    return remaining === '0' && Number(reset) > 0
      ? Math.max(Number(reset) * 1000 - Date.now(), 0)
      : UNSTATED_LIMIT_MS;
  }
}

interface Retry<T> {
  /**
   * For a write that must not be repeated: after an uncertain failure it looks for the write's
   * outcome, and the request is sent again only if there is none.
   */
  landed?: () => Promise<T | undefined>;
  /** Whether a refusal only means that what is asked for is not there yet. */
  isTooEarly?: (error: ApiError) => boolean;
}

/** GitHub's API for one repository, with timeouts and with retries that never write twice. */
export class Api {
  private lostMs = 0;

  constructor(
    private readonly token: string,
    private readonly repository: { owner: string; repo: string },
    private readonly cancelled?: AbortSignal,
  ) {}

  call<T>(route: string, parameters: object = {}, landed?: Retry<T>['landed']): Promise<T> {
    return this.retrying(() => this.once<T>(route, parameters), { landed });
  }

  async retrying<T>(send: () => Promise<T>, { landed, isTooEarly }: Retry<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const started = Date.now();
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.lostMs += Date.now() - started;
        const wait = isTooEarly?.(error) ? usualBackoff(attempt) : error.backoff(attempt);
        const givesUp =
          attempt === MOST_ATTEMPTS || this.lostMs + wait > PATIENCE_MS || this.cancelled?.aborted;
        if (givesUp) throw error;

        this.lostMs += wait;
        await sleep(wait, undefined, { signal: this.cancelled }).catch(() => undefined);
        const outcome = error.isUncertain ? await landed?.() : undefined;
        if (outcome !== undefined) return outcome;
      }
    }
  }

  /** `field` holds the list, where the answer is an object. */
  async list<T>(route: string, parameters: object, field?: string): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
      const answer = await this.call<Record<string, unknown>>(route, {
        ...parameters,
        per_page: PAGE_SIZE,
        page,
      });
      const found = field ? answer[field] : answer;
      if (!Array.isArray(found)) throw new ApiError('the answer is not a list');
      items.push(...(found as T[]));
      if (found.length < PAGE_SIZE) break;
    }
    return items;
  }

  /** One attempt, for a question that has a fallback. */
  once<T>(route: string, parameters: object = {}): Promise<T> {
    return this.send(route, parameters, { timeout: CALL_TIMEOUT_MS });
  }

  /** One attempt to save what the route redirects to. `fetch` shows the token to no other origin. */
  download(route: string, parameters: object, file: string): Promise<void> {
    const stream = (body: AsyncIterable<Uint8Array>): Promise<void> => writeFile(file, body);
    return this.send(route, parameters, { timeout: DOWNLOAD_TIMEOUT_MS, stream });
  }

  private async send<T>(
    route: string,
    parameters: object,
    {
      timeout,
      stream,
    }: { timeout: number; stream?: (body: AsyncIterable<Uint8Array>) => Promise<T> },
  ): Promise<T> {
    if (!this.token) throw new ApiError('no token was given', 401);
    // Options for `request` go with each call: given to getOctokit, they would drop its proxy.
    const octokit = (await import('@actions/github')).getOctokit(this.token);
    const signal = AbortSignal.timeout(this.cancelled?.aborted ? CANCELLED_TIMEOUT_MS : timeout);
    const repository = route.includes('{owner}') ? this.repository : {};
    try {
      const request = { signal, parseSuccessResponseBody: !stream };
      const answer = await octokit.request(route, { ...repository, ...parameters, request });
      return stream ? await stream(answer.data as AsyncIterable<Uint8Array>) : (answer.data as T);
    } catch (error) {
      const { response } = error as { response?: { status: number; headers: Headers } };
      const message = signal.aborted
        ? 'no answer came in time'
        : shorten(messageOf(error), 200).replace(/\.$/, '');
      throw new ApiError(message, response?.status, response?.headers);
    }
  }
}

function usualBackoff(attempt: number): number {
  return FIRST_BACKOFF_MS * 2 ** (attempt - 1);
}
