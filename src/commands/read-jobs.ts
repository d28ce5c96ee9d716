import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { resultsOfJob, type Culprit } from '../apollo/jobs/job-results.js';
import { observeJob } from '../apollo/jobs/observe-job.js';
import { logStem } from '../apollo/run/raw-log.js';
import { guessKind } from '../config/sensors.js';
import type { Facts } from '../facts/gather.js';
import { gatherJobs, GRANT_ACTIONS } from '../facts/jobs.js';
import type { GitHub } from '../github/github.js';
import { downloadLog } from '../github/jobs.js';
import { messageOf } from '../model/input-error.js';
import type { JobRun, NeededJob, Needs } from '../model/job.js';
import type { Noted } from '../model/noted.js';
import type { SensorResult } from '../model/sensor.js';
import { code } from '../model/words.js';
import type { Request } from './request.js';

/** For each needed job. The legs of a large matrix mostly fail alike. */
const MOST_LOGS = 10;

/** The needed jobs as sensors, whose names differ from those that are `taken`. */
export async function readJobs(
  { needs, github, outDir, redactor }: Request & { needs: Needs; github: GitHub },
  { root, tree }: Facts,
  taken: readonly string[],
): Promise<Noted<SensorResult[]>> {
  const { value: jobs, notes } = await gatherJobs(needs, github, tree);
  const context = { checkout: { root, tree }, outDir, redactor };
  const file = join(outDir, 'job.log');
  let logs = taken.length;

  const read = async (job: NeededJob, run: JobRun): Promise<Culprit> => {
    try {
      await downloadLog(github.api, run, file);
      return { run, observed: await observeJob({ job, run, file }, logStem(run, logs++), context) };
    } catch (error) {
      notes.push(
        `The log of ${code(run.name)} could not be read (${messageOf(error)}). ${GRANT_ACTIONS} If it has that, the log is not there: rerun the job.`,
      );
      return { run };
    } finally {
      rmSync(file, { force: true });
    }
  };

  const names = new Set(taken);
  const results: SensorResult[] = [];
  for (const job of jobs) {
    const culprits: Culprit[] = [];
    for (const [index, run] of job.culprits.entries()) {
      const neverStarted = run.conclusion === 'cancelled' && run.steps.length === 0;
      culprits.push(index >= MOST_LOGS || neverStarted ? { run } : await read(job, run));
    }
    for (const result of resultsOfJob(job, guessKind(job.id), culprits)) {
      while (names.has(result.name)) result.name += ' (job)';
      names.add(result.name);
      results.push(result);
    }
  }
  return { value: results, notes };
}
