import { posix } from 'node:path';
import type { DeclaredPath, Located, Task, TaskField, Traits } from '../../model/plan.js';
import { enforceLimit } from '../limits.js';
import type { Block } from '../markdown/blocks.js';
import type { Source } from '../markdown/document.js';
import { outsideFences } from '../markdown/fences.js';
import { distinct } from './common/fields.js';
import {
  hasSteps,
  HEADED_TASK,
  line,
  NUMBERED_HEADING,
  SUPERPOWERS_BANNER,
} from './common/glance.js';
import { documentsIn, nameOfPlan, planOf, statementsIn, under } from './common/plan.js';
import {
  partition,
  sectionsOf,
  TASK_HEADING,
  taskOfSection,
  type Section,
  type Span,
} from './common/sections.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';
import { partsOf, statementsOf } from './gsd/checks.js';
import { element, taskSpans } from './gsd/elements.js';
import { valuesOf } from './gsd/header.js';
import { orderOf } from './gsd/order.js';
import { saysStopped } from './gsd/stopped.js';
import { deviationsInSummary } from './gsd/summary.js';
import { filesOf, readTask } from './gsd/task.js';
import { threatsIn } from './gsd/threats.js';

const NUMBERED_TASK = /^(###) (\d{1,3}(?:\.\d{1,3}){0,2})[.:)]? (.*)$/;
const WRITTEN_ID = /\bPlan\W{1,5}(\d[\w.-]{0,20})/;
const TASKS_HEADING = /^## (?:\w+ )?tasks?\b/i;
const CRITERIA_HEADING = /^(?:(?:success|completion|acceptance) criteria|must.haves)/i;
const TASK_ELEMENT = line(String.raw`[ \t]{0,40}<task[\s>]`);
const KEY = line('(?:wave|files_modified|must_haves|autonomous):');
const ELEMENT = line(String.raw`[ \t]{0,40}<(?:objective|must_haves|verify|action|feature)>`);
const HEADER = line(
  String.raw`(?:# (?:plan:? [\d.]+-\d|phase [\d.]+\b.{0,120}\bplan\b|plan\b.{0,60}\bphase \d|quick task)|\*\*(?:wave\b|phase:?\*\*)|(?:phase|plan): )`,
  'i',
);
const TASKS_SECTION = line(String.raw`#{2,3} (?:\w+ )?tasks?\b`, 'i');

const TRAITS: Partial<Traits> = {
  declaresFiles: true,
  headerFields: {
    id: {
      label: '`phase` and `plan`',
      severity: 'MINOR',
      advice: 'Add both to its front matter, so that other plans can depend on it.',
    },
  },
  taskFields: {
    description: {
      label: '`<action>`',
      severity: 'BLOCKER',
      advice: 'Say in `<action>` what the task does.',
    },
    verification: {
      label: '`<verify>`',
      severity: 'BLOCKER',
      advice: 'In `<verify>`, give an `<automated>` command that fails until the task is done.',
    },
    criteria: {
      label: '`<done>`',
      severity: 'MINOR',
      advice: 'Say in `<done>` what can be observed once it is done.',
    },
    files: { label: '`<files>`', severity: 'MINOR', advice: 'List in `<files>` what it changes.' },
  },
};

export const gsd: Format = {
  name: 'gsd',
  places: ['.planning/**/*PLAN.md', '.planning/**/*PLAN-*.md'],
  stateFiles: ['.planning'],
  home: /(?:^|\/)\.planning\//,
  companions: summariesOf,
  ignoresBoxes: true,
  signs: {
    home: ({ text }) => !SUPERPOWERS_BANNER.test(text) && hasTasks(text),
    mark: ({ text, prose }) =>
      (TASK_ELEMENT.test(prose) && text.includes('</task>') && !HEADED_TASK.test(prose)) ||
      ((KEY.test(prose) || ELEMENT.test(prose)) && hasTasks(text)),
    trace: ({ text, prose }) => HEADER.test(prose) && TASK_ELEMENT.test(text),
    shape({ prose, home }) {
      if (home || (hasSteps(prose) && prose.includes('**Architecture'))) return false;
      return HEADER.test(prose.slice(0, 1000)) && hasTasks(prose);
    },
  },
  read(source, tree) {
    const scope = scopeOf(source);
    const { tasks, outside, blocks, frame } = readTasks(source, scope);
    const criteria = [
      ...valuesOf(source, 'must_haves', 'truths'),
      ...valuesOf(source, 'must_haves'),
      ...['must_haves', 'success_criteria'].flatMap((name) =>
        statementsOf(source, element(frame, name)),
      ),
      ...statementsIn(under(outside, CRITERIA_HEADING), /^/),
    ];
    const summaries = summariesOf(source.path).filter((summary) => tree.files.has(summary));
    const isDone = summaries.length > 0 && ![...tree.read(summaries).values()].some(saysStopped);
    const settled = tasks.map((task): Task => ({
      ...task,
      state: isDone ? 'DONE' : task.state,
      excused: excusedOf(task, scope !== undefined, criteria.length > 0),
    }));
    const threats = threatsIn(blocks);
    const risks = threats.length > 0 ? undefined : 'A GSD plan need not have a table of threats.';
    const plan = planOf({ ...source, blocks }, settled);
    return {
      ...plan,
      traits: agentTraits('GSD', { ...TRAITS, lacks: { risks } }),
      id: idOf(source, plan.headerLine),
      scope,
      criteria,
      threats,
      deviations: [
        ...plan.deviations,
        ...documentsIn(tree, source, summaries).flatMap(deviationsInSummary),
      ],
      order: orderOf(source, tree),
    };
  },
};

/** The names that GSD may give the summary of a plan. */
export function summariesOf(planPath: string): string[] {
  const { dir, base } = posix.parse(planPath);
  if (!base.includes('PLAN') || (base === 'PLAN.md' && !gsd.home?.test(planPath))) return [];
  const number = /^[\d.]+[a-z]?-\d+[a-z]?(?=-)/i.exec(base)?.[0];
  const names = [base.replace('PLAN', 'SUMMARY'), ...(number ? [`${number}-SUMMARY.md`] : [])];
  return [...new Set(names)].map((name) => posix.join(dir, name));
}

function hasTasks(text: string): boolean {
  if (TASK_ELEMENT.test(text) || HEADED_TASK.test(text) || /^<feature>/m.test(text)) return true;
  return TASKS_SECTION.test(text) && NUMBERED_HEADING.test(text);
}

interface Tasks {
  tasks: Task[];
  blocks: Block[];
  outside: Block[];
  /** The text, with the tasks' lines blank. */
  frame: Located;
}

function readTasks(source: Source, scope: DeclaredPath[] | undefined): Tasks {
  const { path, lines } = source;
  const tagged = taskSpans(lines);
  enforceLimit('tasks', tagged.length, { path });
  const sections = tagged.length > 0 ? [] : headedSections(source);
  const spans = [tagged, sections].find(({ length }) => length > 0) ?? featureSpans(lines);
  const { inside, outside, blocks } = partition(source, spans);
  const frame = [...lines];
  const tasks = spans.map(({ start, end }, index): Task => {
    frame.fill('', start, end);
    const text = { value: lines.slice(start, end).join('\n'), line: start + 1 };
    const [section, own = []] = [sections[index], inside[index]];
    if (!section) {
      return readTask({ ...text, file: source, endLine: end, blocks: own }, index, scope);
    }
    const task = taskOfSection(section, own, scope);
    const { criteria = task.criteria, verification = task.verification } = partsOf(source, text);
    return {
      ...task,
      criteria,
      verification,
      files: filesOf(element(text, 'files')) ?? task.files,
    };
  });
  return { tasks, blocks, outside, frame: { value: frame.join('\n'), line: 1 } };
}

/** "Task 2" headings, else the numbered headings of the Tasks section. */
function headedSections(source: Source): Section[] {
  const named = sectionsOf(source, TASK_HEADING);
  if (named.length > 0) return named;
  const prose = outsideFences(source.lines);
  const first = prose.findIndex((text) => TASKS_HEADING.test(text));
  const next = prose.findIndex((text, index) => index > first && text.startsWith('## '));
  return sectionsOf(source, NUMBERED_TASK).filter(
    ({ start }) => first >= 0 && start > first && (next < 0 || start < next),
  );
}

/** A test-driven plan may have one `<feature>` in place of tasks. */
function featureSpans(lines: readonly string[]): Span[] {
  const start = lines.findIndex((text) => text.startsWith('<feature>'));
  const end = lines.findLastIndex((text) => text.includes('</feature>'));
  return start < 0 ? [] : [{ start, end: end < start ? lines.length : end + 1 }];
}

function scopeOf(source: Source): DeclaredPath[] | undefined {
  const top = {
    value: source.lines.slice(0, taskSpans(source.lines)[0]?.start).join('\n'),
    line: 1,
  };
  const paths = ['files_modified', 'files_created', 'files_deleted']
    .flatMap((key) => [...valuesOf(source, key), ...[element(top, key) ?? []].flat()])
    .flatMap((written) => filesOf(written)?.items ?? []);
  return paths.length > 0 ? distinct(paths) : undefined;
}

/** Only a task in GSD's own template, with nothing else to check it by, must have its `<verify>`. */
function excusedOf(task: Task, hasScope: boolean, hasCriteria: boolean): TaskField[] {
  const criteria = task.criteria?.items.length ?? 0;
  const isLoose = task.type === undefined;
  const excuses: [TaskField, boolean][] = [
    ['files', hasScope],
    ['criteria', isLoose && hasCriteria],
    ['verification', criteria > 1 || (isLoose && (criteria > 0 || hasCriteria))],
  ];
  return [...(task.excused ?? []), ...excuses.filter(([, holds]) => holds).map(([field]) => field)];
}

function idOf(source: Source, headerLine: number): Located | undefined {
  const [[phase], [plan]] = [valuesOf(source, 'phase'), valuesOf(source, 'plan')];
  const number = /^[\d.]+[a-z]?(?=-|$)/.exec(phase?.value ?? '')?.[0] ?? phase?.value;
  if (plan) {
    return {
      ...plan,
      value: number && !plan.value.includes('-') ? `${number}-${plan.value}` : plan.value,
    };
  }
  const heading = source.lines.slice(0, 10).join('\n').slice(0, 2000);
  const named =
    /^[\d.]+[a-z]?-\d+[a-z]?/.exec(nameOfPlan(source.path))?.[0] ?? WRITTEN_ID.exec(heading)?.[1];
  return named ? { value: named, line: headerLine } : phase;
}
