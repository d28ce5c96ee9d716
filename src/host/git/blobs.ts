import { git } from './git.js';

/** The id and size of those `paths` that are files at `commit`, without reading them. */
export function blobsAt(
  root: string,
  commit: string,
  paths: readonly string[],
  env?: NodeJS.ProcessEnv,
): Map<string, { id: string; size: number }> {
  const wanted = paths.filter((path) => !path.includes('\n'));
  if (wanted.length === 0) return new Map();
  const input = wanted.map((path) => `${commit}:${path}\n`).join('');
  const answers = git(root, ['cat-file', '--batch-check'], { input, env }).toString().split('\n');
  return new Map(
    wanted.flatMap((path, index) => {
      const [, id, size] = /^(\w+) blob (\d+)$/.exec(answers[index] ?? '') ?? [];
      return id === undefined ? [] : [[path, { id, size: Number(size) }]];
    }),
  );
}
