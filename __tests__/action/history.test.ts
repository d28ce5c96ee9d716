import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { buffer } from 'node:stream/consumers';
import { pullRequest, runAction, shallowCheckout } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { planText } from '../support/plans.js';
import { CART, GREET, PLAN, project, rulesOf } from '../support/projects.js';
import { cleanEnvironment, Repository } from '../support/repository.js';

const work = { [PLAN]: planText(), 'src/greet.js': GREET };

/** Serves a repository over HTTP to those who bring the workflow's token. */
async function privateRemote(repo) {
  const expected = `Basic ${Buffer.from(`x-access-token:${TOKENS.workflow}`).toString('base64')}`;
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== expected) return response.writeHead(401).end();
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    const backend = spawn('git', ['http-backend'], {
      env: {
        ...cleanEnvironment(),
        GIT_PROJECT_ROOT: repo.root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
      },
    });
    request.pipe(backend.stdin);
    const reply = await buffer(backend.stdout);
    const headerEnd = reply.indexOf('\r\n\r\n');
    response
      .writeHead(200, {
        'content-type': /Content-Type: (.*)/.exec(reply.subarray(0, headerEnd))[1],
      })
      .end(reply.subarray(headerEnd + 4));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

test('later commits on main are not blamed on the pull request, nor is what earlier steps left behind', async () => {
  const pr = await pullRequest(project(), work);
  const tip = pr.advanceBase({ 'phases/02-other/PLAN.md': '# Not a sound plan\n', 'other.js': '' });
  const checkout = shallowCheckout(pr.origin, pr.merge()).write({
    'build/out.js': '',
    'README.md': 'generated',
  });
  const { result } = await pr.run({}, { checkout });

  expect(result).toMatchObject({
    verdict: 'PASS',
    findings: [],
    commits: { base: tip, head: pr.head },
  });
  expect(checkout.git('rev-list', '--all', tip, '--count')).toBe('2');
});

test('a shallow checkout of the head is deepened to the merge base', async () => {
  const pr = await pullRequest(project(), work);
  const forkPoint = pr.pull.base.sha;
  for (let count = 0; count < 40; count++) pr.push({});
  pr.pull.base.sha = pr.advanceBase({ 'other.js': '' });
  const { result } = await pr.run({}, { checkout: shallowCheckout(pr.origin, pr.head) });

  expect(result).toMatchObject({
    verdict: 'PASS',
    auditVerdict: 'APPROVED',
    commits: { base: forkPoint },
  });
});

test('the base is fetched with the token when credentials were not persisted, and not stored', async () => {
  const pr = await pullRequest(project(), work);
  const { server, url } = await privateRemote(pr.origin);
  const options = () => {
    const checkout = shallowCheckout(pr.origin, pr.merge());
    checkout.git('remote', 'set-url', 'origin', `${url}/.git`);
    return { checkout, env: { GITHUB_SERVER_URL: url } };
  };
  const allowed = options();
  const [granted, refused] = [
    await pr.run({}, allowed),
    await pr.run({ 'github-token': TOKENS.app }, options()),
  ];
  server.close();

  expect(granted.outputs['audit-verdict']).toBe('APPROVED');
  expect(allowed.checkout.read('.git/config')).not.toMatch(/extraheader/i);
  expect([refused.code, refused.outputs.verdict]).toEqual([2, 'FAIL']);
  expect(refused.summary).toMatch(/The diff cannot be had.*fetch-depth/s);
});

test('a checkout of the base branch is never taken for the pull request', async () => {
  const pr = await pullRequest(project(), work);
  const later = pr.advanceBase({ 'other.js': '' });
  const { code, summary } = await pr.run(
    {},
    { checkout: shallowCheckout(pr.origin, later), env: { GITHUB_SHA: pr.merge() } },
  );
  expect(code).toBe(2);
  expect(summary).toContain('The checkout does not hold');
});

test('a sparse checkout hides no plan, and a checkout that another user owns is read', async () => {
  const pr = await pullRequest(project(), { ...work, [PLAN]: planText({ preamble: '' }) });
  const checkout = shallowCheckout(pr.origin, pr.merge());
  checkout.git('sparse-checkout', 'set', 'src');
  expect((await pr.run({}, { checkout })).outputs['audit-verdict']).toBe('REJECTED');

  const whole = new Repository();
  whole.git('clone', '--quiet', '--branch', 'change', pr.origin.root, '.');
  const foreign = await pr.run(
    {},
    { checkout: whole, env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } },
  );
  expect(foreign.outputs['audit-verdict']).toBe('REJECTED');
});

