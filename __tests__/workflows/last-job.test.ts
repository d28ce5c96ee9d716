import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { pullRequest } from '../support/action.js';
import { jobRun } from '../support/jobs.js';
import { scratchFolder } from '../support/repository.js';
import { act, example } from './act.js';

const LEGS = ['ubuntu-latest', 'windows-latest'];
const SHOP = {
  'package.json': { name: 'shop', scripts: { lint: 'node --check cart.js', test: 'node --test' } },
  'package-lock.json': { name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } },
  'cart.js': 'exports.total = (net) => net * 1.2;\n',
  'cart.test.js': `const assert = require('node:assert');
const { test } = require('node:test');

test('adds tax', () => assert.equal(require('./cart.js').total(100), 120));
`,
};

test('last-job.yml passes with no config', async () => {
  const pr = await pullRequest(SHOP, { 'cart.js': 'exports.total = (net) => net + net / 5;\n' });
  const run = await act(example('last-job'), pr);

  expect(Object.values(run.jobs)).toEqual(Array(4).fill('success'));
  expect(pr.comment).toContain('checks **PASS** (2 passed)');
});

test('a failing matrix and a skipped job end in one comment, and no check runs twice', async () => {
  const logs = scratchFolder();
  const workflow = example('last-job');
  workflow.jobs.e2e = { ...workflow.jobs.lint, if: 'false' };
  workflow.jobs.gate.needs.push('e2e');
  // act serves no logs, so each leg keeps its own for the stand-in.
  Object.assign(workflow.jobs.test.steps.at(-1), {
    shell: 'bash',
    env: { LOG: join(logs, '${{ matrix.os }}') },
    run: `echo "Working directory is '$PWD'" >"$LOG.checkout"; npm test 2>&1 | tee "$LOG"`,
  });
  const pr = await pullRequest(
    { ...SHOP, '.github/workflows/ci.yml': stringify(workflow) },
    { 'cart.js': 'exports.total = (net) => net;\n' },
  );
  const logOf = (name) => readFileSync(join(logs, name), 'utf8');
  Object.defineProperty(pr.github, 'jobs', {
    get: () =>
      LEGS.map((os) =>
        jobRun(`test (${os})`, [
          { uses: 'actions/checkout@v7', output: logOf(`${os}.checkout`) },
          { run: 'npm test', output: logOf(os), exitCode: 1 },
        ]),
      ),
  });
  const run = await act(workflow, pr);

  expect(run.jobs.gate).toBe('failure');
  expect(pr.github.comments).toHaveLength(1);
  expect(pr.comment).toContain('The job `test` failed in 1 test: `adds tax`.');
  expect(pr.comment).toContain('The job `e2e` gave no result: it was skipped.');
  expect(pr.github.checkRuns[0].annotations).toMatchObject([
    { path: 'cart.test.js', start_line: 4 },
  ]);
  expect(run.log.match(/^\[[^\]]*\] > node --\w+/gm).sort()).toEqual([
    '[lint] > node --check',
    '[test-1] > node --test',
    '[test-2] > node --test',
  ]);
});
