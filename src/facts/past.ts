import { diffCommits } from '../host/git/diff.js';
import { findRepository, mainline, type Commit } from '../host/git/git.js';
import { History } from '../host/git/history.js';
import { relativePath } from '../host/files.js';
import { type ChangedFile, changedPaths, largePaths } from '../model/change.js';
import { InputError } from '../model/input-error.js';
import { once } from '../model/once.js';
import { localBase } from './base.js';
import type { Facts } from './gather.js';
import { loadConfig, type ConfigChoice } from './load-config.js';
import { gatherMessages } from './messages.js';
import { gatherPullRequest } from './pull-request.js';
import { selectPlans } from './select-plans.js';
import { commitTree, type Loaded, workingTree } from './trees.js';
import { workingFolder, type Workspace } from './workspace.js';

export interface PastQuestion extends Pick<ConfigChoice, 'config'> {
  cwd: string;
  /** The branch whose history is wanted; else what the checkout has of the default one. */
  base?: string;
  last: number;
}

export interface Past {
  commits: Merged[];
  /** The facts of one of those changes, under today's config. Nothing is checked out. */
  factsOf: (commit: Merged) => Promise<Facts>;
}

type Merged = Required<Commit>;

export async function gatherPast({ cwd, base, last, config: named }: PastQuestion): Promise<Past> {
  const folder = workingFolder(cwd);
  const { root, head } = findRepository(folder) ?? {};
  if (!root || !head) {
    throw new InputError(
      'There is no history to replay: this is not a git checkout with a commit.',
      {
        fix: 'Run it inside the repository.',
      },
    );
  }
  const history = new History(root);
  const today: Workspace = {
    root,
    history,
    directory: relativePath(root, folder),
    tree: workingTree(root, []),
  };
  const { value: pullRequest } = await gatherPullRequest();
  const choice = { config: named, configFrom: 'head' } as const;
  const { config, notes, ...configFile } = await loadConfig(today, choice, pullRequest);
  const tip = localBase({ root, history, tested: head }, base)?.tip ?? head;

  // From one commit to its parent most files stay, such as the plans that every change is held against.
  const loaded: Loaded = new Map();
  let later: { parent: string; files: readonly ChangedFile[] } | undefined;

  const factsOf = async ({ id, parent }: Merged): Promise<Facts> => {
    if (later?.parent === id) for (const path of changedPaths(later)) loaded.delete(path);
    else loaded.clear();
    later = undefined;
    const files = diffCommits(root, parent, id);
    later = { parent, files };
    const large = largePaths(files);
    const tree = commitTree(root, id, { loaded, large });
    const workspace: Workspace = {
      ...today,
      tree,
      tested: id,
      base: { mergeBase: parent, tip: parent, label: parent },
      change: { base: commitTree(root, parent, { env: history.gitEnv, large }), head: tree, files },
    };
    const { value: selection } = await selectPlans(workspace, config, { paths: [] });
    return {
      ...workspace,
      ...selection,
      commits: { base: parent, head: id },
      config,
      configFile,
      arePlansNamed: false,
      pullRequest,
      messages: once(() => gatherMessages(workspace, pullRequest)),
      notes,
    };
  };
  const commits = mainline(root, tip, last).filter((commit): commit is Merged => !!commit.parent);
  return { commits, factsOf };
}
