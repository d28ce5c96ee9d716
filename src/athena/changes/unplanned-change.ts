import { namesOf, type ChangedFile } from '../../model/change.js';
import { pathMatcher } from '../../model/path-pattern.js';
import { code, listOf, plural, shorten } from '../../model/words.js';
import { executionSummaryOf } from '../../plan/locations.js';
import {
  firstChangedLine,
  type ChangeRule,
  type Examination,
  type Problem,
} from './change-rule.js';
import { accountsFor, type Claim } from './plans/coverage.js';

const CONDITION = 6;
const VERBS = { added: 'adds', modified: 'edits', deleted: 'deletes', renamed: 'renames' };

export const unplannedChange: ChangeRule = {
  name: 'unplanned-change',
  follows: 'scope',
  severity: 'MAJOR',
  summary: "Every changed file is in a plan's scope, or flagged as a deviation with a reason.",
  reason:
    'A reviewer who agreed to a plan did not agree to the rest. Both names of a rename count. A file under ' +
    'a `[DEVIATION]` entry with a reason is shown as MINOR. Always allowed: the plan and its companions, ' +
    'the state files of planning tools, the config, the lockfile of a planned manifest, and `scope.alwaysAllowed`. The scope of ' +
    'a fast-track plan is the files that its tasks name or verify, and their tests. Where a plan names no ' +
    'file or only mentions some in prose, may be stale or was finished earlier, one MINOR finding lists the other files. A change with no ' +
    'plan has no findings here. The rule counts under condition 6, and follows `rules.scope`.',
  example: {
    language: 'diff',
    failing: '--- src/server.js\n+app.use(greet);',
    mended:
      '--- src/server.js\n+app.use(greet);\n--- phases/01-greeting/EXECUTION-SUMMARY.md\n' +
      '+[DEVIATION] Task: T-01\n+Unplanned file: src/server.js\n+Reason: The greeting has to be mounted.',
  },
  check(change) {
    const { claims, needsNoPlan } = change.coverage;
    // A stale plan must not excuse what a binding one leaves out.
    const binding = claims.filter(({ binds }) => binds);
    const answerable = binding.length > 0 ? binding : claims;
    const owner = answerable.find(({ isExact }) => isExact) ?? answerable[0];
    if (!owner) return [];

    const unplanned = change.files
      .flatMap((file) => namesOf(file).map((path) => ({ file, path })))
      .filter(({ path }) => !needsNoPlan(path) && !answerable.some(({ plans }) => plans(path)));
    const strays = unplanned.filter(
      ({ path }) => !answerable.some((claim) => accountsFor(claim, path)),
    );
    return [
      ...(isCertain(answerable) ? strayProblems(strays, owner, change) : doubt(strays, owner)),
      ...answerable.flatMap((claim) => deviationProblems(claim, unplanned)),
    ];
  },
};

interface Touch {
  file: ChangedFile;
  path: string;
}

/** Whether a file outside these plans blocks: not when any of them leaves its files unsaid. */
export function isCertain(claims: readonly Claim[]): boolean {
  return claims.length > 0 && claims.every(({ binds, isExact }) => binds && isExact);
}

function strayProblems(
  strays: readonly Touch[],
  { plan }: Claim,
  { plans, coverage }: Examination,
): Problem[] {
  const flagged = plans.flatMap(({ deviations }) => deviations.filter(({ reason }) => !reason));
  const lacksReason = pathMatcher(flagged.flatMap(({ files }) => files.map(({ value }) => value)));
  const orName = (path: string): string => {
    const other = coverage.claims.find((claim) => claim.plans(path))?.plan.path;
    return other === undefined
      ? ''
      : ` If the change also carries out the plan that lists it, put ${code(`Plan: ${other}`)} in the pull request's description.`;
  };
  const summary = code(executionSummaryOf(plan.path));
  const remedy = (path: string): string =>
    plan.traits.contract
      ? `Undo it, or add three lines to ${summary}: ${code(`[DEVIATION] Task: ${plan.tasks[0]?.id ?? 'ID'}`)} (the task that needed it), ${code(`Unplanned file: ${path}`)} and \`Reason: …\`.`
      : 'Undo it, or add it to the files of the task that needed it.';
  return strays.map(({ file, path }) => ({
    plan: plan.path,
    condition: CONDITION,
    path,
    line: path === file.path ? firstChangedLine(file) : 1,
    subject: path,
    message: `The change ${describe({ file, path })}, which is outside the scope of ${code(plan.path)}.`,
    action: lacksReason(path)
      ? 'Add a `Reason:` line to its `[DEVIATION]` entry.'
      : remedy(path) + orName(path),
  }));
}

function describe({ file, path }: Touch): string {
  if (file.previousPath === undefined) return `${VERBS[file.status]} ${code(path)}`;
  return path === file.path ? `moves a file to ${code(path)}` : `moves away ${code(path)}`;
}

function doubt(strays: readonly Touch[], { plan, isExact, binds }: Claim): Problem[] {
  const [first] = strays;
  if (!first) return [];
  const files = `${plural(strays.length, 'file')} that ${code(plan.path)} does not name`;
  return [
    {
      severity: 'MINOR',
      plan: plan.path,
      condition: CONDITION,
      path: first.file.path,
      line: firstChangedLine(first.file),
      message: `The change touches ${files}: ${listOf(strays.map(({ path }) => code(path)))}.`,
      action:
        binds || !isExact
          ? 'Name in each plan the files that it changes, so that the change can be held to it.'
          : 'Nothing, unless this change carries out that plan.',
    },
  ];
}

function deviationProblems({ plan, deviations }: Claim, unplanned: readonly Touch[]): Problem[] {
  return deviations.flatMap(({ covers, source, line, reason = '' }) => {
    const paths = unplanned.filter(({ path }) => covers(path)).map(({ path }) => code(path));
    if (paths.length === 0) return [];
    return {
      severity: 'MINOR',
      plan: plan.path,
      condition: CONDITION,
      path: source,
      line,
      message: `A deviation covers ${listOf(paths)}, outside the plan's scope. Its reason: ${shorten(reason, 300)}`,
      action: 'Check that the reason holds.',
    };
  });
}
