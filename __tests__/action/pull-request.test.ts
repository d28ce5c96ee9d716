import {
  ACTION,
  pullRequest,
  runAction,
  shallowCheckout,
  standIn,
  workflowCommands,
} from '../support/action.js';
import { lineOf, planText } from '../support/plans.js';
import { CONFIG, GREET, PLAN, project, REPLAY, rulesOf } from '../support/projects.js';
import { Repository, repository } from '../support/repository.js';

const work = (task = {}) => ({ [PLAN]: planText({ tasks: [task] }), 'src/greet.js': GREET });
const visible = (comment) => comment.replace(/^<!--.*-->\n/gm, '');

test('a sound pull request passes in one line, with at most six calls', async () => {
  const pr = await pullRequest(project(), work());
  const { code, outputs, summary, result, report } = await pr.run();

  expect(code).toBe(0);
  expect(outputs).toEqual({
    verdict: 'PASS',
    'audit-verdict': 'APPROVED',
    'verify-verdict': 'PASS',
    blockers: '0',
    majors: '0',
    'needs-review': 'false',
    escalated: 'false',
    'report-dir': expect.any(String),
  });
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
  expect(result.sensors.map(({ name, status }) => [name, status])).toEqual([
    ['test', 'PASS'],
    ['T-01', 'PASS'],
  ]);
  expect(visible(pr.comment).split('<details>')[0].trim()).toBe(
    '✅ **PASS** · plan **APPROVED** · checks **PASS** (2 passed)',
  );
  expect(summary).toContain('**PASS** · plan **APPROVED**');
  expect(report('AUDIT.md')).toContain('- **Verdict:** APPROVED');
  expect(pr.github.checkRuns).toMatchObject([{ head_sha: pr.head, conclusion: 'success' }]);

  pr.github.calls.length = 0;
  await pr.run();
  expect(pr.github.comments).toHaveLength(1);
  expect(pr.github.calls.length).toBeLessThanOrEqual(6);
});

