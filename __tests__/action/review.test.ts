import { join } from 'node:path';
import { pullRequest, shallowCheckout } from '../support/action.js';
import { cliJson } from '../support/bundle.js';
import { CART, project, rulesOf } from '../support/projects.js';

const REQUIRED = { review: { required: true } };
const FORM = { 'tsconfig.json': { compilerOptions: { outDir: 'out' } } };

const shop = (changes, settings = {}, sensors = undefined) =>
  pullRequest({ ...project(sensors, settings), ...CART.files }, changes);
const unfolded = ({ comment }) => comment.split('<details>')[0];

describe('three outcomes', () => {
  test('a doubt passes, and the comment opens with where to look and why', async () => {
    const pr = await shop({ ...CART.addsSkippedTest, ...FORM });
    const { code, outputs, result } = await pr.run();

    expect([code, outputs.verdict, outputs['needs-review']]).toEqual([0, 'PASS', 'true']);
    expect(result.needsReview).toBe(true);
    expect(Object.fromEntries(result.findings.map(({ rule, review }) => [rule, review]))).toEqual({
      'tests-skipped': true,
      'settings-changed': undefined,
    });
    expect(unfolded(pr)).toMatch(
      /\*\*PASS, needs review\*\*[^]*To review:[^]*test\/cart\.test\.js#L3.*switches off.*`rounds`/,
    );
    expect(unfolded(pr)).not.toContain('tsconfig.json');
    expect(pr.comment).toContain('tsconfig.json');
    expect(pr.github.checkRuns).toMatchObject([
      { conclusion: 'success', output: { title: 'PASS, needs review' } },
    ]);
  });

  test('a mere remark needs no review', async () => {
    const pr = await shop(FORM, REQUIRED);
    const { outputs, result } = await pr.run();
    expect([outputs.verdict, outputs['needs-review'], rulesOf(result)]).toEqual([
      'PASS',
      'false',
      ['MINOR settings-changed'],
    ]);
    expect(pr.comment).not.toContain('To review');
  });

  test('a failure asks for a repair, and not yet for review', async () => {
    const pr = await shop(CART.addsSkippedTest, REQUIRED, { test: 'exit 1' });
    const { outputs, result } = await pr.run();
    expect([outputs.verdict, outputs['needs-review'], rulesOf(result)]).toEqual([
      'FAIL',
      'false',
      ['MAJOR sensor-failed', 'MINOR tests-skipped'],
    ]);
    expect(pr.comment).not.toContain('To review');
  });

  test.each([
    [{}, 'PASS'],
    [REQUIRED, 'FAIL'],
  ])('with %j, a job that only publishes says the same', async (settings, verdict) => {
    const pr = await shop(CART.addsSkippedTest, settings);
    const saved = await pr.run({ comment: false, 'check-run': false });
    const results = join(saved.outputs['report-dir'], 'result.json');
    const { outputs } = await pr.run({ mode: 'publish', results });
    expect(outputs).toMatchObject({ verdict, 'needs-review': 'true' });
    expect(unfolded(pr)).toMatch(/To review:[^]*`rounds`/);
  });
});

describe('`review.required`', () => {
  const approve = (pr, login) => pr.github.addReview(login, '', { state: 'APPROVED' });

  test('fails a doubt until a writer approves, and then also in the queue and on the merge', async () => {
    const pr = await shop(CART.addsSkippedTest, REQUIRED);
    const { code, outputs, result } = await pr.run();
    expect([code, rulesOf(result)]).toEqual([1, ['MAJOR review-required', 'MINOR tests-skipped']]);
    expect(outputs).toMatchObject({ 'verify-verdict': 'PASS', 'needs-review': 'true' });
    expect(unfolded(pr)).toMatch(/approve this commit[^]*To review:[^]*`rounds`/);

    approve(pr, 'maintainer');
    pr.github.addReview('maintainer', 'One more thought.');
    expect((await pr.run()).outputs.verdict).toBe('PASS');
    expect(pr.comment).toContain('maintainer approved this commit');
    expect((await pr.runInQueue()).outputs.verdict).toBe('PASS');

    pr.pull.merge_commit_sha = pr.merge();
    const checkout = shallowCheckout(pr.origin, pr.pull.merge_commit_sha);
    const push = { event: 'push', payload: { before: pr.pull.base.sha }, checkout };
    expect((await pr.run({}, push)).outputs.verdict).toBe('PASS');
  });

  test.each([
    ['an approval by the author', (pr) => approve(pr, 'author'), /by author.*the author/],
    ['an approval without write access', (pr) => approve(pr, 'visitor'), /by visitor.*no write/],
    [
      'an approval in a comment',
      (pr) => pr.github.addComment('maintainer', 'LGTM!'),
      /by maintainer.*only in words/,
    ],
    [
      'an approval of an older head',
      (pr) => {
        approve(pr, 'maintainer');
        pr.push({ 'a.txt': 'a' });
      },
      /each push needs a new one/,
    ],
    [
      'an approval that was taken back',
      (pr) => {
        approve(pr, 'maintainer');
        pr.github.addReview('maintainer', 'Wait.', { state: 'CHANGES_REQUESTED' });
      },
      /since asked for changes/,
    ],
    [
      'an approval that cannot be read',
      (pr) => {
        approve(pr, 'maintainer');
        pr.github.fail('pulls/list-reviews', { status: 403 });
      },
      /reviews could not be read/,
    ],
    ['switching it off in the change', (pr) => pr.push(project()), /^$/],
  ])('%s does not do', async (_, act, answer) => {
    const pr = await shop(CART.addsSkippedTest, { ...REQUIRED, waivers: { allowAuthor: true } });
    act(pr);
    const { result } = await pr.run();
    expect([result.verdict, rulesOf(result)[0]]).toEqual(['FAIL', 'MAJOR review-required']);
    expect(result.findings[0].waivable).toBeUndefined();
    expect(result.notes.join('\n')).toMatch(answer);
  });

  test('waiting for a person does not trip the circuit breaker', async () => {
    const pr = await shop(CART.addsSkippedTest, { ...REQUIRED, circuitBreaker: 2 });
    await pr.run();
    pr.push({ 'a.txt': 'a' });
    expect((await pr.run()).outputs).toMatchObject({ verdict: 'FAIL', escalated: 'false' });
  });

  test('a local run has no approval', async () => {
    const { origin } = await shop(CART.addsSkippedTest, REQUIRED);
    const { code, result } = await cliJson(origin, ['--base', 'main']);
    expect([code, rulesOf(result)[0]]).toEqual([1, 'MAJOR review-required']);
  });
});
