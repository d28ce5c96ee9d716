import type { Task } from '../../../model/plan.js';
import { code, nearest, plural, quote } from '../../../model/words.js';
import { cyclesOf, edgesOf, linksOf, type Link } from '../task-graph.js';
import type { Condition, Problem } from './condition.js';
import { planOrder } from './plan-order.js';
import { groupBy } from '../../../model/group-by.js';

/** Each suggestion compares every id, so a plan full of unknown ones gets only the first few. */
const MAX_SUGGESTIONS = 50;
const ONE_WORD_OR_TASK = /^(?:\S+|(?:tasks?|tarefas?) \S+)$/i;
const FILE_OR_PACKAGE = /\/|\.[a-z]|@|^(?:phase|fase)/i;

export const taskDependencies: Condition = {
  number: 10,
  name: 'task-dependencies',
  title: 'Cyclic or Unmapped Dependencies',
  severity: 'BLOCKER',
  summary:
    'Task ids are unique, every dependency names a task of the plan, and none forms a cycle.',
  reason:
    'Tasks are carried out in the order of their dependencies, so that order must exist. A task may ' +
    'be named by its id, as "Task 2", by its title or in a range. Words that name no task, such as ' +
    '"a running database", are MINOR. Where dependencies are between plans, as in GSD, they are ' +
    'compared with the plans in the same folder, if there are any.',
  example: {
    language: 'markdown',
    failing: '- **Dependencies:** T-09',
    mended: '- **Dependencies:** None',
  },
  check({ tasks, order, traits }) {
    if (tasks.length === 0) return { notApplicable: 'The plan has no tasks.' };
    const links = linksOf(tasks);
    const unresolved = links.filter(({ to }) => to.length === 0);
    const linksFrom = groupBy(links, ({ from }) => from);
    const named = new Set(links.flatMap(({ to }) => to.map(({ id }) => id)));
    const between = order && planOrder(order);
    return {
      problems: [
        ...(between?.problems ?? []),
        ...duplicates(tasks, (id) => traits.contract || named.has(id)),
        ...unresolved.map((link, index) => unknown(link, index < MAX_SUGGESTIONS ? tasks : [])),
        ...cyclesOf(edgesOf(tasks, links)).flatMap((cycle) => cyclic(cycle, linksFrom)),
      ],
      evidence:
        `${plural(tasks.length, 'task')} from line ${tasks[0]?.line}, with ` +
        `${plural(links.length - unresolved.length, 'dependency', 'dependencies')} and no cycle.` +
        (between ? ` ${between.evidence}` : ''),
    };
  },
};

function duplicates(tasks: readonly Task[], matters: (id: string) => boolean): Problem[] {
  const written = tasks.filter(({ idLine }) => idLine !== undefined);
  return [...groupBy(written, ({ id }) => id.toLowerCase()).values()].flatMap(
    ([first, ...others]) =>
      others.map(({ id, line, idLine = line }) => ({
        line: idLine,
        subject: id,
        message: `The id ${code(id)} is already that of the task on line ${first?.idLine}.`,
        action: 'Give each task an id of its own.',
        ...(!matters(id) && { severity: 'MINOR' }),
      })),
  );
}

function unknown({ from, reference: { value, line } }: Link, tasks: readonly Task[]): Problem {
  const written = quote(value);
  if (!looksLikeId(value, from)) {
    return {
      line,
      severity: 'MINOR',
      message: `${from.id} depends on ${written}, which names no task.`,
      action: 'List task ids under Dependencies, and other preconditions in the Description.',
    };
  }
  const others = tasks.filter((task) => task !== from).map(({ id }) => id);
  const guess = nearest(value.slice(0, 60), others);
  return {
    line,
    message: `${from.id} depends on ${written}, which is not a task of this plan.`,
    action: `${guess ? `If you mean ${code(guess)}, write that. Otherwise add` : 'Add'} the task, or remove the dependency.`,
  };
}

function looksLikeId(reference: string, { id }: Task): boolean {
  if (!ONE_WORD_OR_TASK.test(reference) || FILE_OR_PACKAGE.test(reference)) return false;
  // A plain word, such as "Docker", is an id only in a plan whose ids are words.
  return !/^\p{L}\p{Ll}+$/u.test(reference) || !/\d/.test(id);
}

function cyclic(cycle: Task[], linksFrom: ReadonlyMap<Task, Link[]>): Problem[] {
  const [first, second] = cycle;
  if (!first) return [];
  const link = linksFrom.get(first)?.find(({ to }) => to.includes(second ?? first));
  const line = link?.reference.line ?? first.line;
  if (!second) {
    const action = `Remove ${code(link?.reference.value ?? first.id)} from its Dependencies.`;
    return [{ line, message: `${first.id} depends on itself.`, action }];
  }
  const ids = cycle.map(({ id }) => id);
  const shown = ids.length > 20 ? [...ids.slice(0, 10), '…', ...ids.slice(-9)] : ids;
  return [
    {
      line,
      message: `Tasks depend on each other in a cycle: ${[...shown, first.id].join(' → ')}.`,
      action: 'Remove one of these dependencies, or merge the tasks.',
    },
  ];
}
