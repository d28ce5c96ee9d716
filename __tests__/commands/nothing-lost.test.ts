import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  openSync,
  existsSync,
  lstatSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { judge } from '../../src/commands/judge.js';
import { publish } from '../../src/commands/publish.js';
import { pullRequest } from '../support/action.js';
import { CLI, cli, cliJson } from '../support/bundle.js';
import { planText } from '../support/plans.js';
import { CONFIG, PLAN, project, rulesOf } from '../support/projects.js';
import {
  changedRepository,
  cleanEnvironment,
  Repository,
  repository,
} from '../support/repository.js';

const REPORTS = '.pantheon/reports';
const REPORT = `${REPORTS}/VERIFY-REPORT.md`;

(existsSync('/dev/full') ? test : test.skip)('a result that cannot be printed is exit 2', () => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, '--format', 'json'], {
    cwd: repository(project()).root,
    env: cleanEnvironment(),
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining('no space left')]);
});

describe('the report folder', () => {
  test("a user's own files are never replaced", async () => {
    const own = {
      'docs/VERIFY-REPORT.md': '# VERIFY REPORT\nOur notes.\n',
      'docs/AUDIT.md': '# AUDIT REPORT\n- **Auditor:** Athena\n- **Date:** 2026-01-05\n',
      'docs/result.json': '{ "score": 3 }\n',
    };
    const repo = repository({ ...project(), ...own });
    const { code, stderr } = await cli(repo, ['--out', 'docs']);
    expect(code).toBe(2);
    expect(stderr).toMatch(/docs\/result.json.*docs\/AUDIT.md.*docs\/VERIFY-REPORT.md/s);
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test("the gate's own are, until someone adds to them", async () => {
    const repo = repository({ ...project(), [PLAN]: planText(), 'out/logs/build.log': 'Ours' });
    await cli(repo, ['--out', 'out']);
    expect((await cli(repo, ['--out', 'out'])).code).not.toBe(2);
    expect(repo.read('out/logs/build.log')).toBe('Ours');
    for (const path of ['out/AUDIT.md', 'out/VERIFY-REPORT.md']) {
      repo.write({ [path]: `${repo.read(path)}\n## Sign-off\nAgreed.\n` });
    }
    const { code, stderr } = await cli(repo, ['--out', 'out']);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/AUDIT.md.*VERIFY-REPORT.md/s)]);
    expect(existsSync(join(repo.root, 'out/result.json'))).toBe(false);
  });

  test('a folder behind a link keeps its files', async () => {
    const [repo, elsewhere] = [repository(project()), new Repository()];
    elsewhere.write({ 'logs/old.log': 'Old' });
    symlinkSync(elsewhere.root, join(repo.root, REPORTS));
    expect((await cli(repo)).code).toBe(0);
    expect(elsewhere.read('logs/old.log')).toBe('Old');
    expect(readdirSync(elsewhere.root).sort()).toEqual(['VERIFY-REPORT.md', 'logs', 'result.json']);
  });
});

