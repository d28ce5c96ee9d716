import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, isFolder, readText, writeText } from '../../host/files.js';
import { draftFolder, newDraft, parseDraft, type Draft } from '../../interview/draft.js';
import { specificationText, type Specification } from '../../interview/specification.js';
import { APOLLO_FOLDER } from '../../interview/survey.js';
import { jsonText } from '../../interview/wording.js';
import { attempt, InputError } from '../../model/input-error.js';
import type { Site } from './site.js';

const DRAFT_FILE = 'draft.json';

export function now(): string {
  return new Date().toISOString().replace(/\.\d+/, '');
}

/** The saved draft on this subject, or a new one. */
export function openDraft(site: Site, idea: string | null): Draft {
  const saved = readDraft(site, draftFolder(idea));
  if (!saved) return newDraft(idea, now());
  // Answers such as "replace it" were about the files as they were before the gate was built.
  return saved.finished && idea === null
    ? { ...newDraft(idea, now()), outcomes: saved.outcomes }
    : saved;
}

export function saveDraft({ folder, survey }: Site, draft: Draft, spec: Specification): void {
  // Drafts are no part of any change, so the gate's rules never see them.
  const ignore = join(folder, APOLLO_FOLDER, '.gitignore');
  if (!isFile(ignore)) writeText(ignore, '*\n');

  const home = join(folder, draftFolder(draft.idea));
  writeText(join(home, 'SPEC.md'), specificationText(spec, draft, survey));
  if (spec.plan) writeText(join(home, 'PLAN.md'), spec.plan.text);
  writeText(join(home, DRAFT_FILE), jsonText(draft));
}

/** The ideas whose interviews were begun and not built. */
export function waitingIdeas(site: Site): string[] {
  const home = join(site.folder, APOLLO_FOLDER);
  return (isFolder(home) ? readdirSync(home) : []).flatMap((name) => {
    const draft = attempt(() => readDraft(site, `${APOLLO_FOLDER}/${name}`));
    return draft instanceof InputError || draft?.finished ? [] : (draft?.idea ?? []);
  });
}

function readDraft({ folder }: Site, home: string): Draft | undefined {
  const path = `${home}/${DRAFT_FILE}`;
  const text = readText(join(folder, path), path);
  return text === undefined ? undefined : parseDraft(path, text);
}
