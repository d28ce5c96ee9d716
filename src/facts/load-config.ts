import { adoptedConfig, HOW_TO_ADOPT, pendingConfig } from '../athena/changes/config-change.js';
import { counts, refusals } from '../athena/verdict/remarks.js';
import { defaultConfig, type Config } from '../config/config.js';
import type { Redactor } from '../host/secrets/redactor.js';
import { changedPaths } from '../model/change.js';
import { blockedBy, type FindingDraft } from '../model/finding.js';
import { attempt, InputError } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import type { TextFile } from '../model/project.js';
import { CONFIG_KEY, type Waiver } from '../model/waiver.js';
import { code } from '../model/words.js';
import {
  configFileAt,
  configPlaces,
  findConfigFile,
  readConfig,
  type ConfigPlaces,
} from './config-file.js';
import type { PullRequestFacts } from './pull-request.js';
import type { Workspace } from './workspace.js';

export interface ConfigChoice {
  /** The config's path, where the user names one. */
  config?: string;
  configFrom: 'base' | 'head';
  /** Learns the secrets in each config that is read, in force or not. */
  redactor?: Redactor;
}

export interface ConfigFile {
  /** The file in force, or where one belongs. */
  path: string;
  /** Whether either end of the change has a config file. */
  exists: boolean;
  findings: FindingDraft[];
}

interface LoadedConfig extends ConfigFile {
  config: Config;
  notes: string[];
}

/** The base decides, so that no pull request weakens its own gate. */
export async function loadConfig(
  workspace: Workspace,
  choice: ConfigChoice,
  pullRequest: PullRequestFacts,
): Promise<LoadedConfig> {
  const places = configPlaces(workspace, choice.config);
  const own = findConfigFile(workspace.tree, places);
  const atBase = workspace.base && configFileAt(workspace, workspace.base.tip, places);
  const load = (file: TextFile): LoadedConfig => loadFile(file, workspace, choice.redactor);
  const changed = workspace.change ? changedPaths(workspace.change) : [];
  // A submodule that moves is listed in place of its files.
  const isChanged = (file?: TextFile): boolean =>
    changed.some((path) => `${file?.path}/`.startsWith(`${path}/`));

  if (!atBase || choice.configFrom === 'head') {
    if (!own && choice.config !== undefined) {
      throw new InputError('The config file does not exist.', {
        path: places[0],
        fix: 'Correct `--config` or the `config` input.',
      });
    }
    if (!own) {
      return {
        config: defaultConfig(),
        path: places[0],
        exists: Boolean(atBase),
        findings: [],
        notes: [],
      };
    }
    const why = atBase ? '`config-from` is `head`' : 'The base has no config';
    const notes = isChanged(own)
      ? [`${why}, so the change's own ${code(own.path)} is in force.`]
      : [];
    return { ...load(own), notes };
  }

  const isEdited = own?.text !== atBase.text && (isChanged(own) || isChanged(atBase));
  if (!isEdited) return load(atBase);

  const current = attempt(() => load(atBase));
  const allowAuthor = !(current instanceof InputError) && current.config.waivers.allowAuthor;
  const { value: waiver, notes } = await adoption(workspace, pullRequest, places, allowAuthor);
  if (own && waiver) {
    const adopted = load(own);
    return { ...adopted, notes, findings: [...adopted.findings, adoptedConfig(own.path, waiver)] };
  }
  if (current instanceof InputError) {
    throw new InputError(`The config at the base is broken. ${current.message}`, {
      ...current,
      fix: [HOW_TO_ADOPT, ...notes].join(' '),
    });
  }
  const proposed = own && attempt(() => load(own));
  if (proposed instanceof InputError) return { ...current, notes, findings: [blockedBy(proposed)] };
  return {
    ...current,
    notes,
    findings: [...(proposed?.findings ?? []), ...pendingConfig(current, proposed)],
  };
}

function loadFile(file: TextFile, { directory }: Workspace, redactor?: Redactor): LoadedConfig {
  // An error quotes the file.
  redactor?.learn([{ command: file.text }]);
  const { config, warnings } = readConfig(file, directory);
  redactor?.learn(config.sensors);
  const findings = warnings.map((warning): FindingDraft => ({
    rule: 'unknown-key',
    severity: 'MINOR',
    path: file.path,
    ...warning,
  }));
  return { config, path: file.path, exists: true, findings, notes: [] };
}

/** The waiver that adopts the change's config, provided that the config is still as reviewed. */
async function adoption(
  workspace: Workspace,
  facts: PullRequestFacts,
  places: ConfigPlaces,
  allowAuthor: boolean,
): Promise<Noted<Waiver | undefined>> {
  const pullRequest = await facts.reviewed();
  if (!pullRequest) return { value: undefined, notes: [] };

  const isAsReviewed = ({ commit }: Waiver): boolean => {
    if (commit === pullRequest.head) return true;
    if (attempt(() => workspace.history?.obtain(commit, pullRequest.head)) instanceof InputError) {
      return false;
    }
    const [reviewed, now] = [commit, pullRequest.head].map((at) =>
      configFileAt(workspace, at, places),
    );
    return reviewed?.text === now?.text;
  };
  const { value: waivers, notes } = await facts.waivers(allowAuthor);
  const value = waivers.find((waiver) => waiver.key === CONFIG_KEY && isAsReviewed(waiver));
  if (value) return { value, notes };
  const refused = (await facts.triedWaivers(allowAuthor))
    .filter(({ key }) => key === CONFIG_KEY)
    .map((tried) =>
      counts(tried) ? { ...tried, flaws: ['the config has changed since'] } : tried,
    );
  return { value, notes: [...notes, ...refusals(refused)] };
}
