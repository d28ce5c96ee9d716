import type { Diagnostic } from '../../model/sensor.js';

/** A place as a report spells it. */
export type Spot = Pick<Diagnostic, 'path' | 'line' | 'column'>;

/** A failure or warning that a report records. */
export interface Entry {
  level: Diagnostic['level'];
  message: string;
  /** The likeliest first. */
  spots: Spot[];
  test?: { name: string; suite?: string };
}

/** A line or column number; anything but a positive integer is none. */
export function position(value: unknown): number | null {
  const number = Number(value);
  return Number.isSafeInteger(number) && number > 0 ? number : null;
}
