// Which of a repository's jobs check a pull request.
import { at, entriesOf, textOf } from '../../project/data.js';
import { linesOf, wordsIn, type Job, type Workflow } from '../../project/workflow.js';

export interface PullRequestJob extends Job {
  /** It has a condition, or needs a job that has. */
  mayBeSkipped: boolean;
}

const OUTSIDE_PULL_REQUESTS = [
  /^github\.event_name == '(?!pull_request'|merge_group')\w+'$/,
  /^github\.event_name != 'pull_request'$/,
  /^github\.ref == 'refs\/(heads|tags)\/[^']*'$/,
  /^github\.ref_type == 'tag'$/,
  /^startsWith\(github\.ref, ?'refs\/(heads|tags)[^']*'\)$/,
];
const UNCONDITIONAL = /^(always\(\)|! ?cancelled\(\))$/;
const TESTS = /(?<![a-z])(\w*tests?|r?specs?|tox|nox|jest|mocha|verify)(?![a-z])/i;
const CHECKS =
  /lint|check|build|compile|format|fmt|typ(e|ing)|tsc|clippy|pre-commit|audit|analy|scan|codeql|zizmor|knip|\b(ci|vet|make|ruff|mypy)\b/i;

export function pullRequestJobs({ jobs }: Workflow): PullRequestJob[] {
  const conditionOf = ({ body }: Job): string =>
    (textOf(at(body, 'if')) ?? '')
      .replace(/\$\{\{|\}\}/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  const never = withDependants(jobs, (job) => isOutsidePullRequests(conditionOf(job)));
  const conditional = withDependants(
    jobs,
    (job) => conditionOf(job) !== '' && !UNCONDITIONAL.test(conditionOf(job)),
  );
  return jobs
    .filter((job) => !never.has(job))
    .map((job) => ({ ...job, mayBeSkipped: conditional.has(job) }));
}

/** GitHub skips a job after a skipped one, unless its condition asks for the status itself. */
function withDependants(jobs: readonly Job[], test: (job: Job) => boolean): Set<Job> {
  const found = new Set(jobs.filter(test));
  for (const { id } of found) {
    for (const job of jobs) {
      const runsAnyway = /\b(always|cancelled|failure)\(\)/.test(textOf(at(job.body, 'if')) ?? '');
      if (!runsAnyway && wordsIn(at(job.body, 'needs')).includes(id)) found.add(job);
    }
  }
  return found;
}

/** Only what is certain: a job that is wrongly kept costs nothing, and one wrongly left out is a hole. */
function isOutsidePullRequests(condition: string): boolean {
  const outermost = condition.replace(/(?<!\w)\((?:[^()]|\([^()]*\))*\)/g, '()');
  return outermost
    .split('||')
    .every((way) =>
      way.split('&&').some((term) => OUTSIDE_PULL_REQUESTS.some((is) => is.test(term.trim()))),
    );
}

/** The workflows that check each new commit of a pull request, the team's main one first. */
export function checkingWorkflows(all: readonly Workflow[], event = 'pull_request'): Workflow[] {
  const rank = (workflow: Workflow): number => {
    const jobs = pullRequestJobs(workflow);
    const said = jobs.map(descriptionOf);
    const tests = said.some((text) => TESTS.test(text));
    if (!tests && !said.some((text) => CHECKS.test(text))) return 0;
    // `paths` marks a workflow for one corner; `paths-ignore` is usual on the main one.
    const isGeneral = !filtersOf(workflow, event).includes('paths');
    const certain = jobs.filter(({ mayBeSkipped }) => !mayBeSkipped);
    return (tests ? 1000 : 0) + (isGeneral ? 100 : 0) + jobs.length + certain.length;
  };
  return all
    .filter((workflow) => workflow.events.has(event) && !isForTags(workflow, event))
    .filter(({ events }) => {
      const types = wordsIn(at(events.get(event), 'types'));
      return types.length === 0 || types.includes('synchronize');
    })
    .filter((workflow) => rank(workflow) > 0)
    .sort((a, b) => rank(b) - rank(a));
}

/** Those that check a change before it merges; where none does, those that check it afterwards. */
export function ciWorkflows(all: readonly Workflow[]): Workflow[] {
  const onPush = checkingWorkflows(all, 'push');
  const onAnyBranch = onPush.filter(
    (workflow) => !filtersOf(workflow, 'push').includes('branches'),
  );
  const before = [...new Set([...checkingWorkflows(all), ...onAnyBranch])];
  return before.length > 0 ? before : onPush;
}

export function hasPathFilter(workflow: Workflow): boolean {
  return filtersOf(workflow, 'pull_request').some((filter) => filter.startsWith('paths'));
}

function isForTags(workflow: Workflow, event: string): boolean {
  const has = (kind: string): boolean =>
    filtersOf(workflow, event).some((filter) => filter.startsWith(kind));
  return has('tags') && !has('branches');
}

function filtersOf({ events }: Workflow, event: string): string[] {
  return entriesOf(events.get(event)).map(([filter]) => filter);
}

/** Its caller would have to grant what the gate needs, or fail to start. */
export function isCalled({ path }: Workflow, all: readonly Workflow[]): boolean {
  return all.some(({ jobs }) =>
    jobs.some(({ body }) => textOf(at(body, 'uses'))?.split('@')[0]?.endsWith(`/${path}`)),
  );
}

function descriptionOf({ id, check, steps }: Job): string {
  const actions = steps.map((step) => textOf(at(step, 'uses')) ?? '');
  return [
    id,
    check,
    ...steps.flatMap(linesOf),
    ...actions.filter((uses) => !/^actions\//.test(uses)),
  ]
    .join('\n')
    .replace(/latest|checkout/gi, '');
}
