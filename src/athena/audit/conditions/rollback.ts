import { filesOf, type Task } from '../../../model/plan.js';
import { shellWord, code, plural } from '../../../model/words.js';
import { comparisonBudget } from '../rollback/budget.js';
import { fileTree } from '../rollback/file-tree.js';
import type { Setting } from '../rollback/removal.js';
import { reviewRollback, type Flaw } from '../rollback/review.js';
import type { Condition, Problem } from './condition.js';

const ADVICE: Record<Flaw['kind'], string> = {
  unusable: 'Write a shell command that undoes the task',
  placeholder: 'Fill it in, or use a command that needs no such value',
  destructive: 'Use a command that undoes only what the task changes',
  incomplete: "Use a command that names each of the task's files",
  doubtful:
    "Check that it undoes the task and nothing else, or use a command that names the task's files",
};
const MOST_SUGGESTED_FILES = 5;

export const rollback: Condition = {
  number: 9,
  name: 'rollback',
  title: 'Unsafe or Missing Rollback',
  severity: 'BLOCKER',
  summary: "Every task has a rollback command that undoes the task's changes and nothing else.",
  reason:
    'A rollback is used when things have already gone wrong, so it must work as written. It is ' +
    "read, as bash or PowerShell, and never run. Accepted: git's ways back (`checkout`, `restore`, " +
    "`revert`, `reset --hard`, `stash`), removing the task's own files or folders, restoring a " +
    'backup, and a down-migration or undo script. Rejected: no rollback, prose or "N/A", broken ' +
    "syntax, an unfilled `<placeholder>`, a command that changes nothing or none of the task's " +
    'files, and a destructive one: wiping the tree, other source files, `.git` or home, ' +
    '`git clean -x` without paths, a force push, dropping a database, or piping a download to a ' +
    'shell. Doubt is MINOR: a rollback that covers only some of the files, `git clean` without ' +
    'paths, or a script whose name does not say that it undoes anything.',
  example: {
    language: 'markdown',
    failing: '- **Rollback Command:** `git reset --hard HEAD~1 && git push --force`',
    mended: '- **Rollback Command:** `git checkout -- src/greet.js`',
  },
  check(plan, { project }) {
    if (plan.tasks.length === 0) return { notApplicable: 'The plan has no tasks.' };
    const declared = plan.tasks.map(filesOf);
    const tree = fileTree([...project.files, ...declared.flat()]);
    const affords = comparisonBudget(project.files.length);
    const firstTaskOf = new Map(
      declared.flatMap((files, index) => files.map((file) => [file, index] as const)).reverse(),
    );
    return {
      problems: plan.tasks.flatMap((task, index) =>
        problemsOf(task, {
          taskFiles: filesOf(task).map((path) => path.replace(/\/$/, '')),
          comesLater: (path) => (firstTaskOf.get(path) ?? index) > index,
          tree,
          affords,
        }),
      ),
      evidence: `Read ${plural(plan.tasks.length, 'rollback command')}; none is missing, ineffective or destructive.`,
    };
  },
};

function problemsOf(task: Task, setting: Setting): Problem[] {
  if (!task.rollback?.value.trim()) {
    return [
      {
        line: task.rollback?.line ?? task.line,
        message: `${task.id} has no rollback command.`,
        action: `Add a \`Rollback Command\` that undoes the task, such as ${suggestionFor(task)}.`,
        subject: `${task.id} rollback`,
      },
    ];
  }
  const { value, line } = task.rollback;
  const flaw = reviewRollback(value, setting);
  if (!flaw) return [];
  return [
    {
      line,
      message: `The rollback of ${task.id} ${flaw.clause}.`,
      action: `${ADVICE[flaw.kind]}, such as ${suggestionFor(task)}.`,
      subject: `${task.id} rollback ${value}`,
      ...(!flaw.certain && { severity: 'MINOR' }),
    },
  ];
}

function suggestionFor(task: Task): string {
  const files = filesOf(task);
  if (files.length === 0 || files.length > MOST_SUGGESTED_FILES) {
    return code('git revert --no-edit HEAD');
  }
  return `${code(`git checkout -- ${files.map(shellWord).join(' ')}`)}, with \`rm\` for a file that the task creates`;
}
