import { stringify } from 'yaml';
import { pullRequest } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { jobRun } from '../support/jobs.js';
import { CART, project, rulesOf } from '../support/projects.js';

const WORKFLOW = '.github/workflows/ci.yml';
const EDIT = { 'src/cart.js': `${CART.files['src/cart.js']}exports.currency = 'EUR';\n` };
const CHECKOUT = { uses: 'actions/checkout@v7' };

const failing = (name = 'adds tax', line = 1, root = '/home/runner/work/shop/shop') => ({
  run: 'npm test',
  exitCode: 1,
  seconds: 3,
  output: [
    'FAIL test/cart.test.js',
    `  ● ${name}`,
    '',
    '    expect(received).toBe(expected)',
    '',
    '    Expected: 120',
    '    Received: 100',
    '',
    `      at Object.toBe (${root}/test/cart.test.js:${line}:24)`,
    '',
    'Tests:       1 failed, 1 passed, 2 total',
  ].join('\n'),
});

/** Runs the gate after jobs that ended as `results` says, and that GitHub lists as `runs`. */
async function lastJob(results, { runs = [], jobs, files, change = EDIT, inputs, env } = {}) {
  const workflow = jobs && {
    [WORKFLOW]: stringify({ jobs: { ...jobs, gate: { needs: Object.keys(results) } } }),
  };
  const pr = await pullRequest({ ...CART.files, ...workflow, ...files }, change);
  pr.github.jobs.push(...runs);
  const needs = Object.entries(results).map(([id, result]) => [id, { result, outputs: {} }]);
  const run = await pr.run(
    { jobs: JSON.stringify(Object.fromEntries(needs), null, 2), ...inputs },
    { env: { GITHUB_WORKFLOW_REF: `acme/shop/${WORKFLOW}@refs/pull/7/merge`, ...env } },
  );
  const statuses = run.result?.sensors.map(({ name, status }) => `${name} ${status}`);
  return { ...run, pr, statuses, sensor: run.result?.sensors[0] };
}

test('passing jobs need no config, and no question about them', async () => {
  const { code, outputs, statuses, pr } = await lastJob({ lint: 'success', test: 'success' });

  expect([code, outputs.verdict, outputs['verify-verdict']]).toEqual([0, 'PASS', 'PASS']);
  expect(statuses).toEqual(['lint PASS', 'test PASS']);
  expect(pr.comment).toContain('✅ **PASS** · checks **PASS** (2 passed)\n');
  expect(pr.github.calls.filter((call) => call.startsWith('actions/'))).toEqual([]);
});

test("a failed job gives its failed step's tests, places and output", async () => {
  const tolerated = {
    run: 'npm audit',
    output: 'src/cart.js:2:1: error: old',
    exitCode: 1,
    conclusion: 'success',
  };
  const afterwards = { run: './upload', output: 'src/cart.js:1:1: error: no coverage' };
  const { code, sensor, pr, report } = await lastJob(
    { test: 'failure' },
    { runs: [jobRun('test', [CHECKOUT, tolerated, failing(), afterwards])] },
  );

  expect(code).toBe(1);
  expect(sensor).toMatchObject({
    status: 'RESULT-FAIL',
    command: 'npm test',
    exitCode: 1,
    tests: [{ file: 'test/cart.test.js', name: 'adds tax', outcome: 'failed' }],
  });
  expect(report(sensor.logs.stdout)).toBe(`${failing().output}\n`);
  expect(pr.github.checkRuns[0].annotations).toMatchObject([
    { path: 'test/cart.test.js', start_line: 1 },
  ]);
  expect(pr.comment).toContain(
    'The job `test` failed in 1 test: `adds tax`. See the step `Run npm test`.',
  );
  expect(pr.comment).toContain('**Reproduce:** `npm test`');
  expect(pr.comment).not.toContain('To reproduce locally');
  expect(pr.github.storage.requests).toEqual([{ authorization: undefined }]);
});

test.each([
  [
    'a later step that may fail',
    [
      { ...failing(), name: 'Test' },
      { run: 'false', exitCode: 1, conclusion: 'success', seconds: 2 },
    ],
  ],
  [
    'a group of its own',
    [{ ...failing(), output: `${failing().output}\n##[group]Run teardown\ndone\n##[endgroup]` }],
  ],
  [
    'a group of its own that is named like an action',
    [{ ...failing(), output: `${failing().output}\n##[group]Run ./stop\ndone\n##[endgroup]` }],
  ],
  ['a second failed step', [{ run: 'npm run lint', exitCode: 2 }, failing()]],
  [
    'an action',
    [
      {
        uses: 'acme/jest@v1',
        output: `${failing().output}\n##[error]Tests failed`,
        conclusion: 'failure',
      },
    ],
  ],
])('the failed test is found in a job with %s', async (_, steps) => {
  const { sensor } = await lastJob({ test: 'failure' }, { runs: [jobRun('test', steps)] });
  expect(sensor.failedTests).toEqual(['adds tax']);
});

