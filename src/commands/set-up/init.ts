import { defaultGate } from '../../interview/gate/defaults.js';
import { fromProject } from '../../interview/survey.js';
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

export function init(request: SiteRequest): Initialised {
  const site = surveySite(request);
  const { edits, kept, summary, guard, notes } = defaultGate(site.survey);
  writeEdits(site, edits);
  return {
    written: edits.map(({ path }) => fromProject(site.survey, path)),
    kept: kept.map((path) => fromProject(site.survey, path)),
    summary,
    requiredCheck: guard?.check ?? null,
    notes,
  };
}
