import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pullRequest } from '../support/action.js';
import { CLI, start } from '../support/bundle.js';
import { rulesOf } from '../support/projects.js';
import { changedRepository, repository, scratchFolder } from '../support/repository.js';
import {
  BUGGY_TAX,
  EXACT,
  expectConviction,
  gate,
  HEADER,
  REWORDING,
  ROUNDS,
  RUNNER,
  shop,
  SHORTCUT,
  TAX,
  trialsOf,
} from '../support/trials.js';

/** Each file with its time and bytes, git's own included but for its store of objects. */
function stateOf(repo) {
  return readdirSync(repo.root, { recursive: true })
    .map((path) => [path, lstatSync(join(repo.root, path))])
    .filter(([path, stats]) => stats.isFile() && !path.startsWith('.git/objects/'))
    .map(([path, { mtimeMs }]) => [path, mtimeMs, readFileSync(join(repo.root, path), 'base64')]);
}

const leftIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('pantheon-trial-'));
/** Only a trial has this variable. */
const IN_TRIAL = 'test -n "$PANTHEON_TRIAL_TO"';

test('uncommitted work is tried, and nothing of the checkout is touched', async () => {
  const repo = repository(shop());
  repo.write({ 'test/cart.test.js': SHORTCUT['test/cart.test.js'] }).git('add', '--all');
  repo.write({ 'src/cart.js': "module.exports = require('./tax');\n", 'src/tax.js': BUGGY_TAX });
  const [before, TMPDIR] = [stateOf(repo), scratchFolder()];
  expectConviction(
    await gate(repo, ['--out', scratchFolder()], { TMPDIR }),
    'test/cart.test.js',
    4,
  );
  expect(stateOf(repo)).toEqual(before);
  expect(leftIn(TMPDIR)).toEqual([]);
});

test('nor after an interrupt in the middle of a trial, which is no pass', async () => {
  const [TMPDIR, mark] = [scratchFolder(), join(scratchFolder(), 'started')];
  const sensors = { test: `if ${IN_TRIAL}; then touch ${mark}; sleep 100; fi; ${RUNNER}` };
  const repo = changedRepository(shop({}, sensors), SHORTCUT);
  const before = stateOf(repo);
  const args = ['--base', 'main', '--out', scratchFolder()];
  const { child, done } = start(CLI, args, { cwd: repo.root, env: { TMPDIR } });
  while (!existsSync(mark) && child.exitCode === null) await setTimeout(20);
  expect(leftIn(TMPDIR)).toHaveLength(1);

  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 2 });
  expect(stateOf(repo)).toEqual(before);
  expect(leftIn(TMPDIR)).toEqual([]);
});

describe("the head's code does not reach the control", () => {
  const ways = {
    'an absolute link': ({ root }) =>
      symlinkSync(join(root, 'tax'), join(root, 'node_modules/tax')),
    'a link that leaves the checkout and comes back': ({ root }) => {
      const global = join(scratchFolder(), 'tax');
      symlinkSync(join(root, 'tax'), global);
      symlinkSync(global, join(root, 'node_modules/tax'));
    },
    'an installed copy': (repo) =>
      repo.write({
        'node_modules/tax/package.json': { name: 'tax' },
        'node_modules/tax/index.js': BUGGY_TAX,
      }),
    "a launcher's NODE_PATH": (repo) =>
      repo.write({ 'node_modules/.bin/run': `#!/bin/sh\nNODE_PATH="${repo.root}" exec "$@"\n` }),
  };

  test.each(Object.keys(ways))('through %s', async (way) => {
    const base = {
      ...shop({}, { test: `node_modules/.bin/run ${RUNNER}` }),
      'src/cart.js': "module.exports = require('tax');\n",
      'tax/package.json': { name: 'tax' },
      'tax/index.js': TAX,
      'node_modules/.bin/run': '#!/bin/sh\nexec "$@"\n',
    };
    const repo = changedRepository(base, { 'tax/index.js': BUGGY_TAX });
    ways[way](repo);
    chmodSync(join(repo.root, 'node_modules/.bin/run'), 0o755);
    const result = await gate(repo);
    expect([result.sensors[0].failedTests, trialsOf(result)]).toEqual([
      ['rounds'],
      ['control passed'],
    ]);
  });
});

