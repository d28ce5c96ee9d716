import { setFlagsFromString } from 'node:v8';

/** V8 would let the garbage of a long log or report grow to three times what is kept. */
export function collectSooner(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
