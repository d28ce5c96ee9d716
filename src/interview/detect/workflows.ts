import { posix } from 'node:path';
import { parse } from 'yaml';
import { attempt } from '../../model/input-error.js';
import { WORKFLOW_FILE, type Survey } from '../survey.js';
import { at, entriesOf, parsed, textOf } from './data.js';

/** What the repository's workflows already say. */
export interface Workflows {
  /** Each line of their `run` steps. */
  commands: string[];
  /** The fixed version that they give an input such as `node-version`. */
  versionOf: (input: string) => string | undefined;
  /** The job that already gates this project. */
  gate?: { path: string; check: string };
}

export function readWorkflows({ texts, directory, action }: Survey): Workflows {
  const steps = [...texts]
    .filter(([path]) => WORKFLOW_FILE.test(path))
    .flatMap(([path, text]) => stepsOf(path, text));

  const gate = steps.find(({ step }) => {
    const [uses = ''] = (textOf(at(step, 'uses')) ?? '').split('@');
    const folder = textOf(at(step, 'with', 'working-directory')) ?? '.';
    const isGate = /\/pantheon-gate(\/|$)/i.test(uses) || uses === action?.split('@')[0];
    return isGate && posix.relative(`/${directory}`, `/${folder}`) === '';
  });
  return {
    commands: steps
      .flatMap(({ step }) => textOf(at(step, 'run'))?.split('\n') ?? [])
      .map((line) => line.trim())
      .filter(Boolean),
    versionOf: (input) =>
      steps
        .map(({ step }) => textOf(at(step, 'with', input)))
        .find((version) => /^\d[\d.x]*$/.test(version ?? '')),
    gate: gate && { path: gate.path, check: gate.check },
  };
}

function stepsOf(path: string, text: string): { path: string; check: string; step: unknown }[] {
  // Every scalar is read as text, or Python 3.10 would become 3.1. A broken workflow says nothing.
  const workflow = attempt(() =>
    parsed(path, text, (yaml) => parse(yaml, { schema: 'failsafe', logLevel: 'error' })),
  );
  return entriesOf(at(workflow, 'jobs')).flatMap(([id, job]) => {
    const check = textOf(at(job, 'name')) ?? id;
    // A job that calls a reusable workflow has `uses` and `with` of its own.
    if (at(job, 'uses')) return [{ path, check: `${check} / gate`, step: job }];
    return entriesOf(at(job, 'steps')).map(([, step]) => ({ path, check, step }));
  });
}
