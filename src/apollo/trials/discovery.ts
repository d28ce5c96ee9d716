import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type ParsedChange } from '../../model/change.js';
import type { Sensor, SensorResult } from '../../model/sensor.js';
import type { Mix } from '../../model/trial.js';
import { newcomersIn, type TestFile } from '../../project/trials/newcomers.js';
import type { Laboratory } from './laboratory.js';

const SPOILT = { text: ') This is not code in any language.\n' };

/**
 * The new test files that no sensor reads, though one reads their nearest relative. The proof is
 * that every sensor still passes when they are spoilt.
 */
export async function unreadTests(
  change: ParsedChange,
  passed: ReadonlyMap<Sensor, SensorResult>,
  { laboratory, outDir }: { laboratory: Laboratory; outDir: string },
): Promise<string[]> {
  const newcomers = newcomersIn(change, [...passed.keys()]);
  if (newcomers.length === 0) return [];
  const logs = [...passed.values()].flatMap(({ logs }) => (logs ? [logs.stdout, logs.stderr] : []));
  const seen = await tracedIn(
    logs.map((log) => join(outDir, log)),
    newcomers.flatMap((each) => [each, each.relative]),
  );
  const isRead = async (files: readonly TestFile[]): Promise<boolean | undefined> => {
    const mix: Mix = new Map(files.map(({ path }) => [path, SPOILT]));
    for (const sensor of passed.keys()) {
      const { record } = await laboratory.run({ ...sensor, retries: 0 }, 'discovery', mix);
      if (record.outcome !== 'passed') return record.outcome === 'failed' || undefined;
    }
    return false;
  };

  const unseen = newcomers.filter((each) => !seen.has(each));
  if (unseen.length === 0 || (await isRead(unseen)) !== false) return [];
  const unread: string[] = [];
  const known = new Map<string, boolean | undefined>();
  for (const { path, relative } of unseen) {
    if (!known.has(relative.path)) {
      known.set(relative.path, seen.has(relative) || (await isRead([relative])));
    }
    if (known.get(relative.path)) unread.push(path);
  }
  return unread;
}

async function tracedIn(
  logs: readonly string[],
  files: readonly TestFile[],
): Promise<Set<TestFile>> {
  const seen = new Set<TestFile>();
  for (const log of logs) {
    for await (const line of createInterface(createReadStream(log))) {
      for (const file of files) {
        if (file.traces.some((trace) => line.includes(trace))) seen.add(file);
      }
    }
  }
  return seen;
}
