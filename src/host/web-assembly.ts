import { setFlagsFromString } from 'node:v8';

/**
 * Has V8 optimise only the WebAssembly that runs for long. For a grammar or the HTTP parser that
 * takes longer than a usual run lasts, and the process would wait for it at exit.
 */
export function optimiseLate(): void {
  setFlagsFromString('--wasm-tiering-budget=100000000');
}
