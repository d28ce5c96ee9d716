import { act, example } from './act.js';
import { shopPullRequest } from './shop.js';

const WAIVER = { body: 'pantheon: waive tests-removed-3f9c2a71d0 Moved.' };

/** Sends a review's event. The gate's run is among runs that must be left alone. */
async function review(conclusion, { review: said, repository = 'acme/shop', ...event }) {
  const pr = await shopPullRequest();
  const run = { path: '.github/workflows/gate.yml', event: 'pull_request', head_sha: pr.head };
  const others = [{ event: 'push' }, { head_sha: 'f'.repeat(40) }, { path: 'docs.yml' }];
  pr.github.runs.push(
    ...others.map((other, id) => ({ ...run, ...other, id, conclusion: 'failure' })),
    { ...run, id: 42, conclusion },
  );
  const head = { ...pr.pull.head, repo: { full_name: repository } };
  const payload = {
    action: 'submitted',
    pull_request: { ...pr.pull, head },
    review: { state: 'commented', body: null, commit_id: pr.head, ...said },
    ...event,
  };
  // act takes a run in which every job is skipped for an error.
  const workflow = example('rerun');
  workflow.jobs.idle = { 'runs-on': 'ubuntu-latest', steps: [{ run: 'true' }] };
  const done = act(workflow, pr, { event: 'pull_request_review', payload }).then(({ jobs }) => ({
    job: jobs.rerun,
    reran: pr.github.runs.flatMap(({ id, reran }) => (reran ? `${id} ${reran}` : [])),
  }));
  return { pr, done };
}

test.each([
  ['a waiver', 'failure', { review: WAIVER }, 'success', ['42 failed']],
  ['an approval', 'failure', { review: { state: 'approved' } }, 'success', ['42 failed']],
  ['an approval', 'success', { review: { state: 'approved' } }, 'success', []],
  ['a dismissal', 'success', { action: 'dismissed', review: WAIVER }, 'success', ['42 all']],
  [
    'a deleted waiver',
    'success',
    { action: 'edited', changes: { body: { from: WAIVER.body } } },
    'success',
    ['42 all'],
  ],
  ['a mere remark', 'failure', { review: { body: 'Why?' } }, undefined, []],
  ["a fork's waiver", 'failure', { review: WAIVER, repository: 'fork/shop' }, undefined, []],
])('%s after a run that ended in %s', async (_, conclusion, event, job, reran) => {
  const { done } = await review(conclusion, event);
  expect(await done).toEqual({ job, reran });
});

test('a run that is under way is waited for', async () => {
  const { pr, done } = await review(null, { review: WAIVER });
  const finish = setInterval(() => {
    if (pr.github.calls.length === 1) pr.github.runs.at(-1).conclusion = 'failure';
  }, 100);
  expect(await done.finally(() => clearInterval(finish))).toEqual({
    job: 'success',
    reran: ['42 failed'],
  });
});
