import { posix } from 'node:path';
import { at, textOf } from '../../project/data.js';
import { WORKFLOW_FILE } from '../../project/path-kinds.js';
import { linesOf, workflowOf, type Workflow } from '../../project/workflow.js';
import type { Survey } from '../survey.js';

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
