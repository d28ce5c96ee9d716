// The log of a job on GitHub: one text for all its steps, with a time before each line.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { JobStep } from '../../model/job.js';
import { plainText } from '../log/clean.js';
import {
  CLEANING_UP,
  GROUP_END,
  isHeading,
  STEP_ERROR,
  STEP_EXIT,
  STEP_START,
} from '../log/job-steps.js';

/** The lines of one step. Those of a composite action's steps are apart too. */
export interface Section {
  /** As GitHub calls a step that has no `name`. */
  title: string;
  /** Empty for an action. */
  script: string;
  shell?: string;
  /** The indexes of its first line after the runner's header, and of the next section. */
  from: number;
  to: number;
  /** When it last reported an error. */
  failedAt?: number;
  exitCode?: number;
  /** Where it checked a repository out. */
  checkout?: string;
}

const STAMP = /^\uFEFF?(\d{4}-\d\d-\d\dT[\d:.]+Z) ?/;
const GROUP = '##[group]';
const CHECKOUT = /^Working directory is '(.+)'$/;
const RUNNERS_OWN = /^##\[(?:endgroup\]|debug\]|(?:start|end)-action )/;
/** GitHub gives a step's times in whole seconds. */
const SECOND = 1000;

async function* linesIn(
  file: string,
): AsyncGenerator<{ index: number; time?: string; text: string }> {
  let index = 0;
  for await (const line of createInterface({
    input: createReadStream(file),
    crlfDelay: Infinity,
  })) {
    const [stamp = '', time] = STAMP.exec(line) ?? [];
    yield { index: index++, time, text: line.slice(stamp.length) };
  }
}

export async function sectionsOf(file: string): Promise<Section[]> {
  let current: Section = { title: 'Set up job', script: '', from: 0, to: Infinity };
  const sections = [current];
  const begin = (title: string, index: number): void => {
    current.to = index;
    sections.push((current = { title, script: '', from: index, to: Infinity }));
  };

  let above = '';
  let header: string[] | undefined;
  for await (const { index, time = '', text } of linesIn(file)) {
    if (above.startsWith(STEP_START) && isHeading(above, plainText(text))) {
      begin(above.slice(GROUP.length), index - 1);
      header = [];
    }
    above = header ? '' : text;

    if (header && text.startsWith(GROUP_END)) {
      Object.assign(current, scriptIn(header), { from: index + 1 });
      header = undefined;
    } else if (header) header.push(plainText(text));
    else if (CLEANING_UP.test(text)) begin(text, index);
    else if (text.startsWith(STEP_ERROR)) {
      current.failedAt = Date.parse(time);
      if (text.startsWith(STEP_EXIT)) current.exitCode = parseInt(text.slice(STEP_EXIT.length));
    } else current.checkout ??= CHECKOUT.exec(text)?.[1];
  }
  return sections;
}

/** The header's variables are left out: they are no part of the output, and may be private. */
function scriptIn(header: string[]): Pick<Section, 'script' | 'shell'> {
  const end = header.findIndex((line) => line.startsWith('shell: '));
  return end < 0
    ? { script: '' }
    : { script: header.slice(0, end).join('\n').trim(), shell: header[end] };
}

/**
 * The section of each of these steps. The log does not name steps, and one that may fail
 * (`continue-on-error`) looks like one that did, so their times decide first.
 */
export function sectionsFor(steps: readonly JobStep[], sections: readonly Section[]): Section[] {
  const left = sections.filter(({ failedAt }) => failedAt !== undefined);
  const found = (steps.length > 0 ? steps : [undefined]).toReversed().flatMap((step) => {
    const score = ({ failedAt = NaN, title, exitCode }: Section): number =>
      (step && failedAt >= step.startedAt && failedAt < step.completedAt + SECOND ? 4 : 0) +
      (title === step?.name ? 2 : 0) +
      (exitCode === undefined ? 0 : 1);
    const best = Math.max(...left.map(score));
    return left.splice(
      left.findLastIndex((section) => score(section) === best),
      1,
    );
  });
  // A runner that was lost reports no error.
  return found.length > 0 ? found.sort((a, b) => a.from - b.from) : sections.slice(-1);
}

/** What the programs of these sections printed, a line at a time. */
export async function* outputOf(
  file: string,
  sections: readonly Section[],
): AsyncGenerator<string> {
  for await (const { index, text } of linesIn(file)) {
    const isInside = sections.some(({ from, to }) => index >= from && index < to);
    if (isInside && !RUNNERS_OWN.test(text) && !text.startsWith(STEP_EXIT)) yield `${text}\n`;
  }
}
