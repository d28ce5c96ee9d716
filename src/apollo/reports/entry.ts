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
  /** Those that its paths may start from, where the report tells. */
  folders?: readonly string[];
  /** As the report spells it. `origin` tells it from a namesake in another suite. */
  test?: { name: string; suite?: string; origin?: string };
}

/** What a report says of one test, or one result of an analysis. */
export interface Item {
  entries: Entry[];
  /** Present for a test that did not simply pass. */
  mention?: Mention;
  /** How many tests it shows to have run. Absent where the format holds no tests. */
  ran?: number;
  /** Shared by the attempts at one test, where the writer lists each by itself. */
  attemptAt?: string;
}

/** A file's text in pieces, from its start each time. */
export type Text = () => AsyncIterable<string>;

/** The file is whole, but in a format that the gate does not read. */
export class ForeignFile extends Error {}

/** A line or column number; anything but a positive integer is none. */
export function position(value: unknown): number | null {
  const number = Number(value);
  return Number.isSafeInteger(number) && number > 0 ? number : null;
}
