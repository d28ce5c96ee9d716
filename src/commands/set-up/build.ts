import { diffTexts } from '../../host/git/text-diff.js';
import type { Edit } from '../../interview/specification.js';
import { fromProject } from '../../interview/survey.js';
import type { Result } from '../../model/result.js';
import { code } from '../../model/words.js';
import type { Dialogue } from './dialogue.js';
import { execute } from '../execute.js';
import type { Request } from '../request.js';
import { writeEdits, type Site } from './site.js';

/** What every approved build has to work with. */
export interface Build {
  site: Site;
  dialogue: Dialogue;
  /** Each file's diff is confirmed. */
  asksFirst: boolean;
  /** How to run the gate afterwards. */
  gate: Pick<Request, 'outDir' | 'config' | 'redactor' | 'listener'> & { signal: AbortSignal };
}

export interface Ending {
  exitCode: 0 | 1 | 2;
  /** One sentence, which the draft records. */
  outcome: string;
  /** What to do next. */
  advice: string[];
  finished?: boolean;
}

/** Writes the edits, or those that are confirmed. After Esc it writes none, and gives undefined. */
export async function makeEdits(
  { site, dialogue, asksFirst }: Build,
  edits: readonly Edit[],
  indispensable: readonly Edit[] = [],
): Promise<Edit[] | undefined> {
  const named = ({ path }: Edit): string => fromProject(site.survey, path);
  const accepted: Edit[] = [];
  for (const edit of edits) {
    const before = site.survey.texts.get(edit.path) ?? '';
    const isWanted =
      !asksFirst || (await dialogue.confirmEdit(named(edit), diffTexts(before, edit.text)));
    if (isWanted) accepted.push(edit);
    else if (isWanted === undefined || indispensable.includes(edit)) return undefined;
  }
  writeEdits(site, accepted);
  if (accepted.length > 0) {
    dialogue.say(
      'done',
      accepted.map((edit) => `Wrote ${code(named(edit))}`),
    );
  }
  return accepted;
}

/** An ending that leaves the build to be taken up again. */
export function unfinished(exitCode: 1 | 2, outcome: string, ...advice: string[]): Ending {
  return { exitCode, outcome, advice };
}

export const NOTHING_WRITTEN = unfinished(2, 'The build was stopped before any file was written.');

/** Judges all that differs from the commit at which the interview began, by the config on disk. */
export async function runGate(
  { site, dialogue, gate }: Build,
  plans: string[],
  mode: 'gate' | 'inspect' = 'gate',
): Promise<Result> {
  dialogue.say('info', ['Running the gate']);
  const result = await execute({
    ...gate,
    mode,
    cwd: site.folder,
    paths: plans,
    base: site.head,
    configFrom: 'head',
    sensors: [],
    trials: true,
    reaudit: false,
  });
  dialogue.report(result);
  return result;
}
