import { posix } from 'node:path';
import { changedPaths, namesOf } from '../../../model/change.js';
import { lockedKinds, manifestKind } from '../../../project/manifests/kinds.js';
import { pathMatcher } from '../../../model/path-pattern.js';
import {
  declaresFiles,
  isFinished,
  scopeOf,
  type Deviation,
  type Plan,
} from '../../../model/plan.js';
import { mayBeStale, tickedTasks, type SelectedPlan } from '../../../model/selected-plan.js';
import { companionsOf, stateFiles } from '../../../plan/locations.js';
import { isDocument } from '../../../project/path-kinds.js';
import { readScript } from '../../../shell/read-script.js';
import { isFastTrack } from '../../audit/fast-track.js';
import type { ChangeFacts } from '../change-rule.js';
import { languageOf } from '../../../project/source/language.js';
import { isTestCode, stemOf } from '../../../project/tests/test-files.js';
import { followOns } from './follow-ons.js';

type Matcher = (path: string) => boolean;

/** What one plan accounts for. */
export interface Claim {
  plan: Plan;
  /** The change answers to the plan, which is neither stale nor long finished. */
  binds: boolean;
  /** The change does some of its work, and does not merely propose, revise or tidy it. */
  isWorkedOn: boolean;
  /** The plan says which files it changes, so that any other is certainly unplanned. */
  isExact: boolean;
  /** The plan's scope, with the lockfiles of the manifests in it. */
  plans: Matcher;
  /** The edits that a forecast brings along without listing them. */
  entails: Matcher;
  /** Its entries that give a reason. */
  deviations: (Deviation & { covers: Matcher })[];
}

export interface Coverage {
  claims: Claim[];
  /** Plans and their companions, state files, the config and `scope.alwaysAllowed`. */
  needsNoPlan: Matcher;
}

/** A word may hold a path among other things, as `--config=a.json` and a one-liner do. */
const PATH_CHARACTERS = /[\p{L}\p{N}_.@+*/[\]-]+/gu;
const EVERYTHING = /^[*./]*$/;

export function coverageOf(facts: ChangeFacts): Coverage {
  const { plans, bystanders, removedPlans, config, directory } = facts;
  const planPaths = [
    ...plans.flatMap(({ plan, before }) => [plan, before ?? plan]),
    ...removedPlans,
  ].map(({ path }) => path);
  const isAllowed = pathMatcher([
    ...planPaths,
    ...planPaths.flatMap(companionsOf),
    facts.configPath,
    ...config.scope.alwaysAllowed,
  ]);
  const isState = pathMatcher(
    [...new Set([directory, ...plans.flatMap(({ folder }) => folder ?? [])])].flatMap(stateFiles),
  );
  // Source code is no state, wherever it is put.
  const needsNoPlan: Matcher = (path) => isAllowed(path) || (isState(path) && !languageOf(path));
  const work = changedPaths(facts).filter((path) => !needsNoPlan(path));
  return {
    claims: [...plans, ...bystanders].map((selected) => claimOf(selected, facts, work)),
    needsNoPlan,
  };
}

export function accountsFor({ plans, entails, deviations }: Claim, path: string): boolean {
  return plans(path) || entails(path) || deviations.some(({ covers }) => covers(path));
}

/** The entries that excuse a file: they give a reason, and do not name the whole repository. */
export function soundDeviations({ deviations }: SelectedPlan, directory: string): Deviation[] {
  return deviations
    .filter(({ reason }) => reason)
    .map((entry) => ({
      ...entry,
      files: entry.files.filter(({ value }) => !EVERYTHING.test(posix.relative(directory, value))),
    }));
}

function claimOf(selected: SelectedPlan, facts: ChangeFacts, work: readonly string[]): Claim {
  const { plan } = selected;
  const scope = isFastTrack(plan, facts.config)
    ? fastTrackScope(selected, facts.directory)
    : pathMatcher(scopeOf(plan));
  const isCurrent = facts.plans.includes(selected) && !isHistory(selected, facts);
  const isBegun =
    selected.link === 'named' ||
    tickedTasks(selected).length > 0 ||
    work.some((path) => scope(path) || (plan.traits.contract && !isDocument(path)));
  return {
    plan,
    binds: isCurrent && !mayBeStale(selected),
    isWorkedOn: isCurrent && isBegun,
    isExact: declaresFiles(plan) && scopeOf(plan).length > 0,
    plans: withLockfiles(scope, facts),
    entails: plan.traits.contract || !isCurrent ? () => false : followOns(selected, scope, facts),
    deviations: soundDeviations(selected, facts.directory).map((entry) => ({
      ...entry,
      covers: withLockfiles(pathMatcher(entry.files.map(({ value }) => value)), facts),
    })),
  };
}

/** Whether the change only tidies a plan that was finished before, and does no new work under it. */
function isHistory({ plan, before, link }: SelectedPlan, { files }: ChangeFacts): boolean {
  if (link === 'named' || !before || !isFinished(before) || !isFinished(plan)) return false;
  if (before.id?.value !== plan.id?.value || before.tasks.length !== plan.tasks.length) {
    return false;
  }
  const [wasPlanned, isPlanned] = [pathMatcher(scopeOf(before)), pathMatcher(scopeOf(plan))];
  return !files.some(
    ({ path, previousPath }) => isPlanned(path) && !wasPlanned(previousPath ?? path),
  );
}

/** Prose names files loosely, so a name's ending is enough; their tests and what is verified count too. */
function fastTrackScope({ plan, written }: SelectedPlan, directory: string): Matcher {
  const named = scopeOf(written);
  const verified = written.tasks
    .flatMap(({ verification }) => verification?.items ?? [])
    .flatMap(({ value }) => readScript(value).words)
    .flatMap((word) => word.match(PATH_CHARACTERS) ?? [])
    .filter((word) => /\w\.\w+$/.test(word) && !word.includes('*'));
  const isNamed = pathMatcher([
    ...scopeOf(plan),
    ...verified.map((path) => posix.join(directory, path)),
  ]);
  const stems = new Set(named.map(stemOf));
  return (path) =>
    isNamed(path) ||
    named.some((name) => path.endsWith(`/${name}`)) ||
    (isTestCode(path) && stems.has(stemOf(path)));
}

/** A lockfile stands beside its manifest, or at the root of the workspace that holds it. */
function withLockfiles(covers: Matcher, { head, files }: ChangeFacts): Matcher {
  return (path) => {
    if (covers(path)) return true;
    const kinds = lockedKinds(path);
    if (!kinds) return false;
    const folder = path.slice(0, -posix.basename(path).length);
    return [...files.flatMap(namesOf), ...head.files].some(
      (other) =>
        other.startsWith(folder) &&
        covers(other) &&
        kinds.some((kind) => kind === manifestKind(other)),
    );
  };
}
