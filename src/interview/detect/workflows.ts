import { posix } from 'node:path';
import { parse } from 'yaml';
import { attempt } from '../../model/input-error.js';
import { WORKFLOW_FILE, type Survey } from '../survey.js';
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

/** What the repository's workflows already say. */
export interface Workflows {
  all: Workflow[];
  /** Each line of their `run` steps. */
  commands: string[];
  /** The fixed version that they give an input such as `node-version`. */
  versionOf: (input: string) => string | undefined;
  /** The job that already gates this project. `isLast` when it judges the jobs before it. */
  gate?: { path: string; check: string; isLast: boolean };
}

export function readWorkflows({ texts, directory, action }: Survey): Workflows {
  const all = [...texts]
    .filter(([path]) => WORKFLOW_FILE.test(path))
    .map(([path, text]) => workflowOf(path, text));
  const steps = all.flatMap(({ path, jobs }) =>
    jobs.flatMap((job) => job.steps.map((step) => ({ path, job, step }))),
  );

  const gate = steps.find(({ step }) => {
    const [uses = ''] = (textOf(at(step, 'uses')) ?? '').split('@');
    const folder = textOf(at(step, 'with', 'working-directory')) ?? '.';
    const isGate = /\/pantheon-gate(\/|$)/i.test(uses) || uses === action?.split('@')[0];
    return isGate && posix.relative(`/${directory}`, `/${folder}`) === '';
  });
  return {
    all,
    commands: steps.flatMap(({ step }) => linesOf(step)),
    versionOf: (input) =>
      steps
        .map(({ step }) => textOf(at(step, 'with', input)))
        .find((version) => /^\d[\d.x]*$/.test(version ?? '')),
    gate: gate && {
      path: gate.path,
      check: gate.step === gate.job.body ? `${gate.job.check} / gate` : gate.job.check,
      isLast: at(gate.step, 'with', 'jobs') !== undefined,
    },
  };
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

function workflowOf(path: string, text: string): Workflow {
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
