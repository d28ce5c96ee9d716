import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cli, cliJson } from '../support/bundle.js';
import { lineOf, planText } from '../support/plans.js';
import { CONFIG, GREET, PLAN, project, rulesOf } from '../support/projects.js';
import { changedRepository, Repository, repository } from '../support/repository.js';

const withStatus = (Status) => planText({ header: { Status } });
const gate = async (base, changes, ...args) =>
  cliJson(changedRepository(base, changes), ['--base', 'main', ...args]);
const ran = (result) => result.sensors.map(({ name }) => name);

test('a rollback is not run, even when its task fails', async () => {
  const task = { 'Rollback Command': '`cp src/greet.js rolled-back.js`' };
  const repo = changedRepository(project(undefined, { rules: { rollback: 'MINOR' } }), {
    [PLAN]: planText({ tasks: [task] }),
    'src/greet.js': 'broken(',
  });
  const { result } = await cliJson(repo, ['--base', 'main', '--no-trials']);

  expect(result.sensors.at(-1)).toMatchObject({ name: 'T-01', status: 'RESULT-FAIL' });
  expect(existsSync(join(repo.root, 'rolled-back.js'))).toBe(false);
});

describe('status', () => {
  test.each([
    ['PENDING_AUDIT', 'APPROVED', 'APPROVED'],
    ['APPROVED', 'BLOCKED', 'APPROVED'],
    ['COMPLETED', 'BLOCKED', 'APPROVED'],
    ['ESCALATED', 'BLOCKED', 'BLOCKED'],
    ['DRAFT', 'BLOCKED', 'BLOCKED'],
    [undefined, 'REJECTED', 'REJECTED'],
  ])('%s is %s in audit, and %s with --reaudit and in gate', async (status, plain, afresh) => {
    const repo = changedRepository(project(), { [PLAN]: withStatus(status) });
    const runs = [];
    for (const args of [['audit'], ['audit', '--reaudit'], ['gate']]) {
      runs.push(await cliJson(repo, [...args, '--base', 'main']));
    }

    const codes = { APPROVED: 0, REJECTED: 1, BLOCKED: 2 };
    expect(runs.map(({ result, code }) => [result.auditVerdict, code])).toEqual(
      [plain, afresh, afresh].map((verdict) => [verdict, codes[verdict]]),
    );
    if (plain === 'BLOCKED') expect(runs[0].stderr).toMatch(/\[ATHENA-BLOCKED\].*--reaudit/s);
  });

  test('an ESCALATED plan blocks `verify` too', async () => {
    const { code, result } = await cliJson(
      repository({ ...project(), [PLAN]: withStatus('ESCALATED') }),
      ['verify'],
    );
    expect([code, result.verifyVerdict, ...ran(result)]).toEqual([2, 'FAIL', 'test']);
  });
});

