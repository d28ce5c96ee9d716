import { groupBy } from '../model/group-by.js';
import type { JobRun, JobStart } from '../model/job.js';
import type { Api } from './api.js';

interface Timed {
  name: string;
  conclusion: string | null;
  started_at?: string | null;
  completed_at?: string | null;
}

interface JobPayload extends Timed {
  id: number;
  run_attempt?: number;
  runner_name?: string | null;
  steps?: Timed[];
}

/** Each job of a run, as it last ran. A rerun may leave some to an earlier attempt. */
export async function listJobs(api: Api, runId: string): Promise<JobRun[]> {
  const jobs = await listPayloads(api, runId);
  return [...groupBy(jobs, ({ name }) => name).values()].flatMap(ofLastAttempt).map(toJobRun);
}

/** Each job of a run, in each attempt. */
export async function listJobStarts(api: Api, runId: string): Promise<JobStart[]> {
  return (await listPayloads(api, runId)).map((job) => ({
    name: job.name,
    attempt: job.run_attempt ?? 1,
    runner: job.runner_name ?? '',
    startedAt: Date.parse(job.started_at ?? ''),
  }));
}

function listPayloads(api: Api, runId: string): Promise<JobPayload[]> {
  return api.list<JobPayload>(
    'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs',
    { run_id: runId, filter: 'all' },
    'jobs',
  );
}

export function downloadLog(api: Api, { id }: JobRun, file: string): Promise<void> {
  return api.download('GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs', { job_id: id }, file);
}

function ofLastAttempt(namesakes: JobPayload[]): JobPayload[] {
  const last = Math.max(...namesakes.map(({ run_attempt = 1 }) => run_attempt));
  return namesakes.filter(({ run_attempt = 1 }) => run_attempt === last);
}

function toJobRun(job: JobPayload): JobRun {
  const timed = ({ name, conclusion, started_at, completed_at }: Timed): JobRun['steps'][0] => ({
    name,
    conclusion: conclusion ?? '',
    startedAt: Date.parse(started_at ?? ''),
    completedAt: Date.parse(completed_at ?? ''),
  });
  const { startedAt, completedAt, ...own } = timed(job);
  const durationMs = Math.max(completedAt - startedAt || 0, 0);
  return { ...own, id: job.id, durationMs, steps: (job.steps ?? []).map(timed) };
}
