import { attempt, InputError } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import type { PullRequestFacts } from './pull-request.js';
import type { Workspace } from './workspace.js';

/** What the author says of the change: its description and its commit messages. */
export async function gatherMessages(
  { history, base, tested }: Workspace,
  facts: PullRequestFacts,
): Promise<Noted<string[]>> {
  if (!history || !base || !tested) return { value: [], notes: [] };
  const pullRequest = await facts.reviewed();
  // A queue or a squash rewrites the commits, and must still agree with the pull request.
  const heads = new Set([tested, pullRequest?.head ?? tested]);
  const logs = [...heads].map((head) => attempt(() => history.messages(base.mergeBase, head)));
  const failure = logs.find((log) => log instanceof InputError);
  return {
    value: [await facts.description(), ...logs.flatMap((log) => (Array.isArray(log) ? log : []))],
    notes: failure ? [`Not all commit messages were read. ${failure.message}`] : [],
  };
}
