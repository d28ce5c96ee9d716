import { code } from '../../model/words.js';
import { at, textOf } from '../../project/data.js';
import { enabledSensors } from '../config-text.js';
import { checkingWorkflows, ciWorkflows, pullRequestJobs } from '../detect/ci-jobs.js';
import type { Detection } from '../detect/detect.js';
import { answerOn, type Draft } from '../draft.js';
import type { Edit, Specification } from '../specification.js';
import { fromProject, inProject, type Survey } from '../survey.js';
import { configPart } from './config-part.js';
import { hostOf, idsOf, isLastJob, lastJobPart } from './last-job-part.js';
import { joined } from './part.js';
import { CI_TOPIC, ciPoll, REVISIT_GATE } from './polls.js';
import { workflowPart, type WorkflowPart } from './workflow-part.js';
import { PLACEHOLDER_ACTION } from './workflow-text.js';

export interface GateSpecification extends Specification, Pick<WorkflowPart, 'guard'> {
  /** Whether the gate has checks of its own to run, and not only other jobs to judge. */
  runsChecks: boolean;
}

/** Prettier reads only the `.gitignore` beside it, so it would check drafts and reports. */
const NOT_FOR_PRETTIER = ['.mercury/', '.pantheon/'];
const PINNED = /@[\da-f]{40}$/;

export function specifyGate(draft: Draft, survey: Survey, detection: Detection): GateSpecification {
  const host = hostOf(survey, detection);
  const isLast = isLastJob(draft, host, detection);
  const workflow =
    host && isLast
      ? lastJobPart(draft, survey, detection, host)
      : answerOn(draft, CI_TOPIC)?.value === 'none'
        ? joined()
        : workflowPart(draft, survey, detection);
  const config = configPart(draft, survey, detection, !isLast);
  const { guard }: WorkflowPart = workflow;
  const written = workflow.edits.at(-1)?.path;
  return {
    // Where the gate runs decides which questions the config has.
    ...joined(...(isLast ? [workflow, config] : [config, workflow]), {
      edits: prettierEdits(survey),
      notes: [
        ...(written ? workflowNotes(survey, detection, written) : []),
        ...(isLast ? [] : detection.remarks),
      ],
      polls: [REVISIT_GATE, ...(host && !isLast ? [ciPoll(fromProject(survey, host.path))] : [])],
    }),
    runsChecks: !isLast || enabledSensors(survey).length > 0,
    title: "This repository's gate",
    runNote: 'The files are written, and the gate runs once, here. Nothing is committed.',
    guard,
  };
}

/** The command that gives the verdict on the user's machine. */
export function localCommand(spec: GateSpecification | undefined): string {
  return spec?.runsChecks ? 'pantheon-gate' : 'pantheon-gate inspect';
}

export function requireNote(check: string): string {
  return `To block merges, require the check ${code(check)} in the default branch's rules on GitHub.`;
}

/** What the workflow at `path` leaves to the team. */
function workflowNotes(survey: Survey, { workflows }: Detection, path: string): string[] {
  const checking = checkingWorkflows(workflows.all);
  const beside = (checking.length > 0 ? ciWorkflows(workflows.all) : [])
    .filter((workflow) => workflow.path !== path)
    .map(
      (workflow) =>
        `${idsOf(pullRequestJobs(workflow))} in ${code(fromProject(survey, workflow.path))}`,
    );
  const pinsActions = workflows.all
    .flatMap(({ jobs }) => jobs.flatMap(({ steps }) => steps))
    .some((step) => PINNED.test(textOf(at(step, 'uses')) ?? ''));
  const [onPush] = checking.length === 0 ? checkingWorkflows(workflows.all, 'push') : [];
  return [
    survey.action === undefined &&
      `The workflow names the placeholder ${code(PLACEHOLDER_ACTION)}. Put in the repository that holds the Action, or pass \`--action\`.`,
    pinsActions &&
      !PINNED.test(survey.action ?? '') &&
      'Your workflows pin actions to commits. Pin the gate too, as `--action OWNER/REPO@COMMIT` does.',
    beside.length > 0 &&
      `The gate does not see the jobs of other workflows, so keep these required too: ${beside.join('; ')}.`,
    onPush &&
      `${code(fromProject(survey, onPush.path))} does not run on \`pull_request\`, so the gate cannot be its last job, and runs the checks itself.`,
  ].filter((note) => typeof note === 'string');
}

function prettierEdits(survey: Survey): Edit[] {
  const manifest = survey.texts.get(inProject(survey, 'package.json')) ?? '';
  if (!/\bprettier [^"]{0,200}(?<= )(--check|-c|--list-different|-l)\b/.test(manifest)) return [];
  const path = inProject(survey, '.prettierignore');
  const old = survey.texts.get(path);
  const missing = NOT_FOR_PRETTIER.filter((folder) => !old?.includes(folder.slice(0, -1)));
  if (missing.length === 0 || (old === undefined && survey.isTaken(path))) return [];
  return [
    {
      path,
      text: `${old?.replace(/(?<=[^\n])$/, '\n') ?? ''}${missing.join('\n')}\n`,
      action: old === undefined ? 'create' : 'edit',
      purpose: `keeps Prettier out of ${missing.map(code).join(' and ')}`,
    },
  ];
}