test('legs that fail alike are one problem, and those that were cancelled are none', async () => {
  const runs = [
    jobRun('test (linux, 20)', [failing()]),
    jobRun('test (windows, 20)', [failing('adds tax', 1, 'D:\\a\\shop\\shop')]),
    jobRun('test (linux, 22)', [failing('refunds', 2)]),
    jobRun('test (linux, 24)', [{ run: 'npm test', conclusion: 'cancelled' }]),
    jobRun('test-docs', [{ run: 'make docs', exitCode: 2 }]),
  ];
  const { result } = await lastJob({ test: 'failure' }, { runs });

  expect(result.findings.map(({ message }) => message)).toEqual([
    'The job `test` failed in 1 test: `adds tax`. See the step `Run npm test` of `test (linux, 20)` and `test (windows, 20)`.',
    'The job `test` failed in 1 test: `refunds`. See the step `Run npm test` of `test (linux, 22)`.',
  ]);
});

test.each([
  ['a name', { name: 'Unit tests (fast)' }, 'Unit tests (fast)'],
  ['an expression in its name', { name: 'Node ${{ matrix.node }} / unit' }, 'Node 22 / unit'],
  ['only an expression for a name', { name: '${{ matrix.os }}' }, 'ubuntu-latest'],
  ['a reusable workflow', { uses: './.github/workflows/unit.yml' }, 'unit / run (22)'],
  ['a name that is cut', { name: 'n'.repeat(120) }, `${'n'.repeat(97)}...`],
])('a job with %s is told from the others', async (_, unit, shown) => {
  const { result } = await lastJob(
    { unit: 'failure', lint: 'failure', extra: 'success' },
    {
      jobs: { unit, lint: { name: 'unit (lint)' }, extra: { 'continue-on-error': true } },
      runs: [
        jobRun('extra', [failing('extra')]),
        jobRun('unit (lint)', [{ run: 'eslint', exitCode: 2 }]),
        jobRun(shown, [failing()]),
      ],
    },
  );
  expect(result.sensors.map(({ job }) => job.runs)).toEqual([[shown], ['unit (lint)'], []]);
});

