import { posix } from 'node:path';
import { pathMatcher } from '../../../model/path-pattern.js';
import { claimsApproval, isFinished, scopeOf, type Plan, type Task } from '../../../model/plan.js';
import type { SelectedPlan } from '../../../model/selected-plan.js';
import { isNegated } from '../../../plan/values/negation.js';

const REMOVAL = /\b(?:remov\w+|delet\w+|drops?|dropping|retir\w+|exclu(?:ir|a)|apag(?:ar|ue))\b/i;
/** Ends a sentence, or begins a clause about other work. */
const CLAUSE_END =
  /[.;!?](?:\s|$)|\n|(?<![\w/.-])(?=(?:add|update|write|create|keep|fix|extend|adjust|run|cover|make|ensure|but)s? )/i;
const TESTS = /(?<![\w/.-])(?:tests?|specs?|testes?)(?![\w/-]|\.\w)/i;

/** Whether a plan that was approved before this change says that tests in the file are to go. */
export function declaresRemoval(plans: readonly SelectedPlan[], path: string): boolean {
  return plans.some(
    ({ before }) =>
      before !== undefined &&
      claimsApproval(before) &&
      !isFinished(before) &&
      pathMatcher(scopeOf(before))(path) &&
      before.tasks.some((task) => removesTests(task, before, path)),
  );
}

/** The clauses in which a task says that it removes something. */
function removalsOf(task: Task, { prose }: Plan): string[] {
  const fileLines = new Set(task.files?.items.map(({ line }) => line));
  const beside = prose.flatMap(({ value, line }) =>
    value.split('\n').filter((_, offset) => fileLines.has(line + offset)),
  );
  return [
    task.title,
    task.description?.value ?? '',
    ...beside.flatMap((line) => line.split(/,(?= `)/)),
  ]
    .flatMap((text) => text.split(CLAUSE_END))
    .filter((clause) => {
      const verb = REMOVAL.exec(clause.replace(/`[^`]*`/g, (span) => ' '.repeat(span.length)));
      return verb !== null && !isNegated(clause.slice(0, verb.index));
    });
}

function removesTests(task: Task, plan: Plan, path: string): boolean {
  const isOwn = task.files ? pathMatcher(task.files.items.map(({ value }) => value))(path) : true;
  return (
    task.state !== 'DONE' &&
    removalsOf(task, plan).some(
      (clause) => clause.includes(posix.basename(path)) || (isOwn && TESTS.test(clause)),
    )
  );
}
