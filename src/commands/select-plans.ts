import type { Config } from '../config/config.js';
import { changedPaths } from '../model/change.js';
import { attempt, InputError } from '../model/input-error.js';
import { pathMatcher } from '../model/path-pattern.js';
import { isFinished, scopeOf } from '../model/plan.js';
import type { PlanLink } from '../model/progress.js';
import type { SelectedPlan } from '../model/selected-plan.js';
import { code } from '../model/words.js';
import { companionsOf, executionSummaryOf, isStrayPlan, planPlaces } from '../plan/locations.js';
import { describedPlans } from './described-plans.js';
import type { Request } from './request.js';
import { pathOf, type Workspace } from './workspace.js';

/** The plans that are named; else those that the change is tied to; else the unfinished ones. */
export async function selectPlans(
  workspace: Workspace,
  config: Config,
  request: Request,
): Promise<SelectedPlan[]> {
  const links = await candidates(workspace, config, request);
  if (links.size === 0) return [];

  const { loadPlan, NotAPlan } = await import('./load-plan.js');
  const touched = workspace.change ? changedPaths(workspace.change) : [];
  return [...links].flatMap(([path, link]) => {
    const selected = attempt(() => loadPlan(workspace, path, link));
    if (selected instanceof InputError) {
      // A broken plan that the change has nothing to do with is not its fault.
      if (link === 'files') return [];
      if (selected instanceof NotAPlan && request.paths.length === 0) {
        request.github?.notes.push(
          `The description names ${code(path)}, which has no tasks in any known plan format.`,
        );
        return [];
      }
      throw selected;
    }
    return selected && isCurrent(selected, touched) ? [selected] : [];
  });
}

async function candidates(
  workspace: Workspace,
  config: Config,
  request: Request,
): Promise<Map<string, PlanLink>> {
  if (request.paths.length > 0)
    return new Map(request.paths.map((path) => [pathOf(workspace, path), 'named']));

  const { directory, files, change } = workspace;
  const isPlanPlace = planPlaces(directory, config.plans.include);
  const placed = files.filter(isPlanPlace).sort();
  if (!change) return new Map(placed.map((path) => [path, 'found']));

  const touched = changedPaths(change);
  const present = new Set(files);
  const links = new Map<string, PlanLink>();
  for (const path of placed) {
    if (touched.some(pathMatcher([path, ...companionsOf(path)]))) links.set(path, 'edited');
    else if (touched.length > 0 && !present.has(executionSummaryOf(path))) links.set(path, 'files');
  }
  for (const path of touched) {
    if (present.has(path) && isStrayPlan(path, directory, present)) links.set(path, 'edited');
  }
  for (const path of await describedPlans(request.github, workspace, isPlanPlace))
    links.set(path, 'named');
  return links;
}

function isCurrent({ plan, link }: SelectedPlan, touched: readonly string[]): boolean {
  if (link === 'named' || link === 'edited') return true;
  return !isFinished(plan) && (link === 'found' || touched.some(pathMatcher(scopeOf(plan))));
}