test('a test merge of an earlier head fails, and asks for a new run', async () => {
  const pr = await pullRequest(project(), work);
  const checkout = shallowCheckout(pr.origin, pr.merge());
  pr.push({ 'src/greet.js': 'broken(' });
  const { outputs, summary } = await pr.run({}, { checkout });

  expect(outputs.verdict).toBe('FAIL');
  expect(summary).toMatch(/does not hold.*Run the workflow again/s);
});

test('the squash of a merged pull request stands for its head', async () => {
  const pr = await pullRequest(project(), work);
  const checkout = shallowCheckout(pr.origin, pr.advanceBase(work));
  pr.pull.merged = true;
  expect((await pr.run({}, { checkout })).outputs.verdict).toBe('PASS');
});

test("a partial clone gets the base alone, not the base's history", async () => {
  const pr = await pullRequest(project(), work);
  for (const name of ['a', 'b', 'c']) pr.advanceBase({ [name]: '' });
  pr.origin.git('config', 'uploadpack.allowFilter', 'true');
  const [checkout, merge] = [new Repository(), pr.merge()];
  checkout.git('init', '--quiet');
  checkout.git('remote', 'add', 'origin', pathToFileURL(pr.origin.root).href);
  checkout.git('fetch', '--quiet', '--no-tags', '--filter=blob:none', '--depth=1', 'origin', merge);
  checkout.git('checkout', '--quiet', '--detach', merge);
  const { outputs } = await pr.run({}, { checkout });

  expect(outputs.verdict).toBe('PASS');
  const objects = checkout.git('cat-file', '--batch-all-objects', '--batch-check');
  expect(objects.match(/ commit /g)).toHaveLength(2);
});

describe('after a force push', () => {
  const GONE = '1'.repeat(40);
  const shop = () => pullRequest({ ...project(), ...CART.files }, CART.skipsTest);
  const push = (pr, payload, checkout = shallowCheckout(pr.origin, pr.head)) =>
    runAction({
      github: pr.github,
      checkout,
      event: 'push',
      payload: { before: GONE, repository: { default_branch: 'change' }, ...payload },
      inputs: { trials: false },
      env: { GITHUB_REF: 'refs/heads/change' },
    });

  test('to the default branch, the pushed commits are examined, and the report says so', async () => {
    const pr = await shop();
    const commits = [{ id: pr.head }];
    pr.push({ 'notes.txt': '' });
    const [listed, unlisted] = [await push(pr, { commits }), await push(pr, {})];

    expect(rulesOf(listed.result)).toEqual(['MAJOR tests-skipped']);
    expect(unlisted.result).toMatchObject({ verdict: 'PASS', commits: { base: commits[0].id } });
    expect(unlisted.summary).toMatch(/`1111111`, which is gone.*only what follows/);
  });

  test('of a new history, the sensors run with no diff', async () => {
    const pr = await shop();
    const before = pr.head;
    pr.origin.git('checkout', '--quiet', '--orphan', 'fresh');
    pr.push({});
    const { result } = await push(pr, { before });

    expect(result).toMatchObject({ verdict: 'PASS', sensors: [{ status: 'PASS' }] });
    expect(result.notes[0]).toContain('no diff was examined');
  });

  test('a remote that does not answer is not taken for a commit that is gone', async () => {
    const pr = await shop();
    const checkout = new Repository();
    checkout.git('clone', '--quiet', pr.origin.root, '.');
    checkout.git('remote', 'set-url', 'origin', `${checkout.root}/nowhere`);
    expect((await push(pr, {}, checkout)).code).toBe(2);
  });

  test("to a pull request's base branch, that branch's tip is the base", async () => {
    const pr = await shop();
    pr.pull.base.sha = GONE;
    const checkout = shallowCheckout(pr.origin, pr.head);
    const { result } = await pr.run({ trials: false }, { checkout });
    expect(rulesOf(result)).toEqual(['MAJOR tests-skipped']);
  });
});
