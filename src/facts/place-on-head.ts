import { diffCommits } from '../host/git/diff.js';
import type { Change, Hunk } from '../model/change.js';
import { attempt, InputError } from '../model/input-error.js';
import type { LineRange, Result } from '../model/result.js';
import type { Workspace } from './workspace.js';

type Move = (path: string, line: number) => number;

/**
 * Sensors see the test merge, but GitHub shows the head commit, whose lines differ where the base
 * has changed the same file. Moves every location there, and records which lines are changed.
 */
export function placeOnHead(result: Result, workspace: Workspace): Result {
  const { change } = workspace;
  if (!change) return result;
  const paths = new Set(
    [...result.findings, ...result.sensors.flatMap(({ diagnostics }) => diagnostics)].flatMap(
      ({ path }) => path ?? [],
    ),
  );
  if (paths.size === 0) return result;

  const move: Move = moveToHead(result, workspace) ?? ((_, line) => line);
  const moved = <T extends { path?: string; line?: number | null }>(item: T): T =>
    item.path && item.line ? { ...item, line: move(item.path, item.line) } : item;
  return {
    ...result,
    findings: result.findings.map(moved),
    sensors: result.sensors.map((sensor) => ({
      ...sensor,
      diagnostics: sensor.diagnostics.map(moved),
    })),
    changedLines: changedLines(change, paths, move),
    deletedFiles: change.files
      .flatMap((file) => (file.status === 'deleted' ? file.path : (file.previousPath ?? [])))
      .filter((path) => paths.has(path)),
  };
}

function moveToHead(
  { commits: { head, tested } }: Result,
  { root, history }: Workspace,
): Move | undefined {
  if (!head || !tested || head === tested) return undefined;
  const files = attempt(() => {
    history?.obtain(head);
    return diffCommits(root, tested, head, history?.gitEnv);
  });
  // Lines that are a little off are no reason to withhold a verdict.
  if (files instanceof InputError) return undefined;
  const hunksOf = new Map(
    files.filter(({ status }) => status === 'modified').map(({ path, hunks }) => [path, hunks]),
  );
  return (path, line) => lineAfter(hunksOf.get(path) ?? [], line);
}

/** Where a line stands after the hunks; a line that they remove goes to the place of its hunk. */
function lineAfter(hunks: readonly Hunk[], line: number): number {
  let shift = 0;
  for (const { line: start, added, removed } of hunks) {
    const offset = line - (start - shift);
    if (offset < 0) break;
    if (offset < removed.length) return Math.max(1, start + Math.min(offset, added.length - 1));
    shift += added.length - removed.length;
  }
  return line + shift;
}

function changedLines(
  change: Change,
  paths: ReadonlySet<string>,
  move: Move,
): Result['changedLines'] {
  return Object.fromEntries(
    change.files
      .filter(({ path }) => paths.has(path))
      .map(({ path, hunks }) => [
        path,
        hunks.map(({ line, added }): LineRange => [
          move(path, line),
          move(path, line + Math.max(added.length - 1, 0)),
        ]),
      ]),
  );
}
