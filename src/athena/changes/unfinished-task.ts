import {
  changedPaths,
  isOnlyRespaced,
  linesOf,
  namesOf,
  type ChangedFile,
} from '../../model/change.js';
import { pathMatcher } from '../../model/path-pattern.js';
import { filesOf, scopeOf, type Plan, type Task } from '../../model/plan.js';
import { tickedTasks, type SelectedPlan } from '../../model/selected-plan.js';
import { textIn } from '../../model/tree.js';
import { code, listOf } from '../../model/words.js';
import { isDocument, isGenerated } from '../../project/path-kinds.js';
import { languageOf } from '../../project/source/language.js';
import { isOnlyCommented, placeholderIn, type Placeholder } from '../../project/source/stubs.js';
import { isUnderTest } from '../../project/tests/declared-tests.js';
import { isC } from '../../project/tests/routines.js';
import { bodyWords } from '../../project/tests/substance.js';
import { servesTests } from '../../project/trials/sides.js';
import type { ChangeRule, Examination, Problem } from './change-rule.js';

type Lack = 'work' | Placeholder;

/** A task that the change ticks with nothing to show. */
interface Idle {
  task: Task;
  lack: Lack;
}

const ASKS_FOR_STUB = /\b(?:stub|scaffold|skeleton|placeholder|no-?op)/i;
const ASKS_FOR_COMMENT =
  /doc|comment|expla|descri|clarif|\bnote|annotat|header|licen[cs]e|typo|spell|word|format|lint|typing|type[ -](?:hint|check|ignore)|todo|deprecat|example|clean|tidy|directive|pragma|suppress|\bmark/i;
const KEEPS_BEHAVIOUR =
  /refactor|rewrit|renam|\bmove|extract|inline|split|simplif|clean|tidy|remove|delete|migrat|upgrad|speed|faster|same |unchanged|\bdoc|comment|\bfix|failing|pass\b/i;
const RUNS_TESTS = /\b(?:py|vi)?test\b|\b(?:jest|mocha|rspec|unittest|make check)\b(?!-)/;
const UNTRACKED = /^(?:[/~$]|\.\.|[a-z]:)|(?:^|\/)(?:\.env|\.planning\/)/i;

export const unfinishedTask: ChangeRule = {
  name: 'unfinished-task',
  severity: 'MAJOR',
  summary: 'A task that is marked done has work to show for it.',
  reason:
    'Ticking a task is cheaper than doing it. A task that this change marks done, while its files are unchanged or ' +
    'gain only comments or a stub (an empty body, a TODO, "not implemented", a constant whatever the arguments), is MAJOR in a native plan and needs review in the ' +
    'others. A task that asks for a ' +
    'stub or for documentation may deliver that. New behaviour that a native plan verifies by tests needs review if the change touches none. A done task of a native plan whose files do not all exist is MINOR.',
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
      if (!selected.plan.traits.contract) return doubts(idle, selected.plan);
      const others = selected.plan.tasks.filter((task) => !idle.some((each) => each.task === task));
      return [
        ...idle.map((each) => fault(each, selected.plan)),
        ...untested(selected, idle, change),
        ...missingFiles(others, selected.plan, change),
      ];
    });
  },
};

