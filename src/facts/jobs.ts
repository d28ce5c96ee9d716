import type { GitHub } from '../github/github.js';
import { listJobs } from '../github/jobs.js';
import { groupBy } from '../model/group-by.js';
import { messageOf } from '../model/input-error.js';
import {
  culpritsAmong,
  hasFailed,
  latestOf,
  type JobRun,
  type NeededJob,
  type Needs,
} from '../model/job.js';
import type { Noted } from '../model/noted.js';
import { textIn, type Tree } from '../model/tree.js';
import { code } from '../model/words.js';
import type { WorkflowEvent } from '../model/workflow-event.js';
import { at } from '../project/data.js';
import { WORKFLOW_FILE } from '../project/path-kinds.js';
import { folderOfStep, jobsNamed, upstreamOf } from '../project/workflow-jobs.js';
import { wordsIn, workflowOf, type Job, type Workflow } from '../project/workflow.js';

export const GRANT_ACTIONS = "Give the gate's job the permission `actions: read`.";

/** The jobs that the gate's own waited for. GitHub is asked only about those that did not pass. */
export async function gatherJobs(
  needs: Needs,
  github: GitHub,
  tree: Tree,
): Promise<Noted<NeededJob[]>> {
  const results = new Map(needs.results);
  const isPassing = [...results.values()].every((result) => result === 'success');
  const workflow = isPassing ? undefined : ownWorkflow(needs, github.event, tree);
  const declared =
    workflow?.jobs ?? [...results.keys()].map((id) => ({ id, check: id, body: {}, steps: [] }));

  // An allowed skip must not hide the failure that caused it, in a job that `needs` leaves out.
  const skipped = [...results.keys()].filter((id) => results.get(id) === 'skipped');
  const unlisted = skipped
    .flatMap((id) => upstreamOf(id, declared))
    .filter((id) => !results.has(id));
  const { value: runs, notes } =
    unlisted.length > 0 || [...results.values()].some(isBad)
      ? await askGitHub(github)
      : { value: [], notes: [] };
  const isCalled = workflow?.path !== github.event.run.workflow;
  const owned = groupBy(runs, ({ name }) => ownerOf(name, declared, results, isCalled));
  for (const id of unlisted) {
    const [culprit] = culpritsAmong(owned.get(id) ?? []);
    if (culprit) results.set(id, hasFailed(culprit.conclusion) ? 'failure' : 'cancelled');
  }

  // Without the workflow's file, a job with a `name` is known only as the one that is left.
  const nameless = [...results].filter(([id, result]) => isBad(result) && !owned.has(id));
  const leftOver = nameless.length === 1 ? owned.get(undefined) : undefined;
  const value = [...results].map(([id, result]): NeededJob => {
    const job = declared.find((each) => each.id === id);
    return {
      id,
      result,
      culprits: isBad(result) ? culpritsAmong(owned.get(id) ?? leftOver ?? []) : [],
      mayBeSkipped: needs.allowedSkips.includes(id),
      unmet: upstreamOf(id, declared).filter((need) => isBad(results.get(need))),
      stopped: skipped.filter((other) => upstreamOf(other, declared).includes(id)),
      folderOf: (step) => (job && workflow ? folderOfStep(step, job, workflow) : '.'),
    };
  });
  const misspelt = needs.allowedSkips
    .filter((id) => !needs.results.has(id))
    .map((id) => `${code(id)} in \`allowed-skips\` is not the id of a job in \`needs\`.`);
  return { value, notes: [...(notes.length > 0 ? notes : value.flatMap(lostNote)), ...misspelt] };
}

function lostNote({ id, result, culprits }: NeededJob): string[] {
  return result === 'failure' && culprits.length === 0
    ? [`GitHub lists no failed run of the job ${code(id)}, so its log was not read.`]
    : [];
}

function isBad(result: string | undefined): boolean {
  return result === 'failure' || result === 'cancelled';
}

/** The file that declares the gate's job. In a reusable workflow, the runner names only its caller. */
function ownWorkflow({ results }: Needs, { run }: WorkflowEvent, tree: Tree): Workflow | undefined {
  const waitsForAll = ({ body }: Job): boolean =>
    [...results.keys()].every((id) => wordsIn(at(body, 'needs')).includes(id));
  const workflows = [...tree.files]
    .filter((path) => WORKFLOW_FILE.test(path))
    .map((path) => workflowOf(path, textIn(tree, path) ?? ''))
    .filter(({ jobs }) => jobs.some(waitsForAll));
  return workflows.find(({ path }) => path === run.workflow) ?? workflows[0];
}

async function askGitHub({ api, event }: GitHub): Promise<Noted<JobRun[]>> {
  try {
    return { value: latestOf(await listJobs(api, event.run.id)), notes: [] };
  } catch (error) {
    const note = `The other jobs and their logs could not be read (${messageOf(error)}). ${GRANT_ACTIONS}`;
    return { value: [], notes: [note] };
  }
}

/** Of the jobs that share a name, as those named by an expression may, the one that did not pass. */
function ownerOf(
  name: string,
  declared: readonly Job[],
  results: Needs['results'],
  isCalled: boolean,
): string | undefined {
  const ids = jobsNamed(name, declared, isCalled).map(({ id }) => id);
  return ids.find((id) => isBad(results.get(id))) ?? ids[0];
}
