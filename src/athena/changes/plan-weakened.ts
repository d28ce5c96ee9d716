import { posix } from 'node:path';
import { namesOf } from '../../model/change.js';
import { pathMatcher } from '../../model/path-pattern.js';
import {
  claimsApproval,
  declaredPaths,
  declaresFiles,
  filesOf,
  isFinished,
  scopeOf,
  type Plan,
  type Task,
} from '../../model/plan.js';
import type { SelectedPlan } from '../../model/selected-plan.js';
import { code } from '../../model/words.js';
import { executionSummaryOf } from '../../plan/locations.js';
import { whyNotRun } from '../runs/checks/why-not-run.js';
import type { ChangeRule, Examination, Problem } from './change-rule.js';
import { soundDeviations } from './plans/coverage.js';
import { RESTORE_PLAN, weakenedTasks, type Amendment } from './plans/weakened-tasks.js';

const SCOPE = 6;

export const planWeakened: ChangeRule = {
  name: 'plan-weakened',
  severity: 'MAJOR',
  summary: 'A plan that the base holds as approved is not widened, weakened or deleted.',
  reason:
    'A change that may rewrite its plan always keeps to it. It is MAJOR to add a path to the scope with no ' +
    '`[DEVIATION]` for it; to drop a task, a criterion or a verification command; to change the values in ' +
    'a criterion, cut it short or hedge it; to narrow or replace a command; and to skip a task, or delete ' +
    'or replace an unfinished plan, while changing its files. Other rewording is MINOR. Not findings: new ' +
    'criteria and commands, tighter limits, statuses, formatting, and editing or deleting a finished plan. ' +
    'In the formats that have no status, such edits are MINOR, except for taking away a check that the gate ' +
    'would have run for this change; a severity in `rules.plan-weakened` holds them to all of it.',
  example: {
    language: 'diff',
    failing:
      '--- phases/01-greeting/PLAN.md\n-  - `greet("Ada")` returns "Hello, Ada".\n+  - `greet("Ada")` returns a string.',
    mended:
      '--- phases/01-greeting/PLAN.md\n   - `greet("Ada")` returns "Hello, Ada".\n+  - `greet("")` returns "Hello, stranger".',
  },
  check(change) {
    const touched = change.files.flatMap(namesOf);
    const renamed = new Map(
      change.files.flatMap(({ path, previousPath }): [string, string][] =>
        previousPath === undefined
          ? []
          : [
              [
                posix.relative(change.directory, previousPath),
                posix.relative(change.directory, path),
              ],
            ],
      ),
    );
    const binding = new Set(
      change.coverage.claims.filter(({ binds }) => binds).map(({ plan }) => plan),
    );
    const abandoned = new Set(change.removedPlans);
    const amendments = change.plans
      .filter(({ plan }) => binding.has(plan) && touched.includes(plan.path))
      .flatMap((selected) => {
        const { plan } = selected;
        // Git sees no rename in a plan that is moved and much rewritten.
        const before =
          selected.before ??
          change.removedPlans.find(({ id }) => id && id.value === plan.id?.value);
        if (!before) return [];
        abandoned.delete(before);
        if (isAnotherPlan(before, plan)) abandoned.add(before);
        if (abandoned.has(before) || !claimsApproval(before)) return [];
        const amendment = { before, plan, touched, renamed };
        const problems = isApproval(before, change)
          ? [...widenings(before, selected, change), ...weakenedTasks(amendment)]
          : revisions(amendment, selected, change);
        return problems.map((problem) => ({ ...problem, plan: plan.path, path: plan.path }));
      });
    return [...amendments, ...[...abandoned].flatMap((plan) => abandonment(plan, touched, change))];
  },
};

/** A plan without a status is a living document, unless the team demands otherwise. */
function isApproval({ traits }: Plan, { config }: Examination): boolean {
  return traits.contract || config.rules['plan-weakened'] !== undefined;
}

