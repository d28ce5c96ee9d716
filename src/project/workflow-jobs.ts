// Ties what GitHub says of a run to the workflow's file. Its API names no job by its id.
import { posix } from 'node:path';
import { at, textOf } from './data.js';
import { folderIn, linesOf, wordsIn, type Job, type Workflow } from './workflow.js';

const EXPRESSION = /\$\{\{.*?\}\}/s;
/** GitHub cuts a long name, and ends it so. */
const CUT = /(?<=^.{90,})\.{3}$/s;

/** The jobs whose names fit most of the one shown. `isCalled` allows a caller's name before it. */
export function jobsNamed(shown: string, jobs: readonly Job[], isCalled: boolean): Job[] {
  const parts = shown.split(' / ');
  const names = isCalled ? parts.map((_, first) => parts.slice(first).join(' / ')) : [shown];
  const fixedLength = ({ check }: Job): number => check.split(EXPRESSION).join('').length;
  const fitting = jobs.filter((job) => names.some((name) => fits(name, job)));
  const longest = Math.max(...fitting.map(fixedLength));
  return fitting.filter((job) => fixedLength(job) === longest);
}

/** A matrix adds its values in parentheses, and a reusable workflow its own jobs' names. */
function fits(shown: string, { check }: Job): boolean {
  const pieces = check.split(EXPRESSION);
  if (CUT.test(shown) && pieces[0]?.startsWith(shown.replace(CUT, ''))) return true;
  const fixed = pieces.map((piece) => piece.trim().replace(/[^\w ]/g, '\\$&'));
  return new RegExp(`^${fixed.join('.*')}(?:$| \\(| / )`, 's').test(shown);
}

/** The ids of all the jobs that one waits for, directly or not. */
export function upstreamOf(id: string, jobs: readonly Job[]): string[] {
  const reached = new Set([id]);
  for (const each of reached) {
    const body = jobs.find((job) => job.id === each)?.body;
    for (const need of wordsIn(at(body, 'needs'))) reached.add(need);
  }
  return [...reached].slice(1);
}

/** Where a step runs, from the repository's root; the root itself where the file does not say. */
export function folderOfStep(
  { name, script }: { name?: string; script: string },
  job: Job,
  workflow: Workflow,
): string {
  const step =
    job.steps.find((each) => name !== undefined && at(each, 'name') === name) ??
    job.steps.find((each) => linesOf(each)[0] === script.trim().split('\n')[0]);
  const folder = textOf(at(step, 'working-directory')) ?? folderIn(job.body) ?? workflow.folder;
  return EXPRESSION.test(folder) ? '.' : posix.join(folder, '.').replace(/\/$/, '');
}
