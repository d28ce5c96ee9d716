import type { Located, Task } from '../../model/plan.js';

/** One reference in a task's dependencies, with the tasks that it names. */
export interface Link {
  from: Task;
  reference: Located;
  to: Task[];
}

interface Index {
  tasks: readonly Task[];
  byId: Map<string, number>;
  byAlias: Map<string, number>;
}

/** Ranges and "all previous tasks" name many tasks in few words; only the nearest are followed. */
const MAX_RANGE = 100;
const TASK_WORD = /^(?:tasks?|tarefas?) ?#?|^#/i;
const RANGE =
  /^(.+?)(?: ?(?:\.{2,3}|[–—]) ?| (?:-|to|through|a|até) |(?<=\d)-(?=\D{0,5}\d+$))(.+)$/i;
const ALL_EARLIER = /^(?:all|todas)\b.*\b(?:previous|prior|preceding|earlier|above|anteriores)\b/i;
const PREVIOUS = /^(?:the )?(?:previous|preceding) task$|^tarefa anterior$/i;
const MENTION = /\b(?:(?:task|tarefa) #?\d[\w.]*|[a-z]+[-_]?\d[\w-]*)/gi;
/** The tasks named after these words run alongside or later, so they are no dependencies. */
const NOT_A_DEPENDENCY =
  /\b(?:parallel|concurrent\w*|alongside|before|blocks|unblocks|(?:required|needed) by|paralelo|antes d[aeo]|bloqueia)\b/i;
/** Editors and models write `T‑01` with a hyphen that does not break. */
const OTHER_HYPHEN = /[\u2010\u2011\u2212]/g;

export function linksOf(tasks: readonly Task[]): Link[] {
  const index = indexOf(tasks);
  return tasks.flatMap((from, position) =>
    (from.dependencies?.items ?? []).flatMap((reference) => {
      const whole = resolve(reference.value, position, index);
      if (whole) return [{ from, reference, to: whole }];
      // In a sentence such as "after T-01 is merged", each id counts on its own.
      const [needed = '', aside] = reference.value.split(NOT_A_DEPENDENCY, 2);
      const mentions = (needed.replace(OTHER_HYPHEN, '-').match(MENTION) ?? [])
        .map((value) => ({
          from,
          reference: { value, line: reference.line },
          to: resolve(value, position, index) ?? [],
        }))
        .filter(
          (link) => link.to.length > 0 || /^(?:t|task|tarefa)[-_ #]*\d/i.test(link.reference.value),
        );
      return mentions.length > 0 || aside?.match(MENTION)
        ? mentions
        : [{ from, reference, to: [] }];
    }),
  );
}

/** For each task, the tasks that it depends on. */
export function edgesOf(tasks: readonly Task[], links: readonly Link[]): Map<Task, Set<Task>> {
  const edges = new Map(tasks.map((task) => [task, new Set<Task>()]));
  for (const { from, to } of links) for (const task of to) edges.get(from)?.add(task);
  return edges;
}

/**
 * Cycles that share no task, each from its earliest task; a task that depends on itself is a cycle
 * of one. The list is empty exactly when the graph has no cycle.
 */
export function cyclesOf(edges: ReadonlyMap<Task, ReadonlySet<Task>>): Task[][] {
  const cycles = [...edges].filter(([task, next]) => next.has(task)).map(([task]) => [task]);
  const finished = new Set<Task>();
  // An explicit stack, since a chain of tasks may be longer than the call stack is deep.
  const path: { task: Task; next: Iterator<Task, undefined> }[] = [];
  const depthOf = new Map<Task, number>();
  const enter = (task: Task): void => {
    depthOf.set(task, path.length);
    path.push({ task, next: (edges.get(task) ?? new Set<Task>()).values() });
  };
  const leaveFrom = (depth: number): Task[] => {
    const left = path.splice(depth).map(({ task }) => task);
    for (const task of left) finished.add(task);
    return left;
  };

  for (const root of edges.keys()) {
    if (!finished.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const target = top.next.next().value;
      if (target === undefined) leaveFrom(path.length - 1);
      if (target === undefined || target === top.task || finished.has(target)) continue;
      const depth = depthOf.get(target);
      if (depth === undefined) enter(target);
      else cycles.push(fromEarliest(leaveFrom(depth)));
    }
  }
  return cycles;
}

function fromEarliest(cycle: Task[]): Task[] {
  const first = cycle.indexOf(cycle.reduce((a, b) => (b.line < a.line ? b : a)));
  return [...cycle.slice(first), ...cycle.slice(0, first)];
}

function indexOf(tasks: readonly Task[]): Index {
  const byId = new Map<string, number>();
  const byAlias = new Map<string, number>();
  const numbered = tasks.some(({ number }) => number !== undefined);
  for (const [position, { id, number, title }] of [...tasks.entries()].reverse()) {
    byId.set(id.toLowerCase(), position);
    // T1-SKILLS also answers to T1.
    const stem = /^[a-z]+[-_]?\d+(?=[-_][a-z])/i.exec(id)?.[0];
    for (const alias of [title, stem, id, numbered ? number : String(position + 1)]) {
      if (alias) byAlias.set(loosely(alias), position);
    }
  }
  return { tasks, byId, byAlias };
}

/** Makes T-01, t1 and T_001 the same. */
function loosely(name: string): string {
  return name
    .toLowerCase()
    .replace(OTHER_HYPHEN, '-')
    .replace(/(?<=[a-z])[-_ ](?=\d)/g, '')
    .replace(/(?<!\d)0+(?=\d)/g, '');
}

function positionOf(name: string, { byId, byAlias }: Index): number | undefined {
  const bare = name.replace(TASK_WORD, '');
  return byId.get(name.toLowerCase()) ?? byAlias.get(loosely(name)) ?? byAlias.get(loosely(bare));
}

function resolve(reference: string, own: number, index: Index): Task[] | undefined {
  if (reference.length > 200) return undefined;
  const between = (first: number, last: number): Task[] =>
    index.tasks.slice(Math.max(first, last + 1 - MAX_RANGE), last + 1);
  const position = positionOf(reference, index);
  if (position !== undefined) return between(position, position);
  if (own > 0 && ALL_EARLIER.test(reference)) return between(0, own - 1);
  if (own > 0 && PREVIOUS.test(reference)) return between(own - 1, own - 1);

  const [, from = '', to = ''] = RANGE.exec(reference) ?? [];
  const [first, last] = [positionOf(from, index), positionOf(to, index)];
  return first !== undefined && last !== undefined && first < last
    ? between(first, last)
    : undefined;
}
