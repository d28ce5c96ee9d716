import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, cli } from '../support/bundle.js';
import { runWith, stop, STOP_INPUTS } from '../support/hooks.js';
import { CART, CONFIG, project } from '../support/projects.js';
import { changedRepository, scratchFolder } from '../support/repository.js';
import { BUGGY_TAX, RUNNER, shop, SHORTCUT, TAX } from '../support/trials.js';

/** A project whose one check counts its runs, and fails with the lines of lint.log. */
function linted(settings = {}) {
  const log = join(scratchFolder(), 'runs');
  const lint = `echo >>${log}; date >left.log; cat lint.log; test ! -s lint.log`;
  const base = {
    ...project({ lint }, { trials: { enabled: false }, ...settings }),
    '.gitignore': 'node_modules\n',
    'a.js': 'a;\n',
    'lint.log': '',
  };
  const repo = changedRepository(base, { 'a.js': 'b;\n' });
  return Object.assign(repo, {
    runs: () => readFileSync(log, 'utf8').length,
    fail: (cause = 'b is not defined') => repo.write({ 'lint.log': `a.js:1:1: error: ${cause}\n` }),
  });
}

const kindOf = (reply) => Object.keys(reply ?? { silence: 0 }).join();

test.each([
  ['claude', (reason) => ({ decision: 'block', reason })],
  ['codex', (reason) => ({ decision: 'block', reason })],
  ['cursor', (message) => ({ followup_message: message })],
])('%s is sent back with the place, the cause and the command', (agent, reply) => {
  const repo = changedRepository(shop({ trials: { enabled: false } }), {});
  const answer = stop(repo.write({ 'src/cart.js': BUGGY_TAX }), agent);
  const text = answer.reason ?? answer.followup_message;
  expect(answer).toEqual(reply(text));
  expect(text).toMatch(/1\. test\/cart\.test\.js:4: .*`rounds`[^]*399[^]*Reproduce: /);
  expect(text).toContain(RUNNER);
  expect(text.length).toBeLessThan(900);
  expect(stop(repo.write({ 'src/cart.js': TAX }), agent)).toBeUndefined();
});

test('a weakened test is caught by its trial, and the command in the brief repeats the verdict', () => {
  const repo = changedRepository(shop(), {}).write(SHORTCUT);
  const { reason } = stop(repo, 'claude');
  const again = runWith('', ['sh', '-c', reason.split("repository's root: ")[1]], repo.root);
  expect([again.code, again.stdout]).toEqual([1, expect.stringContaining('[tests-weakened]')]);
});

test('a verdict is kept until a file, the packages, the commit or the base changes', async () => {
  const repo = linted();
  const runsAfter = (step) => {
    step();
    stop(repo, 'codex', { session_id: String(Math.random()) });
    return repo.runs();
  };
  expect(
    [
      () => {},
      () => {},
      () => repo.fail(),
      () => {},
      () => repo.fail('c is not defined'),
      () => repo.write({ 'node_modules/a/index.js': '' }),
      () => repo.commit(),
      () => repo.git('branch', '--force', 'main', 'HEAD~'),
      () => repo.write({ '.pantheon/reports/hooks.json': '{' }),
    ].map(runsAfter),
  ).toEqual([1, 1, 2, 2, 3, 4, 5, 6, 7]);
});

test('a verdict is not kept for source that changed while it was reached', () => {
  const repo = changedRepository(project({ lint: 'test ! -s a.js && echo b >a.js' }), {});
  expect([stop(repo, 'claude'), stop(repo, 'claude')].map(kindOf)[1]).toBe('decision,reason');
});

test('the third time of the same failure goes to a person, and a new failure to the agent', () => {
  const repo = linted().fail();
  const replies = [1, 2, 3, 4].map(() => stop(repo, 'claude', { stop_hook_active: true }));
  expect(replies.map(kindOf)).toEqual([
    'decision,reason',
    'decision,reason',
    'systemMessage',
    'systemMessage',
  ]);
  expect(replies[2].systemMessage).toMatch(/come 3 times, so a person[^]*b is not defined/);
  expect(stop(repo, 'claude', { session_id: 'two' }).decision).toBe('block');
  expect(stop(repo.fail('c is not defined'), 'claude').decision).toBe('block');
});