describe('which plans', () => {
  const merged = { ...project(), [PLAN]: withStatus('APPROVED') };
  const links = ({ result }) => result.plans.map(({ plan, link }) => `${plan} ${link}`);

  test('a companion selects its plan, and an unrelated change none', async () => {
    expect(links(await gate(merged, { 'phases/01-greeting/SPEC.md': '# Spec\n' }))).toEqual([
      `${PLAN} edited`,
    ]);
    expect((await gate(merged, { 'other.txt': '' })).result).toMatchObject({
      verdict: 'PASS',
      auditVerdict: 'SKIPPED',
    });
  });

  test('a plan that only its files select cannot block, and the report says how to name it', async () => {
    const flawed = planText({
      header: { Status: 'APPROVED' },
      tasks: [{ 'Rollback Command': 'N/A' }],
    });
    const { result } = await gate({ ...merged, [PLAN]: flawed }, { 'src/greet.js': GREET });
    expect(result.verdict).toBe('PASS');
    expect(rulesOf(result)).toContain('MINOR rollback');
    expect(ran(result)).toEqual(['test']);
    expect(result.notes.join()).toContain(`Plan: ${PLAN}`);
  });

  test('a finished plan is left alone', async () => {
    expect(
      links(await gate({ ...merged, [PLAN]: withStatus('DONE') }, { 'src/greet.js': GREET })),
    ).toEqual([]);
  });

  test('an edited PLAN.md elsewhere counts, unless it is notes or a sample', async () => {
    const changes = {
      'docs/auth/PLAN.md': planText(),
      'docs/PLAN.md': '# Ideas\n',
      'test/fixtures/PLAN.md': planText(),
    };
    expect(links(await gate(project(), changes))).toEqual(['docs/auth/PLAN.md edited']);
  });

  test('with no base, each unfinished plan gets a section in the one report', async () => {
    const repo = repository({
      'PLAN.md': planText(),
      [PLAN]: planText({ preamble: '' }),
      'phases/00/PLAN.md': withStatus('DONE'),
    });
    const { result } = await cliJson(repo, ['audit']);
    expect(result.audits.map(({ verdict }) => verdict)).toEqual(['APPROVED', 'REJECTED']);
    expect(repo.read('.pantheon/reports/AUDIT.md').match(/^- \*\*Plan:\*\* .*/gm)).toHaveLength(2);
  });

  test("the base is the remote's default branch, and uncommitted work counts", async () => {
    const clone = new Repository();
    clone.git('clone', '--quiet', repository(project()).root, '.');
    const { result } = await cliJson(clone.write({ [PLAN]: planText(), 'src/greet.js': GREET }));
    expect([result.auditVerdict, ...ran(result)]).toEqual(['APPROVED', 'test', 'T-01']);
    expect(clone.git('status', '--porcelain')).toBe('?? phases/\n?? src/');
  });
});

describe('due tasks', () => {
  const task = (files, fields = {}) => ({
    'Files Expected': files.map((file) => `\`${file}\``),
    'Rollback Command': `\`git checkout -- ${files.join(' ')}\``,
    ...fields,
  });

  test('a task is due when done, when its own file changes, or when all its files do', async () => {
    const tasks = [
      task(['own.js', 'later.js']),
      task(['shared.js', 'untouched.js']),
      task(['shared.js']),
      task(['README.md'], { Status: 'DONE' }),
      task(['skipped.js'], { Status: 'SKIPPED' }),
    ].map((fields, index) => ({
      ...fields,
      'Verification Command': `\`test ${index} -lt 9 && test -f README.md\``,
    }));
    const base = { ...project(), [PLAN]: planText({ tasks }) };
    const { result } = await gate(base, {
      [PLAN]: planText({ tasks, ending: 'Work has begun.' }),
      'own.js': '',
      'shared.js': '',
      'skipped.js': '',
    });

    expect(ran(result)).toEqual(['test', 'T-01', 'T-03', 'T-04']);
    expect(result.plans[0].tasks.map(({ notRun }) => notRun[0]?.reason)).toEqual([
      undefined,
      'not started',
      undefined,
      undefined,
      'the task is SKIPPED',
    ]);
  });

  test('an identical command runs once, even where `paths` would skip its sensor', async () => {
    const command = 'echo x >> runs.txt && test -f README.md';
    const tasks = [
      { 'Verification Command': `\`${command}\`` },
      { 'Verification Command': `\`${command}\`` },
    ];
    const repo = changedRepository(project({ test: { command, paths: ['docs'] } }), {
      [PLAN]: planText({ tasks }),
      'src/greet.js': '',
      'src/part2.js': '',
    });
    await cli(repo, ['--base', 'main']);
    expect(repo.read('runs.txt')).toBe('x\n');
    expect(repo.read('.pantheon/reports/VERIFY-REPORT.md')).toContain(
      '| T-02 | `greet("Ada")` returns "Hello, Ada". | `echo x >> runs.txt && test -f README.md` | PASS |',
    );
  });

  test("a rejected plan's commands do not run", async () => {
    const plan = planText({
      preamble: '',
      tasks: [{ 'Verification Command': '`touch ran && test -f ran`' }],
    });
    const repo = changedRepository(project(), { [PLAN]: plan, 'src/greet.js': GREET });
    expect(ran((await cliJson(repo, ['--base', 'main'])).result)).toEqual(['test']);
    expect(existsSync(join(repo.root, 'ran'))).toBe(false);
  });

  test('an ESCALATED task is a BLOCKER on its line', async () => {
    const plan = planText({ tasks: [{ Status: 'ESCALATED' }] });
    const { code, result } = await gate(project(), { [PLAN]: plan });
    expect([code, result.findings]).toMatchObject([
      1,
      [{ rule: 'task-escalated', severity: 'BLOCKER', line: lineOf(plan, '### Task 1') }],
    ]);
  });
});

