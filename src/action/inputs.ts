import * as core from '@actions/core';
import { orNothing } from '../host/or-nothing.js';
import { InputError, oneOf, positiveInteger } from '../model/input-error.js';
import type { Needs } from '../model/job.js';
import { MODES, type Mode } from '../model/result.js';
import { code } from '../model/words.js';
import { at, entriesOf, textOf } from '../project/data.js';

export interface Inputs {
  mode: Mode;
  paths: string[];
  config?: string;
  configFrom: 'base' | 'head';
  workingDirectory: string;
  sensors: string[];
  needs?: Needs;
  trials: boolean;
  reaudit: boolean;
  expectedResults?: number;
  comment: boolean;
  checkRun: boolean;
  name?: string;
  failOn: 'failure' | 'never';
}

/** An empty input means its default, so that a wrapper can pass its own inputs through. */
export function readInputs(): Inputs {
  if (/^(interview|init)$/i.test(text('mode') ?? '')) {
    throw new InputError('The interview needs a terminal, so it cannot run in a workflow.', {
      fix: 'On your own machine, run `pantheon-gate interview`, or `pantheon-gate init`, which asks nothing. Commit what it writes.',
    });
  }
  const mode = choice('mode', MODES);
  const [plans, results] = [list('plan'), list('results')];
  return {
    mode,
    paths: mode === 'publish' || (mode === 'judge' && results.length > 0) ? results : plans,
    config: text('config'),
    configFrom: choice('config-from', ['base', 'head']),
    workingDirectory: text('working-directory') ?? '.',
    sensors: list('sensors'),
    needs: needsIn(text('jobs'), mode),
    trials: choice('trials', ['true', 'false']) === 'true',
    reaudit: choice('reaudit', ['false', 'true']) === 'true',
    expectedResults: positiveInteger(text('expected-results'), 'The input `expected-results`'),
    comment: choice('comment', ['true', 'false']) === 'true',
    checkRun: choice('check-run', ['true', 'false']) === 'true',
    name: text('name'),
    failOn: choice('fail-on', ['failure', 'never']),
  };
}

function needsIn(json: string | undefined, mode: Mode): Needs | undefined {
  if (json === undefined) return undefined;
  if (mode !== 'gate' && mode !== 'inspect' && mode !== 'verify') {
    throw new InputError(`The mode ${code(mode)} does not judge other jobs.`, {
      fix: 'Drop the input `jobs`, or choose `gate`, `inspect` or `verify`.',
    });
  }
  const jobs = entriesOf(orNothing((): unknown => JSON.parse(json)));
  const results = new Map(jobs.map(([id, job]) => [id, textOf(at(job, 'result')) ?? '']));
  if (results.size === 0 || [...results.values()].includes('')) {
    throw new InputError('The input `jobs` does not give the results of other jobs.', {
      fix: "Write `jobs: ${{ toJSON(needs) }}`, and list those jobs in the `needs` of the gate's job.",
    });
  }
  return { results, allowedSkips: list('allowed-skips') };
}

function text(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

/** The first choice is the default. */
function choice<const T extends string>(name: string, choices: readonly [T, ...T[]]): T {
  return oneOf(text(name) ?? choices[0], choices, `The input \`${name}\``);
}

function list(name: string): string[] {
  return (text(name) ?? '')
    .split(/[\n,]/)
    .map((item) => item.trim())
    .filter(Boolean);
}
