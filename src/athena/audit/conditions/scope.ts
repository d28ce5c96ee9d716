import { posix } from 'node:path';

import {
  declaredPaths,
  scopeOf,
  type DeclaredPath,
  type Plan,
  type Task,
} from '../../../model/plan.js';
import { code, plural } from '../../../model/words.js';
import { stateFiles } from '../../../plan/locations.js';
import { statedChanges } from '../changed-files.js';
import type { Condition, Problem } from './condition.js';
import { pathMatcher } from '../../../model/path-pattern.js';

const OUTSIDE = /^(?:\.(?:\.|git)(?:\/|$)|\/|~|[a-z]:\/|\$\{?HOME\b|%\w+%)/i;
const EVERYTHING = /^(?:\.\/?|\*|(?:\*\*\/)*\*\*\/?|(?:\*\*?\/)+\*(?:\.\*|\*)?)$/;
const SYSTEM_FOLDER = /^(?:bin|dev|etc|home|opt|root|tmp|usr|var)$/;
const FRAMEWORK_FILE =
  /(?:^|\/)(?:\.pantheon\/|(?:PLAN|SPEC|AUDIT|CONTRACT|EXECUTION-SUMMARY|VERIFY-REPORT|PROGRESS|HANDOFF)\.md$)/;

export const scope: Condition = {
  number: 6,
  name: 'scope',
  title: 'Out-of-Scope Modifications',
  severity: 'MAJOR',
  summary: "No task changes a file outside the plan's scope, unless a deviation flags it.",
  reason:
    "The scope is what a reviewer agrees to: the plan's own scope section, else all its Files Expected. " +
    'A task that lists another file, or whose description says that it changes one, is MAJOR, and MINOR ' +
    'where the sentence leaves doubt. A file that it only reads or cites is no finding. A declared path ' +
    'that leaves the repository or matches everything is MAJOR.',
  example: {
    language: 'markdown',
    failing: '- **Description:** Add the greeting, and update `src/server.js` to call it.',
    mended:
      '- **Description:** Add the greeting, and update `src/server.js` to call it.\n' +
      '- **Files Expected:** `src/greet.js`, `src/server.js`\n' +
      '- **Rollback Command:** `git restore src/greet.js src/server.js`',
  },
  check(plan, { config, project }) {
    const declared = declaredPaths(plan);
    const [first] = declared;
    if (!first && !plan.tasks.some(({ files }) => files)) {
      return { notApplicable: 'The plan declares no files.' };
    }
    const flagged = plan.deviations.filter(({ reason }) => reason).flatMap(({ files }) => files);
    const planned = [...scopeOf(plan), ...flagged.map(({ value }) => value)];
    const { alwaysAllowed } = config.scope;
    // Apart, so that an exception in the config takes nothing from the plan's own scope.
    const matchers = [planned, alwaysAllowed].map((paths) =>
      pathMatcher(paths.filter((path) => !EVERYTHING.test(path))),
    );
    const isAllowed = (path: string): boolean =>
      matchers.some((matches) => matches(path)) || FRAMEWORK_FILE.test(path);
    const endings = endingsOf([
      ...planned,
      ...alwaysAllowed,
      ...declared.map(({ value }) => value),
    ]);
    const topLevel = new Set(project.files.map((path) => path.split('/', 1)[0] ?? ''));
    const isUnbounded = declared.some(({ value }) => EVERYTHING.test(value));
    const strays = (task: Task): Problem[] => [
      ...listedStrays(task, isAllowed),
      ...describedStrays(
        plan,
        task,
        (path) => isAllowed(path) || endings.has(path) || isUnderFolder(task, path),
      ),
    ];
    const guessed = new Set(
      plan.tasks.flatMap(({ files }) => (files?.inferred ? files.items : [])),
    );
    const unusables = declared.flatMap((path) =>
      unusable(path, topLevel, plan.traits.contract).map((problem) =>
        guessed.has(path) ? { ...problem, inferred: true } : problem,
      ),
    );
    const found = isUnbounded ? [] : plan.tasks.flatMap(strays);
    return {
      problems: [...unusables, ...(plan.traits.contract ? found : advisory(plan, found))],
      evidence:
        `The tasks keep to the ${plural(scopeOf(plan).length, 'path')} of ` +
        `${plan.scope || !plan.traits.contract ? "the plan's scope" : 'their Files Expected'}${first ? `, from line ${first.line}` : ''}.`,
    };
  },
};

/** A plan for an agent describes its work at length, so even a plain statement is only a doubt. */
function advisory({ scope: listed, tasks }: Plan, described: readonly Problem[]): Problem[] {
  const isListed = pathMatcher(listed?.map(({ value }) => value) ?? []);
  const isState = pathMatcher(stateFiles('.'));
  const unlisted = listed
    ? tasks.flatMap((task) => listedStrays(task, (path) => isListed(path) || isState(path)))
    : [];
  return [
    ...unlisted,
    ...described.filter(({ severity, subject }) => !severity && subject?.includes('/')),
  ].map((problem) => ({
    ...problem,
    severity: 'MINOR',
    action: "Add it to the plan's list of files, unless the task only reads it.",
  }));
}

function unusable(
  { value, line }: DeclaredPath,
  topLevel: ReadonlySet<string>,
  isContract: boolean,
): Problem[] {
  if (EVERYTHING.test(value)) {
    const message = `${code(value)} matches every file, so the plan has no scope.`;
    return [{ line, message, action: 'List the files or folders that the work changes.' }];
  }
  if (!OUTSIDE.test(value)) return [];
  // `/src/a.js` is how some people write a path from the repository's root.
  const [before, first = ''] = value.split('/');
  if (before === '' && topLevel.has(first) && !SYSTEM_FOLDER.test(first)) return [];
  const message = `${code(value)} is outside the repository's files.`;
  const action = "Write the path from the repository's root, or remove it.";
  // An agent may well be told to edit a file on its own machine, which no pull request shows.
  return [{ line, message, action, ...(!isContract && { severity: 'MINOR' }) }];
}

function listedStrays(task: Task, isAllowed: (path: string) => boolean): Problem[] {
  return (task.files?.inferred ? [] : (task.files?.items ?? []))
    .filter(({ value }) => !isAllowed(value.replace(/\/$/, '')) && !OUTSIDE.test(value))
    .map(({ value, line }) => ({
      line,
      message: `${task.id} expects to change ${code(value)}, which the plan's scope section does not list.`,
      action:
        'Add it to the scope, flag it with a `[DEVIATION]` entry and a reason, or leave it alone.',
    }));
}

function describedStrays(plan: Plan, task: Task, isKnown: (path: string) => boolean): Problem[] {
  const { description } = task;
  const sources = [description, { value: task.title, line: task.line }].filter((text) => !!text);
  const strays = new Map<string, Problem>();
  for (const { value, line } of sources) {
    for (const { path, certain } of statedChanges(value)) {
      if (isKnown(path) || (strays.has(path) && !(certain && strays.get(path)?.severity))) continue;
      strays.set(path, {
        line,
        subject: `${task.id}: ${path}`,
        message: `${task.id} ${certain ? 'says that it changes' : 'may change'} ${code(path)}, which is outside the plan's scope.`,
        action:
          `Add it to ${plan.scope ? 'the scope section and ' : ''}Files Expected, or flag it with a ` +
          '`[DEVIATION]` entry and a reason. If the task only reads it, say so.',
        ...(!certain && { severity: 'MINOR' }),
      });
    }
  }
  return [...strays.values()];
}

/** A description often shortens `src/cli/main.ts` to `cli/main.ts` or `main.ts`. */
function endingsOf(paths: readonly string[]): Set<string> {
  return new Set(
    paths.flatMap((path) => {
      const parts = path.split('/').slice(-8);
      return parts.map((_, index) => parts.slice(index).join('/'));
    }),
  );
}

/** A bare file name may lie in any folder or glob that the task declares. */
function isUnderFolder(task: Task, path: string): boolean {
  if (path.includes('/')) return false;
  return (task.files?.items ?? []).slice(0, 100).some(({ value }) => {
    const extension = posix.extname(value);
    return value.endsWith('/') || (value.includes('*') && (!extension || path.endsWith(extension)));
  });
}