describe('without sensors', () => {
  test.each([
    ['no config and no plan', { 'a.txt': '' }, { 'b.txt': '' }],
    [
      'only disabled sensors',
      project({ test: { command: null, enabled: false } }),
      { [PLAN]: planText() },
    ],
  ])('%s is APOLLO-BLOCKED', async (_, base, changes) => {
    const repo = changedRepository(base, changes);
    expect((await cli(repo, ['--base', 'main'])).code).toBe(2);
    expect(repo.read('.pantheon/reports/VERIFY-REPORT.md')).toContain(
      '[APOLLO-BLOCKED: config.json missing or has no sensors]',
    );
  });

  test('a plan with no config is audited, and verified only if a task is due', async () => {
    const alone = await gate({ 'a.txt': '' }, { [PLAN]: planText() });
    expect(alone.result).toMatchObject({
      verdict: 'PASS',
      verifyVerdict: 'SKIPPED',
      notes: [expect.stringContaining('No checks are configured')],
    });
    expect(
      (await gate({ 'a.txt': '' }, { [PLAN]: planText(), 'src/greet.js': '(' })).result
        .verifyVerdict,
    ).toBe('FAIL');
  });
});

test('a root config.json counts only if it has sensors', async () => {
  expect(
    (await cli(repository({ 'config.json': { sensors: { test: 'node --version' } } }))).code,
  ).toBe(0);
  expect(
    (await cliJson(repository({ 'config.json': { port: 80 } }))).result.findings,
  ).toMatchObject([{ rule: 'blocked', path: CONFIG }]);
});

test('--sensor runs a subset with what it needs', async () => {
  const repo = repository(
    project({ build: 'true', lint: 'exit 1', test: { command: 'true', needs: ['build'] } }),
  );
  const { result } = await cliJson(repo, ['--sensor', 'test']);
  expect([result.verdict, result.partial, ...ran(result)]).toEqual(['PASS', true, 'build', 'test']);
});

test('AUDIT.md has the specified layout, and marks a cycle in the task graph', async () => {
  const repo = repository({
    'PLAN.md': planText({
      tasks: [{ Dependencies: 'T-02' }, { Dependencies: 'T-01' }, { Dependencies: 'T-02' }],
    }),
  });
  await cli(repo, ['audit']);
  const report = repo.read('.pantheon/reports/AUDIT.md');

  expect(report).toMatch(
    /^# AUDIT REPORT\n- \*\*Plan:\*\* PLAN\.md\n- \*\*Auditor:\*\* Athena\n- \*\*Date:\*\* \d{4}-.*Z\n- \*\*Verdict:\*\* REJECTED\n/,
  );
  expect(report).toContain('| # | Condition | Result | Severity | Evidence |');
  expect(report).toContain('| 10 | Cyclic or Unmapped Dependencies | FAIL | BLOCKER |');
  expect(report).toContain('| ID | Severity | Description | Recommended Action |');
  expect(report).toContain(
    '## Verdict\n**REJECTED** — 1 BLOCKER finding(s), 0 MAJOR finding(s).\n> Zeus must NOT',
  );
  expect(report).toContain('  t2 ==>|cycle| t1\n  t1 ==>|cycle| t2\n  t2 --> t3\n');
});

