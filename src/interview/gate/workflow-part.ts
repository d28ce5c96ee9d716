import { code, listOf } from '../../model/words.js';
import { objectionToSyntax } from '../commands.js';
import { enabledSensors } from '../config-text.js';
import type { Detection } from '../detect/detect.js';
import {
  NODE_VERSION,
  runIn,
  SETUP_GO,
  SETUP_NODE,
  SETUP_PYTHON,
  type Step,
} from '../detect/toolchain.js';
import { answerOn, isTyped, type Answer, type Draft } from '../draft.js';
import { objected, type Edit } from '../specification.js';
import { fromProject, type Survey } from '../survey.js';
import { itemsOf } from '../wording.js';
import { asking, backUp, freePath, joined, type Part } from './part.js';
import { SETUP_POLL, WORKFLOW_POLL, workflowFilePoll } from './polls.js';
import { jobName, workflowName, workflowPath, workflowText } from './workflow-text.js';

export interface WorkflowPart extends Part {
  /** The workflow that runs the gate, and its check; absent when none can fail. */
  guard?: { path: string; check: string; workflow?: string };
}

const SETUPS: Record<string, Step> = {
  node: { uses: SETUP_NODE, with: { 'node-version': NODE_VERSION } },
  python: { uses: SETUP_PYTHON, with: { 'python-version': '3.x' } },
  go: { uses: SETUP_GO, with: { 'go-version': 'stable' } },
};
const BRANCH = /^[\w*]+([./-][\w*]+)*$/;

export function workflowPart(draft: Draft, survey: Survey, detection: Detection): WorkflowPart {
  const usual = workflowPath(survey);
  const existing = detection.workflows.gate;
  const occupied = existing?.path ?? (survey.isTaken(usual) ? usual : undefined);
  if (occupied === undefined) return written(draft, survey, detection, usual, 'create');

  const poll = workflowFilePoll(fromProject(survey, occupied));
  const { answer, gaps, polls } = asking(draft, poll);
  // A workflow that already runs the gate leaves nothing to ask.
  if (!answer || (!isTyped(answer) && answer.value === 'keep')) {
    return { ...joined({ polls, gaps: existing ? [] : gaps, kept: [occupied] }), guard: existing };
  }

  const path = destination(answer, occupied, survey);
  if (path === undefined) {
    const objection = `${code(answer.value)} is not a free name for a workflow, such as \`merge-gate.yml\`.`;
    return joined({ polls, gaps: [objected(poll, objection)] });
  }
  const part = written(draft, survey, detection, path, path === occupied ? 'replace' : 'create');
  const needsCopy = path === occupied && answer.value === 'back-up' && part.edits.length > 0;
  const own = {
    polls,
    edits: needsCopy ? [backUp(survey, occupied)] : [],
    kept: path === occupied ? [] : [occupied],
  };
  return { ...joined(own, part), guard: part.guard };
}

function destination(answer: Answer, occupied: string, survey: Survey): string | undefined {
  if (isTyped(answer)) {
    const [, stem] = /^(\w[\w-]*)(?:\.ya?ml)?$/.exec(answer.value) ?? [];
    const path = `.github/workflows/${stem}.yml`;
    return stem === undefined || survey.isTaken(path) ? undefined : path;
  }
  if (answer.value !== 'beside') return occupied;
  return freePath(survey, (count) => occupied.replace(/(?=\.ya?ml$)/, `-${count + 1}`));
}

function written(
  draft: Draft,
  survey: Survey,
  detection: Detection,
  path: string,
  action: Edit['action'],
): WorkflowPart {
  const { answer, ...asked } = asking(draft, WORKFLOW_POLL);
  const branches = answer && isTyped(answer) ? itemsOf(answer.value) : undefined;
  const choice = branches ? 'block' : answer?.value;
  if (choice === 'none') return joined(asked);
  if (branches && !(branches.length > 0 && branches.every((name) => BRANCH.test(name)))) {
    const objection = `${code(answer?.value ?? '')} is not a list of branches, such as \`main, release/*\`.`;
    return joined(asked, { gaps: [objected(WORKFLOW_POLL, objection)] });
  }

  const { steps, ...setup } = setupOf(draft, survey, detection);
  const onlyReports = choice === 'report';
  const text = workflowText(survey, {
    setup: steps,
    branches,
    onPush: choice === 'push',
    onlyReports,
  });
  const into = branches ? ` into ${listOf(branches.map(code))}` : '';
  const summary = onlyReports
    ? 'On GitHub the gate comments on each pull request, and never fails it.'
    : `On GitHub the gate judges each pull request${into}${choice === 'push' ? ', and each push to `main` or `master`' : ''}.`;
  return {
    ...joined(setup, asked, {
      summary: answer ? [summary] : [],
      edits: [{ path, text, action, purpose: 'the workflow' }],
    }),
    guard: onlyReports
      ? undefined
      : { path, check: jobName(survey), workflow: workflowName(survey) },
  };
}

function setupOf(
  draft: Draft,
  survey: Survey,
  detection: Detection,
): Partial<Part> & { steps: Step[] } {
  const hasChecks = enabledSensors(survey).length > 0 || answerOn(draft, 'checks') !== undefined;
  if (detection.labels.length > 0 || !hasChecks) return { steps: detection.setup };
  const { answer, ...asked } = asking(draft, SETUP_POLL);
  if (!answer) return { ...asked, steps: [] };
  if (!isTyped(answer)) return { ...asked, steps: [SETUPS[answer.value] ?? []].flat() };
  const objection = answer.value.includes('${{')
    ? 'GitHub would read `${{` as an expression. Put the command in a script, and name that.'
    : objectionToSyntax(answer.value);
  return objection
    ? { ...asked, gaps: [objected(SETUP_POLL, objection)], steps: [] }
    : { ...asked, steps: [runIn(survey.directory, answer.value)] };
}
