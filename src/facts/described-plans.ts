import { posix } from 'node:path';
import type { GitHub } from '../github/github.js';
import { InputError } from '../model/input-error.js';
import { code } from '../model/words.js';
import { plansNamedIn } from '../plan/plan-lines.js';
import { isInside } from '../project/path-kinds.js';
import { type Workspace } from './workspace.js';

/** This project's plans that the pull request's description names. */
export async function describedPlans(
  github: GitHub | undefined,
  { directory, files }: Workspace,
  isPlanPlace: (path: string) => boolean,
): Promise<string[]> {
  const body = (await github?.pullRequest())?.body ?? '';
  return plansNamedIn(body).flatMap((named) => {
    const found = [posix.join(directory, named), posix.normalize(named)].find((path) =>
      files.includes(path),
    );
    if (found) return isInside(directory, found) ? [found] : [];

    const problem = `The pull request's description names the plan ${code(named)}, which is not in the repository.`;
    // Anything else may be a file on its author's machine, or the plan of a sibling project.
    if (isPlanPlace(named)) {
      throw new InputError(problem, {
        fix: 'Add the plan, or correct the `Plan:` line and push again; a mere rerun sees the old description.',
      });
    }
    github?.notes.push(problem);
    return [];
  });
}
