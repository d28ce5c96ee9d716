import { join } from 'node:path';
import { culpritsAmong, type JobRun, type NeededJob } from '../../model/job.js';
import type { Observation, SensorResult } from '../../model/sensor.js';
import { observe } from '../observe.js';
import { RawLog } from '../run/raw-log.js';
import type { RunContext } from '../run/run-sensor.js';
import { outputOf, sectionsFor, sectionsOf } from './job-log.js';

export type Observed = Observation &
  Pick<SensorResult, 'command' | 'cwd' | 'exitCode' | 'shell' | 'logs'>;

const CHUNK_CHARACTERS = 65_536;

/** Reads the failed steps in a job's log as a sensor's output is read. */
export async function observeJob(
  { job, run, file }: { job: NeededJob; run: JobRun; file: string },
  logStem: string,
  { checkout, outDir, redactor }: RunContext,
): Promise<Observed> {
  const steps = culpritsAmong(run.steps);
  const all = await sectionsOf(file);
  const sections = sectionsFor(steps, all);
  const { script = '', shell = '', exitCode = null } = sections[0] ?? {};
  const cwd = job.folderOf({ name: steps[0]?.name, script });

  const root = all.find((section) => section.checkout)?.checkout ?? checkout.root;
  const observer = observe({ checkout: { ...checkout, root }, cwd });
  const logs = { stdout: `${logStem}.stdout.log`, stderr: `${logStem}.stderr.log` };
  // GitHub keeps the two streams as one.
  await new RawLog(join(outDir, logs.stderr), redactor, () => undefined).close();
  const log = new RawLog(join(outDir, logs.stdout), redactor, (chunk) =>
    observer.write('stdout', chunk),
  );
  let pending = '';
  for await (const line of outputOf(file, sections)) {
    pending += line;
    if (pending.length < CHUNK_CHARACTERS) continue;
    await log.write(Buffer.from(pending));
    pending = '';
  }
  await log.write(Buffer.from(pending));
  await log.close();

  const { ranNoTests, ...observation } = await observer.end(exitCode ?? 1).facts();
  return { ...observation, command: script, cwd, exitCode, shell: shellIn(shell), logs };
}

function shellIn(setting: string): SensorResult['shell'] {
  if (/pwsh|powershell/i.test(setting)) return 'pwsh';
  return /cmd\.exe/i.test(setting) ? 'cmd' : undefined;
}
