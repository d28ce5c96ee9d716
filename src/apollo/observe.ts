import type { Observation } from '../model/sensor.js';
import type { Checkout } from '../model/tree.js';
import { LogReader, type Stream } from './log/log-reader.js';
import { watchReports, type Reports } from './reports/watch-reports.js';
import { identify } from './tests/identify.js';

/** Where some output comes from. */
export interface Source {
  checkout: Checkout;
  /** The folder that its paths start from, relative to the checkout's root. */
  cwd: string;
  reports?: Reports;
  /** Each failed test keeps its message, though the diagnostics have it too. */
  withMessages?: boolean;
  /** Its command drops a program's exit status on purpose, as `npm test || true` does. */
  isStatusDropped?: boolean;
}

export interface Observer {
  /** Takes redacted output in chunks of any size, and keeps no hold on them. */
  write(stream: Stream, chunk: Buffer): void;
  /** Ends the output. Any exit code but 0 says that its producer failed. */
  end(exitCode: number): {
    /** The facts in the output alone. */
    logged: Omit<Observation, 'tests'>;
    /** How many tests failed, by the runner's own count. */
    failures?: number;
    /** All the facts. The reports of a producer that was cut short are better left unread. */
    facts(options?: { skipReports: boolean }): Promise<Observation>;
  };
}

/**
 * Turns output and reports into facts, in bounded memory, whoever produces them. Only reports
 * that are written after this call count.
 */
export function observe({
  checkout,
  cwd,
  reports,
  withMessages,
  isStatusDropped,
}: Source): Observer {
  const { root, tree } = checkout;
  const reader = new LogReader({ root, cwd, files: [...tree.files] });
  const watch = reports && watchReports(reports, { root, cwd }, reader.paths);
  return {
    write(stream, chunk) {
      reader.write(stream, chunk);
      watch?.write(stream, chunk);
    },
    end(exitCode) {
      const { mentions, failures, ...logged } = reader.finish(exitCode, isStatusDropped);
      const facts = async ({ skipReports = false } = {}): Promise<Observation> => {
        const added = skipReports ? undefined : await watch?.addTo(logged, exitCode === 0);
        const told = { logged: mentions, reported: added?.mentions ?? [] };
        const tests = identify(told, reader.paths, tree).map(({ message, ...test }) =>
          withMessages && message ? { ...test, message } : test,
        );
        return { ...(added?.facts ?? logged), tests };
      };
      return { logged, failures, facts };
    },
  };
}