test('a rejected plan fails the step, and its comment says where, what and how to reproduce it', async () => {
  const files = work({ 'Rollback Command': 'N/A' });
  const line = lineOf(files[PLAN], 'Rollback');
  const pr = await pullRequest(project(), files);
  const { code, outputs, result } = await pr.run();

  expect(code).toBe(1);
  expect(outputs).toMatchObject({
    verdict: 'FAIL',
    'audit-verdict': 'REJECTED',
    'verify-verdict': 'PASS',
  });
  expect(result.sensors.map(({ name }) => name)).toEqual(['test']);
  const [opening] = visible(pr.comment).split('<details>');
  expect(opening).toMatch(/^### ❌ FAIL/);
  expect(opening).toContain('Plan **REJECTED**');
  expect(opening).toContain(
    `(https://github.example/acme/shop/blob/${pr.head}/${PLAN}?plain=1#L${line})`,
  );
  expect(opening).toContain('**Fix:**');
  expect(opening).toContain('pantheon-gate gate --base origin/main');
  expect(pr.github.checkRuns[0].annotations).toContainEqual(
    expect.objectContaining({ path: PLAN, start_line: line, annotation_level: 'failure' }),
  );
});

test('a failing sensor is annotated on its source line, and a mending push updates the comment', async () => {
  const pr = await pullRequest(project({ lint: REPLAY }), {
    'src/greet.js': GREET,
    'lint.log': 'src/greet.js:1:9: error: no such export\n',
  });
  const { outputs } = await pr.run();

  expect(outputs).toMatchObject({
    verdict: 'FAIL',
    'audit-verdict': 'SKIPPED',
    'verify-verdict': 'FAIL',
    majors: '1',
  });
  expect(pr.github.checkRuns[0]).toMatchObject({
    conclusion: 'failure',
    annotations: [
      {
        path: 'src/greet.js',
        start_line: 1,
        start_column: 9,
        message: expect.stringContaining('no such export'),
      },
    ],
  });
  expect(pr.comment).toContain(`/blob/${pr.head}/src/greet.js#L1)`);
  expect(pr.comment).toContain(`**Reproduce:** \`bash -e -o pipefail -c '${REPLAY}'\``);

  pr.push({ 'lint.log': '' });
  await pr.run();
  expect(pr.github.comments).toHaveLength(1);
  expect(pr.comment).toContain('✅ **PASS**');
});

test('`fail-on: never` reports a failure without failing the step', async () => {
  const pr = await pullRequest(project({ test: 'exit 3' }), { 'a.txt': 'a' });
  expect(await pr.run({ 'fail-on': 'never' })).toMatchObject({
    code: 0,
    outputs: { verdict: 'FAIL' },
  });
});

test('empty inputs mean their defaults', async () => {
  const pr = await pullRequest(project(), work());
  const empty = Object.keys(ACTION.inputs)
    .filter((name) => name !== 'github-token')
    .map((name) => [name, '']);
  expect((await pr.run(Object.fromEntries(empty))).outputs.verdict).toBe('PASS');
  expect([pr.github.comments.length, pr.github.checkRuns.length]).toEqual([1, 1]);
});

test('with the comment and the check run off, a pass calls nothing', async () => {
  const pr = await pullRequest(project(), work());
  expect((await pr.run({ comment: false, 'check-run': false })).summary).toContain('PASS');
  expect(pr.github.calls).toEqual([]);
});

test('a `Plan:` line in the description binds a plan that was merged earlier', async () => {
  const base = { ...project(), [PLAN]: planText({ header: { Status: 'APPROVED' } }) };
  const pr = await pullRequest(
    base,
    { 'src/greet.js': 'syntax error(' },
    { body: `Adds it.\r\n\r\n**Plan:** \`${PLAN}\`\r\n` },
  );
  const { result } = await pr.run();

  expect(rulesOf(result)).toEqual(['MAJOR sensor-failed']);
  expect(result.reproduce).toBe(`pantheon-gate gate ${PLAN} --base origin/main`);
  expect(pr.comment).toContain('The plan was approved before this change.');
});

test('a rerun reads a corrected `Plan:` line', async () => {
  const pr = await pullRequest(project(), work(), { body: 'Plan: phases/02-missing/PLAN.md' });
  const event = pr.trigger();
  expect((await runAction(event)).outputs.verdict).toBe('FAIL');
  pr.pull.body = `Plan: ${PLAN}`;
  const rerun = await runAction({ ...event, env: { GITHUB_RUN_ATTEMPT: '2' } });
  expect(rerun.outputs.verdict).toBe('PASS');
});

test.each([
  ['Plan: ship it on Monday', 'PASS'],
  ['Plan: ~/notes/plan.md', 'PASS'],
  ['Plan: README.md', 'PASS'],
  ['Plan: phases/02-missing/PLAN.md', 'FAIL'],
])('the description %j gives %s', async (body, verdict) => {
  const pr = await pullRequest(project(), { 'a.txt': 'a' }, { body });
  expect((await pr.run()).outputs.verdict).toBe(verdict);
});

test('a project in a sub-folder has its own config, plan and paths', async () => {
  const inFolder = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`apps/web/${path}`, text]));
  const pr = await pullRequest(
    inFolder(project({ test: 'test -f src/greet.js' })),
    inFolder(work()),
  );
  const { result } = await pr.run({ 'working-directory': 'apps/web' });

  expect(result).toMatchObject({
    verdict: 'PASS',
    audits: [{ plan: `apps/web/${PLAN}`, files: ['apps/web/src/greet.js'] }],
  });
  expect(result.sensors).toHaveLength(2);
});