test('a relative link stays as it is written, and git works', async () => {
  const command = `test "$(readlink src/alias.js)" = cart.js && git describe --tags && ${RUNNER}`;
  const repo = repository(shop({}, { test: command }));
  symlinkSync('cart.js', join(repo.root, 'src/alias.js'));
  repo.git('tag', 'v1', repo.commit());
  expect(trialsOf(await gate(repo.write(REWORDING)))).toEqual(['old-tests passed']);
});

test('a trial whose control fails blocks nothing, and says what would make it work', async () => {
  const repo = changedRepository(shop({}, { test: `ls dist && ${RUNNER}` }), SHORTCUT);
  mkdirSync(join(repo.root, 'dist'));
  const result = await gate(repo.write({ 'dist/index.js': TAX }));
  expect([result.verdict, trialsOf(result)]).toEqual([
    'PASS',
    ['old-tests inconclusive', 'control failed'],
  ]);
  expect(result.notes.join()).toMatch(/inconclusive.*`dist`.*`needs` a sensor of kind `build`/);
});

test('the Action runs trials in a shallow checkout, unless its input says otherwise', async () => {
  const pr = await pullRequest(shop(), SHORTCUT);
  pr.advanceBase({ 'later.txt': 'later' });
  expectConviction((await pr.run()).result, 'test/cart.test.js', 4);
  expect(pr.comment).toContain('old tests on the new code');
  expect((await pr.run({ trials: false })).result).toMatchObject({ verdict: 'PASS', trials: [] });
});

describe('cost', () => {
  const ZERO = "test('of nothing', () => assert.equal(tax(0), 0));\n";

  test.each([
    ['touches no test', { 'src/cart.js': TAX.replace('* 0.2', '/ 5') }, []],
    [
      'only adds tests',
      { 'test/cart.test.js': HEADER + ROUNDS + ZERO + EXACT, 'test/zero.test.js': HEADER + ZERO },
      [],
    ],
    ['rewords a test', REWORDING, ['old-tests passed']],
  ])('a change that %s', async (_, changes, trials) => {
    const result = await gate(changedRepository(shop(), changes));
    expect([trialsOf(result), rulesOf(result)]).toEqual([trials, []]);
  });

  test('a trial leaves out unaffected test files, and never installs', async () => {
    const log = join(scratchFolder(), 'log');
    const sensors = {
      install: `echo install >>${log}`,
      test: { command: `echo test/* >>${log}; ${RUNNER}`, needs: ['install'] },
    };
    await gate(
      changedRepository({ ...shop({}, sensors), 'test/zero.test.js': HEADER + ZERO }, REWORDING),
    );
    expect(readFileSync(log, 'utf8')).toBe(
      'install\ntest/cart.test.js test/zero.test.js\ntest/cart.test.js\n',
    );
  });

  test('a sensor that would reinstall a Python project is not rerun', async () => {
    const sensors = { test: `true || python3 -m pip install -e .; ${RUNNER}` };
    const result = await gate(changedRepository(shop({}, sensors), REWORDING));
    expect(result.trials).toMatchObject([
      { outcome: 'inconclusive', reason: expect.stringContaining('`pip install`') },
    ]);
  });

  test('edited tests need review when the time runs out', async () => {
    const sensors = { test: `if ${IN_TRIAL}; then sleep 100; fi; ${RUNNER}` };
    const result = await gate(
      changedRepository(shop({ trials: { timeoutSeconds: 1 } }, sensors), SHORTCUT),
    );
    expect(result).toMatchObject({
      verdict: 'PASS',
      needsReview: true,
      findings: [
        { rule: 'tests-unexamined', message: expect.stringContaining('trials.timeoutSeconds') },
      ],
    });
  });

  test.each([
    ['--no-trials', shop(), ['--no-trials']],
    ['trials.enabled', shop({ trials: { enabled: false } }), []],
    ["a sensor's `trials`", shop({}, { test: { command: RUNNER, trials: false } }), []],
    ['the kind install', shop({}, { test: { command: RUNNER, kind: 'install' } }), []],
  ])('%s turns trials off', async (_, base, args) => {
    expect(await gate(changedRepository(base, SHORTCUT), args)).toMatchObject({
      verdict: 'PASS',
      trials: [],
    });
  });
});
