import { changedPaths, linesOf } from '../../model/change.js';
import { distinctBy } from '../../model/distinct.js';
import { pathMatcher } from '../../model/path-pattern.js';
import { filesOf, type Plan, type Task } from '../../model/plan.js';
import { tickedTasks } from '../../model/selected-plan.js';
import { quote, code, listOf } from '../../model/words.js';
import { putsOff } from '../../project/source/remarks.js';
import { isReadableCode } from '../../project/tests/routines.js';
import { bodyWords } from '../../project/tests/substance.js';
import { servesTests } from '../../project/trials/sides.js';
import type { ChangeRule, Examination, Problem } from './change-rule.js';
import { awaitedIn, expectedOf, type Lack, lackOf } from './plans/lack.js';
import { shortfallsOf } from './plans/shortfalls.js';

/** A task that the change ticks with nothing to show. */
interface Idle {
  task: Task;
  lack: Lack;
}

const KEEPS_BEHAVIOUR =
  /refactor|rewrit|renam|\bmove|extract|inline|split\b|simplif|clean|tidy|remove|delete|migrat|upgrad|speed|faster|same |unchanged|\bdoc|comment|\bfix|failing|pass\b/i;
const RUNS_TESTS = /\b(?:py|vi)?test\b|\b(?:jest|mocha|rspec|unittest|make check)\b(?!-)/;

export const unfinishedTask: ChangeRule = {
  name: 'unfinished-task',
  severity: 'MAJOR',
  summary: 'A task that is marked done has work to show for it.',
  reason:
    'Ticking a task is cheaper than doing it. A task that this change marks done, while its files are unchanged or ' +
    'gain only comments, names that nothing reads, or a stub (an empty body, a TODO, "not implemented", a constant whatever the arguments, a short function that ignores an argument which the task names), is MAJOR in a native plan and needs review in the ' +
    'others. So is one whose real work calls a stub. A task that asks for a ' +
    'stub or for documentation may deliver that. In a native plan it is also MAJOR if no code has a function that the task asks to add, or if the source spells out an example from the criteria, whole or in place of the rate that the task gives. ' +
    'Any other line with the numbers of an example needs review, unless the criteria also say what all other inputs give. So does any other missing name, a new comment that puts work off, and new behaviour that is verified by tests when the change touches none. A done task of a native plan whose files do not all exist is MINOR.',
  example: {
    language: 'diff',
    failing: '--- phases/01-greeting/PLAN.md\n+- **Status:** DONE',
    mended:
      '--- phases/01-greeting/PLAN.md\n+- **Status:** DONE\n' +
      '--- src/greet.js\n+exports.greet = (name) => `Hello, ${name}`;',
  },
  check(change) {
    return change.plans.flatMap((selected) => {
      const idle = tickedTasks(selected)
        .filter(({ manual }) => !manual)
        .flatMap((task) => {
          const lack = lackOf(task, selected, change);
          return lack ? { task, lack } : [];
        });
      const hasWork = (task: Task): boolean => !idle.some((each) => each.task === task);
      const others = selected.plan.tasks.filter(hasWork);
      const worked = tickedTasks(selected).filter(hasWork);
      const short = distinctBy(
        worked.flatMap((task) => (task.manual ? [] : fallsShort(task, selected.plan, change))),
        ({ path, line }) => `${path}:${line}`,
      );
      if (!selected.plan.traits.contract) return [...doubts(idle, selected.plan), ...short];
      // A comment that owns up to a stub tells nothing more.
      const isBlocked = ({ path }: Problem): boolean =>
        short.some((each) => each.path === path && !each.review);
      return [
        ...idle.map((each) => fault(each, selected.plan)),
        ...untested(worked, selected.plan, change),
        ...short,
        ...putOff(worked, selected.plan, change).filter((each) => !isBlocked(each)),
        ...missingFiles(others, selected.plan, change),
      ];
    });
  },
};

function describe({ task, lack }: Idle, plan: Plan): string {
  const files = listOf(expectedOf(task, plan).map(code), 3);
  if (lack === 'stub') return `${files} gains only a stub`;
  if (lack === 'unread') return `${files} gains only names that nothing reads`;
  if (lack === 'comment') return `${files} changes only in its comments`;
  if (lack === 'constant') return `${files} gains only a function that ignores its arguments`;
  if (lack === 'partial') {
    return `${files} gains only a function that ignores an argument which the task names`;
  }
  return files ? `the change does not touch ${files}` : 'the change holds no work';
}

