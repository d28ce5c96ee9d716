// A GitHub Actions workflow, as its file has it.
import { parse } from 'yaml';
import { attempt } from '../model/input-error.js';
import { at, entriesOf, parsed, textOf } from './data.js';

export interface Workflow {
  path: string;
  name: string;
  /** The events that start it, each with its filters. */
  events: Map<string, unknown>;
  /** Where its `run` steps start, from the repository's root. */
  folder: string;
  jobs: Job[];
}

export interface Job {
  id: string;
  /** As a branch rule names it. */
  check: string;
  /** As the file has it, with every scalar as text. */
  body: unknown;
  /** A job that calls a reusable workflow is its own one step. */
  steps: unknown[];
}

export function linesOf(step: unknown): string[] {
  const lines = textOf(at(step, 'run'))?.split('\n') ?? [];
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** The value of a key such as `on` or `needs`: one word, a list of them, or a map. */
export function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) ? value.map(String) : entriesOf(value).map(([key]) => key);
}

export function folderIn(owner: unknown): string | undefined {
  return textOf(at(owner, 'defaults', 'run', 'working-directory'));
}

/** Every scalar is read as text, or Python 3.10 would become 3.1. A broken workflow says nothing. */
export function parseWorkflow(text: string): unknown {
  const value = attempt(() =>
    parsed('', text, (yaml) => parse(yaml, { schema: 'failsafe', logLevel: 'error' })),
  );
  return value instanceof Error ? undefined : value;
}

export function workflowOf(path: string, text: string): Workflow {
  const workflow = parseWorkflow(text);
  return {
    path,
    name: textOf(at(workflow, 'name')) ?? path,
    events: new Map(wordsIn(at(workflow, 'on')).map((name) => [name, at(workflow, 'on', name)])),
    folder: folderIn(workflow) ?? '.',
    jobs: entriesOf(at(workflow, 'jobs')).map(([id, body]) => ({
      id,
      check: textOf(at(body, 'name')) ?? id,
      body,
      steps: at(body, 'uses') ? [body] : entriesOf(at(body, 'steps')).map(([, step]) => step),
    })),
  };
}