/** Edits to a living plan are shown. Only dodging a check that the gate would run for this work blocks. */
function revisions(amendment: Amendment, selected: SelectedPlan, change: Examination): Problem[] {
  const { before, touched } = amendment;
  const tasks = before.tasks.map((task) => ({
    ...task,
    verification: task.verification && {
      ...task.verification,
      items: task.verification.items.filter((check) => !whyNotRun(check, task, before.traits)),
    },
  }));
  const weakened = (some: Task[]): Problem[] =>
    weakenedTasks({ ...amendment, before: { ...before, tasks: some } });
  const checked = tasks
    .filter((task) => task.verification?.items.length && touched.some(pathMatcher(filesOf(task))))
    .map((task) => ({ ...task, criteria: undefined }));
  const isRun = change.config.plans.runVerification.includes(before.format);
  const dodged = new Set(weakened(isRun ? checked : []).map(({ subject }) => subject));
  const widened = declaresFiles(before) ? widenings(before, selected, change) : [];
  return [...widened, ...weakened(tasks)].map((problem) =>
    dodged.has(problem.subject)
      ? problem
      : { ...problem, severity: 'MINOR', action: 'Check that the revision is wanted.' },
  );
}

/** A project may keep one PLAN.md, and write each phase over the last. */
function isAnotherPlan(before: Plan, plan: Plan): boolean {
  const isMoved = !plan.traits.contract && before.path !== plan.path;
  return (
    !isMoved &&
    before.id !== undefined &&
    plan.id !== undefined &&
    before.id.value !== plan.id.value
  );
}

function widenings(
  before: Plan,
  selected: SelectedPlan,
  { directory, coverage }: Examination,
): Problem[] {
  const { plan } = selected;
  const flagged = soundDeviations(selected, directory).flatMap(({ files }) =>
    files.map(({ value }) => value),
  );
  const wasAllowed = pathMatcher([...scopeOf(before), ...flagged]);
  const declared = declaredPaths(plan);
  const lines = new Map(declared.toReversed().map(({ value, line }) => [value, line]));
  return scopeOf(plan)
    .filter((path) => !wasAllowed(path.replace(/\/$/, '')) && !coverage.needsNoPlan(path))
    .map((path) => ({
      condition: SCOPE,
      line: lines.get(path),
      subject: `scope\0${path}`,
      message: `The change adds ${code(path)} to the scope of a plan that was approved without it.`,
      action: `Take it out of the plan and leave the file alone, or add three lines to ${code(executionSummaryOf(plan.path))}: ${code(`[DEVIATION] Task: ${plan.tasks.find((task) => filesOf(task).includes(path))?.id ?? 'ID'}`)}, ${code(`Unplanned file: ${path}`)} and \`Reason: …\`.`,
    }));
}

function abandonment(plan: Plan, touched: readonly string[], change: Examination): Problem[] {
  if (!claimsApproval(plan) || isFinished(plan) || wasCarriedOut(plan, change)) return [];
  const worked = touched
    .filter(pathMatcher(scopeOf(plan)))
    .find((path) => !change.coverage.needsNoPlan(path));
  const blocks = worked !== undefined && isApproval(plan, change);
  const what = `The change removes the approved, unfinished plan ${code(plan.id?.value ?? plan.path)}`;
  return [
    {
      ...(!blocks && { severity: 'MINOR' }),
      path: plan.path,
      line: 1,
      subject: 'removed',
      message: worked === undefined ? `${what}.` : `${what}, yet changes its file ${code(worked)}.`,
      action: blocks ? RESTORE_PLAN : 'Check that the work is no longer wanted.',
    },
  ];
}

/** The framework writes an execution summary, and may leave the plan and its tasks unmarked. */
function wasCarriedOut(plan: Plan, { files, head }: Examination): boolean {
  if (plan.tasks.some(({ state }) => state === 'DONE')) return false;
  const summary = executionSummaryOf(plan.path);
  const changed = files.find((file) => namesOf(file).includes(summary));
  if (!changed) return head.files.has(summary);
  return changed.previousPath === undefined
    ? changed.status !== 'added'
    : changed.previousPath === summary;
}
