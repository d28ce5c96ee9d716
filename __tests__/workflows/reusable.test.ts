import { join } from 'node:path';
import { Repository } from '../support/repository.js';
import { act, example, GATE_REPOSITORY } from './act.js';
import { conclusions, DOUBTFUL, REJECTED_PLAN, shopPullRequest, uploadedFile } from './shop.js';

// act has no `job.workflow_repository` or `job.workflow_sha`.
const SOURCE = { 'gate-repository': GATE_REPOSITORY, 'gate-ref': 'v1' };

/** reusable.yml with more inputs, and a job that prints the outputs. */
function caller(inputs = {}) {
  const workflow = example('reusable');
  Object.assign(workflow.jobs.gate.with, SOURCE, inputs);
  const outputs = [
    'verdict',
    'audit-verdict',
    'verify-verdict',
    'blockers',
    'majors',
    'escalated',
    'needs-review',
  ];
  const OUTPUTS = outputs.map((name) => `\${{ needs.gate.outputs.${name} }}`).join(' ');
  workflow.jobs.after = {
    needs: 'gate',
    if: 'always()',
    'runs-on': 'ubuntu-latest',
    steps: [{ env: { OUTPUTS }, run: 'echo "outputs: $OUTPUTS"' }],
  };
  return workflow;
}

function results({ jobs }, call = 'gate') {
  return ['Checks', 'Publish', 'Verdict'].map((job) => jobs[`${call} / ${job}`]);
}

test('passes a sound pull request, and posts from a job without the project', async () => {
  const pr = await shopPullRequest();
  const run = await act(caller(), pr);

  expect(results(run)).toEqual(['success', 'success', 'success']);
  expect(run.log).toContain('outputs: PASS APPROVED PASS 0 0 false false');
  expect(run.logOf('gate / Checks')).toContain('Asked for Node 24');
  expect(run.logOf('gate / Publish').match(/(?<=Checked out ).*/g)).toEqual([GATE_REPOSITORY]);
  expect(pr.github.comments).toHaveLength(1);
  expect(conclusions(pr)).toEqual(['success']);
  expect(pr.github.calls.length).toBeLessThanOrEqual(6);
});

test('passes a doubtful pull request, and says that it needs review', async () => {
  const run = await act(caller(), await shopPullRequest(DOUBTFUL));
  expect(run.log).toContain('outputs: PASS APPROVED PASS 0 0 false true');
});

test('fails the required job for a REJECTED plan', async () => {
  const pr = await shopPullRequest(REJECTED_PLAN);
  const run = await act(caller(), pr);

  expect(results(run)).toEqual(['failure', 'success', 'failure']);
  // act starts no job after a called workflow that failed, so the outputs are read where they are set.
  expect(run.logOf('gate / Publish')).toContain('audit-verdict=REJECTED');
  expect(pr.comment).toContain('T-09');
  expect(conclusions(pr)).toEqual(['failure']);
});

test('replaces an earlier PASS when the set-up fails', async () => {
  const pr = await shopPullRequest();
  const workflow = caller({ setup: 'test -z "$OFFLINE"\ntrue' });
  const { artifacts } = await act(workflow, pr);
  expect(pr.comment).toContain('**PASS**');

  const run = await act(workflow, pr, { artifacts, env: { OFFLINE: '1' } });
  expect(results(run)).toEqual(['failure', 'success', 'failure']);
  expect(pr.github.comments).toHaveLength(1);
  expect(pr.comment).toContain('only 0 of 1 expected results arrived');
});

test('sets the project up in a tree that holds nothing of the gate', async () => {
  const pr = await shopPullRequest(
    {},
    { test: 'LC_ALL=C ls -A; git status --porcelain --ignored' },
  );
  const run = await act(caller({ setup: `echo "it's ready" > made-by-setup` }), pr);

  const [sensor] = JSON.parse(uploadedFile(run, 'result.json')).sensors;
  expect(uploadedFile(run, sensor.logs.stdout).trim().split('\n')).toEqual([
    ...['.git', '.pantheon', 'GLOBAL_RULES.md', 'README.md', 'made-by-setup'],
    ...['package-lock.json', 'package.json', 'phases', 'src'],
    '?? made-by-setup',
  ]);
});

test('keeps several calls in one run apart', async () => {
  const pr = await shopPullRequest(REJECTED_PLAN);
  const call = (inputs) => caller(inputs).jobs.gate;
  const jobs = {
    audit: call({ name: 'plan', mode: 'audit' }),
    verify: call({ name: 'code', mode: 'verify', setup: '' }),
    quiet: call({ name: 'code', mode: 'verify', comment: false, 'check-run': false }),
  };
  const run = await act({ ...example('reusable'), jobs }, pr);

  expect(Object.keys(jobs).map((id) => results(run, id).at(-1))).toEqual([
    'failure',
    'success',
    'success',
  ]);
  expect(run.uploaded).toHaveLength(3);
  expect(pr.github.comments).toHaveLength(2);
  expect(pr.github.checkRuns.map(({ name, conclusion }) => [name, conclusion]).sort()).toEqual([
    ['Pantheon Gate (code)', 'success'],
    ['Pantheon Gate (plan)', 'failure'],
  ]);
});

test('passes on a second attempt after a flaky failure', async () => {
  const outside = new Repository();
  const pr = await shopPullRequest({}, { test: `test -e '${join(outside.root, 'mended')}'` });
  const first = await act(caller(), pr);
  expect(results(first)).toEqual(['failure', 'success', 'failure']);

  outside.write({ mended: '' });
  const second = await act(caller(), pr, { artifacts: first.artifacts });
  expect(results(second)).toEqual(['success', 'success', 'success']);
  expect(second.uploaded).toEqual(first.uploaded);
  expect(conclusions(pr)).toEqual(['failure', 'success']);
});

test('fetches a private gate only with `gate-token`', async () => {
  const [pr, workflow] = [await shopPullRequest(), caller()];
  const env = { STAND_IN_READER: 'reader-0123456789' };
  expect(results(await act(workflow, pr, { env }))).toEqual(['failure', 'failure', 'failure']);

  workflow.jobs.gate.secrets = { 'gate-token': env.STAND_IN_READER };
  expect(results(await act(workflow, pr, { env }))).toEqual(['success', 'success', 'success']);
});

test('checks nothing out when it is not told where the gate is', async () => {
  const run = await act(example('reusable'), await shopPullRequest());

  expect(results(run)).toEqual(['failure', 'failure', 'failure']);
  expect(run.log).toContain('Set the inputs gate-repository and gate-ref.');
  expect(run.log).not.toContain('Checked out');
});
