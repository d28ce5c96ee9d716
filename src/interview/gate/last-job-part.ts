import { code, listOf } from '../../model/words.js';
import { enabledSensors } from '../config-text.js';
import {
  checkingWorkflows,
  hasPathFilter,
  isCalled,
  pullRequestJobs,
  type PullRequestJob,
} from '../detect/ci-jobs.js';
import { at, textOf } from '../../project/data.js';
import type { Detection } from '../detect/detect.js';
import type { Workflow } from '../../project/workflow.js';
import { answerOn, isTyped, type Draft } from '../draft.js';
import { objected } from '../specification.js';
import { fromProject, type Survey } from '../survey.js';
import { itemsOf } from '../wording.js';
import { withJob } from './add-job.js';
import { asking, joined } from './part.js';
import { CI_TOPIC, ciPoll, WORKFLOW_POLL } from './polls.js';
import type { WorkflowPart } from './workflow-part.js';
import { gateJob, jobName } from './workflow-text.js';

/** The workflow that can take the gate as its last job, unless one runs the gate already. */
export function hostOf(survey: Survey, { workflows }: Detection): Workflow | undefined {
  if (workflows.gate) return undefined;
  return checkingWorkflows(workflows.all).find(
    (workflow) =>
      !isCalled(workflow, workflows.all) &&
      withJob(survey.texts.get(workflow.path) ?? '', freeId(workflow, survey), { if: 'x' }),
  );
}

/** Whether the team's own jobs are the checks. A draft from before that question keeps its workflow. */
export function isLastJob(draft: Draft, host: Workflow | undefined, found: Detection): boolean {
  if (!host) return found.workflows.gate?.isLast ?? false;
  const answer = answerOn(draft, CI_TOPIC);
  if (!answer) return !answerOn(draft, WORKFLOW_POLL.topic);
  return isTyped(answer) || answer.value === 'last-job' || answer.value === 'report';
}

export function lastJobPart(
  draft: Draft,
  survey: Survey,
  detection: Detection,
  host: Workflow,
): WorkflowPart {
  const shown = code(fromProject(survey, host.path));
  const poll = ciPoll(fromProject(survey, host.path));
  const { answer, ...asked } = asking(draft, poll);
  const typed = answer && isTyped(answer) ? itemsOf(answer.value) : undefined;
  const all = pullRequestJobs(host);
  const jobs = all.filter(({ id }) => typed?.includes(id) ?? true);
  if (typed && jobs.length < Math.max(1, new Set(typed).size)) {
    const objection = `${shown} has only the jobs ${idsOf(all)} for a pull request.`;
    return joined(asked, { gaps: [objected(poll, objection)] });
  }

  const id = freeId(host, survey);
  const onlyReports = !typed && answer?.value === 'report';
  const skippable = jobs.filter(({ mayBeSkipped }) => mayBeSkipped);
  const sensors = enabledSensors(survey);
  const job = gateJob(survey, {
    needs: jobs.map((each) => each.id),
    allowedSkips: skippable.map((each) => each.id),
    runsOn: ownRunner(jobs),
    setup: (sensors.length > 0 ? detection.setup : []).map((step) =>
      'run' in step && host.folder !== '.' ? { 'working-directory': '.', ...step } : step,
    ),
    onlyReports,
  });
  const text = withJob(survey.texts.get(host.path) ?? '', id, job) ?? '';
  const others = host.jobs.filter((each) => !all.some((needed) => needed.id === each.id));
  const twice = sensors.filter(({ command }) => detection.workflows.commands.includes(command));
  const notes = [
    skippable.length > 0 &&
      `${idsOf(skippable)} may be skipped by a condition, which \`allowed-skips\` accepts. Take out any that must always run.`,
    others.length > 0 &&
      `No pull request runs ${idsOf(others)}, so the gate does not wait for that.`,
    hasPathFilter(host) &&
      `${shown} has a path filter, so some pull requests would get no verdict and wait for ever on a required check. Drop the filter.`,
    twice.length > 0 &&
      `The config runs ${listOf(twice.map(({ command }) => code(command)))} once more, which is what trials need. Disable a sensor that needs none.`,
  ];
  return {
    ...joined(asked, {
      summary: [
        `On GitHub the job ${code(id)} judges each pull request by its plans, its diff and ${idsOf(jobs)}${onlyReports ? ', and never fails it' : ''}.`,
      ],
      edits: [{ path: host.path, text, action: 'edit', purpose: `adds the last job ${code(id)}` }],
      notes: notes.filter((note) => note !== false),
    }),
    guard: onlyReports ? undefined : { path: host.path, check: id, workflow: host.name },
  };
}

function freeId({ jobs }: Workflow, survey: Survey): string {
  const taken = jobs.flatMap(({ id, check }) => [id.toLowerCase(), check.toLowerCase()]);
  let id = jobName(survey);
  while (taken.includes(id)) id = `pantheon-${id}`;
  return id;
}

/** A team that uses none of GitHub's runners may have none. */
function ownRunner(jobs: readonly PullRequestJob[]): unknown {
  const runners = jobs.map(({ body }) => at(body, 'runs-on')).filter(Boolean);
  const isHosted = (runner: unknown): boolean =>
    /^(ubuntu|windows|macos)-/i.test(textOf(runner) ?? '');
  return runners.some(isHosted)
    ? undefined
    : runners.find((runner) => !JSON.stringify(runner).includes('${{'));
}

export function idsOf(jobs: readonly { id: string }[]): string {
  return listOf(
    jobs.map(({ id }) => code(id)),
    12,
  );
}
