import type { Format } from '../format.js';
import { oneLine } from './one-line.js';

/** The first format that opens a block wins, so the general ones come last. */
export const FORMATS: readonly Format[] = [oneLine];
