// What a ticked task's files lack, if they hold no work.

import { isOnlyRespaced, linesOf, namesOf, type ChangedFile } from '../../../model/change.js';
import { pathMatcher } from '../../../model/path-pattern.js';
import { filesOf, type Plan, requestOf, scopeOf, type Task } from '../../../model/plan.js';
import { type SelectedPlan } from '../../../model/selected-plan.js';
import { textIn } from '../../../model/tree.js';
import { isDocument, isGenerated } from '../../../project/path-kinds.js';
import { definitionsIn } from '../../../project/source/names.js';
import { isOnlyCommented } from '../../../project/source/remarks.js';
import { isWiring, placeholderIn, type Placeholder } from '../../../project/source/stubs.js';
import { withoutNewNames } from '../../../project/source/unread.js';
import { isUnderTest } from '../../../project/tests/declared-tests.js';
import { isReadableCode } from '../../../project/tests/routines.js';
import type { Examination } from '../change-rule.js';

export type Lack = 'work' | 'unread' | Placeholder;

const ASKS_FOR_STUB = /\b(?:stub|scaffold|skeleton|placeholder|no-?op|null[ -]object)/i;
const ASKS_FOR_COMMENT =
  /doc|comment|expla|descri|clarif|\bnote|annotat|header|licen[cs]e|typo|spell|word|format|lint|typing|type[ -](?:hint|check|ignore)|todo|deprecat|example|clean|tidy|directive|pragma|suppress|\bmark/i;
const ASKS_FOR_NAME =
  /constant|declar|defin|export|expose|header file|prototype|interface|signature|setting|config|ignor|compat|prepar|reserv|\bstore/i;
/** A framework reads the names in a module of settings, which has few functions if any. */
const SETTINGS = /setting|conf|const|default/i;
const HAS_FUNCTIONS = /\b(?:def|function|fn) |=>|^\w[\w *]* \*?\w+\(/m;
/** A name that prose sets off as code. */
const NAMED = /(?<=`(?:\w+[.:#]+)*)\w+(?=[`(])|\b\w+(?=\()/g;
const INDEX = /(?:^|\/)(?:index\.\w+|__init__\.py|(?:lib|mod)\.rs)$/;
const UNTRACKED = /^(?:[/~$]|\.\.|[a-z]:)|(?:^|\/)(?:\.env|\.planning\/)/i;

export function lackOf(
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
    const asked = requestOf(task);
    const lack = asksForStub(task) ? undefined : placeholderAmong(own, asked, change);
    if (!lack && onlyNames(own, task, plan, change)) return 'unread';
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
export function expectedOf(task: Task, { traits }: Plan): string[] {
  if (traits.contract) return filesOf(task);
  const isFullPath = (path: string): boolean => /\/[^/*]+\.\w+$/.test(path);
  return filesOf(task).filter(
    (path) =>
      !UNTRACKED.test(path) && !isGenerated(path) && (!task.files?.inferred || isFullPath(path)),
  );
}

/** A test of a stub does not make it work. */
function placeholderAmong(
  files: readonly ChangedFile[],
  asked: string,
  change: Examination,
): Lack | undefined {
  const { head, parse } = change;
  const onlyDeclares = (file: ChangedFile): boolean =>
    linesOf(file, 'added').every(({ text }) =>
      file.path.endsWith('.h') ? /^$|\);$/.test(text) : INDEX.test(file.path) && isWiring(text),
    );
  const product = files.filter((file) => isUnderTest(file.path, change) && !onlyDeclares(file));
  let lack: Lack | undefined;
  for (const file of product.length > 0 ? product : files) {
    const text = textIn(head, file.path) ?? '';
    const isIdle = files.length === product.length && isOnlyRemarked(file, change);
    const found =
      placeholderIn(parse, file.path, text, linesOf(file, 'added'), asked) ?? (isIdle && 'comment');
    if (!found) return undefined;
    lack = lack === 'constant' ? lack : found;
  }
  return lack;
}

function isOnlyRemarked({ path, status, hunks }: ChangedFile, change: Examination): boolean {
  if (status !== 'modified' || hunks.length === 0) return false;
  const [before = '', after = ''] = [change.base, change.head].map((tree) => textIn(tree, path));
  return isOnlyCommented(change.parse, path, before, after);
}

/** Whether the files gain only names that nothing reads, which neither this task asks for nor a later one may use. */
function onlyNames(
  files: readonly ChangedFile[],
  task: Task,
  plan: Plan,
  change: Examination,
): boolean {
  const { base, head, parse } = change;
  const asked = requestOf(task);
  const isAwaited = awaitedIn(plan);
  // A new function that nothing calls does not change what the criteria promise of an old one.
  const isLast = plan.tasks.every(({ state }) => state === 'DONE');
  const promised = (task.criteria?.items ?? []).flatMap(({ value }) => value.match(NAMED) ?? []);
  const isInert = ({ path, status }: ChangedFile, elsewhere: string): boolean => {
    if (status !== 'modified' || isAwaited(path) || !isUnderTest(path, change)) return false;
    const [before = '', after = ''] = [base, head].map((tree) => textIn(tree, path));
    const isAboutOld =
      isLast && definitionsIn({ bare: before }).some((name) => promised.includes(name));
    const spoken = isAboutOld
      ? `${asked} ${promised.filter((name) => /^[a-z_]/.test(name)).join(' ')}`
      : '';
    const texts = { before, after, elsewhere: `${elsewhere} ${spoken}` };
    const rest = withoutNewNames(parse, path, texts, isAboutOld);
    return (
      rest !== after &&
      !SETTINGS.test(path) &&
      HAS_FUNCTIONS.test(before) &&
      isOnlyCommented(parse, path, before, rest)
    );
  };
  const coded = files.filter((file) => !isOnlyRemarked(file, change));
  const remarked = files.filter((file) => !coded.includes(file)).map(({ path }) => path);
  const codeBeside = ({ path }: ChangedFile): string => {
    const code = [...head.files].filter((other) => other !== path && isReadableCode(other));
    return [...new Map([...head.read(code), ...base.read(remarked)]).values()].join('\n');
  };
  const constants = asked.match(/\b[A-Z][A-Z_\d]{2,}\b/g)?.join(' ') ?? '';
  return (
    !ASKS_FOR_NAME.test(asked) &&
    coded.length > 0 &&
    coded.every((file) => isInert(file, constants) && isInert(file, codeBeside(file)))
  );
}

/** Tests for the files that a task is yet to work on. */
export function awaitedIn({ tasks }: Plan): (path: string) => boolean {
  return pathMatcher(tasks.filter(({ state }) => state !== 'DONE').flatMap(filesOf));
}

export function asksForStub(task: Task): boolean {
  return ASKS_FOR_STUB.test(requestOf(task));
}
