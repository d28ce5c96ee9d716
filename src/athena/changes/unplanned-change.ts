import { linesOf, namesOf, type ChangedFile } from '../../model/change.js';
import { pathMatcher } from '../../model/path-pattern.js';
import { scopeOf } from '../../model/plan.js';
import { code, listOf, plural, shorten } from '../../model/words.js';
import { executionSummaryOf } from '../../plan/locations.js';
import { isTestCode } from '../../project/tests/test-files.js';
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
    'A reviewer who agreed to a plan did not agree to the rest. Outside a native plan, each file is MAJOR, under ' +
    'both names of a rename; a `[DEVIATION]` entry with a reason, or stated intent, makes it need review. The scope of ' +
    'a fast-track plan is the files that its tasks name or verify, and their tests. The list of any other plan is a ' +
    'forecast: the files beyond it give one finding that needs review. The rule counts under condition 6, and follows `rules.scope`.',
  example: {
    language: 'diff',
    failing: '--- src/server.js\n+app.use(greet);',
    mended:
      '--- src/server.js\n+app.use(greet);\n--- phases/01-greeting/EXECUTION-SUMMARY.md\n' +
      '+[DEVIATION] Task: T-01\n+Unplanned file: src/server.js\n+Reason: The greeting has to be mounted.',
  },
  check(change) {
    const { claims, needsNoPlan } = change.coverage;
    const worked = claims.filter(({ isWorkedOn }) => isWorkedOn);
    const binding = worked.filter(({ binds }) => binds);
    const answerable = binding.length > 0 ? binding : worked;
    const contract = answerable.find(({ plan }) => plan.traits.contract);
    const owner = contract ?? answerable.find(({ isExact }) => isExact) ?? answerable[0];
    if (!owner) return [];

    // A stale plan must not excuse what a contract leaves out.
    const isStrict = contract !== undefined && isCertain(answerable);
    const explaining = isStrict ? claims.filter(({ binds }) => binds) : claims;
    const unplanned = change.files
      .flatMap((file) => namesOf(file).map((path) => ({ file, path })))
      .filter(({ path }) => !needsNoPlan(path) && !explaining.some(({ plans }) => plans(path)));
    const strays = unplanned.filter(
      ({ path }) => !explaining.some((claim) => accountsFor(claim, path)),
    );
    return [
      ...(isStrict
        ? strayProblems(strays, owner, change)
        : beyondForecast(strays, owner, answerable)),
      ...answerable
        .filter(({ plan }) => plan.traits.contract)
        .flatMap((claim) => deviationProblems(claim, unplanned)),
    ];
  },
};

interface Touch {
  file: ChangedFile;
  path: string;
}

/** Whether a file outside these plans is surely unplanned: not when any leaves its files unsaid. */
export function isCertain(claims: readonly Claim[]): boolean {
  return claims.length > 0 && claims.every(({ binds, isExact }) => binds && isExact);
}

function strayProblems(
  strays: readonly Touch[],
  { plan }: Claim,
  { plans, coverage, config }: Examination,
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
    `Undo it, or add three lines to ${summary}: ${code(`[DEVIATION] Task: ${plan.tasks[0]?.id ?? 'ID'}`)} (the task that needed it), ${code(`Unplanned file: ${path}`)} and \`Reason: …\`.`;
  const isOwed = pathMatcher(config.plans.requiredFor);
  return strays.map(({ file, path }) => ({
    plan: plan.path,
    condition: CONDITION,
    path,
    line: path === file.path ? firstChangedLine(file) : 1,
    subject: path,
    ...(!isOwed(path) && { acceptsIntent: true }),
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

function beyondForecast(
  strays: readonly Touch[],
  { plan }: Claim,
  claims: readonly Claim[],
): Problem[] {
  // The place to begin is the largest edit to the product itself.
  const size = ({ file }: Touch): number =>
    isTestCode(file.path) ? 0 : linesOf(file, 'added').length + 1;
  const ordered = strays.toSorted((a, b) => size(b) - size(a));
  const [first] = ordered;
  if (!first) return [];
  const hasList = claims.some((claim) => scopeOf(claim.plan).length > 0);
  const files = `${plural(strays.length, 'file')} that ${code(plan.path)} does not name`;
  return [
    {
      ...(isCertain(claims) ? { lenient: true } : { severity: 'MINOR' }),
      ...(hasList && { review: true, acceptsIntent: true }),
      plan: plan.path,
      condition: CONDITION,
      path: first.file.path,
      line: firstChangedLine(first.file),
      subject: strays.map(({ path }) => path).join('\0'),
      message: `The change touches ${files}: ${listOf(ordered.map(({ path }) => code(path)))}.`,
      action: hasList
        ? 'Check that they belong to this work. If so, name them in the plan.'
        : 'Name in the plan the files that it changes, so that the change can be held to it.',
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
      review: true,
    };
  });
}