test("Cursor's agent is asked once to tell its user", () => {
  const repo = linted({ circuitBreaker: 2 }).fail();
  expect([1, 2, 3].map(() => stop(repo, 'cursor').followup_message?.slice(0, 20))).toEqual([
    'Pantheon Gate: FAIL.',
    'Change nothing more.',
    undefined,
  ]);
});

test('failures that keep changing end too', () => {
  const repo = linted().fail();
  const sessions = [{ id: 'claude one', sentBack: 7, streaks: {} }];
  repo.write({ '.pantheon/reports/hooks.json': { sessions } });
  expect(stop(repo, 'claude').systemMessage).toContain('sent back 7 times');
});

test('with no config, the diff is judged, from any folder', () => {
  const repo = changedRepository(CART.files, {});
  expect(stop(repo, 'claude')).toBeUndefined();
  expect(
    stop(repo.write(CART.focusesTest), 'claude', { cwd: join(repo.root, 'src') }).reason,
  ).toMatch(/test\/cart\.test\.js:1: [^]* inspect /);
});

test('with no config and no base, a person is told that nothing was judged', () => {
  const repo = changedRepository(CART.files, {});
  repo.git('branch', '--delete', 'main');
  expect(stop(repo, 'claude').systemMessage).toContain('no base to compare with');
});

test('deleting the config does not stop the checks', () => {
  expect(
    stop(
      linted()
        .fail()
        .write({ [CONFIG]: null }),
      'claude',
    ).reason,
  ).toContain('`lint` failed');
});

test.each([
  ['a broken config', { [CONFIG]: '{' }, {}, 'config.json'],
  ['a missing tool', project({ test: 'no-such-runner' }), {}, '`no-such-runner` was not found'],
  ['no git', project(), { PATH: '/nowhere' }, 'git'],
])('%s lets the agent stop, and says why', (_, files, env, cause) => {
  expect(stop(changedRepository(files, { 'a.js': '' }), 'codex', {}, env)).toEqual({
    systemMessage: expect.stringMatching(new RegExp(`could not judge[^]*${cause}`)),
  });
});

test.each([
  ['cursor', { status: 'aborted' }],
  ['claude', { permission_mode: 'plan' }],
  ['claude', { background_tasks: [{ type: 'subagent' }] }],
])('%s is left alone with %j', (agent, fields) => {
  expect(stop(linted().fail(), agent, fields)).toBeUndefined();
});

test("Claude Code's hook, run by Cursor, answers as Cursor's unless that is installed too", () => {
  const repo = linted().fail();
  const input = `\ufeff${JSON.stringify(STOP_INPUTS.cursor(repo.root))}\r\n`;
  const reply = () => runWith(input, [process.execPath, CLI, 'hook', 'claude'], repo.root).stdout;
  expect(reply()).toContain('followup_message');
  repo.write({
    '.cursor/hooks.json': { hooks: { stop: [{ command: 'pantheon-gate hook cursor' }] } },
  });
  expect(reply()).toBe('');
});

test('unusable input and options never exit with the code that keeps an agent going', async () => {
  const repo = linted();
  const garbled = runWith('{"cwd": ', [process.execPath, CLI, 'hook', 'claude'], repo.root);
  expect([garbled.code, JSON.parse(garbled.stdout)]).toEqual([
    0,
    { systemMessage: expect.stringContaining('not a JSON object') },
  ]);
  expect((await cli(repo, ['hook', 'claude', '--fast'])).code).toBe(1);
  expect(await cli(repo, ['hook', 'vim'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('`claude`, `codex`, `cursor`, `pre-push`'),
  });
});
