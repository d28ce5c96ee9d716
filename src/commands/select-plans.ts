import { posix } from 'node:path';
import type { Config } from '../config/config.js';
import { changedPaths } from '../model/change.js';
import { attempt, InputError } from '../model/input-error.js';
import { pathMatcher } from '../model/path-pattern.js';
import { isFinished, scopeOf } from '../model/plan.js';
import type { PlanLink } from '../model/progress.js';
import type { SelectedPlan } from '../model/selected-plan.js';
import { code } from '../model/words.js';
import { companionsOf, executionSummaryOf, isStrayPlan, planPlaces } from '../plan/locations.js';
import type { Request } from './request.js';
import { isInside, pathOf, type Workspace } from './workspace.js';

const PLAN_LINE = /^[ \t>*_-]{0,8}plan[*_]{0,2}:[*_]{0,2}[ \t]{1,8}(\S.*)$/gim;

/** The plans that are named; else those that the change is tied to; else the unfinished ones. */
export async function selectPlans(
  workspace: Workspace,
  config: Config,
  request: Request,
): Promise<SelectedPlan[]> {
  const links = await candidates(workspace, config, request);
  if (links.size === 0) return [];

  const { loadPlan } = await import('./load-plan.js');
  const touched = workspace.change ? changedPaths(workspace.change) : [];
  return [...links].flatMap(([path, link]) => {
    const selected = attempt(() => loadPlan(workspace, path, link));
    if (selected instanceof InputError) {
      // A broken plan that the change has nothing to do with is not its fault.
      if (link === 'files') return [];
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
  const placed = files.filter(planPlaces(directory, config.plans.include)).sort();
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
  const body = (await request.github?.pullRequest())?.body ?? '';
  for (const path of plansNamedIn(body, workspace, present)) links.set(path, 'named');
  return links;
}

function isCurrent({ plan, link }: SelectedPlan, touched: readonly string[]): boolean {
  if (link === 'named' || link === 'edited') return true;
  return !isFinished(plan) && (link === 'found' || touched.some(pathMatcher(scopeOf(plan))));
}

/** A `Plan:` line that names no Markdown file is prose, such as "Plan: ship on Monday". */
function plansNamedIn(
  body: string,
  { directory }: Workspace,
  present: ReadonlySet<string>,
): string[] {
  const visible = body
    .replace(/<!--[\s\S]*?(-->|$)/g, '')
    .replace(/^```[\s\S]*?(^```|$(?![\s\S]))/gm, '');
  return [...visible.matchAll(PLAN_LINE)].flatMap(([, value = '']) =>
    value.split(',').flatMap((part) => {
      const written = part
        .trim()
        .replace(/^\[[^\]]*\]\((.*)\)\.?$/, '$1')
        .replace(/^[`"'/]|[`"']?\.?$/g, '');
      const named = written.replace(/^https?:\/\/[^/]+\/[^/]+\/[^/]+\/blob\/[^/]+\//, '');
      const found = [posix.join(directory, named), posix.normalize(named)].find((path) =>
        present.has(path),
      );
      if (found)
        return /\.(md|markdown)$/i.test(found) && isInside(directory, found) ? [found] : [];
      if (!/^[^\s:<>]+\.md$/i.test(written)) return [];
      throw new InputError(
        `The pull request's description names the plan ${code(named)}, which is not in the repository.`,
        {
          fix: 'Correct its `Plan:` line, or add the plan; then run the check again.',
        },
      );
    }),
  );
}
