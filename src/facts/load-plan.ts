import { posix } from 'node:path';
import { changedPaths } from '../model/change.js';
import { attempt, InputError } from '../model/input-error.js';
import { oncePer } from '../model/once.js';
import { textIn, type Tree } from '../model/tree.js';
import { pathMatcher } from '../model/path-pattern.js';
import type { DeclaredPath, Deviation, Plan } from '../model/plan.js';
import type { PlanLink } from '../model/progress.js';
import type { SelectedPlan } from '../model/selected-plan.js';
import { PLAN_FORMATS } from '../plan/formats/index.js';
import {
  companionsOf,
  executionSummaryOf,
  folderOfPlan,
  pathBeforeArchive,
  planPlaces,
} from '../plan/locations.js';
import { readDeviations, readPlan } from '../plan/read-plan.js';
import { recognise } from '../plan/recognise.js';
import { isInside } from '../project/path-kinds.js';
import type { Workspace } from './workspace.js';

const ABSOLUTE = /^(?:[/~]|[a-z]:\/)/i;

export class NotAPlan extends InputError {}

/** Undefined when the file turns out to be no plan, unless the user named it as one. */
export function loadPlan(
  workspace: Workspace,
  path: string,
  link: PlanLink,
): SelectedPlan | undefined {
  const { directory, tree } = workspace;
  const text = tree.open(path);
  const written = text === undefined ? undefined : readPlan(path, text, tree);
  if (!written && link === 'named') throw notAPlan(path, text !== undefined);
  if (!written || (link !== 'named' && isOnlyCalledPlan(written, directory, text ?? ''))) {
    return undefined;
  }

  const summaryPath = executionSummaryOf(path);
  const summary = tree.open(summaryPath);
  const deviations = [
    ...written.deviations,
    ...(summary === undefined ? [] : readDeviations(summaryPath, summary)),
  ];
  const folder = folderOf(written, workspace);
  const plan = rooted(written, workspace);
  return {
    plan,
    written,
    folder,
    link,
    background: written.traits.contract ? undefined : backgroundOf(workspace, path),
    before: link === 'files' ? plan : planAtBase(workspace, path),
    deviations: deviations.map((deviation): Deviation => ({
      ...deviation,
      files: rootedPaths(deviation.files, folder, workspace),
    })),
  };
}

export function planAtBase(workspace: Workspace, path: string): Plan | undefined {
  const { change } = workspace;
  if (!change) return undefined;
  const { base } = change;
  // Ticking every box can change a short list past git's recognising it as moved.
  const earlierPath = [
    change.files.find((file) => file.path === path)?.previousPath,
    path,
    pathBeforeArchive(path),
  ].find((each) => each !== undefined && base.files.has(each));
  if (earlierPath === undefined) return undefined;
  const text = textIn(base, earlierPath);
  const plan = text === undefined ? undefined : attempt(() => readPlan(earlierPath, text, base));
  return plan && !(plan instanceof InputError) ? rooted(plan, workspace) : undefined;
}

function backgroundOf({ change, tree }: Workspace, path: string): string[] {
  if (!change) return [];
  const companions = [...tree.files].filter(pathMatcher(companionsOf(path)));
  return [...tree.read(companions.filter((file) => file.endsWith('.md'))).values()];
}

/** Outside the usual places, a PLAN.md with no id and no other tool's mark is somebody's notes. */
function isOnlyCalledPlan(plan: Plan, directory: string, text: string): boolean {
  if (planPlaces(directory, [])(plan.path)) return false;
  if (!plan.traits.contract) {
    return posix.basename(plan.path) === 'PLAN.md' && !recognise(plan.path, text)?.certain;
  }
  return plan.id === undefined && plan.tasks.every((task) => task.idLine === undefined);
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

function folderOf({ path, traits }: Plan, { directory }: Workspace): string {
  return traits.contract ? directory : folderOfPlan(path, directory);
}

/** A project or a package in a sub-folder writes its paths from there. */
function rooted(plan: Plan, workspace: Workspace): Plan {
  const folder = folderOf(plan, workspace);
  return located(
    folder === '.' ? plan : withPaths(plan, (paths) => rootedPaths(paths, folder, workspace)),
    folder,
    workspace,
  );
}

/**
 * A plan for an agent may write `src/cli/main.ts` as `main.ts`, or from the root of its author's
 * disk. Such a path stands for the changed files that end in the same way.
 */
function located(plan: Plan, folder: string, { change, tree }: Workspace): Plan {
  if (!change || plan.traits.contract) return plan;
  const touched = changedPaths(change);
  const names = new Set(touched.map((path) => posix.basename(path)));
  const meant = ({ value, line }: DeclaredPath): DeclaredPath[] => {
    if (tree.files.has(value) || !names.has(posix.basename(value))) return [{ value, line }];
    const written = value.startsWith(`${folder}/`) ? value.slice(folder.length + 1) : value;
    const found = touched.filter(
      (path) =>
        `/${path}`.endsWith(`/${written}`) || (ABSOLUTE.test(value) && value.endsWith(`/${path}`)),
    );
    return (found.length > 0 ? found : [value]).map((path) => ({ value: path, line }));
  };
  return withPaths(plan, (paths) => paths.flatMap(meant));
}

function withPaths(plan: Plan, map: (paths: DeclaredPath[]) => DeclaredPath[]): Plan {
  return {
    ...plan,
    scope: plan.scope && map(plan.scope),
    tasks: plan.tasks.map((task) => ({
      ...task,
      files: task.files && { ...task.files, items: map(task.files.items) },
    })),
  };
}

function rootedPaths(
  paths: DeclaredPath[],
  folder: string,
  { directory, tree }: Workspace,
): DeclaredPath[] {
  if (folder === '.') return paths;
  const exists = (path: string): boolean => foldersOf(tree).has(path);
  // "shop/a.py" is from the root already, unless the project shop/ has a package shop/ in it.
  const isFromRoot = (path: string): boolean =>
    isInside(folder, path) && !exists(`${folder}/${folder}`);
  // A package's plan may also name the files of its neighbours.
  const leavesPackage = (path: string): boolean => {
    const [first = ''] = path.split('/', 1);
    return (
      ABSOLUTE.test(path) || (exists(posix.join(directory, first)) && !exists(`${folder}/${first}`))
    );
  };
  return paths.map(({ value, ...rest }) => ({
    ...rest,
    value: isFromRoot(value) ? value : posix.join(leavesPackage(value) ? directory : folder, value),
  }));
}

const foldersOf = oncePer(
  ({ files }: Tree) =>
    new Set(
      [...files].flatMap((file) =>
        [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index)),
      ),
    ),
);
