import { posix } from 'node:path';
import type { Config } from '../config/config.js';
import { changedPaths, type Change } from '../model/change.js';
import { attempt, InputError } from '../model/input-error.js';
import { pathMatcher } from '../model/path-pattern.js';
import { declaresFiles, filesOf, isFinished, scopeOf, type Plan } from '../model/plan.js';
import type { PlanLink } from '../model/progress.js';
import type { SelectedPlan } from '../model/selected-plan.js';
import { code } from '../model/words.js';
import {
  companionsOf,
  executionSummaryOf,
  homeOf,
  isStrayPlan,
  pathBeforeArchive,
  planPlaces,
  summariesOf,
} from '../plan/locations.js';
import { isTickedOff, mayBePlan, mentionTest } from '../plan/outlook.js';
import { describedPlans } from './described-plans.js';
import type { Request } from '../commands/request.js';
import { pathOf, readFile, type Workspace } from './workspace.js';

/** Of the plans that only mention a changed file, the newest are read. None of them can block. */
const MOST_STALE_PLANS = 10;

/** The plans that are named; else those that the change is tied to; else the unfinished ones. */
export async function selectPlans(
  workspace: Workspace,
  config: Config,
  request: Request,
): Promise<SelectedPlan[]> {
  const links = await candidates(workspace, config, request);
  if (links.size === 0) return [];

  const { loadPlan, NotAPlan } = await import('./load-plan.js');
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
    return selected && isCurrent(selected, workspace) ? [selected] : [];
  });
}

async function candidates(
  workspace: Workspace,
  config: Config,
  request: Request,
): Promise<Map<string, PlanLink>> {
  if (request.paths.length > 0) {
    return new Map(
      request.paths.map((path) => [planFile(workspace, pathOf(workspace, path)), 'named']),
    );
  }

  const { directory, files, change } = workspace;
  const present = new Set(files);
  const isPlanPlace = planPlaces(directory, config.plans.include);
  const placed = files.filter(isPlanPlace).sort();
  const looks = (path: string, test: (text: string) => boolean): boolean => {
    const text = attempt(() => readFile(workspace, path));
    // An unreadable file is left for the reader to report.
    return typeof text !== 'string' || (test(text) && mayBePlan(path, text));
  };
  const isOpen = (path: string, test: (text: string) => boolean = () => true): boolean =>
    !isClosedByPath(path, present) && looks(path, (text) => test(text) && !isTickedOff(path, text));
  if (!change) return new Map(placed.filter((path) => isOpen(path)).map((path) => [path, 'found']));

  const touched = changedPaths(change);
  const edited = new Set(
    editedAmong(placed, change, present).filter((path) => looks(path, () => true)),
  );
  const mentionsChange = mentionTest([
    ...touched,
    ...touched.map((path) => posix.relative(directory, path)),
  ]);
  const stale = new Set<string>();
  for (const path of touched.length > 0 ? placed.toReversed() : []) {
    if (stale.size === MOST_STALE_PLANS) break;
    if (edited.has(path) || present.has(executionSummaryOf(path))) continue;
    if (isOpen(path, mentionsChange)) stale.add(path);
  }

  const links = new Map<string, PlanLink>();
  for (const path of placed) {
    if (edited.has(path) || stale.has(path)) links.set(path, edited.has(path) ? 'edited' : 'files');
  }
  for (const path of touched) {
    if (present.has(path) && !homeOf(path) && isStrayPlan(path, directory, present)) {
      links.set(path, 'edited');
    }
  }
  for (const path of await describedPlans(request.github, workspace, isPlanPlace)) {
    links.set(path, 'named');
  }
  return links;
}

/** A phase's folder stands for the plan in it. */
function planFile({ files }: Workspace, path: string): string {
  const inside = posix.join(path, 'PLAN.md');
  return files.includes(inside) ? inside : path;
}

/** The plans that the change touches, or whose own companions it touches. */
function editedAmong(
  placed: readonly string[],
  change: Change,
  present: ReadonlySet<string>,
): string[] {
  const touched = changedPaths(change);
  const moved = new Set(
    change.files
      .filter((file) => file.previousPath && file.hunks.length === 0)
      .map(({ path }) => path),
  );
  // Closing a milestone moves its finished plans, each with its summary.
  const isFiledAway = (path: string): boolean =>
    moved.has(path) &&
    summariesOf(path).some((summary) => present.has(summary) && moved.has(summary));
  return placed.filter(
    (path) => touched.some(pathMatcher([path, ...companionsOf(path)])) && !isFiledAway(path),
  );
}

function isClosedByPath(path: string, present: ReadonlySet<string>): boolean {
  return (
    pathBeforeArchive(path) !== undefined || summariesOf(path).some((file) => present.has(file))
  );
}

function isCurrent(selected: SelectedPlan, workspace: Workspace): boolean {
  const { plan, link } = selected;
  if (link === 'named') return true;
  if (link === 'edited') return plan.traits.contract || !isHistory(selected, workspace);
  if (isFinished(plan) || wasCarriedOut(plan, workspace)) return false;
  return !workspace.change || changedPaths(workspace.change).some(pathMatcher(filesAhead(plan)));
}

/** A plan that the change itself finishes or archives is not history: the work may be in the change. */
function isHistory({ plan, before }: SelectedPlan, { change }: Workspace): boolean {
  if (plan.retired === 'superseded') return true;
  if (!before || !isFinished(before) || !isFinished(plan)) return false;
  const isWork = (path: string): boolean => !homeOf(path) && pathMatcher(scopeOf(plan))(path);
  const archivesWork =
    plan.retired !== before.retired && change && changedPaths(change).some(isWork);
  return !archivesWork && before.tasks.length >= plan.tasks.length;
}

/** Many teams never tick a box, but the files that a plan creates tell that it was carried out. */
function wasCarriedOut({ creates = [] }: Plan, { directory, files, change }: Workspace): boolean {
  const added = new Set(
    change?.files.filter(({ status }) => status === 'added').map(({ path }) => path),
  );
  const paths = creates.map((path) => posix.join(directory, path));
  return paths.length > 0 && paths.every((path) => !added.has(path) && files.includes(path));
}

/** Prose also names folders and files in passing, so of it only an open task's full paths count. */
function filesAhead(plan: Plan): string[] {
  if (declaresFiles(plan)) return scopeOf(plan);
  const open = plan.tasks.filter(({ state }) => state === 'TODO');
  return open.flatMap(filesOf).filter((path) => /\/[^/*]+\.\w+$/.test(path));
}