describe('judge', () => {
  test.each([
    '## Review\n\nAgreed.',
    '### Notes\n```\n## Athena Judgment\n```',
    'Seen, and agreed.',
  ])('keeps what follows the judgment: %j', async (added) => {
    const repo = repository(project({ test: 'exit 1' }));
    await cli(repo);
    repo.write({ 'V.md': `${repo.read(REPORT)}\n${added}\n` });
    chmodSync(join(repo.root, 'V.md'), 0o600);
    symlinkSync('V.md', join(repo.root, 'link.md'));
    await cli(repo, ['judge', 'link.md']);
    expect(repo.read('V.md').endsWith(`exits with 0.\n\n${added}\n`)).toBe(true);
    expect(repo.read('V.md').match(/Developer action/g)).toHaveLength(1);
    expect(statSync(join(repo.root, 'V.md')).mode & 0o777).toBe(0o600);
    expect(lstatSync(join(repo.root, 'link.md')).isSymbolicLink()).toBe(true);
  });

  test('keeps the commits and the doubts for publish', async () => {
    const repo = changedRepository(project(), { 'a.ts': '// @ts-ignore\nexport {};\n' });
    const { result: first } = await cliJson(repo, ['--base', 'main']);
    await cli(repo, ['judge', REPORT]);
    await cli(repo, ['judge', REPORT]);
    const { result } = await cliJson(repo, ['publish', REPORTS]);
    expect(result).toMatchObject({ verdict: 'PASS', needsReview: true, commits: first.commits });
  });

  test.each([
    ['a broken config', { [CONFIG]: '{ "sensors": ' }],
    ['a rejected plan', { [PLAN]: planText().replace(/.*Rollback Command.*\n/, '') }],
  ])('does not forget %s, with the saved result or without', async (_, change) => {
    const repo = changedRepository(project(), change);
    const { result: first } = await cliJson(repo, ['--base', 'main']);
    expect(first.verdict).toBe('FAIL');
    expect(rulesOf((await cliJson(repo, ['judge', REPORT])).result)).toEqual(rulesOf(first));
    repo.write({ 'V.md': repo.read(REPORT), [REPORTS]: null });
    expect((await cliJson(repo, ['judge', 'V.md'])).result.verdict).toBe('FAIL');
  });
});

test('no cut of a stored report or result turns a FAIL into a PASS', async () => {
  const repo = repository(project({ lint: 'true', test: "echo '0 passing (1ms)'" }));
  expect((await cli(repo)).code).toBe(1);
  const request = { cwd: repo.root, outDir: join(repo.root, 'none') };
  const verdictOf = async (command, path, text) => {
    repo.write({ [path]: text });
    try {
      return (await command({ ...request, paths: [path] })).verdict;
    } catch (error) {
      return error.fix ? 'FAIL' : error;
    }
  };
  for (const [command, name] of [
    [judge, 'VERIFY-REPORT.md'],
    [publish, 'result.json'],
  ]) {
    const whole = repo.read(`${REPORTS}/${name}`);
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length), async (cut) => {
        expect(await verdictOf(command, `cut/${name}`, whole.slice(0, cut))).toBe('FAIL');
      }),
      { seed: 15, numRuns: 150 },
    );
  }
});

describe('runs of one commit that share a comment', () => {
  test('a partial pass hides no failure, until that part passes too', async () => {
    const sensors = { lint: 'test -z "$LINT_FAILS"', test: 'test -z "$TEST_FAILS"' };
    const pr = await pullRequest(project(sensors), { 'a.txt': '' });
    const run = (name, env = {}) => pr.run({ sensors: name }, { env });

    await run('lint', { LINT_FAILS: '1' });
    await run('test', { TEST_FAILS: '1' });
    expect(pr.comment).toMatch(/FAIL.*Another run of this commit fails too.*`lint`/s);
    expect((await run('test')).outputs.verdict).toBe('PASS');
    expect(pr.comment).toContain('❌ FAIL');
    expect(pr.github.checkRuns.at(-1).conclusion).toBe('failure');
    await run('lint');
    expect(pr.comment).toContain('✅ **PASS** ·');
  });

  test('passing checks do not hide a rejected plan', async () => {
    const plan = planText().replace(/.*Rollback Command.*\n/, '');
    const pr = await pullRequest(project(), { [PLAN]: plan });
    await pr.run({ mode: 'audit' });
    await pr.run({ mode: 'verify' });
    expect(pr.comment).toContain('REJECTED');
  });
});

test('a test that no longer loads is not fixed, and its count goes on', async () => {
  const failing = "require('node:test')('adds', () => require('./a.js').add());\n";
  const pr = await pullRequest(project({ test: 'node --test' }, { circuitBreaker: 2 }), {
    'a.js': '',
    'a.test.js': failing,
  });
  await pr.run({ trials: false });
  pr.push({ 'a.test.js': `${failing}(` });
  await pr.run({ trials: false });
  expect(pr.comment).not.toContain('fixed');
  pr.push({ 'a.test.js': failing });
  expect((await pr.run({ trials: false })).outputs.escalated).toBe('true');
});
