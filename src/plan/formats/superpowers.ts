import { posix } from 'node:path';
import type { DeclaredPath, Task, TaskField } from '../../model/plan.js';
import { textIn, type Tree } from '../../model/tree.js';
import type { Block } from '../markdown/blocks.js';
import type { Entry } from '../markdown/fields.js';
import { changedPathsOf, distinct, labelledIn, listOf } from './common/fields.js';
import { hasSteps, HEADED_TASK, isNote, SUPERPOWERS_BANNER } from './common/glance.js';
import { planOf, under } from './common/plan.js';
import { partition, sectionsOf, TASK_HEADING, taskOfSection } from './common/sections.js';
import { asLastExpected } from './common/steps.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';

const FILES_SECTION =
  /^(?!.*\b(?:not|read|referenc\w+|existing)\b)(?:files?\b.{0,40}|文件.{0,4}|ファイル.{0,4})$/i;
const LISTS_PATH = /^[^`]{0,24}`/;
const LEFT_ALONE = /\b(?:unchanged|untouched|not (?:modif|chang|touch)|no changes?|read.only)/i;
const FILES: TaskField[] = ['files'];
const COMPLETE = /\bTask (\S{1,12}): complete/gi;
const OWN_LABEL = /^\*\*(?:Files?|Goal|Architecture|Tech Stack):?\*\*/m;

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
  name: 'superpowers',
  places: ['docs/superpowers/plans/*.md', 'docs/plans/*.md'],
  stateFiles: ['.superpowers', 'docs/superpowers', 'docs/plans/*.md'],
  home: /(?:^|\/)docs\/(?:superpowers\/)?plans\/[^/]+$/,
  companions(planPath) {
    if (!superpowers.home?.test(planPath)) return [];
    const { dir, name } = posix.parse(planPath);
    const topic = name.replace(/^\d{4}-\d\d-\d\d-|(?:-implementation)?(?:-plan)?$/g, '');
    const design = `????-??-??-${topic}-design.md`;
    return [posix.join(dir, design), posix.join(dir, '../specs', design), ledgerOf(planPath)];
  },
  signs: {
    mark: ({ prose }) => HEADED_TASK.test(prose) && SUPERPOWERS_BANNER.test(prose.slice(0, 3000)),
    shape: ({ prose }) => hasSteps(prose),
    hint: ({ name, prose, home }) =>
      HEADED_TASK.test(prose) &&
      !isNote(prose) &&
      (home !== undefined || name !== 'PLAN.md' || OWN_LABEL.test(prose)),
  },
  read(source, tree) {
    const sections = sectionsOf(source, TASK_HEADING);
    const { inside, outside, blocks } = partition(source, sections);
    const scope = scopeIn(outside);
    const read = sections.map((section, index) =>
      taskOfSection(section, inside[index] ?? [], scope),
    );
    const checks = asLastExpected(read.map(({ verification }) => verification?.items ?? []));
    const complete = completeIn(source.path, tree);
    const tasks = read.map((task, index): Task => ({
      ...task,
      state: complete.has(task.number) ? 'DONE' : task.state,
      verification: listOf(checks[index] ?? []),
      // A task that only runs checks has no files to list.
      excused: [...(task.excused ?? []), ...(scope || task.verification ? FILES : [])],
    }));
    return {
      ...planOf({ ...source, blocks }, tasks),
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

/** Where Superpowers notes the tasks that are complete. */
function ledgerOf(planPath: string): string {
  const project = planPath.slice(0, Math.max(0, planPath.lastIndexOf('docs/')));
  return `${project}.superpowers/sdd/${posix.parse(planPath).name}/progress.md`;
}

/** The numbers of the tasks that the ledger, if it is committed, calls complete. */
function completeIn(planPath: string, tree: Tree): Set<string | undefined> {
  const ledger = ledgerOf(planPath);
  const text = tree.files.has(ledger) ? textIn(tree, ledger) : undefined;
  return new Set([...(text ?? '').matchAll(COMPLETE)].map(([, number]) => number));
}
