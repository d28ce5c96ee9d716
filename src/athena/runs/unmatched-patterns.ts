import type { FindingDraft } from '../../model/finding.js';
import { isException, mayReachInto, pathMatcher } from '../../model/path-pattern.js';
import type { Sensor } from '../../model/sensor.js';
import { textIn, type Tree } from '../../model/tree.js';
import { code } from '../../model/words.js';
import type { Subject } from '../subject.js';

const SUBMODULE_PATH = /^\s*path *= *(.*\S)/gm;

/** A misspelt pattern would skip its sensor for ever. */
export function unmatchedPatterns(
  sensors: readonly Sensor[],
  { tree, change }: Subject,
  configPath: string,
): FindingDraft[] {
  const isAlive = (pattern: string, source: Tree): boolean => {
    // What a submodule holds is unknown here.
    const submodules = [...(textIn(source, '.gitmodules') ?? '').matchAll(SUBMODULE_PATH)];
    return (
      [...source.files].some(pathMatcher([pattern])) ||
      submodules.some(([, folder = '']) => mayReachInto([pattern], folder))
    );
  };
  return sensors
    .filter(({ enabled }) => enabled)
    .flatMap(({ name, paths }) =>
      paths
        .filter((pattern) => !isException(pattern) && !isAlive(pattern, tree))
        .filter((pattern) => !change || !isAlive(pattern, change.base))
        .map((pattern) => ({
          rule: 'unmatched-pattern',
          severity: 'MINOR',
          path: configPath,
          message: `The pattern ${code(pattern)} in the \`paths\` of ${code(name)} matches no file of the project, so it never starts that check.`,
          action: 'Correct the pattern, or remove it.',
        })),
    );
}
