import { defaultGate } from '../../interview/gate/defaults.js';
import { type Team, TEAM_POLL, TEAMS } from '../../interview/gate/polls.js';
import type { Option } from '../../interview/poll.js';
import { fromProject } from '../../interview/survey.js';
import { InputError } from '../../model/input-error.js';
import { surveySite, writeEdits, type SiteRequest } from './site.js';

/** Paths start from the project's folder. */
export interface Initialised {
  written: string[];
  kept: string[];
  summary: string[];
  /** The status check that a branch rule should require. */
  requiredCheck: string | null;
  notes: string[];
}

export interface InitRequest extends SiteRequest {
  team?: Team;
  /** Present where a person can answer; gives undefined if they leave. */
  ask?: (question: string, options: readonly Option[]) => Promise<Option | undefined>;
}

export async function init(request: InitRequest): Promise<Initialised> {
  const site = surveySite(request);
  const { survey } = site;
  // What cannot be set up is refused before any question.
  const unasked = defaultGate(survey, request.team);
  const writesConfig = unasked.edits.some(({ path }) => path === survey.configPath);
  const { edits, kept, summary, guard, notes } =
    request.ask && !request.team && writesConfig
      ? defaultGate(survey, await askTeam(request.ask))
      : unasked;
  writeEdits(site, edits);
  return {
    written: edits.map(({ path }) => fromProject(survey, path)),
    kept: kept.map((path) => fromProject(survey, path)),
    summary,
    requiredCheck: guard?.check ?? null,
    notes,
  };
}

async function askTeam(ask: Required<InitRequest>['ask']): Promise<Team> {
  const options = TEAM_POLL.options.filter(({ value }) => TEAMS.some((team) => team === value));
  const picked = await ask(TEAM_POLL.question, options);
  const team = TEAMS.find((each) => each === picked?.value);
  if (team) return team;
  throw new InputError('The question was left open, so nothing was written.', {
    fix: 'Run it again, or answer with `--team with-person` or `--team no-person`.',
  });
}
