import { resolve } from 'node:path';
import { relativePath } from '../../host/files.js';
import type { Redactor } from '../../host/secrets/redactor.js';
import { messageOf } from '../../model/input-error.js';
import type { ReportProblem } from '../../model/sensor.js';
import type { PathResolver, Place } from '../log/paths.js';
import type { Mention } from '../tests/mention.js';
import { CurrentTasks } from './current-tasks.js';
import { ForeignFile } from './entry.js';
import { merge, type Facts } from './merge.js';
import { readReport } from './read-report.js';
import { isError, Register, type Reported } from './register.js';
import { packageAround, stampsOf } from './report-files.js';

export interface Reports {
  /** JUnit XML and SARIF files, folders or globs, from the folder of the run. */
  patterns: readonly string[];
  redactor: Redactor;
  /** A linter's JUnit report is empty when all is well, so it does not show that no test ran. */
  areOfLinter?: boolean;
}

export interface ReportWatch {
  /** Takes the run's output. */
  write(stream: string, chunk: Buffer): void;
  /** Adds the reports that the run has written to what its log told. */
  addTo(logged: Facts, passed: boolean): Promise<{ facts: Facts; mentions: Mention[] }>;
}

/** Notes the report files as they are before a run. */
export function watchReports(
  { patterns, redactor, areOfLinter }: Reports,
  { root, cwd: folder }: Omit<Place, 'files'>,
  paths: PathResolver,
): ReportWatch {
  const cwd = resolve(root, folder);
  const before = new Map(patterns.flatMap((pattern) => [...stampsOf(pattern, cwd)]));
  const tasks = new CurrentTasks();
  const register = new Register(paths, redactor);
  /** Each file that has been read, with what was wrong with it. */
  const faults = new Map<string, unknown>();

  async function read(path: string): Promise<void> {
    const home = packageAround(path, cwd);
    const origin = { report: relativePath(root, path), folder: home && relativePath(root, home) };
    const reading = readReport(path, (item) => register.add(item, origin));
    faults.set(path, await reading.catch((error: unknown) => error));
  }

  async function problemsOf(pattern: string): Promise<ReportProblem[]> {
    const stamps = stampsOf(pattern, cwd);
    const current = [...stamps.keys()]
      .filter(
        (path) =>
          stamps.get(path) !== before.get(path) || tasks.vouchesFor(relativePath(root, path)),
      )
      .sort();
    if (current.length === 0) {
      return [{ report: pattern, problem: stamps.size > 0 ? 'stale' : 'missing' }];
    }
    const unread = current.filter((path) => !faults.has(path));
    for (const path of unread) await read(path);
    // A glob or folder also takes in the summaries and output that lie beside the reports.
    const isSideFile = (path: string): boolean => faults.get(path) instanceof ForeignFile;
    const reports = current.every(isSideFile)
      ? current
      : unread.filter((path) => !isSideFile(path));
    return reports
      .filter((path) => faults.get(path))
      .map((path) => ({
        report: relativePath(cwd, path),
        problem: 'malformed',
        detail: redactor.text(messageOf(faults.get(path))),
      }));
  }

  return {
    write(stream, chunk) {
      if (before.size > 0) tasks.write(stream, chunk);
    },
    async addTo(logged, passed) {
      const problems: ReportProblem[] = [];
      for (const pattern of patterns) problems.push(...(await problemsOf(pattern)));
      const reported = register.close(passed);
      const omittedDiagnostics = (logged.omittedDiagnostics ?? 0) + reported.omitted;
      const merged = merge(
        { ...logged, ...(omittedDiagnostics > 0 && { omittedDiagnostics }) },
        reported.entries,
        paths,
      );
      const { ran } = reported;
      const isCensus = ran !== undefined && !areOfLinter && problems.length === 0;
      const facts = {
        ...(passed ? withFailureShown(merged, reported) : merged),
        ...(isCensus && { ranNoTests: ran === 0 }),
        ...(problems.length > 0 && { reportProblems: problems }),
      };
      return { facts, mentions: reported.mentions };
    },
  };
}

/** After exit code 0, an error in no known file would go unnoticed, so it points at its report. */
function withFailureShown(merged: Facts, { entries }: Reported): Facts {
  const first = entries.find(isError);
  if (!first || merged.failedTests.length > 0 || merged.diagnostics.some(isError)) return merged;
  const message = merged.unlocated?.[0] ?? first.message;
  const error = { path: first.report, line: null, column: null, level: 'error', message } as const;
  return { ...merged, diagnostics: [error, ...merged.diagnostics] };
}
