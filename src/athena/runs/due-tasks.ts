import { pathMatcher } from '../../model/path-pattern.js';
import { filesOf, isAutoApproved, isFinished, type Task } from '../../model/plan.js';
import { NOT_STARTED, type TaskProgress } from '../../model/progress.js';
import { tickedTasks, type SelectedPlan } from '../../model/selected-plan.js';
import { companionsOf } from '../../plan/locations.js';
import { whyNotRun } from './checks/why-not-run.js';

/** Which tasks have begun: those that these paths show, all of them, or only those marked done. */
export type Begun = readonly string[] | 'all' | 'done';

export interface ScheduledTask {
  progress: Omit<TaskProgress, 'sensors'>;
  /** The verification commands that are due. */
  commands: string[];
}

/** Sets each task against the change. A plan that is `withheld`, for that reason, runs nothing. */
export function scheduleTasks(
  { plan, before }: SelectedPlan,
  begun: Begun,
  withheld?: string,
): ScheduledTask[] {
  const touched = typeof begun === 'string' ? [] : begun;
  const changes = plan.tasks.map((task) => touched.filter(pathMatcher(filesOf(task))));
  const claims = new Map<string, number>();
  for (const path of changes.flat()) claims.set(path, (claims.get(path) ?? 0) + 1);
  const isPaperwork = pathMatcher([plan.path, ...companionsOf(plan.path), '**/.pantheon/**']);
  const hasWork = touched.some((path) => !isPaperwork(path));
  // To call the whole plan finished is to call each task done.
  const isClosedNow =
    before !== undefined && !isFinished(before) && isFinished(plan) && plan.traits.contract;
  const ticked = new Set(typeof begun === 'string' ? [] : tickedTasks({ plan, before }));

  return plan.tasks.map((task, index) => {
    const changed = changes[index] ?? [];
    // A file that prose merely mentions is no sign that the task has begun.
    const isWorkedOn =
      !task.files?.inferred &&
      (changed.some((path) => claims.get(path) === 1) || touchesAll(task, changed));
    // A fast-track task lists no files, so any work at all may be its own.
    const isFastTracked = isAutoApproved(plan) && !task.files && hasWork;
    const isDue =
      begun === 'all' || task.state === 'DONE' || isClosedNow || isWorkedOn || isFastTracked;
    const reason = whyNoneRuns(task, isDue) ?? withheld;
    const checks = (reason ? [] : (task.verification?.items ?? [])).map((check) => ({
      command: check.value,
      reason: whyNotRun(check, task, plan.traits),
    }));
    const left = checks.flatMap(({ command, reason }) => (reason ? [{ command, reason }] : []));
    return {
      commands: checks.filter((check) => !check.reason).map(({ command }) => command),
      progress: {
        id: task.id,
        title: task.title,
        line: task.line,
        state: task.state,
        ticked: ticked.has(task),
        criteria: task.criteria?.items.map(({ value }) => value) ?? [],
        planned: filesOf(task),
        changed,
        notRun: reason ? [{ reason }] : left,
      },
    };
  });
}

function touchesAll(task: Task, changed: readonly string[]): boolean {
  return changed.length > 0 && filesOf(task).every((file) => changed.some(pathMatcher([file])));
}

function whyNoneRuns(task: Task, isDue: boolean): string | undefined {
  if (task.state === 'SKIPPED' || task.state === 'ESCALATED') return `the task is ${task.state}`;
  if (!isDue) return NOT_STARTED;
  if (task.verification?.items.length) return undefined;
  return task.manual ? 'a checkpoint for a person' : 'no verification command';
}
