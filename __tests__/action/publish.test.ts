import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pullRequest } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { planText } from '../support/plans.js';
import { GREET, PLAN, project, REPLAY } from '../support/projects.js';
import { Repository } from '../support/repository.js';

const QUIET = { comment: false, 'check-run': false };
const statuses = ({ sensors }) => sensors.map(({ name, status }) => `${name} ${status}`);

/** A job with no checkout that has downloaded the runs' results. */
function downloaded(runs) {
  return new Repository().write(
    Object.fromEntries(runs.map(({ result }, index) => [`results/${index}/result.json`, result])),
  );
}

function publish(pr, runs, inputs = {}, options = {}) {
  return pr.run(
    { mode: 'publish', results: 'results', ...inputs },
    { checkout: downloaded(runs), ...options },
  );
}

function workflowRun(pr, overrides = {}) {
  const head_repository = { full_name: 'fork/shop', owner: { login: 'fork' } };
  const run = {
    event: 'pull_request',
    head_sha: pr.head,
    head_branch: 'change',
    head_repository,
    pull_requests: [],
    ...overrides,
  };
  return { event: 'workflow_run', payload: { workflow_run: run } };
}

describe('on a second attempt', () => {
  const SECOND = { env: { GITHUB_RUN_ATTEMPT: '2' } };
  let pr, lint, unit;

  /** Lists a job as GitHub does, and runs the gate in it unless it dies first. */
  function job(name, attempt, sensors, env = {}) {
    const runner_name = `runner ${pr.github.jobs.length}`;
    const started_at = new Date().toISOString();
    pr.github.jobs.push({ name, run_attempt: attempt, runner_name, started_at });
    const variables = { GITHUB_RUN_ATTEMPT: String(attempt), RUNNER_NAME: runner_name, ...env };
    return sensors && pr.run({ ...QUIET, sensors }, { env: variables });
  }

  async function firstAttempt(env, names = ['lint', 'unit']) {
    pr = await pullRequest(project({ lint: 'true', test: 'test -z "$BROKEN"' }), { a: '' });
    lint = await job(names[0], 1, 'lint');
    unit = await job(names[1], 1, 'test', env);
    pr.github.jobs.push({ ...pr.github.jobs[0], run_attempt: 2 });
  }

  test('an old PASS does not stand in for a job that ran again', async () => {
    await firstAttempt();
    job('unit', 2);
    for (const options of [SECOND, workflowRun(pr, { id: 42, run_attempt: 2 })]) {
      const { result } = await publish(pr, [lint, unit], {}, options);
      expect(statuses(result).slice(0, 2)).toEqual(['lint PASS', 'test SENS-FAIL']);
      expect(pr.comment).toContain('no result came when `unit` ran again');
    }

    const { result } = await publish(
      pr,
      [lint, unit],
      { 'github-token': TOKENS.noActions },
      SECOND,
    );
    expect(result.notes).toEqual([expect.stringMatching(/earlier attempt.*`actions: read`/)]);
  });

  test.each([[['lint', 'unit']], [['check', 'check']]])(
    'of the jobs %j, one that was left alone keeps its result',
    async (names) => {
      await firstAttempt({ BROKEN: '1' }, names);
      const again = await job(names[1], 2, 'test');
      const saved = names[0] === names[1] ? [lint, again] : [lint, unit, again];
      const { result } = await publish(pr, saved, { 'expected-results': 2 }, SECOND);
      expect([result.verdict, ...statuses(result)]).toEqual(['PASS', 'lint PASS', 'test PASS']);
    },
  );
});

