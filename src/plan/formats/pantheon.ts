import { posix } from 'node:path';
import { InputError } from '../../model/input-error.js';
import { isAutoApproved, type DeclaredPath, type Plan, type Task } from '../../model/plan.js';
import { deviationsOf } from '../deviations.js';
import { proseOf, samplesOf, type Document } from '../markdown/document.js';
import { enforceLimit } from '../limits.js';
import { filesMentionedIn } from '../values/mentions.js';
import { LABEL, line } from './common/glance.js';
import type { Tool } from './format.js';
import { readHeader, readScope } from './pantheon/header.js';
import { findTasks, type TaskSource } from './pantheon/outline.js';
import { readTask } from './pantheon/task.js';
import { NATIVE_TRAITS } from './pantheon/traits.js';

const PHASE_ID = /^\W{0,4}(?:phase[ _-]?id|id da fase)(?![a-z])/im;
const NATIVE_STATUS = /^\W{0,4}(?:status\W{1,8})?(?:pending\W?.audit|auto.approved)(?![a-z])/im;

const NATIVE_MARKS = [
  line(`${LABEL}(?:phase[ _-]?id|id da fase)\\b`, 'i'),
  line(String.raw`${LABEL}status\W{1,8}(?:pending\W?.audit|auto.approved)`, 'i'),
  line(`${LABEL}files expected\\b`, 'i'),
  line(`${LABEL}rollback command\\b`, 'i'),
];
const NATIVE_WORDS =
  /(?:phase|plan)[\s_\\-]{0,2}id|id da fase|roll ?back|revers|audit|auto.approved/i;
const COMPANIONS = ['SPEC', 'AUDIT', 'CONTRACT', 'EXECUTION-SUMMARY', 'VERIFY-REPORT'];
const COMPANION = new RegExp(String.raw`(?:^|/)(?:${COMPANIONS.join('|')}|PROGRESS)\.md$`, 'i');

export const pantheon: Tool = {
  name: 'pantheon',
  places: ['PLAN.md', 'phases/*/PLAN.md', '.pantheon/PLAN.md', '.pantheon/phases/*/PLAN.md'],
  stateFiles: ['.pantheon'],
  companions(planPath) {
    const { dir, base } = posix.parse(planPath);
    return base === 'tasks.md' ? [] : COMPANIONS.map((name) => posix.join(dir, `${name}.md`));
  },
};

export function executionSummaryOf(planPath: string): string {
  return posix.join(posix.dirname(planPath), 'EXECUTION-SUMMARY.md');
}

/** It repeats a plan's header and tasks without being one. */
export function isNativeCompanion(path: string): boolean {
  return COMPANION.test(path);
}

/** A quick look that spares other files the parser and its limits. */
export function mayBeNative(path: string, text: string): boolean {
  return isNamedPlan(path) || (!isNativeCompanion(path) && NATIVE_WORDS.test(text));
}

export function nativeMarksIn(text: string): number {
  return NATIVE_MARKS.filter((mark) => mark.test(text)).length;
}

/** Undefined when the document is no native plan; `byName`, any PLAN.md is one. */
export function readNative(document: Document, byName: boolean): Plan | undefined {
  const { path } = document;
  const sources = findTasks(document);
  if (!(byName && isNamedPlan(path)) && !looksNative(document, sources)) return undefined;
  refuseSwallowedTasks(document);
  enforceLimit('tasks', sources.length, { path });
  const tasks = sources.map((source, index) => readTask(path, source, index));
  const frame = { ...document, blocks: outsideTasks(document.blocks, tasks) };
  const header = readHeader(frame);
  return {
    path,
    format: pantheon.name,
    traits: NATIVE_TRAITS,
    ...header,
    scope: readScope(frame) ?? (isAutoApproved(header) ? namedScope(tasks) : undefined),
    tasks,
    deviations: deviationsOf(document),
    prose: proseOf(document),
    samples: samplesOf(document),
  };
}

/** A task with a rollback among its fields, or any two of a Phase ID, a native status and tasks. */
function looksNative(document: Document, sources: readonly TaskSource[]): boolean {
  const labels = sources.map(({ fields }) => new Set(fields.map(({ name }) => name)));
  if (labels.some((names) => names.has('rollback') && names.size >= 5)) return true;
  const prose = proseOf(document);
  const says = (pattern: RegExp): boolean => prose.some(({ value }) => pattern.test(value));
  const hasTasks = labels.some((names) => names.has('verification'));
  return [says(PHASE_ID), says(NATIVE_STATUS), hasTasks].filter(Boolean).length >= 2;
}

function refuseSwallowedTasks({ path, blocks }: Document): void {
  const last = blocks.at(-1);
  if (last?.kind !== 'code' || last.closed || !/^#+ (?:task|tarefa|t-?\d)/im.test(last.text)) {
    return;
  }
  throw new InputError('A code fence is never closed, so the tasks after it read as a sample.', {
    path,
    line: last.line - 1,
    fix: 'Close the fence where its code ends.',
  });
}

/** A fast-track task lists no files, so those that it names stand in for them. */
function namedScope(tasks: readonly Task[]): DeclaredPath[] | undefined {
  if (tasks.every(({ files }) => files)) return undefined;
  const paths = tasks.flatMap(({ files, title, description, line }) => {
    const named = filesMentionedIn(`${title}\n${description?.value ?? ''}`);
    return (
      files?.items ??
      [...new Set(named)].map((value) => ({ value, line: description?.line ?? line }))
    );
  });
  return paths.length > 0 ? paths : undefined;
}

export function outsideTasks<T extends { line: number }>(parts: T[], tasks: readonly Task[]): T[] {
  let next = 0;
  return parts.filter(({ line }) => {
    while ((tasks[next]?.endLine ?? Infinity) < line) next++;
    return line < (tasks[next]?.line ?? Infinity);
  });
}

function isNamedPlan(path: string): boolean {
  return posix.basename(path) === 'PLAN.md';
}
