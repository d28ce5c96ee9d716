import { createHash } from 'node:crypto';
import { pathAtBase, type ChangeFacts } from '../athena/changes/change-rule.js';
import { blobsAt } from '../host/git/blobs.js';
import { namesOf, type Change, type ChangedFile } from '../model/change.js';
import type { Noted } from '../model/noted.js';
import { pathMatcher } from '../model/path-pattern.js';
import type { Plan } from '../model/plan.js';
import { code, plural } from '../model/words.js';
import { homeOf, isStrayPlan, planPlaces } from '../plan/locations.js';
import { mayBePlan } from '../plan/outlook.js';
import { isInside } from '../project/path-kinds.js';
import type { Facts } from './gather.js';
import { parserFor } from './parser.js';
import { treeAt } from './workspace.js';

const NO_BASE =
  'There is no base to compare with, so no rule looked at a diff. Locally, name one, as with `--base main`.';

/** What the rules on the diff need besides the facts of any run; nothing when there is no diff. */
export async function gatherChange(facts: Facts): Promise<Noted<ChangeFacts | undefined>> {
  const { change, directory, config, plans, tested } = facts;
  if (!change?.files.length) return { value: undefined, notes: tested && !change ? [NO_BASE] : [] };

  const { requiredFor, exemptAuthors } = config.plans;
  // Each list is matched by itself, since a `!` takes away only from its own.
  const guards = [config.scope.protected, requiredFor].map(pathMatcher);
  const isGuarded = (path: string): boolean => guards.some((matches) => matches(path));
  const files = change.files.filter((file) =>
    namesOf(file).some((path) => isInside(directory, path) || isGuarded(path)),
  );
  const mayBeExempt = requiredFor.length > 0 && exemptAuthors.length > 0;
  const outside = change.files.length - files.length;
  const note = `The change rules did not examine ${plural(outside, 'changed file')} outside ${code(directory)}.`;
  return {
    value: {
      ...change,
      files,
      parse: await parserFor(files),
      directory,
      config,
      configPath: facts.configFile.path,
      plans,
      bystanders: facts.bystanders,
      removedPlans: await removedPlans({ ...change, files }, facts),
      hashes: hashesOfProtected(files, facts),
      author: mayBeExempt ? (await facts.pullRequest.reviewed())?.author : undefined,
    },
    notes: outside > 0 ? [note] : [],
  };
}

async function removedPlans({ files, base }: Change, facts: Facts): Promise<Plan[]> {
  const { directory, tree, config, plans, arePlansNamed } = facts;
  const isPlace = planPlaces(directory, config.plans.include, tree.files);
  const selected = new Set(plans.flatMap(({ plan, before }) => [plan.path, before?.path]));
  // Where plans are named, an edited one that is not selected is still a plan.
  const isGone = ({ status, path }: ChangedFile): boolean =>
    status !== 'added' && !selected.has(path) && (status === 'deleted' || !arePlansNamed);
  const wasPlaced = (path: string): boolean =>
    isPlace(path) || isStrayPlan(path, directory, tree.files);
  const candidates = files.filter((file) => isGone(file) && wasPlaced(pathAtBase(file)));

  // A design note is no plan, and one that is still in its tool's folder was only left alone.
  const now = tree.read(
    candidates.map(({ path }) => path).filter((path) => homeOf(path) && isPlace(path)),
  );
  const left = candidates.filter(
    ({ path }) => !now.has(path) || !mayBePlan(path, now.get(path) ?? ''),
  );
  const gone = [...base.read(left.map(pathAtBase))].filter(([path, text]) => mayBePlan(path, text));
  if (gone.length === 0) return [];
  const { planAtBase } = await import('./load-plan.js');
  return gone.flatMap(([path]) => planAtBase(facts, path) ?? []);
}

/** A binary file's diff has no lines by which a waiver could know it again. */
function hashesOfProtected(files: readonly ChangedFile[], facts: Facts): Map<string, string> {
  const isProtected = pathMatcher(facts.config.scope.protected);
  const { root, tested = 'HEAD', history } = facts;
  const unlined = files.filter(
    (file) => file.hunks.length === 0 && namesOf(file).some(isProtected),
  );
  const large = unlined.filter(({ tooLarge }) => tooLarge).map(({ path }) => path);
  const small = unlined.filter(({ tooLarge }) => !tooLarge).map(({ path }) => path);
  const digest = (blob: Buffer): string => createHash('sha256').update(blob).digest('hex');
  return new Map([
    ...Array.from(
      treeAt(facts, tested).bytes(small),
      ([path, blob]) => [path, digest(blob)] as const,
    ),
    ...Array.from(
      blobsAt(root, tested, large, history?.gitEnv),
      ([path, { id }]) => [path, id] as const,
    ),
  ]);
}
