import { createHash } from 'node:crypto';
import { pathAtBase, type ChangeFacts, type ChangeRule } from '../athena/changes/change-rule.js';
import { filesToRead } from '../athena/changes/files-to-read.js';
import { judgeChange } from '../athena/changes/inspect.js';
import { planRequired } from '../athena/changes/plan-required.js';
import { protectedPath } from '../athena/changes/protected-path.js';
import { settingsChanged } from '../athena/changes/settings-changed.js';
import { suppressionAdded } from '../athena/changes/suppression-added.js';
import { testsRemoved } from '../athena/changes/tests-removed.js';
import { testsSkipped } from '../athena/changes/tests-skipped.js';
import { unfinishedTask } from '../athena/changes/unfinished-task.js';
import { unplannedChange } from '../athena/changes/unplanned-change.js';
import { readBlobs } from '../host/git/git.js';
import { namesOf, type ChangedFile } from '../model/change.js';
import type { FindingDraft } from '../model/finding.js';
import { isManifest, manifestKind } from '../project/manifests/kinds.js';
import { pathMatcher } from '../model/path-pattern.js';
import type { Plan } from '../model/plan.js';
import { code, plural } from '../model/words.js';
import { homeOf, isStrayPlan, planPlaces } from '../plan/locations.js';
import { mayBePlan } from '../plan/outlook.js';
import { isInside } from '../project/path-kinds.js';
import type { Inquiry } from '../commands/conclude.js';
import { parserFor } from './parser.js';
import { readFiles } from './workspace.js';

export interface CheckedChange {
  findings: FindingDraft[];
  notes: string[];
}

/** Gathers what the change rules need, with a few git processes, and applies them. */
export async function checkChange(inquiry: Inquiry): Promise<CheckedChange> {
  const { request, workspace, loaded, plans } = inquiry;
  const { change, directory } = workspace;
  if (!change || change.files.length === 0) return { findings: [], notes: [] };

  const { config } = loaded;
  const isGuarded = pathMatcher([...config.scope.protected, ...config.plans.requiredFor]);
  const files = change.files.filter((file) =>
    namesOf(file).some((path) => isInside(directory, path) || isGuarded(path)),
  );
  const paths = filesToRead(change.files, workspace.files);
  const mayBeExempt = config.plans.requiredFor.length > 0 && config.plans.exemptAuthors.length > 0;
  const facts: ChangeFacts = {
    files,
    tree: workspace.files,
    before: readFiles(workspace, paths, change.base),
    // What earlier steps of a job do to the tree is no part of the pull request.
    after: readFiles(workspace, paths, request.github && workspace.tested),
    parse: await parserFor(files),
    directory,
    config,
    configPath: loaded.path,
    plans,
    removedPlans: await removedPlans(files, inquiry),
    hashes: hashesOfProtected(files, inquiry),
    author: mayBeExempt ? (await request.github?.reviewedPullRequest())?.author : undefined,
  };

  const outside = change.files.length - files.length;
  return {
    findings: judgeChange(await rulesFor(facts), facts),
    notes:
      outside > 0
        ? [
            `The change rules did not examine ${plural(outside, 'changed file')} outside ${code(directory)}.`,
          ]
        : [],
  };
}

/** The rules that need a parser are loaded only for a change that gives them work. */
async function rulesFor({
  files,
  plans,
  removedPlans: removed,
}: ChangeFacts): Promise<ChangeRule[]> {
  const paths = new Set(files.flatMap(namesOf));
  const manifests = [...paths].filter(isManifest);
  const rules = [
    unplannedChange,
    unfinishedTask,
    planRequired,
    testsRemoved,
    testsSkipped,
    protectedPath,
    settingsChanged,
    suppressionAdded,
  ];
  if (manifests.length > 0) {
    rules.push((await import('../athena/changes/added-dependency.js')).addedDependency);
  }
  if (manifests.some((path) => manifestKind(path) === 'package.json')) {
    rules.push((await import('../athena/changes/script-softened.js')).scriptSoftened);
  }
  if (removed.length > 0 || plans.some(({ plan, before }) => before && paths.has(plan.path))) {
    rules.push((await import('../athena/changes/plan-weakened.js')).planWeakened);
  }
  return rules;
}

async function removedPlans(
  files: readonly ChangedFile[],
  { request, workspace, loaded, plans }: Inquiry,
): Promise<Plan[]> {
  const { directory } = workspace;
  const isPlace = planPlaces(directory, loaded.config.plans.include);
  const selected = new Set(plans.flatMap(({ plan, before }) => [plan.path, before?.path]));
  const present = new Set(workspace.files);
  // Where plans are named, an edited one that is not selected is still a plan.
  const isGone = ({ status, path }: ChangedFile): boolean =>
    status !== 'added' &&
    !selected.has(path) &&
    (status === 'deleted' || request.paths.length === 0);
  const paths = files
    .filter(isGone)
    .map(pathAtBase)
    .filter(
      (path) =>
        isPlace(path) || (path.endsWith('PLAN.md') && isStrayPlan(path, directory, present)),
    );
  if (paths.length === 0) return [];
  // A design note is no plan, and one that is still in its tool's folder was only left alone.
  const now = readFiles(
    workspace,
    files.filter(({ path }) => homeOf(path) && isPlace(path)).map(({ path }) => path),
  );
  const kept = new Set(
    files
      .filter(({ path }) => now.has(path) && mayBePlan(path, now.get(path) ?? ''))
      .map(pathAtBase),
  );
  const gone = [
    ...readFiles(
      workspace,
      paths.filter((path) => !kept.has(path)),
      workspace.change?.base,
    ),
  ].filter(([path, text]) => mayBePlan(path, text));
  if (gone.length === 0) return [];
  const { planAtBase } = await import('./load-plan.js');
  return gone.flatMap(([path]) => planAtBase(workspace, path) ?? []);
}

/** A binary file's diff has no lines by which a waiver could know it again. */
function hashesOfProtected(
  files: readonly ChangedFile[],
  { workspace, loaded }: Inquiry,
): Map<string, string> {
  const isProtected = pathMatcher(loaded.config.scope.protected);
  const paths = files
    .filter((file) => file.hunks.length === 0 && namesOf(file).some(isProtected))
    .map(({ path }) => path);
  const blobs = readBlobs(workspace.root, workspace.tested ?? 'HEAD', paths);
  return new Map(
    [...blobs].map(([path, blob]) => [path, createHash('sha256').update(blob).digest('hex')]),
  );
}