describe('a matrix', () => {
  let pr, lint, unit;
  beforeEach(async () => {
    pr = await pullRequest(project({ lint: 'true', test: 'test -z "$BROKEN"' }), {
      [PLAN]: planText(),
      'src/greet.js': GREET,
    });
    [lint, unit] = await Promise.all(
      ['lint', 'test'].map((sensors) => pr.run({ ...QUIET, sensors })),
    );
  });

  test('runs each share once, and publishes one verdict', async () => {
    expect([lint, unit].map(({ result }) => [result.partial, ...statuses(result)])).toEqual([
      [true, 'lint PASS'],
      [true, 'test PASS', 'T-01 PASS'],
    ]);
    const { code, result, outputs } = await publish(pr, [lint, unit], { 'expected-results': 2 });
    expect([code, result.partial, outputs['audit-verdict'], result.audits.length]).toEqual([
      0,
      false,
      'APPROVED',
      1,
    ]);
    expect(statuses(result)).toEqual(['lint PASS', 'test PASS', 'T-01 PASS']);
    expect([pr.github.comments.length, pr.github.checkRuns.length]).toEqual([1, 1]);
  });

  test('the worst result of a sensor wins', async () => {
    const broken = await pr.run({ ...QUIET, sensors: 'test' }, { env: { BROKEN: '1' } });
    const { result } = await publish(pr, [lint, broken, unit]);
    expect([result.verdict, ...statuses(result)]).toEqual([
      'FAIL',
      'lint PASS',
      'test RESULT-FAIL',
      'T-01 PASS',
    ]);
  });

  test('a missing sensor, too few results and a result from another commit are SENS-FAIL', async () => {
    expect(statuses((await publish(pr, [unit])).result)).toContain('lint SENS-FAIL');
    expect(statuses((await publish(pr, [lint, unit], { 'expected-results': 3 })).result)).toContain(
      'results SENS-FAIL',
    );

    pr.push({ 'src/greet.js': `${GREET}\n` });
    const fresh = await pr.run(QUIET);
    const { code, result } = await publish(pr, [fresh, lint]);
    expect([code, result.findings[0].message]).toEqual([
      1,
      expect.stringContaining('from another commit'),
    ]);
  });
});

describe('a fork', () => {
  const failing = () =>
    pullRequest(project({ lint: REPLAY }), { 'a.js': '', 'lint.log': 'a.js:1:1: error: bad\n' });

  test('gets its comment from `publish` under workflow_run', async () => {
    const pr = await failing();
    const run = await pr.run({ 'github-token': TOKENS.readOnly });
    expect(pr.github.comments).toEqual([]);

    await publish(pr, [run], {}, workflowRun(pr));
    expect(pr.comment).toContain(`/blob/${pr.head}/a.js#L1)`);
    expect(pr.github.checkRuns).toMatchObject([
      { head_sha: pr.head, annotations: [{ path: 'a.js' }] },
    ]);
  });

  test('cannot pass by editing its result, nor make it unreadable unnoticed', async () => {
    const pr = await failing();
    const { result } = await pr.run(QUIET);
    const verdictOf = async (edit) => {
      const { code, outputs, summary } = await publish(
        pr,
        [{ result: edit }],
        QUIET,
        workflowRun(pr),
      );
      expect(outputs.verdict).toBe('FAIL');
      return [code, summary];
    };
    expect(await verdictOf({ ...result, verdict: 'PASS', findings: [] })).toEqual([
      1,
      expect.stringContaining('`lint` failed'),
    ]);
    expect(await verdictOf({ ...result, version: 2 })).toEqual([
      2,
      expect.stringContaining('not of version 1'),
    ]);
    expect(await verdictOf({ ...result, commits: { head: 'x) <b>' } })).toEqual([
      2,
      expect.stringContaining('`commits.head`'),
    ]);
    expect(await verdictOf('{"version": 1, "verd')).toEqual([
      2,
      expect.stringContaining('not valid JSON'),
    ]);
    expect(await verdictOf(Buffer.alloc(65 * 2 ** 20, ' '))).toEqual([
      2,
      expect.stringContaining('limit of 64 MiB'),
    ]);
  });

  test('gets no comment once its commit is no longer the head', async () => {
    const pr = await failing();
    const [run, trigger] = [await pr.run(QUIET), workflowRun(pr)];
    pr.push({ 'lint.log': '' });
    await publish(pr, [run], {}, trigger);
    expect(pr.github.comments).toEqual([]);
  });

  test.each(['pull_request_target', 'workflow_run'])('has no code run under %s', async (event) => {
    const pr = await pullRequest(project({ test: 'touch ran' }), { 'a.txt': 'a' });
    const trigger = pr.trigger({}, event === 'workflow_run' ? workflowRun(pr) : { event });
    const { code, summary } = await pr.run({}, trigger);

    expect([code, existsSync(join(trigger.checkout.root, 'ran'))]).toEqual([2, false]);
    expect(summary).toContain(`Sensors do not run under \`${event}\``);
  });
});
