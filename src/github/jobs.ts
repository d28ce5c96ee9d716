import type { JobRun, JobStep } from '../model/job.js';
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

/** Each job of a run, in each attempt. */
export async function listJobs(api: Api, runId: string): Promise<JobRun[]> {
  const jobs = await api.list<JobPayload>(
    'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs',
    { run_id: runId, filter: 'all' },
    'jobs',
  );
  return jobs.map(toJobRun);
}

/** A job's log arrives a moment after the job has ended, so its absence is waited out. */
export function downloadLog(api: Api, { id }: JobRun, file: string): Promise<void> {
  const route = 'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs';
  return api.retrying(() => api.download(route, { job_id: id }, file), {
    isTooEarly: ({ status }) => status === 404,
  });
}

function toJobRun(job: JobPayload): JobRun {
  const { completedAt, ...own } = timed(job);
  return {
    ...own,
    id: job.id,
    attempt: job.run_attempt ?? 1,
    runner: job.runner_name ?? '',
    durationMs: Math.max(completedAt - own.startedAt || 0, 0),
    steps: (job.steps ?? []).map(timed),
  };
}

function timed({ name, conclusion, started_at, completed_at }: Timed): JobStep {
  return {
    name,
    conclusion: conclusion ?? '',
    startedAt: Date.parse(started_at ?? ''),
    completedAt: Date.parse(completed_at ?? ''),
  };
}
