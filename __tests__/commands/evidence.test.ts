import { execSync } from 'node:child_process';
import { summary } from '../../src/report/summary.js';
import { pullRequest, shallowCheckout } from '../support/action.js';
import { cliJson } from '../support/bundle.js';
import { planText } from '../support/plans.js';
import { GREET, PLAN, project, rulesOf } from '../support/projects.js';
import { changedRepository, repository } from '../support/repository.js';

const testOf = (value) =>
  `require('node:test')('adds', () => require('node:assert').equal(${value}, 2));\n`;
const [GREEN, RED] = [{ 'a.test.js': testOf('1 + 1') }, { 'a.test.js': testOf('1 + 2') }];

async function gate(sensors, base = {}, change = { 'notes.md': 'Hello\n' }) {
  const repo = changedRepository({ ...project(sensors), ...base }, change);
  return { repo, ...(await cliJson(repo, ['--base', 'main', '--no-trials'])) };
}

describe('tests that fail under exit code 0', () => {
  const Makefile = '.PHONY: all\nall:\n\t-node --test\n';

  test('block, by name, when a Makefile swallows them', async () => {
    const { result } = await gate({ check: 'make all' }, { ...RED, Makefile });
    expect(rulesOf(result)).toEqual(['MAJOR sensor-report']);
    expect(result.findings[0]).toMatchObject({ path: 'a.test.js', line: 1 });
    expect(result.sensors[0].failedTests).toEqual(['adds']);
  });

  test('are allowed where the configured command drops the status', async () => {
    const sensors = {
      a: 'node --test || true',
      b: '! node --test',
      c: "sh -c 'node --test; true'",
    };
    expect(rulesOf((await gate(sensors, RED)).result)).toEqual([]);
  });

  test('need review when a passing run follows', async () => {
    const log = '1 failed, 2 passed in 0.10s\n1 passed in 0.02s\n';
    const { result } = await gate({ test: 'cat log' }, { log });
    expect(result).toMatchObject({ verdict: 'PASS', needsReview: true });
  });
});

describe('a run of no tests', () => {
  const NONE = "printf '# tests 0\\n# pass 0\\n# fail 0\\n'";

  test('blocks whatever the sensor is called, unless it is not there to run tests', async () => {
    const sensors = {
      check: NONE,
      lint: 'node --test none.test.js >/dev/null; cat none.log',
      build: 'cat maven.log',
      package: 'cat maven.log; true || mvn -DskipTests package',
    };
    const { result } = await gate(sensors, {
      'none.test.js': '',
      'none.log': '0 passing (1ms)\n',
      'maven.log': '[INFO] Tests are skipped.\n',
    });
    expect(result.findings.map(({ rule, sensor }) => [rule, sensor])).toEqual([
      ['no-tests-ran', 'check'],
      ['no-tests-ran', 'lint'],
    ]);
  });

  test("blocks in a task's verification", async () => {
    const plan = planText().replace(/(Verification Command:\*\* ).*/, '$1`grep passing none.log`');
    const repo = repository({ ...project(), [PLAN]: plan, 'none.log': '0 passing (1ms)\n' });
    expect(rulesOf((await cliJson(repo, ['verify'])).result)).toEqual(['MAJOR no-tests-ran']);
  });

  test('is what make means by "up to date", unless the target is the program', async () => {
    const base = { Makefile: 'test:\n\tnode --test\n', 'test/keep': '' };
    const { result } = await gate({ test: 'make test', unit: 'make test && test -d test' }, base);
    expect(result.findings.map(({ rule, sensor }) => [rule, sensor])).toEqual([
      ['no-tests-ran', 'test'],
    ]);
  });

  test('can be allowed by the base alone', async () => {
    const manifest = (flag) => ({
      'package.json': { scripts: { test: `sh run.sh ${flag}` } },
      'run.sh': NONE,
    });
    const added = await gate({ test: 'npm test' }, manifest(''), manifest('--passWithNoTests'));
    expect(rulesOf(added.result)).toContain('MAJOR no-tests-ran');
    const agreed = await gate({ test: 'npm test' }, manifest('--passWithNoTests'));
    expect(rulesOf(agreed.result)).toEqual([]);
  });
});

