import type { Line } from './format.js';

// What GitHub's runner puts before a step's command, an annotation, and a step's exit code.
export const STEP_START = '##[group]Run ';
export const GROUP_END = '##[endgroup]';
export const STEP_ERROR = '##[error]';
export const STEP_EXIT = '##[error]Process completed with exit code';

export const CLEANING_UP =
  /^(?:Post job cleanup\.$|Print service container logs: |Cleaning up orphan )/;
const SETTINGS = /^(?:shell: |with:$|env:$)/;
const ACTION = /^(?:\S+@|\.\/)\S+$/;

/** A step of a job's log. Any other output is one step, which failed. */
export interface Step {
  lines: Line[];
  /** So many of them only echo the step's script and settings. */
  headerLength: number;
  /** From 0 to 1: how likely the step is to be why the run failed. */
  blame: number;
}

export function stepsOf(lines: readonly Line[]): Step[] {
  const steps: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    const starts =
      at === 0 ||
      isHeading(line.shown, textBelow(lines[at + 1])) ||
      CLEANING_UP.test(line.text) ||
      lines[at - 1]?.shown.includes(STEP_EXIT);
    if (starts) steps.push([]);
    steps.at(-1)?.push(line);
  }
  const stepsWith = (mark: string): Line[][] =>
    steps.filter((step) => step.some(({ shown }) => shown.includes(mark)));
  // An action fails with an annotation alone, but a step that passed may have some too.
  const [exited, annotated] = [stepsWith(STEP_EXIT), stepsWith(STEP_ERROR)];
  const failed = [exited, annotated].find(({ length }) => length > 0) ?? steps;
  return steps.map((step) => ({
    lines: step,
    headerLength: headerLengthOf(step),
    blame: failed.includes(step) ? 1 : annotated.includes(step) ? 0.5 : 0.15,
  }));
}

/**
 * A tool may open a group named `Run …` too. Only the runner follows that with the command or its
 * settings, or ends it at once for an action that has none.
 */
export function isHeading(line: string, below = ''): boolean {
  const command = line.split(STEP_START)[1]?.trim();
  const echo = below.trim();
  if (command === undefined) return false;
  if (echo === GROUP_END) return ACTION.test(command);
  return SETTINGS.test(echo) || (echo !== '' && command.startsWith(echo));
}

/** Of a group's end, an outline keeps only a break before the next line. */
function textBelow(next: Line | undefined): string | undefined {
  return next?.isAfterBreak && !SETTINGS.test(next.text) ? GROUP_END : next?.text;
}

function headerLengthOf(step: Line[]): number {
  if (!step[0]?.shown.includes(STEP_START)) return 0;
  const settings = step.findIndex(({ text }) => SETTINGS.test(text));
  const isOutput = ({ text }: Line): boolean => !SETTINGS.test(text) && !text.startsWith('  ');
  const end = step.findIndex((line, at) => at > settings && (line.isAfterBreak || isOutput(line)));
  return settings < 0 ? 1 : end < 0 ? step.length : end;
}
