import { pathMatcher } from '../../model/path-pattern.js';
import { code, listOf, shorten } from '../../model/words.js';
import { isProse } from '../../shell/prose.js';
import { readScript } from '../../shell/read-script.js';
import { fixedFolderOf, reachOf, type FileTree } from './file-tree.js';
import { removalHarm } from './removal.js';
import { stepsOf, type Step } from './steps.js';

export interface Flaw {
  kind: 'unusable' | 'placeholder' | 'destructive' | 'incomplete' | 'doubtful';
  /** A clause that follows "the rollback". */
  clause: string;
  certain: boolean;
}

const ANGLED = /(?<![<\w])<[A-Za-z][\w./:|' -]{0,60}(?<! )>|(?<=\w)<[a-z][\w-]{0,40}>/;
const BRACKETED = /(?<=^| )(\[[a-z][\w ./-]{2,40}\]|\{\{?[a-z][\w -]{2,40}\}\}?|\.{3}|…)(?= |$)/i;
const STAND_IN = /(?<=^| )(path\/to\/\S*|(COMMIT|FILE)[_-](HASH|SHA|ID|NAME|PATH)|TODO|TBD)(?= |$)/;
const LOCKFILE = /[.-]lock\b|(^|\/)go\.sum$/;

/** The gravest flaw of a task's rollback, or undefined when it is a sound way back. */
export function reviewRollback(
  text: string,
  declared: readonly string[],
  tree: FileTree,
): Flaw | undefined {
  const taskFiles = declared.map((path) => path.replace(/\/$/, ''));
  const { commands, errors } = readScript(text);
  const steps = withRemovalHarm(
    stepsOf(commands, (path) => tree.has(path)),
    taskFiles,
    tree,
  );
  const placeholder = placeholderIn(text);
  if (isProse(text)) return certain('unusable', `is ${quote(text)}, which is not a command`);
  const damage = steps.find((step) => step.kind === 'destroys');
  if (damage) return certain('destructive', `is destructive: ${quote(damage.text)} ${damage.why}`);
  if (placeholder)
    return certain('placeholder', `still holds the placeholder ${code(placeholder)}`);
  if (errors[0]) return certain('unusable', `is not valid shell: ${errors[0]}`);
  const broken = steps.find((step) => step.kind === 'invalid');
  if (broken) return certain('unusable', `cannot run: ${quote(broken.text)} ${broken.why}`);
  if (steps.length === 0)
    return certain('unusable', `undoes nothing: ${quote(text)} leaves the task's changes in place`);
  const doubt = steps.find((step) => step.kind === 'doubtful');
  const gap = coverageGap(steps, taskFiles);
  if (gap?.certain || !doubt) return gap;
  return {
    kind: 'doubtful',
    clause: `needs a look: ${quote(doubt.text)} ${doubt.why}`,
    certain: false,
  };
}

function certain(kind: Flaw['kind'], clause: string): Flaw {
  return { kind, clause, certain: true };
}

function quote(text: string): string {
  return code(shorten(text, 100));
}

function placeholderIn(text: string): string | undefined {
  // Quoted text may be markup or a pattern, unless the placeholder is all that it holds.
  const bare = text
    .replace(/"[^"]*"|'[^']*'/g, (quoted) =>
      /^.<[\w -]+>.$|^"(git|rm|Remove-Item) /.test(quoted) ? quoted.slice(1, -1) : '""',
    )
    .replace(/(^|\s)#.*/g, '');
  return (ANGLED.exec(bare) ?? BRACKETED.exec(bare) ?? STAND_IN.exec(bare))?.[0];
}

function withRemovalHarm(
  steps: readonly Step[],
  taskFiles: readonly string[],
  tree: FileTree,
): Step[] {
  const isOwn = pathMatcher(taskFiles);
  return steps.flatMap((step, index) => {
    if (step.kind !== 'removes') return [step];
    const isRestored = pathMatcher(
      steps.slice(index + 1).flatMap((later) => (later.kind === 'restores' ? later.paths : [])),
    );
    const harms = step.paths.flatMap((path) =>
      removalHarm(path, step.recursive, { taskFiles, isOwn, isRestored, tree }),
    );
    return [step, ...harms.map((harm) => ({ ...harm, text: step.text }))];
  });
}

/** Compares the paths that the steps touch with those that the task declares. */
function coverageGap(steps: readonly Step[], taskFiles: readonly string[]): Flaw | undefined {
  if (steps.some(({ kind }) => kind === 'undoes')) return undefined;
  const touched = steps.flatMap((step) => ('paths' in step ? step.paths : []));
  const missed = missedFiles(touched, taskFiles);
  const unknown = steps.find(({ kind }) => kind === 'unknown');
  if (unknown && missed.length === taskFiles.length) {
    return {
      kind: 'doubtful',
      clause: `needs a look: nothing shows that ${quote(unknown.text)} undoes the task`,
      certain: false,
    };
  }
  const notable = missed.filter((file) => !LOCKFILE.test(file));
  if (notable.length === 0) return undefined;
  const names = listOf(notable.map(code));
  if (missed.length < taskFiles.length)
    return { kind: 'incomplete', clause: `does not undo ${names}`, certain: false };
  const isOpenEnded =
    touched.some((path) => /[$`%]|^\/(?!tmp\/)/.test(path)) ||
    steps.some((step) => step.kind === 'doubtful' && touched.length === 0);
  if (isOpenEnded && touched.some((path) => /^[$`]/.test(path))) return undefined;
  return {
    kind: 'incomplete',
    clause: `misses the task's files: it touches ${listOf(touched.map(quote), 3)}, but the task changes ${names}`,
    certain: !isOpenEnded,
  };
}

function missedFiles(touched: readonly string[], taskFiles: readonly string[]): string[] {
  // To git, `*.ts` matches at any depth.
  const reaches = touched.map((path) => reachOf(path.startsWith('*.') ? `**/${path}` : path));
  return taskFiles.filter((file) => {
    const holds = reachOf(file);
    const isReached = reaches.some((reach) => reach(file) || reach(fixedFolderOf(file)));
    return (
      !isReached &&
      !touched.some((path) => holds(path) || (path.endsWith(`/${file}`) && path.startsWith('/')))
    );
  });
}
