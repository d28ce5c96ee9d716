// A rerun can still download what an earlier attempt uploaded.
import type { SavedResult } from '../athena/verdict/merge-results.js';
import type { GitHub } from '../github/github.js';
import { listJobs } from '../github/jobs.js';
import { messageOf } from '../model/input-error.js';
import type { JobRun } from '../model/job.js';
import type { Noted } from '../model/noted.js';
import type { Result } from '../model/result.js';
import { GRANT_ACTIONS } from './jobs.js';

/** Drops the results that a rerun has replaced, and marks those that it should have. */
export async function ofLastAttempts(
  saved: SavedResult[],
  github: GitHub | undefined,
): Promise<Noted<SavedResult[]>> {
  const run = github?.event.followed ?? github?.event.run;
  const ours = saved.filter(({ result }) => result.job?.run === run?.id);
  if (!github || !run || ours.every(({ result }) => result.job?.attempt === run.attempt)) {
    return { value: saved, notes: [] };
  }

  let jobs: JobRun[];
  try {
    jobs = await listJobs(github.api, run.id);
  } catch (error) {
    const note = `Some results are from an earlier attempt, and whether their jobs ran again could not be read (${messageOf(error)}). ${GRANT_ACTIONS}`;
    return { value: saved, notes: [note] };
  }

  const makers = new Map(ours.map((file) => [file, makerOf(file.result, jobs)]));
  const value = saved.flatMap((file) => {
    const maker = makers.get(file);
    if (!maker || !ranAgain(maker, jobs)) return file;
    const isReplaced = [...makers.values()].some(
      (other) => other?.name === maker.name && other.attempt > maker.attempt,
    );
    return isReplaced ? [] : { ...file, outrunBy: maker.name };
  });
  return { value, notes: [] };
}

/** A job is not told its own name, but a runner has one job at a time. */
function makerOf({ job, createdAt }: Result, jobs: readonly JobRun[]): JobRun | undefined {
  return jobs
    .filter(({ attempt, runner }) => attempt === job?.attempt && runner === job.runner)
    .sort((a, b) => b.startedAt - a.startedAt)
    .find(({ startedAt }) => startedAt <= Date.parse(createdAt));
}

/** Where jobs share a name, it is sure only if as many have started since. */
function ranAgain(maker: JobRun, jobs: readonly JobRun[]): boolean {
  const namesakes = jobs.filter(({ name }) => name === maker.name);
  const peers = namesakes.filter(({ attempt }) => attempt === maker.attempt);
  const lastStart = Math.max(...peers.map(({ startedAt }) => startedAt));
  const since = namesakes.filter(({ startedAt }) => startedAt > lastStart);
  return since.some(
    ({ attempt }) => since.filter((other) => other.attempt === attempt).length >= peers.length,
  );
}