test('a gate inside a reusable workflow finds the jobs beside it', async () => {
  const { sensor } = await lastJob(
    { test: 'failure' },
    {
      jobs: { test: { name: 'Tests' } },
      runs: [jobRun('release / docs', [failing('other')]), jobRun('ci / Tests (22)', [failing()])],
      env: { GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/caller.yml@refs/heads/main' },
    },
  );
  expect(sensor.failedTests).toEqual(['adds tax']);
});

test('only the last attempt of each job counts, on whichever page it is', async () => {
  const runs = [
    jobRun('test (20)', [failing('mended since')]),
    ...Array.from({ length: 120 }, (_, leg) => jobRun(`test (leg ${leg})`, [])),
    jobRun('test (22)', [failing()]),
    jobRun('test (20)', [], { attempt: 2 }),
  ];
  const { result } = await lastJob({ test: 'failure' }, { runs });
  expect(result.sensors.map(({ failedTests }) => failedTests)).toEqual([['adds tax']]);
});

test("a step's paths and command start from its working directory", async () => {
  const { sensor, pr } = await lastJob(
    { types: 'failure' },
    {
      files: { 'web/src/cart.js': '\n' },
      jobs: { types: { steps: [{ run: 'tsc', 'working-directory': './web' }] } },
      runs: [
        jobRun('types', [
          {
            run: 'tsc',
            exitCode: 2,
            output: "##[error]src/cart.js(1,1): error TS2304: Cannot find name 'x'.",
          },
        ]),
      ],
    },
  );
  expect(sensor.diagnostics).toMatchObject([{ path: 'web/src/cart.js', line: 1 }]);
  expect(pr.comment).toContain('`cd web && tsc`');
});

describe('a job that gave no result', () => {
  test.each([
    ['cancelled', 'it was cancelled, or ran out of time'],
    ['skipped', 'it was skipped'],
    ['neutral', 'its result is `neutral`'],
  ])('fails the gate when it is %s', async (result, reason) => {
    const { code, pr } = await lastJob(
      { lint: 'success', e2e: result },
      { inputs: { 'allowed-skips': 'lint' } },
    );
    expect(code).toBe(1);
    expect(pr.comment).toContain(`The job \`e2e\` gave no result: ${reason}.`);
  });

  test('may be skipped, though not cancelled, if `allowed-skips` lists it', async () => {
    const inputs = { 'allowed-skips': 'e2e, docs\ndeplyo' };
    const skipped = await lastJob({ test: 'success', e2e: 'skipped', docs: 'skipped' }, { inputs });
    expect([skipped.code, skipped.statuses]).toEqual([0, ['test PASS', 'e2e SKIP', 'docs SKIP']]);
    expect(skipped.pr.comment).toContain('`deplyo` in `allowed-skips` is not the id of a job');
    expect((await lastJob({ e2e: 'cancelled' }, { inputs })).code).toBe(1);
  });

  test('does not hide the failure that it waited for, even outside `needs`', async () => {
    const { code, result } = await lastJob(
      { e2e: 'skipped' },
      {
        jobs: { build: {}, pack: { needs: 'build' }, e2e: { needs: ['pack'] } },
        runs: [jobRun('build', [{ run: 'make', exitCode: 2 }])],
        inputs: { 'allowed-skips': 'e2e' },
      },
    );
    expect(code).toBe(1);
    expect(result.findings.map(({ message }) => message)).toEqual([
      'The job `build` failed with exit code 2. See the step `Run make`. It kept `e2e` from running.',
    ]);
  });
});

describe('the verdict stands, and the comment says what to grant', () => {
  test.each([
    ['without the permission', { 'github-token': TOKENS.noActions }, jobRun('test', [failing()])],
    ['without a log', {}, { ...jobRun('test', [failing()]), log: undefined }],
  ])('%s', async (_, inputs, run) => {
    const { code, result, pr } = await lastJob({ test: 'failure' }, { runs: [run], inputs });
    expect([code, rulesOf(result)]).toEqual([1, ['MAJOR sensor-failed']]);
    expect(pr.comment).toContain('The job `test` failed.');
    expect(pr.comment).toContain("Give the gate's job the permission `actions: read`.");
  });
});

describe('beside the jobs', () => {
  const loosened = { 'test/cart.test.js': CART.files['test/cart.test.js'].replace('120', '100') };

  test('the rules on the diff apply, and anyone can reproduce them', async () => {
    const env = {
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_ACTION_REPOSITORY: 'tools/pantheon-gate',
      GITHUB_ACTION_REF: 'v1',
    };
    const { code, pr } = await lastJob({ test: 'success' }, { change: CART.focusesTest, env });
    expect(code).toBe(1);
    expect(pr.comment).toContain(
      "npx --yes --package 'github:tools/pantheon-gate#v1' pantheon-gate inspect --base origin/main\n",
    );
  });

  test('the first line says when edited tests went untried', async () => {
    const { result, pr } = await lastJob({ test: 'success' }, { change: loosened });
    expect(result.untried).toEqual(['test/cart.test.js']);
    expect(pr.comment.split('<details>')[0]).toContain('edited tests untried');
  });

  test("the config's sensors run, with their trials, under their own names", async () => {
    const { statuses, result } = await lastJob(
      { test: 'success' },
      { change: loosened, files: project() },
    );
    expect(statuses).toEqual(['test (job) PASS', 'test PASS']);
    expect([result.untried, result.trials.map(({ kind }) => kind)[0]]).toEqual([[], 'old-tests']);
  });

  test('`inspect` runs no sensor', async () => {
    const { code, statuses } = await lastJob(
      { lint: 'failure' },
      { files: project(), inputs: { mode: 'inspect' } },
    );
    expect([code, statuses]).toEqual([1, ['lint RESULT-FAIL']]);
  });
});

test.each([
  [{ jobs: '{}' }, 'toJSON(needs)'],
  [{ jobs: 'Object' }, 'toJSON(needs)'],
  [{ jobs: '["test"]' }, 'toJSON(needs)'],
  [{ mode: 'audit' }, 'does not judge other jobs'],
])('%j is an error that says what to write', async (inputs, advice) => {
  const { code, outputs, stdout } = await lastJob({ test: 'success' }, { inputs });
  expect([code, outputs.verdict]).toEqual([2, 'FAIL']);
  expect(stdout).toContain(advice);
});
