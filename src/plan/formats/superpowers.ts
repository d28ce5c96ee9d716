import type { DeclaredPath, Task, TaskField } from '../../model/plan.js';
import { ledgerOf } from '../locations.js';
import type { Block } from '../markdown/blocks.js';
import type { Entry } from '../markdown/fields.js';
import { changedPathsOf, distinct, labelledIn, listOf } from './common/fields.js';
import { nameOfPlan, planOf, under } from './common/plan.js';
import { partition, sectionsOf, TASK_HEADING, taskOfSection } from './common/sections.js';
import { asLastExpected } from './common/steps.js';
import { agentTraits } from './common/traits.js';
import type { Format, Surroundings } from './format.js';

const FILES_SECTION =
  /^(?!.*\b(?:not|read|referenc\w+|existing)\b)(?:files?\b.{0,40}|文件.{0,4}|ファイル.{0,4})$/i;
const LISTS_PATH = /^[^`]{0,24}`/;
const LEFT_ALONE = /\b(?:unchanged|untouched|not (?:modif|chang|touch)|no changes?|read.only)/i;
const FILES: TaskField[] = ['files'];
const COMPLETE = /\bTask (\S{1,12}): complete/gi;

const TRAITS = agentTraits('Superpowers', {
  declaresFiles: true,
  taskFields: {
    description: { label: 'steps', severity: 'BLOCKER', advice: 'Write the steps of the task.' },
    files: {
      label: 'list of files',
      severity: 'MINOR',
      advice: 'Under `**Files:**`, list what it creates and modifies, or write `None`.',
    },
    verification: {
      label: 'check',
      severity: 'MINOR',
      advice: 'Add a step with `Run:` and a command, then `Expected:` and its result.',
    },
  },
});

export const superpowers: Format = {
  read(source, surroundings) {
    const sections = sectionsOf(source, TASK_HEADING);
    const { inside, outside, blocks } = partition(source, sections);
    const scope = scopeIn(outside);
    const read = sections.map((section, index) =>
      taskOfSection(section, inside[index] ?? [], scope),
    );
    const checks = asLastExpected(read.map(({ verification }) => verification?.items ?? []));
    const complete = completeIn(source.path, surroundings);
    const tasks = read.map((task, index): Task => ({
      ...task,
      state: complete.has(task.number) ? 'DONE' : task.state,
      verification: listOf(checks[index] ?? []),
      // A task that only runs checks has no files to list.
      excused: [...(task.excused ?? []), ...(scope || task.verification ? FILES : [])],
    }));
    return {
      ...planOf({ ...source, blocks }, tasks, nameOfPlan(source.path)),
      format: 'superpowers',
      traits: TRAITS,
      // The overview at the top need not be complete, so the tasks' own lists add to it.
      scope: scope && distinct([...scope, ...tasks.flatMap(({ files }) => files?.items ?? [])]),
      creates: read.flatMap(({ creates }) => creates),
    };
  },
};

/** The files that are listed once for the whole plan, as bullets or in a table. */
function scopeIn(blocks: readonly Block[]): DeclaredPath[] | undefined {
  let isExcluded = false;
  const entries = under(blocks, FILES_SECTION).flatMap((block): Entry[] => {
    if (block.kind === 'code' || block.kind === 'break') return [];
    const { line } = block;
    if (block.kind === 'row') {
      const text = block.cells.find((cell) => /^\**`|^\S+\/\S+$/.test(cell));
      return text && !LEFT_ALONE.test(block.cells.join()) ? [{ text, line, indent: -1 }] : [];
    }
    const { text } = block;
    if (block.kind === 'heading' || !block.bullet) isExcluded = LEFT_ALONE.test(text);
    const isListed = block.kind === 'paragraph' && block.bullet && LISTS_PATH.test(text);
    return isListed && !isExcluded ? [{ text, line, indent: block.indent }] : [];
  });
  const paths = distinct([...changedPathsOf(entries), ...(labelledIn(blocks).files?.items ?? [])]);
  return paths.length > 0 ? paths : undefined;
}

/** The numbers of the tasks that the ledger, if it is committed, calls complete. */
function completeIn(planPath: string, around: Surroundings): Set<string | undefined> {
  const ledger = ledgerOf(planPath);
  const text = around.files.has(ledger) ? around.read([ledger]).get(ledger) : undefined;
  return new Set([...(text ?? '').matchAll(COMPLETE)].map(([, number]) => number));
}
