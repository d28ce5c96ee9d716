import { posix } from 'node:path';
import type { Plan, Task } from '../../model/plan.js';
import { deviationsOf } from '../deviations.js';
import type { Block } from '../markdown/blocks.js';
import { proseOf, samplesOf, type Document } from '../markdown/document.js';
import type { Format } from './format.js';
import { readHeader, readScope } from './pantheon/header.js';
import { findTasks } from './pantheon/outline.js';
import { readTask } from './pantheon/task.js';

/** These repeat a plan's header and tasks without being plans. */
const COMPANION = /^(?:SPEC|AUDIT|CONTRACT|EXECUTION-SUMMARY|VERIFY-REPORT|PROGRESS)\.md$/i;
const NATIVE_WORDS = /(?:phase|plan)[\s_\\-]{0,2}id|id da fase|roll ?back|revers|audit|a?p?proved/i;

export const pantheon: Format = {
  mayHold: (path, text) =>
    isNamedPlan(path) || (!COMPANION.test(posix.basename(path)) && NATIVE_WORDS.test(text)),

  read(document) {
    const { path } = document;
    const sources = findTasks(document);
    const hasNativeTask = sources.some(({ fields }) => {
      const names = new Set(fields.map(({ name }) => name));
      return names.has('rollback') && names.size >= 5;
    });
    const hasNativeHeader = proseOf(document).some(({ value }) => NATIVE_HEADER.test(value));
    if (!isNamedPlan(path) && !hasNativeTask && !(hasNativeHeader && sources.length > 0)) {
      return undefined;
    }
    return toPlan(
      document,
      sources.map((source, index) => readTask(path, source, index)),
    );
  },
};

const NATIVE_HEADER =
  /^\W{0,4}(?:phase[ _-]?id|id da fase|(?:status\W{1,8})?(?:pending\W?.audit|auto.approved))(?![a-z])/im;

function toPlan(document: Document, tasks: Task[]): Plan {
  const frame = { ...document, blocks: outsideTasks(document.blocks, tasks) };
  return {
    path: document.path,
    format: 'pantheon',
    ...readHeader(frame),
    scope: readScope(frame),
    tasks,
    deviations: deviationsOf(document),
    prose: proseOf(document),
    samples: samplesOf(document),
  };
}

function outsideTasks(blocks: readonly Block[], tasks: readonly Task[]): Block[] {
  let next = 0;
  return blocks.filter(({ line }) => {
    while ((tasks[next]?.endLine ?? Infinity) < line) next++;
    return line < (tasks[next]?.line ?? Infinity);
  });
}

function isNamedPlan(path: string): boolean {
  return posix.basename(path) === 'PLAN.md';
}
