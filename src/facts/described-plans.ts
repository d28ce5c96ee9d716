import { posix } from 'node:path';
import { InputError } from '../model/input-error.js';
import type { Noted } from '../model/noted.js';
import { code } from '../model/words.js';
import { plansNamedIn } from '../plan/plan-lines.js';
import { isInside } from '../project/path-kinds.js';
import type { Workspace } from './workspace.js';

/** This project's plans that a pull request's description names. */
export function describedPlans(
  description: string,
  { directory, tree }: Workspace,
  isPlanPlace: (path: string) => boolean,
): Noted<string[]> {
  const notes: string[] = [];
  const value = plansNamedIn(description).flatMap((named) => {
    const found = [posix.join(directory, named), posix.normalize(named)].find((path) =>
      tree.files.has(path),
    );
    if (found) return isInside(directory, found) ? [found] : [];

    const problem = `The pull request's description names the plan ${code(named)}, which is not in the repository.`;
    // Anything else may be a file on its author's machine, or the plan of a sibling project.
    if (isPlanPlace(named)) {
      throw new InputError(problem, {
        fix: 'Add the plan, or correct the `Plan:` line and run the gate again.',
      });
    }
    notes.push(problem);
    return [];
  });
  return { value, notes };
}
