import { resolve } from 'node:path';
import { relativePath } from '../../host/files.js';
import type { Redactor } from '../../host/secrets/redactor.js';
import { messageOf } from '../../model/input-error.js';
import type { ReportProblem } from '../../model/sensor.js';
import type { PathResolver, Place } from '../log/paths.js';
import type { Mention } from '../tests/mention.js';
import type { Entry, Report } from './entry.js';
import { merge, type Facts } from './merge.js';
import { readReport } from './read-report.js';
import { stampsOf } from './report-files.js';

/**
 * Notes the report files as they are before a run. The function returned adds those that the run
 * has written to what its log told.
 */
export function watchReports(
  { patterns, redactor }: { patterns: readonly string[]; redactor: Redactor },
  place: Omit<Place, 'files'>,
  paths: PathResolver,
): (logged: Facts, passed: boolean) => Promise<{ facts: Facts; mentions: Mention[] }> {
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

    const reports = new Map<string, Report>();
    for (const path of new Set(written)) {
      try {
        reports.set(relativePath(place.root, path), redacted(await readReport(path), redactor));
      } catch (error) {
        const detail = redactor.text(messageOf(error));
        problems.push({ report: relativePath(cwd, path), problem: 'malformed', detail });
      }
    }
    const all = [...reports.values()];
    const entries = all.flatMap((report) => report.entries);
    const merged = merge(logged, entries, paths);
    const facts = {
      ...(passed ? withFailureShown(merged, reports) : merged),
      ...(problems.length > 0 && { reportProblems: problems }),
    };
    return { facts, mentions: all.flatMap(({ mentions }) => mentions) };
  };
}

/** After exit code 0, an error in no known file would go unnoticed, so it points at its report. */
function withFailureShown(merged: Facts, reports: Map<string, Report>): Facts {
  const isError = ({ level }: Pick<Entry, 'level'>): boolean => level === 'error';
  const path = [...reports].find(([, { entries }]) => entries.some(isError))?.[0];
  const message = merged.unlocated?.[0];
  const isShown = merged.failedTests.length > 0 || merged.diagnostics.some(isError);
  if (isShown || path === undefined || message === undefined) return merged;
  const error = { path, line: null, column: null, level: 'error', message } as const;
  return { ...merged, diagnostics: [error, ...merged.diagnostics] };
}

function redacted(report: Report, redactor: Redactor): Report {
  const hide = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? redactor.text(value) : value;
  return JSON.parse(JSON.stringify(report), hide) as Report;
}
