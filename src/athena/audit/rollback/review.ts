import { pathMatcher } from '../../../model/path-pattern.js';
import { code, listOf, shorten } from '../../../model/words.js';
import { LONGEST_SCRIPT } from '../../../shell/limits.js';
import { isProse } from '../../../shell/prose.js';
import { readScript } from '../../../shell/read-script.js';
import { comparisonsFor } from './budget.js';
import { doubtful, NOTHING, type Effects } from './effect.js';
import { fixedFolderOf, reachOf } from './file-tree.js';
import { LOCKFILE, removalHarm, SCRATCH, type Setting } from './removal.js';
import { stepsOf, type Step } from './steps.js';

export interface Flaw {
  kind: 'unusable' | 'placeholder' | 'destructive' | 'incomplete' | 'doubtful';
  /** A clause that follows "the rollback". */
  clause: string;
  certain: boolean;
}

const ANGLED = /(?<![<\w])<[A-Za-z][\w./:|' -]{0,60}(?<! | \d)>|(?<=\w)<[a-z][\w-]{0,40}>/;
const BRACKETED = /(?<=^| )(\[[a-z][\w ./-]{2,40}\]|\{\{?[a-z][\w -]{2,40}\}\}?|\.{3}|…)(?= |$)/i;
const STAND_IN =
  /(?<=^| )(path\/to\/\S*|(COMMIT|FILE)[_-](HASH|SHA|ID|NAME|PATH)|COMMIT$|[Xx]{5,})(?= |$)/;
const ABSOLUTE = /^([/~]|\w:)/;
const MOST_COMMANDS = 200;
const DATABASE_FILE = /migrat|schema|\.sql$|(^|\/)(db|database|models?|prisma|alembic)[/.]/i;

/** The gravest flaw of a task's rollback, or undefined when it is a sound way back. */
export function reviewRollback(text: string, setting: Setting): Flaw | undefined {
  const { commands, errors } = readScript(text);
  if (commands.length > MOST_COMMANDS) {
    return certain('unusable', `has more than ${MOST_COMMANDS} commands, too many to review`);
  }
  const written = stepsOf(commands, (path) => setting.tree.has(path));
  if (!setting.affords(comparisonsFor(written, setting))) {
    return certain('unusable', "reaches too many files to review, with the plan's other rollbacks");
  }
  const steps = withHarm(written, setting);
  const damage = steps.find((step) => step.kind === 'destroys');
  if (damage) return certain('destructive', `is destructive: ${quote(damage.text)} ${damage.why}`);
  const unusable = whyUnusable(text, errors, steps);
  if (unusable) return unusable;
  const gap = coverageGap(written, setting.taskFiles);
  const doubt = steps.find((step) => step.kind === 'doubtful');
  return gap?.certain || !doubt ? gap : needsALook(`${quote(doubt.text)} ${doubt.why}`);
}

function whyUnusable(text: string, [error]: string[], steps: readonly Step[]): Flaw | undefined {
  if (isProse(text)) return certain('unusable', `is ${quote(text)}, which is not a command`);
  const placeholder = placeholderIn(text);
  if (placeholder) {
    return certain('placeholder', `still holds the placeholder ${code(placeholder)}`);
  }
  if (error) return certain('unusable', `is not valid shell: ${error}`);
  const broken = steps.find((step) => step.kind === 'invalid');
  if (broken) return certain('unusable', `cannot run: ${quote(broken.text)} ${broken.why}`);
  if (steps.length > 0) return undefined;
  return certain('unusable', `undoes nothing: ${quote(text)} leaves the task's changes in place`);
}

function needsALook(why: string): Flaw {
  return { kind: 'doubtful', clause: `needs a look: ${why}`, certain: false };
}

function certain(kind: Flaw['kind'], clause: string): Flaw {
  return { kind, clause, certain: true };
}

function quote(text: string): string {
  return code(shorten(text, 100));
}

function placeholderIn(text: string): string | undefined {
  // Quoted text may be markup or a pattern, unless it is a lone placeholder or itself a command.
  const bare = text
    .slice(0, LONGEST_SCRIPT)
    .replace(/"[^"]*"|'[^']*'/g, (quoted) =>
      /^.(<[\w -]+>.$|(git|rm|Remove-Item) )/.test(quoted) ? quoted.slice(1, -1) : '""',
    )
    .replace(/(^|\s)#.*/g, '');
  return (ANGLED.exec(bare) ?? BRACKETED.exec(bare) ?? STAND_IN.exec(bare))?.[0];
}

/** Adds the harm that depends on which task the steps belong to. */
function withHarm(steps: readonly Step[], setting: Setting): Step[] {
  const isOwn = pathMatcher(setting.taskFiles);
  const restorers = steps.map((step) =>
    step.kind === 'restores' ? [pathMatcher(step.paths)] : [],
  );
  const harmOf = (step: Step, index: number): Effects => {
    if (
      step.kind === 'drops-table' &&
      !setting.taskFiles.some((file) => DATABASE_FILE.test(file))
    ) {
      return doubtful('drops a table, though the task declares no migration');
    }
    if (step.kind !== 'removes') return NOTHING;
    const later = restorers.slice(index + 1).flat();
    const isRestored = (path: string): boolean => later.some((restores) => restores(path));
    return step.paths.flatMap((path) =>
      removalHarm(path, step.recursive, { ...setting, isOwn, isRestored }),
    );
  };
  return steps.flatMap((step, index) => [
    step,
    ...harmOf(step, index).map((harm) => ({ ...harm, text: step.text })),
  ]);
}

/** Compares the paths that the steps touch with those that the task declares. */
function coverageGap(steps: readonly Step[], taskFiles: readonly string[]): Flaw | undefined {
  if (steps.some(({ kind }) => kind === 'undoes' || kind === 'drops-table')) return undefined;
  const touched = steps.flatMap((step) => ('paths' in step ? step.paths : []));
  const missed = missedFiles(touched, taskFiles);
  const missesAll = missed.length === taskFiles.length;
  const unknown = steps.find(({ kind }) => kind === 'unknown');
  if (unknown && missesAll) {
    return needsALook(`nothing shows that ${quote(unknown.text)} undoes the task`);
  }
  const notable = missed.filter((file) => !LOCKFILE.test(file));
  if (notable.length === 0 || touched.some((path) => /^[$`]/.test(path))) return undefined;
  const names = listOf(notable.map(code));
  // An absolute path may lead to the repository, wherever its author keeps it.
  const mayReachMore =
    steps.some(({ kind }) => kind === 'doubtful') ||
    touched.some((path) => /[$`%]/.test(path) || (ABSOLUTE.test(path) && !SCRATCH.test(path)));
  if (!missesAll || mayReachMore) {
    return { kind: 'incomplete', clause: `does not undo ${names}`, certain: false };
  }
  return certain(
    'incomplete',
    `misses the task's files: it touches ${listOf(touched.map(quote), 3)}, but the task changes ${names}`,
  );
}

function missedFiles(touched: readonly string[], taskFiles: readonly string[]): string[] {
  // To git, `*.ts` matches at any depth.
  const reaches = touched.map((path) => reachOf(path.startsWith('*.') ? `**/${path}` : path));
  return taskFiles.filter((file) => {
    const holds = reachOf(file);
    const isAbsolutePathTo = (path: string): boolean =>
      ABSOLUTE.test(path) && path.endsWith(`/${file}`);
    const isReached = reaches.some((reach) => reach(file) || reach(fixedFolderOf(file)));
    return !isReached && !touched.some((path) => holds(path) || isAbsolutePathTo(path));
  });
}
