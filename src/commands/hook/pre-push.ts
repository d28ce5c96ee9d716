import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { reinstallIn } from '../../apollo/trials/laboratory.js';
import { Scratch } from '../../apollo/trials/scratch.js';
import { localBase, mainBranchBase } from '../../facts/base.js';
import { commitTree } from '../../facts/trees.js';
import { relativePath, writeText } from '../../host/files.js';
import { findRepository, resolveCommit, untrackedFiles } from '../../host/git/git.js';
import { History } from '../../host/git/history.js';
import { distinctBy } from '../../model/distinct.js';
import { attempt, InputError } from '../../model/input-error.js';
import type { Sensor } from '../../model/sensor.js';
import { code, listOf, quote } from '../../model/words.js';
import { DEFAULT_OUT_DIR } from '../reports.js';
import { editsIn } from './fingerprint.js';
import type { Ruling } from './memory.js';
import { rule, ruleOnce, type HookRequest } from './rule.js';

/** One line of what git tells a `pre-push` hook. */
interface Update {
  commit: string;
  /** As the remote will name it. */
  ref: string;
  /** What the remote has there, if this clone has it too. */
  before?: string;
}

export interface Pushed extends Update {
  ruling: Ruling;
  notes: string[];
}

const UPDATE = /^.+ ([\da-f]{40,64}) (refs\/\S+) ([\da-f]{40,64})$/;

/** Judges the commit that each branch is about to get. */
export async function judgePush(request: HookRequest, input: string): Promise<Pushed[]> {
  const { root, head } = findRepository(request.cwd) ?? {};
  if (!root) {
    throw new InputError('There is no push to judge: this is not a git checkout.', {
      fix: 'Let git run this command, as `pantheon-gate init --hooks pre-push` arranges.',
    });
  }
  const isClean = editsIn(root, `${relativePath(root, request.outDir)}/`).length === 0;
  const changes = updatesIn(input, root).flatMap((update) => {
    const base = attempt(() => baseOf(update, root, request.base));
    if (base instanceof InputError && request.base !== undefined) throw base;
    // A branch with a history of its own, such as `gh-pages`, is no change to this project.
    return base instanceof InputError ? [] : { ...update, base };
  });

  const pushed: Pushed[] = [];
  for (const { base, ...update } of distinctBy(changes, (each) => each.commit + each.base)) {
    const own = { ...request, base, mayBeEmpty: true };
    const judged =
      isClean && update.commit === head
        ? { ruling: await ruleOnce(own), notes: [] }
        : await ruleElsewhere(own, root, update.commit);
    pushed.push({ ...update, ...judged });
  }
  return pushed;
}

/** Deletions, tags and notes bring no change. */
function updatesIn(input: string, root: string): Update[] {
  const lines = input.split('\n').filter((line) => line.trim() !== '');
  return lines.flatMap((line) => {
    const [, commit, ref, before] = UPDATE.exec(line.trim()) ?? [];
    if (!commit || !ref || !before) {
      throw new InputError(`${quote(line, 80)} is not what git tells a \`pre-push\` hook.`, {
        fix: "Pass the hook's own input on unchanged.",
      });
    }
    if (/^0+$/.test(commit) || !/^refs\/(heads|for)\//.test(ref)) return [];
    return { commit, ref, before: resolveCommit(root, before) };
  });
}

/** A branch is judged whole, as its pull request will be; the default branch, by what is new to it. */
function baseOf({ commit, ref, before }: Update, root: string, named?: string): string | undefined {
  const clone = { root, history: new History(root), tested: commit };
  const base = localBase(clone, named);
  if (!base) {
    const start = before ?? mainBranchBase(clone)?.tip;
    return start === commit ? undefined : start;
  }
  if (named !== undefined) return base.tip;
  const branch = ref.replace('refs/heads/', '');
  const isDefault = base.tip === commit || [branch, `origin/${branch}`].includes(base.label);
  const since = isDefault && before && clone.history.mergeBase(before, [commit]);
  return since || base.tip;
}

/** In a scratch checkout of the commit, which borrows the packages that are installed. */
async function ruleElsewhere(
  request: HookRequest,
  root: string,
  commit: string,
): Promise<Pick<Pushed, 'ruling' | 'notes'>> {
  const tree = commitTree(root, commit);
  // Git holds none of a submodule's files, so those are taken as they are.
  const paths = [...tree.files].filter((path) => !existsSync(join(root, path, '.git')));
  const files = paths.map((path) => ({ path, status: 'modified' as const, hunks: [] }));
  const scratch = new Scratch({
    checkout: { root, tree },
    change: { base: tree, head: tree, files },
    commits: { base: commit, head: commit },
  });
  const inherited = { ...process.env } as Record<string, string>;
  const unrun = new Set<string>();
  const leavesOut = (sensor: Sensor): boolean => {
    if (sensor.kind === 'install') return true;
    if (reinstallIn(sensor)) unrun.add(code(sensor.name));
    return unrun.has(code(sensor.name));
  };
  try {
    const checkout = scratch.lay(new Map(paths.map((path) => [path, 'base'])));
    // A pattern such as `.venv/` does not match the link that stands for the folder.
    const borrowed = untrackedFiles(checkout.root).map((path) => path.replace(/[\\*?[]/g, '\\$&'));
    writeText(
      join(checkout.root, '.git/info/exclude'),
      borrowed.map((path) => `/${path}\n`),
    );
    process.env = scratch.relocate(inherited);

    const cwd = join(checkout.root, relativePath(root, request.cwd));
    // An older branch may not have the project yet.
    const ruling = await rule({
      ...request,
      cwd: existsSync(cwd) ? cwd : checkout.root,
      outDir: join(cwd, DEFAULT_OUT_DIR),
      leavesOut,
    });
    const lacking = listOf(scratch.leftOut().map(code), 3);
    const notes = [
      unrun.size > 0 &&
        `${listOf([...unrun])} did not run, since that would change your Python environment.`,
      ruling.outcome !== 'pass' &&
        `The working tree differs from this commit, so a scratch checkout was judged${lacking && `, without ${lacking}, which git ignores`}.`,
    ];
    return { ruling, notes: notes.filter((note) => note !== false) };
  } finally {
    process.env = inherited;
    scratch.remove();
  }
}
