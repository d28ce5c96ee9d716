/** Aborts on the first SIGINT, SIGTERM or SIGHUP, leaving the run time to end its sensors and report. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const) {
    process.once(signal, () => controller.abort());
  }
  return controller.signal;
}
