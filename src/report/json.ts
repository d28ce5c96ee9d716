import { stringifyChunked } from '@discoveryjs/json-ext';
import type { Result } from '../model/result.js';

/** The result as JSON, in pieces: with 100,000 diagnostics, one string would double the memory. */
export function* resultJson(result: Result): Generator<string> {
  yield* stringifyChunked(result, null, 2);
  yield '\n';
}