describe('what changes under the checks', () => {
  const files = { ...GREEN, 'src/greet.js': GREET, 'package-lock.json': '{}', 'dist/a.js': '' };

  test('a rewritten file needs review, even if a later check puts it back', async () => {
    const { result } = await gate(
      {
        lint: 'echo >> src/greet.js',
        test: { command: 'git checkout -q -- src', needs: ['lint'] },
      },
      files,
    );
    expect(result).toMatchObject({ verdict: 'PASS', needsReview: true });
    expect(result.findings[0]).toMatchObject({
      rule: 'checkout-changed',
      sensor: 'lint',
      path: 'src/greet.js',
    });
  });

  test('uncommitted and new files are watched too, and by-products are not', async () => {
    const lint =
      'touch a.test.js; for f in src/*.js package-lock.json dist/a.js made.js; do echo >> "$f"; done';
    const repo = changedRepository({ ...project({ lint }), ...files }, {});
    repo.write({
      'src/greet.js': `${GREET}\n`,
      'src/new file.js': '',
      'a.test.js': `\n${GREEN['a.test.js']}`,
    });
    const { result } = await cliJson(repo, ['--base', 'main']);
    expect(result.sensors[0].rewrote.sort()).toEqual(['src/greet.js', 'src/new file.js']);
  });

  test('a moved HEAD fails', async () => {
    const { result } = await gate({ lint: 'git checkout -q main' }, files);
    expect(rulesOf(result)).toEqual(['MAJOR checkout-changed']);
  });

  test("an earlier step's edit needs review", async () => {
    const pr = await pullRequest({ ...project(), ...files }, { 'notes.md': '' });
    const checkout = shallowCheckout(pr.origin, pr.merge());
    checkout.write({ 'src/greet.js': '', 'downloaded.js': '' });
    const { result } = await pr.run({}, { checkout });
    expect(result.findings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^`src\/greet.js` changed in an earlier step/),
    ]);
  });
});

describe('`paths`', () => {
  const only = (...paths) => ({ command: 'true', paths });
  const statuses = ({ sensors }) => sensors.map(({ status }) => status);

  test('match as in a workflow, in either Unicode form, and a dead one is named', async () => {
    const { result } = await gate(
      { a: only('src/**.js'), b: only('cafe\u0301/'), c: only('scr/') },
      {},
      { 'src/deep/x.js': '', 'caf\u00e9/menu.txt': '' },
    );
    expect(statuses(result)).toEqual(['PASS', 'PASS', 'SKIP']);
    expect(rulesOf(result)).toEqual(['MINOR unmatched-pattern']);
    expect(result.findings[0].message).toContain('`scr/`');
  });

  test('reach into a submodule that moves', async () => {
    const sensors = {
      a: only('vendor/lib/**/*.c'),
      b: only('vendor/**/*.c'),
      c: only('README.md'),
    };
    const library = repository({ 'a.c': '' });
    const repo = repository(project(sensors));
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, 'vendor/lib');
    repo.commit();
    repo.git('switch', '--quiet', '--create', 'change');
    repo.git('-C', 'vendor/lib', 'commit', '--allow-empty', '--message', 'Next');
    repo.commit();
    const { result } = await cliJson(repo, ['--base', 'main']);
    expect(statuses(result)).toEqual(['PASS', 'PASS', 'SKIP']);
    expect(rulesOf(result)).toEqual([]);
  });
});

test('an exit code that counts failures is no signal', async () => {
  const log = '  0 passing (9ms)\n  130 failing\n';
  const { result } = await gate({ test: 'cat log; exit 130', unit: 'exit 130' }, { log });
  expect(result.sensors.map(({ status }) => status)).toEqual(['RESULT-FAIL', 'SENS-FAIL']);
});

test('"Reproduce" fails as the sensor did', async () => {
  const sensors = {
    piped: 'false | cat',
    listed: 'false; true',
    lines: "false\necho 'it\\s'",
    zoned: { command: 'test "$ZONE" != "a b"', env: { ZONE: 'a b' } },
    plain: { command: 'node -e process.exitCode=+process.env.CODE', env: { CODE: 3 } },
  };
  const { repo } = await gate(sensors);
  const text = summary(JSON.parse(repo.read('.pantheon/reports/result.json')), {});
  const commands = [...text.matchAll(/\*\*Reproduce:\*\* `(.+)`/g)].map(([, command]) => command);
  expect(commands).toHaveLength(5);
  expect(commands).toContain('CODE=3 node -e process.exitCode=+process.env.CODE');
  for (const command of commands) {
    expect(() => execSync(command, { cwd: repo.root, shell: 'bash' })).toThrow();
  }
});
