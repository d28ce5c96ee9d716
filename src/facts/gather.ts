import type { Subject } from '../athena/subject.js';
import type { GitHub } from '../github/github.js';
import { InputError } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import { once } from '../model/once.js';
import type { Commits } from '../model/result.js';
import { mayBeStale, type SelectedPlan } from '../model/selected-plan.js';
import { code } from '../model/words.js';
import { isAboutOneCommit } from '../model/workflow-event.js';
import { loadConfig, type ConfigChoice, type ConfigFile } from './load-config.js';
import { gatherMessages } from './messages.js';
import { gatherPullRequest, type PullRequestFacts } from './pull-request.js';
import { selectPlans, type Selection } from './select-plans.js';
import { openWorkspace, type Whereabouts, type Workspace } from './workspace.js';

/** What the facts are gathered about. Paths are as the user gave them, from `cwd`. */
export interface Question extends Whereabouts, ConfigChoice {
  /** The plans that are named. */
  paths: string[];
  github?: GitHub;
}

/** What `gate`, `audit` and `verify` start from. */
export interface Facts extends Workspace, Selection, Pick<Subject, 'config'> {
  commits: Commits;
  configFile: ConfigFile;
  /** The user named the plans, so no others were looked for. */
  arePlansNamed: boolean;
  pullRequest: PullRequestFacts;
  /** The description and the commit messages. A shallow clone must fetch those. */
  messages(): Promise<Noted<string[]>>;
  notes: string[];
}

export async function gatherFacts(question: Question): Promise<Facts> {
  const { ci, github, paths } = question;
  const workspace = openWorkspace(question, github?.credentials);
  const { value: pullRequest, notes: unknown } = await gatherPullRequest(github);
  const { config, notes, ...configFile } = await loadConfig(workspace, question, pullRequest);
  const { value: selection, notes: unselected } = await selectPlans(workspace, config, {
    paths,
    description: pullRequest.own?.body,
  });
  const stale = selection.plans.filter(mayBeStale);
  if (ci?.queued && !pullRequest.own && stale.length + selection.bystanders.length > 0) {
    throw new InputError(
      'The queued pull request cannot be read, and its description may name a plan.',
      { fix: 'Give the token `pull-requests: read`, and queue the pull request again.' },
    );
  }

  const { tested, base } = workspace;
  const head = ci && (isAboutOneCommit(ci) || !tested) ? ci.head : tested;
  const settings = Object.entries(config.rules).map(([rule, to]) => `${code(rule)} to ${to}`);
  return {
    ...workspace,
    ...selection,
    commits: { base: base?.mergeBase, head, tested },
    config,
    configFile,
    arePlansNamed: paths.length > 0,
    pullRequest,
    messages: once(() => gatherMessages(workspace, pullRequest)),
    notes: [
      ...(workspace.notes ?? []),
      ...notes,
      ...(settings.length > 0 ? [`The config sets ${settings.join(', ')}.`] : []),
      ...stale.map(staleNote),
      ...unknown,
      ...unselected,
    ],
  };
}

function staleNote({ plan }: SelectedPlan): string {
  return `Only its files tie ${code(plan.path)} to this change, so it may be stale and cannot block. To hold the change to it, put ${code(`Plan: ${plan.path}`)} in the pull request's description; locally, give its path to \`gate\`.`;
}
