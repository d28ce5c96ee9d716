import { posix } from 'node:path';
import type { Config } from '../config/config.js';
import { changedPaths, isOnlyRespaced, namesOf, type Change } from '../model/change.js';
import { attempt, InputError } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import { once } from '../model/once.js';
import { pathMatcher } from '../model/path-pattern.js';
import { declaresFiles, filesOf, isFinished, scopeOf, type Plan } from '../model/plan.js';
import type { PlanLink } from '../model/progress.js';
import { mayBeStale, type SelectedPlan } from '../model/selected-plan.js';
import type { Tree } from '../model/tree.js';
import { code } from '../model/words.js';
import {
  companionsOf,
  executionSummaryOf,
  folderOfPlan,
  homeOf,
  isStrayPlan,
  pathBeforeArchive,
  planPlaces,
  saysStopped,
  summariesOf,
} from '../plan/locations.js';
import { isTickedOff, mayBePlan, mentionTest } from '../plan/outlook.js';
import { isInside } from '../project/path-kinds.js';
import { describedPlans } from './described-plans.js';
import { pathOf, type Workspace } from './workspace.js';

/** Of the plans that only mention a changed file, the newest are read. None of them can block. */
const MOST_STALE_PLANS = 10;

/** Where plans may be named: by the user, or in the pull request's description. */
interface Naming {
  paths: readonly string[];
  description?: string;
}

export interface Selection {
  plans: SelectedPlan[];
  /** Open plans that the change neither edits, names nor carries out. They only explain its files. */
  bystanders: SelectedPlan[];
}

/** The plans that are named; else those that the change is tied to; else the unfinished ones. */
export async function selectPlans(
  workspace: Workspace,
  config: Config,
  { paths, description = '' }: Naming,
): Promise<Noted<Selection>> {
  const isPlanPlace = planPlaces(workspace.directory, config.plans.include, workspace.tree.files);
  const { value: named, notes } =
    paths.length > 0
      ? { value: paths.map((path) => planFile(workspace, pathOf(workspace, path))), notes: [] }
      : describedPlans(workspace.change ? description : '', workspace, isPlanPlace);
  const links = paths.length > 0 ? new Map<string, PlanLink>() : tiedPlans(workspace, isPlanPlace);
  for (const path of named) links.set(path, 'named');
  if (links.size === 0) return { value: { plans: [], bystanders: [] }, notes };

  const { loadPlan, NotAPlan } = await import('./load-plan.js');
  const tied = [...links].flatMap(([path, link]) => {
    const selected = attempt(() => loadPlan(workspace, path, link));
    if (!(selected instanceof InputError)) {
      return selected && isCurrent(selected, workspace) ? [selected] : [];
    }
    // A broken plan that the change has nothing to do with is not its fault.
    if (link === 'files') return [];
    if (!(selected instanceof NotAPlan) || paths.length > 0) throw selected;
    notes.push(`The description names ${code(path)}, which has no tasks in any known plan format.`);
    return [];
  });
  const bystanders = tied.filter(
    (selected) => mayBeStale(selected) && !carriesOut(workspace.change, selected.plan),
  );
  return { value: { plans: tied.filter((each) => !bystanders.includes(each)), bystanders }, notes };
}

/** Any change may edit a file that an old forecast lists, but only its own work creates one. */
function carriesOut(change: Change | undefined, { tasks, traits }: Plan): boolean {
  const touched = (change?.files ?? [])
    .filter(({ status }) => traits.contract || status === 'added')
    .flatMap(namesOf);
  const isTouched = (pattern: string): boolean => touched.some(pathMatcher([pattern]));
  return tasks
    .filter((task) => task.state === 'TODO' && task.files?.items.length && !task.files.inferred)
    .map(filesOf)
    .some((files) =>
      traits.contract ? files.every(isTouched) : files.some((file) => touched.includes(file)),
    );
}

function tiedPlans(
  { directory, tree, change }: Workspace,
  isPlanPlace: (path: string) => boolean,
): Map<string, PlanLink> {
  const present = tree.files;
  const placed = [...present].filter(isPlanPlace).sort();
  const closed = closedAmong(placed, tree);
  const looks = (path: string, test: (text: string) => boolean): boolean => {
    const text = attempt(() => tree.open(path));
    // An unreadable file is left for the reader to report.
    return typeof text !== 'string' || (test(text) && mayBePlan(path, text));
  };
  const isOpen = (path: string, test: (text: string) => boolean = () => true): boolean =>
    !closed.has(path) && looks(path, (text) => test(text) && !isTickedOff(path, text));
  if (!change) return new Map(placed.filter((path) => isOpen(path)).map((path) => [path, 'found']));

  // One git process reads them all.
  tree.bytes(placed.filter((path) => !closed.has(path)));
  const touched = changedPaths(change);
  const edited = new Set(
    editedAmong(placed, change, present).filter((path) => looks(path, () => true)),
  );
  const folders = new Set([directory, ...placed.map((path) => folderOfPlan(path, directory))]);
  const mentionsChange = once(() =>
    mentionTest([
      ...touched,
      ...[...folders].flatMap((folder) =>
        touched
          .filter((path) => isInside(folder, path))
          .map((path) => posix.relative(folder, path)),
      ),
    ]),
  );
  const stale = new Set<string>();
  for (const path of touched.length > 0 ? placed.toReversed() : []) {
    if (stale.size === MOST_STALE_PLANS) break;
    if (edited.has(path) || present.has(executionSummaryOf(path))) continue;
    if (isOpen(path, mentionsChange())) stale.add(path);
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
  return links;
}

/** A phase's folder stands for the plan in it. */
function planFile({ tree }: Workspace, path: string): string {
  const inside = posix.join(path, 'PLAN.md');
  return tree.files.has(inside) ? inside : path;
}

/** The plans that the change touches, or whose own companions it touches. */
function editedAmong(
  placed: readonly string[],
  change: Change,
  present: ReadonlySet<string>,
): string[] {
  if (placed.length === 0) return [];
  const touched = changedPaths({ files: change.files.filter((file) => !isOnlyRespaced(file)) });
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

/** The plans that are archived, or have a summary of finished work. */
function closedAmong(placed: readonly string[], tree: Tree): Set<string> {
  const ownSummaries = (path: string): string[] =>
    summariesOf(path).filter((file) => tree.files.has(file));
  const texts = tree.read(placed.flatMap(ownSummaries));
  const isSummedUp = (summaries: string[]): boolean =>
    summaries.length > 0 && !summaries.some((file) => saysStopped(texts.get(file) ?? ''));
  return new Set(
    placed.filter(
      (path) => pathBeforeArchive(path) !== undefined || isSummedUp(ownSummaries(path)),
    ),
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
function wasCarriedOut(
  { path: planPath, creates = [] }: Plan,
  { directory, tree, change }: Workspace,
): boolean {
  const added = new Set(
    change?.files.filter(({ status }) => status === 'added').map(({ path }) => path),
  );
  const paths = creates.map((path) => posix.join(folderOfPlan(planPath, directory), path));
  return paths.length > 0 && paths.every((path) => !added.has(path) && tree.files.has(path));
}

/** Prose also names folders and files in passing, so of it only an open task's full paths count. */
function filesAhead(plan: Plan): string[] {
  if (declaresFiles(plan)) return scopeOf(plan);
  const open = plan.tasks.filter(({ state }) => state === 'TODO');
  return open.flatMap(filesOf).filter((path) => /\/[^/*]+\.\w+$/.test(path));
}