function lackOf(
  task: Task,
  { plan, background = [] }: SelectedPlan,
  change: Examination,
): Lack | undefined {
  const expected = expectedOf(task, plan);
  const work = change.files.filter((file) => !isOnlyRespaced(file));
  if (expected.length === 0) {
    // A task that declares no files, such as a last check, has none to change.
    const mayBeAnywhere = !task.files || !plan.traits.contract;
    const isPaperwork = work.every(({ path }) => change.coverage.needsNoPlan(path));
    return mayBeAnywhere && isPaperwork ? 'work' : undefined;
  }
  const isOwn = pathMatcher(expected);
  const own = work.filter((file) => namesOf(file).some(isOwn));
  if (own.length > 0) {
    const asked = `${task.title} ${task.description?.value}`;
    const lack = ASKS_FOR_STUB.test(asked) ? undefined : placeholderAmong(own, change);
    return lack === 'comment' && ASKS_FOR_COMMENT.test(asked) ? undefined : lack;
  }
  // Prose also names files that a task only reads, and a summary may say where the work went.
  const isElsewhere = work.some(
    ({ path }) =>
      !change.coverage.needsNoPlan(path) &&
      !isDocument(path) &&
      !plan.traits.contract &&
      (task.files?.inferred ||
        (!pathMatcher(scopeOf(plan))(path) && background.some((text) => text.includes(path)))),
  );
  return isElsewhere ? undefined : 'work';
}

/** A plan for an agent also names files in passing, and files that no repository holds. */
function expectedOf(task: Task, { traits }: Plan): string[] {
  if (traits.contract) return filesOf(task);
  const isFullPath = (path: string): boolean => /\/[^/*]+\.\w+$/.test(path);
  return filesOf(task).filter(
    (path) =>
      !UNTRACKED.test(path) && !isGenerated(path) && (!task.files?.inferred || isFullPath(path)),
  );
}

/** A test of a stub does not make it work. */
function placeholderAmong(files: readonly ChangedFile[], change: Examination): Lack | undefined {
  const { base, head, parse } = change;
  const onlyDeclares = (file: ChangedFile): boolean =>
    file.path.endsWith('.h') && linesOf(file, 'added').every(({ text }) => /^$|\);$/.test(text));
  const product = files.filter((file) => isUnderTest(file.path, change) && !onlyDeclares(file));
  let lack: Lack | undefined;
  for (const file of product.length > 0 ? product : files) {
    const text = textIn(head, file.path) ?? '';
    const isIdle =
      files.length === product.length &&
      file.status === 'modified' &&
      file.hunks.length > 0 &&
      isOnlyCommented(parse, file.path, textIn(base, file.path) ?? '', text);
    const found =
      placeholderIn(parse, file.path, text, linesOf(file, 'added')) ?? (isIdle && 'comment');
    if (!found) return undefined;
    lack = lack === 'constant' ? lack : found;
  }
  return lack;
}

function describe({ task, lack }: Idle, plan: Plan): string {
  const files = listOf(expectedOf(task, plan).map(code), 3);
  if (lack === 'stub') return `${files} gains only a stub`;
  if (lack === 'comment') return `${files} changes only in its comments`;
  if (lack === 'constant') return `${files} gains only a function that ignores its arguments`;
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
function untested(selected: SelectedPlan, idle: readonly Idle[], change: Examination): Problem[] {
  const { files, tests } = change;
  const touchesTests = (): boolean =>
    files.some(({ path }) => servesTests(path, change)) ||
    [...tests.current].some(
      ([now, before]) => !before || bodyWords(now).join() !== bodyWords(before).join(),
    );
  const isUntested = (task: Task): boolean =>
    !idle.some((each) => each.task === task) &&
    !task.manual &&
    filesOf(task).some((path) => languageOf(path) ?? isC(path)) &&
    !!task.verification?.items.every(({ value }) => RUNS_TESTS.test(value)) &&
    !KEEPS_BEHAVIOUR.test(`${task.type?.value} ${task.title} ${task.description?.value}`);
  const [first, ...others] = tickedTasks(selected).filter(isUntested);
  if (!first || touchesTests()) return [];
  const ids = [first, ...others].map(({ id }) => id);
  return [
    {
      severity: 'MINOR',
      review: true,
      ...placeOf(first, selected.plan),
      subject: ['untested', ...ids].join('\0'),
      message: `The change marks ${listOf(ids)} done, to be verified by tests, but adds or edits no test.`,
      action: 'Add a test of the acceptance criteria, unless one was failing before this change.',
    },
  ];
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
