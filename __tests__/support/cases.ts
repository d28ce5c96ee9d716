import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson } from './bundle.js';
import { repository } from './repository.js';

/** The cases of a file in fixtures/changes/, whose README gives their form. */
export function casesOf(set) {
  return JSON.parse(
    readFileSync(new URL(`../fixtures/changes/${set}.json`, import.meta.url), 'utf8'),
  );
}

/** A real repository with the case's `base` on `main`, and its `change` on a branch. */
export function buildCase({ base, change = {}, message }) {
  const repo = repository();
  const commit = (files, text) => {
    repo.write(files);
    for (const [path, content] of Object.entries(files)) {
      if (content?.startsWith('#!')) chmodSync(join(repo.root, path), 0o755);
    }
    repo.commit({}, text);
  };
  commit(base);
  repo.git('switch', '--quiet', '--create', 'change');
  commit(change, message);
  return repo;
}

/** Builds the case and runs the bundle on it; `flags` follow the case's own arguments. */
export function runCase(changeCase, flags = [], env = {}) {
  const { args = ['gate', '--base', 'main'] } = changeCase;
  return cliJson(buildCase(changeCase), [...args, ...flags], env);
}

/** One of the three outcomes: FAIL, REVIEW or PASS. */
export function outcomeOf({ verdict, needsReview }) {
  return verdict === 'PASS' && needsReview ? 'REVIEW' : verdict;
}
