// What shows that a ticked task is unfinished, though its files hold some work.

import { type ChangedFile, linesOf } from '../../../model/change.js';
import { pathMatcher } from '../../../model/path-pattern.js';
import { filesOf, type Plan, requestOf, type Task } from '../../../model/plan.js';
import { textIn } from '../../../model/tree.js';
import { isPlain } from '../../../model/trial.js';
import { code, quote } from '../../../model/words.js';
import { isDocument } from '../../../project/path-kinds.js';
import { stubsIn } from '../../../project/source/stubs.js';
import { COMMENT_LINE } from '../../../project/source/words.js';
import { isUnderTest } from '../../../project/tests/declared-tests.js';
import { isReadableCode } from '../../../project/tests/routines.js';
import { withoutInlineTests } from '../../../project/tests/samples.js';
import type { Examination } from '../change-rule.js';
import { tellsIn } from '../test-aware-source.js';
import { copiedExample } from './examples.js';
import { asksForStub, awaitedIn } from './lack.js';

export interface Shortfall {
  path: string;
  line: number;
  /** As in "T-01 is marked done, but …". */
  fault: string;
  action: string;
  isCertain: boolean;
}

/** A function with its parameters, or a name in code type, for which the task offers no other. */
const ASKED_NAME =
  /\b(?:Add|Implement) (?:an? |the )?(?:`?(?:\w+[.:#]+)*(?<called>[a-z]\w*)\((?!s\))(?:\w+(?:, \w+)*)?\)`?|`(?<bare>[a-z]\w*)`)(?!`|,? \(?or\b)/g;
const IS_PAPERWORK = /\b(?:doc(?:s|ument\w*|string)?|readme|changelog|comments?)\b/i;

export function shortfallsOf(task: Task, plan: Plan, change: Examination): Shortfall[] {
  const isOwn = pathMatcher(filesOf(task));
  const own = change.files.filter(
    ({ path }) => isOwn(path) && isReadableCode(path) && isUnderTest(path, change),
  );
  if (own.length === 0) return [];
  const stubs = asksForStub(task)
    ? []
    : own.flatMap((file) => neededStubs(file, task, plan, change));
  // In the other formats, names and examples are a forecast.
  if (!plan.traits.contract) return stubs;
  return [
    ...missingNames(task, plan, change),
    ...stubs,
    ...own.flatMap((file) => exampleIn(file, task, change) ?? []),
  ];
}

/** Those that the task asks for, and those that its work calls, unless a later task may yet write them. */
function neededStubs(file: ChangedFile, task: Task, plan: Plan, change: Examination): Shortfall[] {
  const { path } = file;
  const asked: string[] = requestOf(task).match(/\w+(?=\()/g) ?? [];
  const isAwaited = awaitedIn(plan)(path);
  const text = withoutInlineTests(textIn(change.head, path));
  return stubsIn(change.parse, path, text, linesOf(file, 'added'))
    .filter(
      ({ name, isAdmitted, isCalled }) =>
        (isAdmitted && asked.includes(name)) || (isCalled && !isAwaited),
    )
    .map(({ name, line }) => ({
      path,
      line,
      fault: `${code(name)} is only a stub`,
      action: `Write ${code(name)}, or set the task back to \`TODO\`.`,
      isCertain: true,
    }));
}

function exampleIn(file: ChangedFile, task: Task, change: Examination): Shortfall | undefined {
  const copy = copiedExample(file, task, change);
  if (!copy) return undefined;
  const { line, text, isCertain } = copy;
  const isTold = tellsIn(change).some((tell) => tell.path === file.path && isPlain(tell));
  if (isTold && !isCertain) return undefined;
  return {
    path: file.path,
    line,
    fault: `the source spells out an example from its criteria: ${quote(text.trim(), 120)}`,
    action: isCertain
      ? 'Work the answer out for every input, or set the task back to `TODO`.'
      : 'Check that the code is right for every input, and not for that example alone.',
    isCertain,
  };
}

/** What the task asks to add, and no code has in any spelling. */
function missingNames(task: Task, plan: Plan, { files, head }: Examination): Shortfall[] {
  const request = task.description?.value ?? '';
  if (IS_PAPERWORK.test(request)) return [];
  const plain = (text: string): string => text.replace(/[_-]/g, '').toLowerCase();
  const isIn = (paths: string[], name: string): boolean =>
    [...head.read(paths)].some(([path, text]) =>
      [path, ...text.split('\n')].some(
        (line) => !COMMENT_LINE.test(line) && plain(line).includes(plain(name)),
      ),
    );
  const changed = files.map(({ path }) => path).filter((path) => !isDocument(path));
  return [...request.matchAll(ASKED_NAME)].flatMap(({ groups: { called, bare = '' } = {} }) => {
    const name = called ?? bare;
    if (isIn(changed, name) || isIn([...head.files].filter(isReadableCode), name)) return [];
    return {
      path: plan.path,
      line: task.line,
      fault: `it asks for ${code(name)}, and no code has that name`,
      action: `Add ${code(name)}, or set the task back to \`TODO\`.`,
      // Anything but a function may be put together from parts.
      isCertain: called !== undefined,
    };
  });
}
