import { defaultGate, type Preferences } from '../../interview/gate/defaults.js';
import { joined } from '../../interview/gate/part.js';
import { CI_TOPIC, TEAM_POLL, TEAMS, WORKFLOW_KINDS } from '../../interview/gate/polls.js';
import { type GateSpecification, localCommand } from '../../interview/gate/specify-gate.js';
import type { Option, Poll } from '../../interview/poll.js';
import { fromProject, type Survey } from '../../interview/survey.js';
import type { Hook } from '../../model/hook.js';
import { attempt, InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { planHooks } from './hooks.js';
import { surveySite, writeEdits, type SiteRequest } from './site.js';

/** Paths start from the project's folder. */
export interface Initialised {
  written: string[];
  kept: string[];
  summary: string[];
  /** The status check that a branch rule should require. */
  requiredCheck: string | null;
  /** The command that gives the verdict on this machine. */
  command: string;
  notes: string[];
}

type Ask = (question: string, options: readonly Option[]) => Promise<Option | undefined>;

export interface InitRequest extends SiteRequest, Preferences {
  hooks: Hook[];
  /** The gate's own script. */
  script: string;
  /** Present where a person can answer; gives undefined if they leave. */
  ask?: Ask;
}

const ONLY_RULES =
  'With no sensor in a config, the hooks judge plans and the diff, and run no test.';

export async function init(request: InitRequest): Promise<Initialised> {
  const site = surveySite(request);
  const { survey } = site;
  // What cannot be set up is refused before any question. Hooks are of use without a workflow.
  const hooks =
    request.hooks.length > 0 ? planHooks(site, request.hooks, request.script) : undefined;
  const unasked = attempt(() => defaultGate(survey, request));
  if (unasked instanceof InputError && (!hooks || request.workflow)) throw unasked;
  const gate = unasked instanceof InputError ? undefined : await settle(unasked, survey, request);

  writeEdits(site, gate?.edits ?? []);
  hooks?.install();
  const { edits, kept, summary, notes } = joined(gate ?? {}, hooks ?? {}, {
    notes: hooks && !gate?.runsChecks ? [ONLY_RULES] : [],
  });
  return {
    written: edits.map(({ path }) => fromProject(survey, path)),
    kept: kept.map((path) => fromProject(survey, path)),
    summary,
    requiredCheck: gate?.guard?.check ?? null,
    command: localCommand(gate),
    notes,
  };
}

/** Asks what no flag has answered, where the answer changes what is written. */
async function settle(
  unasked: GateSpecification,
  survey: Survey,
  { ask, team, workflow }: InitRequest,
): Promise<GateSpecification> {
  if (!ask || unasked.edits.length === 0) return unasked;
  const ciPoll = unasked.polls.find(({ topic }) => topic === CI_TOPIC);
  const hasConfig = survey.texts.has(survey.configPath);
  return defaultGate(survey, {
    workflow: workflow ?? (ciPoll && (await pick(ask, ciPoll, WORKFLOW_KINDS, '--workflow'))),
    team: team ?? (hasConfig ? undefined : await pick(ask, TEAM_POLL, TEAMS, '--team')),
  });
}

async function pick<T extends string>(
  ask: Ask,
  poll: Poll,
  choices: readonly T[],
  flag: string,
): Promise<T> {
  const options = poll.options.filter(({ value }) => choices.some((choice) => choice === value));
  const picked = await ask(poll.question, options);
  const choice = choices.find((each) => each === picked?.value);
  if (choice) return choice;
  throw new InputError('The question was left open, so nothing was written.', {
    fix: `Run it again, or answer with ${choices.map((each) => code(`${flag} ${each}`)).join(' or ')}.`,
  });
}
