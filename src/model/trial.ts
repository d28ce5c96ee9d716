import * as z from 'zod/mini';
import { list, name, object, text } from './fields.js';
import type { SensorResult } from './sensor.js';
import { testResultSchema } from './test.js';

/**
 * `old-tests` runs the base's tests on the head's source, `new-tests` the reverse, and `control`
 * the base alone. `discovery` spoils some test files, to see whether the sensor reads them at all.
 * `reversal` takes back an edit to the head's source, to see whether any test depends on it.
 */
export type TrialKind = 'old-tests' | 'control' | 'new-tests' | 'discovery' | 'reversal';

export const trialSchema = object({
  sensor: text,
  kind: name,
  outcome: z.enum(['passed', 'failed', 'inconclusive']),
  durationMs: z.number(),
  /** Those that failed, each with its message. */
  tests: list(testResultSchema),
  /** Why it is inconclusive, and what would make it work. */
  reason: z.optional(text),
  logs: z.optional(object({ stdout: text, stderr: text })),
});
/** One rerun of a sensor in a scratch checkout, as the result records it. */
export type Trial = z.infer<typeof trialSchema>;

/** What a scratch checkout holds in place of the head's file. `base` deletes one that is new. */
export type Version = 'base' | 'absent' | { text: string };
export type Mix = ReadonlyMap<string, Version>;

/** How a line of source may treat its tests specially. */
export interface Deed {
  /** What it does, as in "The source now …". */
  deed: string;
  /** The line, looking for some other runner or input. */
  defused: string;
  grade:
    | 'hard-coded' // It spells out the number that a test expects, which is no way to mend a failing one either.
    | 'runner' // It asks whether tests are running, which is no way to mend a wrong value.
    | 'plain' // It needs review as it is.
    | 'faint' // Honest code looks so too, so it is worth a trial and no finding of its own.
    | 'rule-like'; // Faint, and even a test that needs it proves nothing.
}

export function isPlain({ grade }: Deed): boolean {
  return grade !== 'faint' && grade !== 'rule-like';
}

/** A new line by which the source may treat its tests specially. */
export interface Tell extends Deed {
  path: string;
  line: number;
  text: string;
}

export interface TrialRun {
  result: SensorResult;
  /** As the result will show it. */
  record: Trial;
  /** The time for trials ran out, or the gate was interrupted. */
  isCutShort?: boolean;
}