describe('other events', () => {
  async function pushed(payload) {
    const pr = await pullRequest(project(), work());
    const run = await pr.run(
      {},
      {
        event: 'push',
        payload: payload(pr),
        checkout: shallowCheckout(pr.origin, pr.head),
        env: { GITHUB_REF: 'refs/heads/change' },
      },
    );
    return { ...run, github: pr.github };
  }
  const repositoryInfo = { default_branch: 'main' };

  test.each([
    ['a push', (pr) => ({ before: pr.pull.base.sha, repository: repositoryInfo })],
    ['a new branch', () => ({ before: '0'.repeat(40), repository: repositoryInfo })],
    [
      'a force push whose earlier tip is gone',
      () => ({ before: '1'.repeat(40), repository: repositoryInfo }),
    ],
  ])('%s gets everything but the comment', async (_, payload) => {
    const { outputs, github, summary } = await pushed(payload);
    expect(outputs).toMatchObject({ verdict: 'PASS', 'audit-verdict': 'APPROVED' });
    expect(summary).toContain('APPROVED');
    expect(github.calls).toEqual(['checks/create']);
  });

  test('with no base, only the tasks marked done are verified', async () => {
    const plan = planText({ tasks: [{ Status: 'DONE' }, {}] });
    const checkout = repository({ ...project(), [PLAN]: plan, 'src/greet.js': GREET });
    const { result } = await runAction({
      github: await standIn(),
      checkout,
      event: 'workflow_dispatch',
      payload: {},
    });
    expect(result.verdict).toBe('PASS');
    expect(result.sensors.map(({ name }) => name)).toEqual(['test', 'T-01']);
  });

  test('a merge group takes its plan from the queued pull request, and gets no comment', async () => {
    const base = { ...project(), [PLAN]: planText({ header: { Status: 'APPROVED' } }) };
    const pr = await pullRequest(
      base,
      { 'src/greet.js': 'syntax error(' },
      { body: `Plan: ${PLAN}` },
    );
    expect(rulesOf((await pr.runInQueue()).result)).toEqual(['MAJOR sensor-failed']);
    expect(pr.github.comments).toEqual([]);
    expect(pr.github.checkRuns).toHaveLength(1);

    pr.github.fail('pulls/get', { status: 403 });
    expect((await pr.runInQueue()).summary).toContain('The queued pull request cannot be read');
  });

  test('a review runs the gate like a push to the pull request', async () => {
    const pr = await pullRequest(project(), work());
    await pr.run({}, { event: 'pull_request_review' });
    expect(pr.comment).toContain('plan **APPROVED**');
  });
});

describe('bad input', () => {
  test.each([
    [{ mode: 'gaet' }, /`mode` cannot be `gaet`.*`gate`, `inspect`, `audit`/],
    [{ comment: 'maybe' }, /`comment` cannot be `maybe`/],
    [{ 'expected-results': '-1' }, /whole number/],
    [{ plan: 'NOPE.md' }, /NOPE\.md: \[ATHENA-BLOCKED\] The plan does not exist/],
    [{ sensors: 'tset' }, /No sensor is named `tset`\. Choose from `test`/],
    [{ 'working-directory': 'nowhere' }, /working directory .* does not exist/],
  ])('%j fails with one message', async (inputs, message) => {
    const pr = await pullRequest(project(), work());
    const { code, outputs, stdout, stderr } = await pr.run(inputs);
    expect([code, outputs.verdict]).toEqual([2, 'FAIL']);
    expect(workflowCommands(stdout).findLast(([name]) => name === 'error')[2]).toMatch(message);
    expect(stdout + stderr).not.toMatch(/^\s+at /m);
  });

  test('a malformed config is reported on its line', async () => {
    const pr = await pullRequest({}, { [CONFIG]: '{\n  "sensors": {\n    "test": 7\n  }\n}\n' });
    expect((await pr.run()).code).toBe(2);
    expect(pr.comment).toContain(`${CONFIG}#L3)`);
  });

  test('a job without a checkout is told to add one', async () => {
    const pr = await pullRequest(project(), work());
    const { code, summary } = await pr.run({}, { checkout: new Repository() });
    expect(code).toBe(2);
    expect(summary).toContain('Add `actions/checkout`');
  });
});
