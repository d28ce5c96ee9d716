import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pullRequest } from '../support/action.js';
import { planText } from '../support/plans.js';
import { GREET, PLAN, project } from '../support/projects.js';

export const SENSORS = {
  lint: 'node --check src/greet.js',
  test: `node -p "require('./src/greet.js').greet('Ada')" | grep 'Hello, Ada'`,
};

export const REJECTED_PLAN = { [PLAN]: planText({ tasks: [{ Dependencies: 'T-09' }] }) };

export const DOUBTFUL = { 'src/greet.js': `// @ts-ignore\n${GREET}` };

/** A pull request that carries out a sound plan in an npm project, but for `changes`. */
export function shopPullRequest(changes = {}, sensors = SENSORS) {
  const base = {
    ...project(sensors),
    'GLOBAL_RULES.md': '# Rules\n',
    'package.json': { name: 'shop' },
    'package-lock.json': { name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } },
    'src/greet.js': 'exports.greet = () => "";\n',
  };
  return pullRequest(base, { [PLAN]: planText(), 'src/greet.js': GREET, ...changes });
}

/** The text of a file in one of a run's artifacts. */
export function uploadedFile({ artifacts, uploaded }, path, index = 0) {
  return readFileSync(join(artifacts, uploaded[index], path), 'utf8');
}

/** The conclusion of each check run. */
export function conclusions({ github }) {
  return github.checkRuns.map(({ conclusion }) => conclusion);
}