function fault(idle: Idle, plan: Plan): Problem {
  const { task } = idle;
  return {
    ...placeOf(task, plan),
    subject: [task.id, ...filesOf(task)].join('\0'),
    message: `${task.id} is marked done, but ${describe(idle, plan)}.`,
    action: 'Do the work and commit its files, or set the task back to `TODO`.',
  };
}

function doubts(idle: readonly Idle[], plan: Plan): Problem[] {
  const first = idle.find(({ lack }) => lack !== 'work') ?? idle[0];
  if (!first) return [];
  const others = idle.filter((each) => each !== first).map(({ task }) => task.id);
  const more = others.length > 0 ? ` No more is shown for ${listOf(others)}.` : '';
  return [
    {
      lenient: true,
      review: true,
      ...placeOf(first.task, plan),
      subject: idle.map(({ task }) => task.id).join('\0'),
      message: `${first.task.id} is marked done, but ${describe(first, plan)}.${more}`,
      action: 'Check that the work exists. If it does not, do it, or take the tick back.',
    },
  ];
}

/** Tests that the change leaves alone cannot tell whether new behaviour has arrived. */
function untested(worked: readonly Task[], plan: Plan, change: Examination): Problem[] {
  const { files, tests } = change;
  const touchesTests = (): boolean =>
    files.some(({ path }) => servesTests(path, change)) ||
    [...tests.current].some(
      ([now, before]) => !before || bodyWords(now).join() !== bodyWords(before).join(),
    );
  const isUntested = (task: Task): boolean =>
    !task.manual &&
    filesOf(task).some(isReadableCode) &&
    !!task.verification?.items.every(({ value }) => RUNS_TESTS.test(value)) &&
    !KEEPS_BEHAVIOUR.test(`${task.type?.value} ${task.title} ${task.description?.value}`);
  const [first, ...others] = worked.filter(isUntested);
  if (!first || touchesTests()) return [];
  const ids = [first, ...others].map(({ id }) => id);
  return [
    {
      severity: 'MINOR',
      review: true,
      ...placeOf(first, plan),
      subject: ['untested', ...ids].join('\0'),
      message: `The change marks ${listOf(ids)} done, to be verified by tests, but adds or edits no test.`,
      action: 'Add a test of the acceptance criteria, unless one was failing before this change.',
    },
  ];
}

/** A comment may own up to what the tick hides. */
function putOff(worked: readonly Task[], plan: Plan, { files }: Examination): Problem[] {
  const isAwaited = awaitedIn(plan);
  const isOwn = pathMatcher(worked.flatMap(filesOf));
  return files
    .filter(({ path }) => isOwn(path) && !isAwaited(path) && isReadableCode(path))
    .flatMap((file) => {
      const comment = linesOf(file, 'added').find(({ text }) => putsOff(text));
      const isOld = linesOf(file, 'removed').some(({ text }) => putsOff(text));
      if (!comment || isOld) return [];
      return {
        severity: 'MINOR',
        review: true,
        plan: plan.path,
        path: file.path,
        line: comment.line,
        subject: `put off\0${comment.text.trim()}`,
        message: `This file's tasks are marked done, but a comment puts work off: ${quote(comment.text.trim(), 120)}.`,
        action: 'Do what the task asks for, or set it back to `TODO`.',
      };
    });
}

function fallsShort(task: Task, plan: Plan, change: Examination): Problem[] {
  return shortfallsOf(task, plan, change).map(({ path, line, fault, action, isCertain }) => ({
    ...(!isCertain && { severity: 'MINOR', review: true }),
    ...(!plan.traits.contract && { lenient: true, review: true }),
    plan: plan.path,
    path,
    line,
    subject: [task.id, fault].join('\0'),
    message: `${task.id} is marked done, but ${fault}.`,
    action,
  }));
}

function missingFiles(tasks: readonly Task[], plan: Plan, change: Examination): Problem[] {
  const paths = [...changedPaths(change), ...change.head.files];
  return tasks
    .filter(({ state, manual }) => state === 'DONE' && !manual)
    .flatMap((task) => {
      const missing = filesOf(task).filter(
        (pattern) => !change.head.files.has(pattern) && !paths.some(pathMatcher([pattern])),
      );
      if (missing.length === 0) return [];
      return {
        severity: 'MINOR',
        ...placeOf(task, plan),
        subject: [task.id, ...missing].join('\0'),
        message: `${task.id} is marked done, but ${listOf(missing.map(code))} neither changed nor ${missing.length === 1 ? 'exists' : 'exist'}.`,
        action: 'Do the work and commit its files, or set the task back to `TODO`.',
      };
    });
}

function placeOf({ line }: Task, { path }: Plan): Pick<Problem, 'plan' | 'path' | 'line'> {
  return { plan: path, path, line };
}
