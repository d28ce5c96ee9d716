import { setFlagsFromString } from 'node:v8';

/** For a process that is about to read a long log or report. */
export function spareMemory(): void {
  // V8 would let garbage grow to three times what is kept.
  setFlagsFromString('--heap-growing-percent=50');
  // Since Node 24, its nursery would grow by another 50 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
  // It would also compile the readers into a few huge functions, again for each new format.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=250');
}