test.each([
  [['.'], 'RESULT-FAIL'],
  [['!docs/**'], 'RESULT-FAIL'],
  [['src/*/'], 'RESULT-FAIL'],
  [['s*/lib'], 'RESULT-FAIL'],
  [['src\\lib'], 'RESULT-FAIL'],
  [['src/*.js'], 'SKIP'],
  [['src', '!src/lib'], 'SKIP'],
])('a sensor with the paths %j is %s after a change to src/lib/a.js', async (paths, status) => {
  const { result } = await gate(project({ test: { command: 'exit 1', paths } }), {
    'src/lib/a.js': '',
  });
  expect(result.sensors[0].status).toBe(status);
});

test("a project's package may share the name of its folder", async () => {
  const task = {
    'Files Expected': '`shop/a.js`',
    'Verification Command': '`node --check shop/a.js`',
    'Rollback Command': '`rm shop/a.js`',
  };
  const { result } = await gate(
    { 'a.txt': '' },
    { 'shop/PLAN.md': planText({ tasks: [task] }), 'shop/shop/a.js': '(' },
    '-C',
    'shop',
  );
  expect(rulesOf(result)).toEqual(['MAJOR sensor-failed']);
});

test("sensors never meet an earlier run's reports", async () => {
  const repo = repository(project({ test: 'test ! -e .pantheon/reports/result.json' }));
  expect([(await cli(repo)).code, (await cli(repo)).code]).toEqual([0, 0]);
});

test('a shallow clone with an unpushed commit is deepened to its base', async () => {
  const origin = changedRepository(project(), { 'a.txt': '' });
  origin.git('switch', '--quiet', 'main');
  origin.commit({ 'b.txt': '' });
  const clone = new Repository();
  clone.git(
    'clone',
    '--quiet',
    '--depth=1',
    '--no-single-branch',
    '--branch=change',
    pathToFileURL(origin.root).href,
    '.',
  );
  clone.commit({ 'c.txt': '' });
  expect((await cliJson(clone)).result).toMatchObject({
    verdict: 'PASS',
    commits: { base: origin.git('rev-parse', 'main~') },
  });
});

test('a plan in a format with no field for files meets `plans.requiredFor`', async () => {
  const base = project(undefined, { plans: { requiredFor: ['src'] } });
  const tasks = '# Implementation Plan\n\n- [x] 1. Greet by name\n  - _Requirements: 1.1_\n';
  expect(rulesOf((await gate(base, { 'src/greet.js': GREET })).result)).toEqual([
    'MAJOR plan-required',
  ]);
  expect(
    (await gate(base, { 'src/greet.js': GREET, '.kiro/specs/greet/tasks.md': tasks })).code,
  ).toBe(0);
});

test('a fast-track task is due with any work, and not with its plan alone', async () => {
  const base = project(undefined, { audit: { fastTrack: true } });
  const absent = [
    'Type',
    'Dependencies',
    'Files Expected',
    'Acceptance Criteria',
    'Rollback Command',
    'Risks',
    'Mitigation',
  ];
  const task = {
    ...Object.fromEntries(absent.map((label) => [label, undefined])),
    Description: 'Edit `src/greet.js`.',
  };
  const plan = { [PLAN]: planText({ header: { Status: 'AUTO-APPROVED' }, tasks: [task] }) };
  expect(rulesOf((await gate(base, plan)).result)).toEqual([]);
  expect(rulesOf((await gate(base, { ...plan, 'src/greet.js': '(' })).result)).toEqual([
    'MAJOR sensor-failed',
  ]);
});

test('to mark a merged plan as finished makes its tasks due', async () => {
  const { result } = await gate(
    { ...project(), [PLAN]: withStatus('APPROVED') },
    { [PLAN]: withStatus('DONE') },
  );
  expect(rulesOf(result)).toEqual(['MAJOR sensor-failed']);
});
