import { relative, resolve } from 'node:path';
import type { Redactor } from '../../host/secrets/redactor.js';
import { messageOf } from '../../model/input-error.js';
import type { Observation, ReportProblem, SensorResult } from '../../model/sensor.js';
import { PathResolver, type Place } from '../log/paths.js';
import type { Entry } from './entry.js';
import { merge } from './merge.js';
import { readReport } from './read-report.js';
import { stampsOf } from './report-files.js';

type Reported = Observation & Pick<SensorResult, 'reportProblems'>;

/**
 * Notes the report files as they are before a run. The function returned adds those that the run
 * has written to what its log told.
 */
export function watchReports(
  patterns: readonly string[],
  place: Place,
  redactor: Redactor,
): (logged: Observation, passed: boolean) => Promise<Reported> {
  const cwd = resolve(place.root, place.cwd);
  const before = new Map(patterns.flatMap((pattern) => [...stampsOf(pattern, cwd)]));

  return async (logged, passed) => {
    const problems: ReportProblem[] = [];
    const written = patterns.flatMap((report) => {
      const stamps = stampsOf(report, cwd);
      const fresh = [...stamps.keys()].filter((path) => stamps.get(path) !== before.get(path));
      if (fresh.length === 0) {
        problems.push({ report, problem: stamps.size > 0 ? 'stale' : 'missing' });
      }
      return fresh.sort();
    });

    const reports = new Map<string, Entry[]>();
    for (const path of new Set(written)) {
      try {
        const entries = await readReport(path);
        reports.set(
          from(place.root, path),
          entries.map((entry) => redacted(entry, redactor)),
        );
      } catch (error) {
        const detail = redactor.text(messageOf(error));
        problems.push({ report: from(cwd, path), problem: 'malformed', detail });
      }
    }
    const merged = merge(logged, [...reports.values()].flat(), new PathResolver(place));
    return {
      ...(passed ? withFailureShown(merged, reports) : merged),
      ...(problems.length > 0 && { reportProblems: problems }),
    };
  };
}

/** After exit code 0, an error in no known file would go unnoticed, so it points at its report. */
function withFailureShown(merged: Observation, reports: Map<string, Entry[]>): Observation {
  const isError = ({ level }: Pick<Entry, 'level'>): boolean => level === 'error';
  const path = [...reports].find(([, entries]) => entries.some(isError))?.[0];
  const message = merged.unlocated?.[0];
  const isShown = merged.failedTests.length > 0 || merged.diagnostics.some(isError);
  if (isShown || path === undefined || message === undefined) return merged;
  const error = { path, line: null, column: null, level: 'error', message } as const;
  return { ...merged, diagnostics: [error, ...merged.diagnostics] };
}

function from(folder: string, path: string): string {
  return relative(folder, path).replaceAll('\\', '/');
}

function redacted({ level, message, spots, test }: Entry, redactor: Redactor): Entry {
  return {
    level,
    message: redactor.text(message),
    spots: spots.map((spot) => ({ ...spot, path: redactor.text(spot.path) })),
    test: test && { name: redactor.text(test.name), suite: redactor.text(test.suite ?? '') },
  };
}
