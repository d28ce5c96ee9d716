import { ACTION } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { act, example } from './act.js';
import { conclusions, DOUBTFUL, REJECTED_PLAN, shopPullRequest, uploadedFile } from './shop.js';

/** The example, with a last step that prints the gate's outputs. */
function printingOutputs(name, inputs = {}) {
  const workflow = example(name);
  const { steps } = workflow.jobs.gate;
  Object.assign(steps.at(-1), { id: 'gate', with: { ...steps.at(-1).with, ...inputs } });
  const outputs = Object.keys(ACTION.outputs).map(
    (one) => `${one}=\${{ steps.gate.outputs.${one} }}`,
  );
  steps.push({ if: 'always()', env: { OUTPUTS: outputs.join(' ') }, run: 'echo "$OUTPUTS"' });
  return workflow;
}

describe.each(['one-step', 'composite'])('%s.yml', (name) => {
  test('passes a sound pull request, and posts once', async () => {
    const pr = await shopPullRequest();
    const run = await act(printingOutputs(name), pr);

    expect(run.jobs).toEqual({ gate: 'success' });
    expect(run.log).toContain(
      'verdict=PASS audit-verdict=APPROVED verify-verdict=PASS blockers=0 majors=0 needs-review=false escalated=false report-dir=/',
    );
    expect(pr.github.comments).toHaveLength(1);
    expect(pr.github.checkRuns).toMatchObject([{ head_sha: pr.head, conclusion: 'success' }]);
  });

  test('passes a doubtful pull request, and says that it needs review', async () => {
    const run = await act(printingOutputs(name), await shopPullRequest(DOUBTFUL));

    expect(run.jobs).toEqual({ gate: 'success' });
    expect(run.log).toContain('blockers=0 majors=0 needs-review=true');
  });

  test('fails the job for a REJECTED plan, and still gives its outputs', async () => {
    const pr = await shopPullRequest(REJECTED_PLAN);
    const run = await act(printingOutputs(name), pr);

    expect(run.jobs).toEqual({ gate: 'failure' });
    expect(run.log).toContain('verdict=FAIL audit-verdict=REJECTED verify-verdict=PASS blockers=1');
    expect(pr.comment).toContain('T-09');
    expect(conclusions(pr)).toEqual(['failure']);
  });
});

describe('the composite action', () => {
  test('uploads the reports and raw logs of a failure', async () => {
    const pr = await shopPullRequest({}, { test: 'echo out of stock; false' });
    const run = await act(example('composite'), pr);

    expect(run.jobs).toEqual({ gate: 'failure' });
    expect(run.uploaded).toEqual([expect.stringMatching(/^pantheon-gate\.gate\.\d+$/)]);
    const [sensor] = JSON.parse(uploadedFile(run, 'result.json')).sensors;
    expect(uploadedFile(run, sensor.logs.stdout)).toBe('out of stock\n');
    expect(uploadedFile(run, 'AUDIT.md')).toContain('APPROVED');
    expect(uploadedFile(run, 'VERIFY-REPORT.md')).toContain('RESULT-FAIL');
  });

  test('hands inputs on as text', async () => {
    const name = `a/b "$(echo c)" 'é'`;
    const pr = await shopPullRequest(REJECTED_PLAN);
    const run = await act(printingOutputs('composite', { name, 'fail-on': 'never' }), pr);

    expect(run.jobs).toEqual({ gate: 'success' });
    expect(run.log).toContain('verdict=FAIL');
    expect(pr.github.checkRuns).toMatchObject([{ name: `Pantheon Gate (${name})` }]);
    expect(run.uploaded).toEqual([expect.stringMatching(/^pantheon-gate-a-b-+echo-c-+\.gate\./)]);
  });

  test("does not use the project's node, and leaves nothing in the checkout", async () => {
    const pr = await shopPullRequest({}, { test: '! node --version' });
    pr.push({ phases: null });
    const workflow = example('composite');
    const { steps } = workflow.jobs.gate;
    steps.splice(-1, 0, {
      run: 'cd "$RUNNER_TEMP"; ln -s /bin/false node; pwd >>"$GITHUB_PATH"',
    });
    steps.push({
      run: 'test -z "$(git status --porcelain --ignored; find .git -name "pantheon*")"',
    });

    expect((await act(workflow, pr)).jobs).toEqual({ gate: 'success' });
  });

  test('fails on a bad input, with nothing to upload', async () => {
    const run = await act(printingOutputs('composite', { mode: 'gat' }), await shopPullRequest());

    expect(run.jobs).toEqual({ gate: 'failure' });
    expect(run.log).toContain('verdict=FAIL');
    expect(run.uploaded).toEqual([]);
  });
});

test('one-step.yml gates a merge group, with a check run and no comment', async () => {
  const pr = await shopPullRequest(REJECTED_PLAN);
  const [base_sha, head_sha] = [pr.pull.base.sha, pr.merge()];
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-7-${base_sha}`;
  const payload = { merge_group: { base_sha, head_sha, head_ref, base_ref: 'refs/heads/main' } };
  const run = await act(example('one-step'), pr, {
    event: 'merge_group',
    payload,
    commit: head_sha,
  });

  expect(run.jobs).toEqual({ gate: 'failure' });
  expect(pr.github.comments).toEqual([]);
  expect(pr.github.checkRuns).toMatchObject([
    { head_sha, output: { summary: expect.stringContaining('REJECTED') } },
  ]);
});

test("forks.yml posts what a fork's read-only run could not", async () => {
  const pr = await shopPullRequest(REJECTED_PLAN);
  const first = await act(example('composite'), pr, { token: TOKENS.readOnly });
  expect(first.jobs).toEqual({ gate: 'failure' });
  expect(pr.github.comments).toEqual([]);

  const workflow_run = {
    id: 1,
    event: 'pull_request',
    conclusion: 'failure',
    head_sha: pr.head,
    head_branch: 'change',
    head_repository: { full_name: 'fork/shop', owner: { login: 'fork' } },
    pull_requests: [],
  };
  const second = await act(example('forks'), pr, {
    event: 'workflow_run',
    payload: { workflow_run },
    artifacts: first.artifacts,
  });
  expect(second.jobs).toEqual({ publish: 'success' });
  expect(pr.comment).toContain('REJECTED');
  expect(pr.github.checkRuns).toMatchObject([{ head_sha: pr.head, conclusion: 'failure' }]);
});
