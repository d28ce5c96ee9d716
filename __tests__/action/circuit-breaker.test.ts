import { pullRequest } from '../support/action.js';
import { project } from '../support/projects.js';

const error = (name, line = 1) => `a.js:${line}:1: error: ${name} is not defined\n`;
const SENSOR = 'test ! -f outage || kill -KILL $$; cat lint.log; test ! -s lint.log';

async function failing(settings) {
  const pr = await pullRequest(project({ lint: SENSOR }, settings), {
    'a.js': '',
    'lint.log': error('alpha'),
  });
  const escalatedAfter = async (changes) => {
    if (changes) pr.push(changes);
    return (await pr.run()).outputs.escalated;
  };
  expect(await escalatedAfter()).toBe('false');
  return { pr, escalatedAfter };
}

test('the same failure on three commits asks for a person; reruns do not count, and a pass resets it', async () => {
  const { pr, escalatedAfter } = await failing();
  expect(await escalatedAfter({ 'lint.log': error('alpha', 5) + error('beta') })).toBe('false');
  expect(await escalatedAfter()).toBe('false');
  expect(pr.comment).toMatch(/1 new:.*beta.*\n.*1 still failing:.*alpha/);

  expect(await escalatedAfter({ 'lint.log': error('alpha', 9) })).toBe('true');
  expect(pr.comment).toMatch(/ESCALATED: this needs a person.*alpha/);
  expect(pr.comment).toMatch(/1 fixed:.*beta/);

  expect(await escalatedAfter({ 'lint.log': '' })).toBe('false');
  expect(await escalatedAfter({ 'lint.log': error('alpha') })).toBe('false');
});

test('a different failure on each commit is progress', async () => {
  const { escalatedAfter } = await failing({ circuitBreaker: 2 });
  expect(await escalatedAfter({ 'lint.log': error('beta') })).toBe('false');
  expect(await escalatedAfter({})).toBe('true');
});

test('an infrastructure failure neither counts nor resets', async () => {
  const { pr, escalatedAfter } = await failing({ circuitBreaker: 2 });
  expect(await escalatedAfter({ outage: '' })).toBe('false');
  expect(await escalatedAfter({})).toBe('false');
  expect(pr.comment).not.toContain('fixed');
  expect(await escalatedAfter({ outage: null })).toBe('true');
});

test('a damaged record starts afresh', async () => {
  const { pr, escalatedAfter } = await failing({ circuitBreaker: 2 });
  pr.github.comments[0].body = pr.comment.replace(/record:.{8}/, 'record:');
  expect(await escalatedAfter({})).toBe('false');
  expect(pr.github.comments).toHaveLength(1);
});

test('a check that was skipped is not called fixed', async () => {
  const sensors = { build: 'test ! -f broken', test: { command: 'exit 1', needs: ['build'] } };
  const pr = await pullRequest(project(sensors), { 'a.txt': '' });
  await pr.run();
  pr.push({ broken: '' });
  await pr.run();
  expect(pr.comment).toContain('1 new');
  expect(pr.comment).not.toContain('fixed');
});
