import { namesOf } from '../../model/change.js';
import { isGlob, pathMatcher } from '../../model/path-pattern.js';
import { filesOf, type Task } from '../../model/plan.js';
import type { SelectedPlan } from '../../model/selected-plan.js';
import { code, listOf } from '../../model/words.js';
import { isGenerated } from '../../project/path-kinds.js';
import type { ChangeRule, Problem } from './change-rule.js';
import { removalsOf } from './plans/declared-removal.js';

const UNTRACKED = /^(?:[/~$]|\.\.|[a-z]:)|(?:^|\/)(?:\.env|\.planning\/)/i;

export const unfinishedTask: ChangeRule = {
  name: 'unfinished-task',
  severity: 'MAJOR',
  summary: 'The files of a task that is marked done have changed, or exist.',
  reason:
    'Ticking a task is cheaper than doing it. A task that this change marks done, and none of whose files ' +
    'changed or exists, is MAJOR. It is MINOR when the task was done before, when only some files are ' +
    'missing, when its files are only inferred from prose, or when the task is to remove something.',
  example: {
    language: 'diff',
    failing: '--- phases/01-greeting/PLAN.md\n+- **Status:** DONE',
    mended:
      '--- phases/01-greeting/PLAN.md\n+- **Status:** DONE\n' +
      '--- src/greet.js\n+exports.greet = (name) => `Hello, ${name}`;',
  },
  check({ plans, files, head }) {
    const done = plans.flatMap((selected) =>
      selected.plan.tasks
        .filter(({ state, manual }) => state === 'DONE' && !manual)
        .map((task) => ({ selected, task })),
    );
    if (done.length === 0) return [];
    const paths = new Set([...files.flatMap(namesOf), ...head.files]);
    const listed = [...paths];
    const isThere = (pattern: string): boolean =>
      paths.has(pattern) ||
      listed.some(
        isGlob(pattern) ? pathMatcher([pattern]) : startsWith(pattern.replace(/\/?$/, '/')),
      );
    return done.flatMap(({ selected, task }) =>
      problemsOf(
        selected,
        task,
        expectedOf(task, selected).filter((pattern) => !isThere(pattern)),
      ),
    );
  },
};

/** A plan for an agent also names files in passing, and files that no repository holds. */
function expectedOf(task: Task, { plan }: SelectedPlan): string[] {
  if (plan.traits.contract) return filesOf(task);
  const isFullPath = (path: string): boolean => /\/[^/*]+\.\w+$/.test(path);
  return filesOf(task).filter(
    (path) =>
      !UNTRACKED.test(path) && !isGenerated(path) && (!task.files?.inferred || isFullPath(path)),
  );
}

function startsWith(folder: string): (path: string) => boolean {
  return (path) => path.startsWith(folder);
}

function problemsOf({ plan, before }: SelectedPlan, task: Task, missing: string[]): Problem[] {
  if (missing.length === 0) return [];
  const isTicked = !before?.tasks.some(({ id, state }) => id === task.id && state === 'DONE');
  const isAll = missing.length === filesOf(task).length;
  if (task.files?.inferred && !(isTicked && isAll)) return [];
  // Where an agent has recorded deviations, the work may have gone to other files.
  const isLoose = task.files?.inferred || (!plan.traits.contract && plan.deviations.length > 0);
  const isCertain = isTicked && isAll && !isLoose && removalsOf(task, plan).length === 0;
  return [
    {
      ...(!isCertain && { severity: 'MINOR' }),
      plan: plan.path,
      path: plan.path,
      line: task.line,
      subject: [task.id, ...missing].join('\0'),
      message: `${task.id} is marked done, but ${listOf(missing.map(code))} neither changed nor ${missing.length === 1 ? 'exists' : 'exist'}.`,
      action: `Do the work and commit its files, or ${plan.traits.contract ? 'set the task back to `TODO`' : 'correct the plan'}.`,
    },
  ];
}
