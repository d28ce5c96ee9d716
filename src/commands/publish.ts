import { join, posix, resolve } from 'node:path';
import { mergeResults, type SavedResult } from '../athena/verdict/merge-results.js';
import { ofLastAttempts } from '../facts/attempts.js';
import { isFile, isFolder, readText, relativePath, walkFiles } from '../host/files.js';
import { resolveCommit } from '../host/git/git.js';
import { InputError } from '../model/input-error.js';
import { isGlob, pathMatcher } from '../model/path-pattern.js';
import type { Result } from '../model/result.js';
import { code, listOf } from '../model/words.js';
import { isInstalled } from '../project/path-kinds.js';
import { readResult } from '../report/read-result.js';
import type { Request } from './request.js';

const MOST_RESULTS = 512;
const MOST_MEBIBYTES = 64;
const MOST_CHARACTERS_IN_ALL = 256 * 2 ** 20;

/** Merges saved results into one. It reads those files and runs nothing. */
export async function publish({
  cwd,
  paths,
  outDir,
  expectedResults,
  ci,
  github,
}: Request): Promise<Result> {
  const matches = paths.map((path) => ({ path, files: resultFiles(cwd, path) }));
  const files = [...new Set(matches.flatMap((match) => match.files))];
  if (files.length === 0 && expectedResults === undefined) {
    throw new InputError(
      `There is no result to publish${paths.length > 0 ? ` in ${listOf(paths.map(code))}` : ''}.`,
      {
        fix: 'Name the `result.json` files or their folders, and check that the jobs which write them ran to their end.',
      },
    );
  }
  // What an earlier `publish` left in the report folder is not one more job's result.
  const own = relativePath(cwd, join(outDir, 'result.json'));
  const saved = readResults(cwd, files).filter(
    ({ path, result }) => path !== own || result.mode !== 'publish' || files.length === 1,
  );
  const { value: current, notes } = await ofLastAttempts(saved, github);
  return mergeResults(current, {
    notes,
    commit: ci?.head ?? resolveCommit(cwd, 'HEAD'),
    count: expectedResults ?? 1,
    absent: matches.filter((match) => match.files.length === 0).map(({ path }) => path),
    createdAt: new Date().toISOString(),
  });
}

/** A file, the result.json files under a folder, or what a glob matches. */
function resultFiles(cwd: string, path: string): string[] {
  const target = resolve(cwd, path);
  if (isFile(target)) return [target];

  const parts = path.replaceAll('\\', '/').split('/');
  const fixed = isFolder(target) ? parts.length : parts.findIndex(isGlob);
  if (fixed < 0) return [];
  const folder = resolve(cwd, parts.slice(0, fixed).join('/'));
  const glob = parts.slice(fixed).join('/');
  const matches = pathMatcher([
    ...(glob.endsWith('.json') ? [glob] : []),
    posix.join(glob, '**/result.json'),
  ]);
  return walkFiles(folder, isInstalled)
    .filter(matches)
    .map((file) => join(folder, file));
}

function readResults(cwd: string, files: readonly string[]): SavedResult[] {
  let characters = 0;
  return files.map((file, index) => {
    const path = relativePath(cwd, file);
    const text = readText(file, path, MOST_MEBIBYTES) ?? '';
    characters += text.length;
    if (index >= MOST_RESULTS || characters > MOST_CHARACTERS_IN_ALL) {
      throw new InputError(
        `The results are past the limit of ${MOST_RESULTS} files and 256 MiB in all.`,
        { path, fix: 'Name only those of this run.' },
      );
    }
    return { path, result: readResult({ path, text }) };
  });
}
