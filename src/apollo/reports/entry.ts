import type { Diagnostic } from '../../model/sensor.js';
import type { Mention } from '../tests/mention.js';

/** A place as a report spells it. */
export type Spot = Pick<Diagnostic, 'path' | 'line' | 'column'>;

/** A failure or warning that a report records. */
export interface Entry {
  level: Diagnostic['level'];
  message: string;
  /** The likeliest first. */
  spots: Spot[];
  /** As the report spells it. */
  test?: { name: string; suite?: string };
}

/** What one report records. */
export interface Report {
  entries: Entry[];
  /** Its tests that did not simply pass. */
  mentions: Mention[];
}

/** A line or column number; anything but a positive integer is none. */
export function position(value: unknown): number | null {
  const number = Number(value);
  return Number.isSafeInteger(number) && number > 0 ? number : null;
}
