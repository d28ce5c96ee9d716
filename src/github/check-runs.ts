import { randomUUID } from 'node:crypto';
import type { Annotation } from '../model/annotation.js';
import type { Api } from './api.js';

const ANNOTATIONS_PER_REQUEST = 50;
/** Forty requests; GitHub allows 80 writes a minute. */
export const MOST_ANNOTATIONS = 2000;
export const SUMMARY_BYTES = 65_000;

export interface CheckRun {
  name: string;
  commit: string;
  passed: boolean;
  title: string;
  summary: string;
  annotations: readonly Annotation[];
}

interface StoredRun {
  id: number;
  external_id?: string | null;
  output?: { annotations_count?: number };
}

/** Creates the run already completed, so that a cancelled job leaves none open. */
export async function postCheckRun(
  api: Api,
  { name, commit, passed, title, summary, annotations }: CheckRun,
): Promise<void> {
  const outputFrom = (start: number): object => ({
    title,
    summary,
    annotations: annotations.slice(start, start + ANNOTATIONS_PER_REQUEST).map(toApi),
  });

  const externalId = randomUUID();
  const { id } = await api.call<StoredRun>(
    'POST /repos/{owner}/{repo}/check-runs',
    {
      name,
      head_sha: commit,
      external_id: externalId,
      status: 'completed',
      conclusion: passed ? 'success' : 'failure',
      output: outputFrom(0),
    },
    async () => {
      const found = await api.call<{ check_runs: StoredRun[] }>(
        'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
        { ref: commit, check_name: name, filter: 'all', per_page: 100 },
      );
      return found.check_runs.find((run) => run.external_id === externalId);
    },
  );

  // An update appends its annotations, so one is resent only if the count shows it missing.
  const route = '/repos/{owner}/{repo}/check-runs/{check_run_id}';
  for (
    let sent = ANNOTATIONS_PER_REQUEST;
    sent < annotations.length;
    sent += ANNOTATIONS_PER_REQUEST
  ) {
    await api.call<StoredRun>(
      `PATCH ${route}`,
      { check_run_id: id, output: outputFrom(sent) },
      async () => {
        const run = await api.call<StoredRun>(`GET ${route}`, { check_run_id: id });
        return (run.output?.annotations_count ?? Infinity) > sent ? run : undefined;
      },
    );
  }
}

function toApi({ path, line, column, level, title, message }: Annotation): object {
  return {
    path,
    start_line: line,
    end_line: line,
    start_column: column,
    end_column: column,
    annotation_level: level,
    title,
    message,
  };
}
