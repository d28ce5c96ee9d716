// What a workflow runs that the project's own files gave no sign of.
import { posix } from 'node:path';
import { valuesOf } from '../../shell/arguments.js';
import { FOLDER_OPTIONS, launched } from '../../shell/launchers.js';
import { readScript } from '../../shell/read-script.js';
import { ciWorkflows, pullRequestJobs } from './ci-jobs.js';
import { at, textOf } from '../../project/data.js';
import { whyNotACheck } from './not-a-check.js';
import { runIn, type Check, type Purpose, type Step } from './toolchain.js';
import { folderIn, linesOf, type Workflow } from '../../project/workflow.js';

export interface CiCheck extends Check {
  /** From the repository's root. */
  folder: string;
  /** What its job installs or generates before it. */
  setup: Step[];
}

const PURPOSE_BY_WORDS: [Purpose, RegExp][] = [
  ['typecheck', /\b(type-?check\w*|check[:-]types?|(vue-)?tsc|tsgo|mypy|pyright|svelte-check)\b/],
  ['format', /\b(prettier|black|isort|rustfmt|fmt|format)\b/],
  ['lint', /\b(\w*lint|ruff|flake8|clippy|vet|biome|rubocop|shellcheck|staticcheck)\b/],
  ['test', /\b((py|vi)?tests?|jest|mocha|rspec|phpunit)\b/],
  ['build', /\bbuild\b/],
];
const PREPARES = /^(\S+ ){1,3}(install|i|ci|sync|download|fetch|generate|codegen)( |$)/;
const OWN_PACKAGES: [string, RegExp][] = [
  ['node', /^(?!.* (-g|--global)\b)(npm|pnpm|yarn|bun) /],
  ['python', /^(uv sync|poetry install|(uv )?pip3? install.* (-r|-e|--group|\.|pip$))/],
];
const NO_TOOL = /^(docker|git|gh|echo|test|\[|cd|mkdir|rm|cp|mv|cat|ls|export|curl|tar)$/;

/** The checks of the team's CI that can run anywhere: with no condition, variable or expression. */
export function checksInCi(all: readonly Workflow[]): CiCheck[] {
  return ciWorkflows(all).flatMap((workflow) =>
    pullRequestJobs(workflow)
      .filter(({ body }) => !/^(windows|macos)/i.test(textOf(at(body, 'runs-on')) ?? ''))
      .flatMap(({ body, steps }) => checksAmong(steps, folderIn(body) ?? workflow.folder)),
  );
}

function checksAmong(steps: readonly unknown[], home: string): CiCheck[] {
  const setup: Step[] = [];
  const checks: CiCheck[] = [];
  for (const step of steps) {
    const folder = posix.join(textOf(at(step, 'working-directory')) ?? home, '.');
    const lines = linesOf(step).filter((line) => !line.startsWith('#'));
    const script = lines.join('\n');
    const standsAlone =
      !/[$\\]|^(cd|if|for|while|case|source|export|\.) |<</m.test(`${folder}\n${script}`) &&
      at(step, 'if') === undefined &&
      at(step, 'continue-on-error') === undefined;
    if (!standsAlone || lines.length === 0) continue;
    const chores = lines.filter((line) => !purposeOf(line)).join('\n');
    if (callsOf(chores).some((call) => PREPARES.test(call))) setup.push(runIn(folder, chores));
    for (const command of lines) {
      const purpose = purposeOf(command);
      if (purpose) checks.push({ purpose, command, folder, setup: [...setup] });
    }
  }
  return checks;
}

function purposeOf(line: string): Purpose | undefined {
  const calls = callsOf(line);
  if (calls.some((call) => PREPARES.test(call)) || whyNotACheck([line])) return undefined;
  // Options and paths name what is checked, not how.
  const words = calls.join(' ').replace(/ (-|\S*\/)\S*/g, '');
  return PURPOSE_BY_WORDS.find(([, sign]) => sign.test(words))?.[0];
}

function callsOf(script: string): string[] {
  return readScript(script)
    .commands.map(launched)
    .filter(({ name }) => !NO_TOOL.test(name))
    .map(({ name, args }) => [name, ...args].join(' '));
}

/** The kind of packages that a step installs from the project's own lists, and in which folder. */
export function installerOf(step: Step): string | undefined {
  if (!('run' in step)) return undefined;
  const call = callsOf(step.run).findLast((each) => PREPARES.test(each)) ?? '';
  const [kind] = OWN_PACKAGES.find(([, sign]) => sign.test(call)) ?? [];
  const [named = '.'] = valuesOf(call.split(' '), ...FOLDER_OPTIONS);
  return kind && `${kind} ${posix.join(step['working-directory'] ?? '.', named, '.')}`;
}
