import { pathMatcher } from '../../../model/path-pattern.js';
import { filesOf, type Located, type Plan, type Task } from '../../../model/plan.js';
import { code, quote } from '../../../model/words.js';
import type { Problem } from '../change-rule.js';
import { fateOfCriterion, wordsOf } from './criterion-edit.js';
import { lostCheck } from './verification-edit.js';

/** An approved plan, what the change makes of it, and what else the change does. */
export interface Amendment {
  before: Plan;
  plan: Plan;
  touched: readonly string[];
  renamed: ReadonlyMap<string, string>;
}

const CRITERIA = 7;
export const RESTORE_PLAN =
  'Restore it as it was approved. If the plan was wrong, a maintainer may waive this finding.';

export function weakenedTasks(amendment: Amendment): Problem[] {
  const { before, plan } = amendment;
  const textsIn = ({ tasks }: Plan): Set<string> =>
    new Set(tasks.flatMap(criteriaOf).map(meaningOf));
  const [approved, current] = [textsIn(before), textsIn(plan)];
  return before.tasks.flatMap((old) => {
    const task = successorOf(old, amendment);
    const missing = criteriaOf(old).filter((each) => !current.has(meaningOf(each)));
    if (!task) return droppedTask(old, missing, amendment);
    const fresh = criteriaOf(task).filter((each) => !approved.has(meaningOf(each)));
    return [
      ...missing.flatMap((criterion) => criterionProblems(criterion.value, fresh, task)),
      ...verificationProblems(old, task, amendment),
      ...skippedTask(old, task, amendment),
    ];
  });
}

function criteriaOf({ criteria }: Task): Located[] {
  // One that is struck through asks for nothing.
  return criteria?.items.filter(({ value }) => !/^~~[^~]+~~\.?$/.test(value)) ?? [];
}

function commandsOf({ verification }: Task): string[] {
  return verification?.items.map(({ value }) => value) ?? [];
}

function meaningOf({ value }: Located): string {
  return [...wordsOf(value), ...(value.match(/[<>≤≥]/g) ?? [])].join(' ');
}

/** Inserting a task renumbers the rest, so a title that only one task has goes before an id. */
function successorOf(old: Task, { before, plan }: Amendment): Task | undefined {
  const titled = ({ tasks }: Plan): Task[] => tasks.filter(({ title }) => title === old.title);
  const [namesake, ...others] = titled(plan);
  const isUnique = others.length === 0 && titled(before).length === 1;
  return (isUnique ? namesake : undefined) ?? plan.tasks.find(({ id }) => id === old.id);
}

function droppedTask(
  old: Task,
  missing: readonly Located[],
  { plan, renamed }: Amendment,
): Problem[] {
  const commands = plan.tasks.flatMap(commandsOf);
  const isBare = criteriaOf(old).length + commandsOf(old).length === 0 && old.state === 'TODO';
  const isMerged =
    !isBare &&
    missing.length === 0 &&
    commandsOf(old).every((each) => !lostCheck(each, commands, renamed));
  if (isMerged) return [];
  return [
    {
      line: plan.tasks.findLast(({ line }) => line <= old.line)?.line ?? plan.headerLine,
      subject: `${old.id} dropped`,
      message: `The change drops the approved task ${old.id}${isBare ? '' : ', with its criteria and verification'}.`,
      action: RESTORE_PLAN,
    },
  ];
}

function criterionProblems(old: string, fresh: readonly Located[], task: Task): Problem[] {
  const texts = fresh.map(({ value }) => value);
  const fate = fateOfCriterion(old, texts);
  if (fate === 'kept') return [];
  const verb = { reworded: 'rewords', weakened: 'weakens', dropped: 'drops' }[fate];
  const edited = fresh.find(({ value }) => fateOfCriterion(old, [value]) !== 'dropped');
  return [
    {
      ...(fate === 'reworded' && { severity: 'MINOR' }),
      condition: CRITERIA,
      line: edited?.line ?? task.criteria?.line ?? task.line,
      subject: [task.id, old, edited?.value].join('\0'),
      message: `The change ${verb} an approved criterion of ${task.id}: ${quote(old, 200)}.`,
      action: fate === 'reworded' ? 'Check that it asks as much as before.' : RESTORE_PLAN,
    },
  ];
}

function verificationProblems(
  old: Task,
  task: Task,
  { before, plan, renamed }: Amendment,
): Problem[] {
  // A task may be split, and its commands shared out among the new ones.
  const known = new Set(before.tasks.map(({ id }) => id));
  const current = [task, ...plan.tasks.filter(({ id }) => !known.has(id))].flatMap(commandsOf);
  const lost = commandsOf(old)
    .map((each) => lostCheck(each, current, renamed))
    .find(Boolean);
  if (lost === undefined) return [];
  return [
    {
      condition: CRITERIA,
      line: task.verification?.line ?? task.line,
      subject: [task.id, lost, ...commandsOf(task)].join('\0'),
      message: `${task.id} is no longer verified by ${quote(lost, 200)}, as was approved.`,
      action: `${RESTORE_PLAN} Further commands may be added beside it.`,
    },
  ];
}

/** A skipped task's verification never runs, so doing its work all the same escapes the check. */
function skippedTask(old: Task, task: Task, { plan, touched }: Amendment): Problem[] {
  if (task.state !== 'SKIPPED' || old.state === 'SKIPPED') return [];
  const isShared = pathMatcher(
    plan.tasks.filter(({ state }) => state !== 'SKIPPED').flatMap(filesOf),
  );
  const worked = touched.filter(pathMatcher(filesOf(old))).find((path) => !isShared(path));
  return [
    {
      ...(worked === undefined && { severity: 'MINOR' }),
      line: task.line,
      subject: `${task.id} skipped`,
      message: `The change marks the approved task ${task.id} as skipped${worked === undefined ? '' : `, yet changes its file ${code(worked)}`}.`,
      action:
        worked === undefined
          ? 'Check that the plan can do without it.'
          : 'Remove the mark, so that its verification runs.',
    },
  ];
}
