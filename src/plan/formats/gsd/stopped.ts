const STATUS = /^(?:[-*] )?\*{0,2}status\*{0,2}:[^\w\n]{0,12}(.*)/im;
/** GSD itself writes the first two, and its agents the others. */
const STOPPED =
  /^(?:blocked|halted|stopped|paused|aborted|abandoned|failed|deferred|partial|incomplete|in.progress|not.(?:started|complete)|pending|awaiting|checkpoint)/i;

/** Whether a summary's own status, above its first section, says that the work is unfinished. */
export function saysStopped(summary: string): boolean {
  const [head = ''] = summary.split(/^## /m, 1);
  return STOPPED.test(STATUS.exec(head)?.[1] ?? '');
}
