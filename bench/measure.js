import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/index.js', import.meta.url));

export const MEGABYTE = 1_000_000;

/** Runs the command line, and adds its peak memory to what `spawnSync` gives. */
export function withPeakMemory(args, cwd) {
  const probe = new URL('peak.js', import.meta.url).href;
  const options = { cwd, maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] };
  const run = spawnSync(process.execPath, ['--import', probe, CLI, ...args], options);
  return { ...run, megabytes: (Number(run.output[3]) * 1024) / MEGABYTE };
}

/** The median of `runs` timings of `work`, in milliseconds. */
export async function median(work, runs = 5) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return middleOf(times);
}

export function middleOf(times) {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

export function nodeStartup() {
  return median(() => spawnSync(process.execPath, ['-e', '0']), 11);
}

/** Calls `work` with an empty folder, and removes the folder afterwards. */
export async function inScratchFolder(work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pantheon-bench-')));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
