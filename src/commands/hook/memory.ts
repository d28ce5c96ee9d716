import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { writeText } from '../../host/files.js';
import { orNothing } from '../../host/or-nothing.js';

const rulingSchema = z.object({
  /** `review` awaits only a person's approval; `broken` means that the gate could not judge. */
  outcome: z.enum(['pass', 'fail', 'review', 'broken']),
  brief: z.string(),
  /** Keys that know each failure again. */
  failures: z.array(z.string()),
  circuitBreaker: z.number(),
});
/** What a hook needs of a result. */
export type Ruling = z.infer<typeof rulingSchema>;

const memorySchema = z.object({
  last: z.optional(z.object({ fingerprint: z.string(), ruling: rulingSchema })),
  /** For each agent's session that is failing: how often it was sent back, and each failure seen. */
  sessions: z.array(
    z.object({ id: z.string(), sentBack: z.number(), streaks: z.record(z.string(), z.number()) }),
  ),
});
export type Memory = z.infer<typeof memorySchema>;

const FILE = 'hooks.json';

/** Nothing is lost with the file, so one that cannot be read counts as none. */
export function recall(outDir: string): Memory {
  const saved = orNothing((): unknown => JSON.parse(readFileSync(join(outDir, FILE), 'utf8')));
  return memorySchema.safeParse(saved).data ?? { sessions: [] };
}

export function remember(outDir: string, news: Partial<Memory>): void {
  const draft = join(outDir, `${FILE}.${process.pid}`);
  writeText(draft, JSON.stringify({ ...recall(outDir), ...news }));
  renameSync(draft, join(outDir, FILE));
}
