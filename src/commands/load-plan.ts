import { posix } from 'node:path';
import { attempt, InputError } from '../model/input-error.js';
import { PLAN_FORMATS, type DeclaredPath, type Deviation, type Plan } from '../model/plan.js';
import type { PlanLink } from '../model/progress.js';
import type { SelectedPlan } from '../model/selected-plan.js';
import { readDeviations } from '../plan/deviations.js';
import { executionSummaryOf, planPlaces } from '../plan/locations.js';
import { readPlan } from '../plan/read-plan.js';
import { isInside, readFile, readFiles, type Workspace } from './workspace.js';

export class NotAPlan extends InputError {}

/** Undefined when the file turns out to be no plan, unless the user named it as one. */
export function loadPlan(
  workspace: Workspace,
  path: string,
  link: PlanLink,
): SelectedPlan | undefined {
  const { directory } = workspace;
  const text = readFile(workspace, path);
  const written = text === undefined ? undefined : readPlan(path, text);
  if (!written && link === 'named') throw notAPlan(path, text !== undefined);
  if (!written || (link !== 'named' && isOnlyCalledPlan(written, directory))) return undefined;

  const summaryPath = executionSummaryOf(path);
  const summary = readFile(workspace, summaryPath);
  const deviations = [
    ...written.deviations,
    ...(summary === undefined ? [] : readDeviations(summaryPath, summary)),
  ];
  return {
    plan: rooted(written, workspace),
    written,
    link,
    before: link === 'files' ? rooted(written, workspace) : planAtBase(workspace, path),
    deviations: deviations.map((deviation): Deviation => ({
      ...deviation,
      files: rootedPaths(deviation.files, workspace),
    })),
  };
}

export function planAtBase(workspace: Workspace, path: string): Plan | undefined {
  const { change } = workspace;
  if (!change) return undefined;
  const earlierPath = change.files.find((file) => file.path === path)?.previousPath ?? path;
  const text = readFiles(workspace, [earlierPath], change.base).get(earlierPath);
  const plan = text === undefined ? undefined : attempt(() => readPlan(earlierPath, text));
  return plan && !(plan instanceof InputError) ? rooted(plan, workspace) : undefined;
}

/** Outside the usual places, a PLAN.md with neither a phase nor a task id is somebody's notes. */
function isOnlyCalledPlan(plan: Plan, directory: string): boolean {
  const hasIds = plan.id !== undefined || plan.tasks.some((task) => task.idLine !== undefined);
  return plan.format === 'pantheon' && !hasIds && !planPlaces(directory, [])(plan.path);
}

function notAPlan(path: string, exists: boolean): InputError {
  if (!exists) {
    return new InputError('[ATHENA-BLOCKED] The plan does not exist.', {
      path,
      fix: 'Name a Markdown file, from the working directory.',
    });
  }
  return new NotAPlan('[ATHENA-BLOCKED] The file has no tasks in any known plan format.', {
    path,
    line: 1,
    fix: `Name a plan in one of these formats: ${PLAN_FORMATS.join(', ')}.`,
  });
}

/** A project in a sub-folder writes its paths from there. */
function rooted(plan: Plan, workspace: Workspace): Plan {
  if (workspace.directory === '.') return plan;
  return {
    ...plan,
    scope: plan.scope && rootedPaths(plan.scope, workspace),
    tasks: plan.tasks.map((task) => ({
      ...task,
      files: task.files && { ...task.files, items: rootedPaths(task.files.items, workspace) },
    })),
  };
}

function rootedPaths(paths: DeclaredPath[], { directory, files }: Workspace): DeclaredPath[] {
  // "shop/a.py" is from the root already, unless the project shop/ has a package shop/ in it.
  const isFromRoot = (path: string): boolean =>
    isInside(directory, path) && !files.some((file) => isInside(`${directory}/${directory}`, file));
  return paths.map((path) =>
    isFromRoot(path.value) ? path : { ...path, value: posix.join(directory, path.value) },
  );
}
