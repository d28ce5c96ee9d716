import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pullRequest, runAction, startAction, workflowCommands } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { planText } from '../support/plans.js';
import { PLAN, project, REPLAY } from '../support/projects.js';

const MARKER = '<!-- pantheon-gate -->';
const lines = (count, line) =>
  Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join('');
const passing = () => pullRequest(project(), { 'a.txt': 'a' });
const withErrors = (count) =>
  pullRequest(project({ lint: REPLAY }), {
    'a.js': lines(count, String),
    'lint.log': lines(count, (n) => `a.js:${n}:1: error: fault ${n}`),
  });
const logged = (run, level) => workflowCommands(run.stdout).filter(([name]) => name === level);

describe('the comment', () => {
  test('is found on any page', async () => {
    const pr = await passing();
    for (let count = 0; count < 250; count++) pr.github.addComment('visitor', 'A remark');
    const own = pr.github.addComment('github-actions[bot]', `${MARKER}\nold`);
    for (let count = 0; count < 49; count++) pr.github.addComment('visitor', 'A remark');

    await pr.run();
    expect(pr.github.comments).toHaveLength(300);
    expect(own.body).toContain('**PASS**');
  });

  test.each(['workflow', 'app', 'personal'])(
    'is told from pasted markers under a %s token',
    async (kind) => {
      const pr = await passing();
      const pasted = ['visitor', 'other-app[bot]'].map((login) =>
        pr.github.addComment(login, `${MARKER}\npasted`),
      );
      await pr.run({ 'github-token': TOKENS[kind] });
      await pr.run({ 'github-token': TOKENS[kind] });

      expect(pr.github.comments).toHaveLength(3);
      expect(pasted.map(({ body }) => body)).toEqual([`${MARKER}\npasted`, `${MARKER}\npasted`]);
    },
  );

  test('is kept apart for each name', async () => {
    const pr = await passing();
    for (const name of ['web', '', 'web --> api', 'web']) await pr.run({ name });
    expect(pr.github.comments).toHaveLength(3);
    expect(pr.github.checkRuns[0].name).toBe('Pantheon Gate (web)');
  });

  test('is not overwritten by a run for an outdated commit', async () => {
    const pr = await withErrors(1);
    const outdated = pr.trigger();
    pr.push({ 'lint.log': '' });
    await pr.run();

    expect((await runAction(outdated)).outputs.verdict).toBe('FAIL');
    expect(pr.comment).toContain('✅ **PASS**');
  });

  test('sheds detail to fit its limit in bytes, and says so', async () => {
    const tasks = Array.from({ length: 150 }, () => ({
      'Acceptance Criteria': [`The ${'界'.repeat(400)} looks elegant`],
      'Files Expected': Array.from({ length: 6 }, (_, n) => `\`src/${'界'.repeat(40)}/${n}.js\``),
    }));
    const pr = await pullRequest(project(), { [PLAN]: planText({ tasks }) });
    await pr.run();

    expect(Buffer.byteLength(pr.comment)).toBeLessThanOrEqual(65_000);
    expect(pr.comment).toContain('Some detail was left out');
    expect(pr.comment).toContain('**Fix:**');
    expect(pr.github.checkRuns).toHaveLength(1);
  });
});

describe('annotations', () => {
  test('go in batches, each once', async () => {
    const pr = await withErrors(1000);
    await pr.run();
    const [{ annotations }] = pr.github.checkRuns;
    expect(annotations.map(({ start_line }) => start_line)).toEqual(
      Array.from({ length: 1000 }, (_, index) => index + 1),
    );
  });

  test("land on the head commit's lines when the merge shifts them, changed lines first", async () => {
    const source = lines(30, (n) => `line ${n}`);
    const sensor =
      "grep -n -e 'line 10$' -e BUG a.js | sed 's/^/a.js:/; s/:[lB].*/:1: error: bad/'; exit 1";
    const pr = await pullRequest(
      { ...project({ lint: sensor }), 'a.js': source },
      { 'a.js': source.replace('line 20', 'BUG') },
    );
    pr.advanceBase({ 'a.js': `new\nnew\nnew\n${source}` });
    await pr.run();

    expect(pr.github.checkRuns[0].annotations.map(({ start_line }) => start_line)).toEqual([
      20, 10,
    ]);
    expect(pr.comment).toContain(`/blob/${pr.head}/a.js#L20)`);
  });
});

describe('when GitHub fails', () => {
  test('a read-only token gives the same verdict, ten log annotations and one notice', async () => {
    const pr = await withErrors(30);
    const run = await pr.run({ 'github-token': TOKENS.readOnly });

    expect([run.code, run.outputs.verdict]).toEqual([1, 'FAIL']);
    expect(run.summary).toContain('fault 1');
    expect(
      logged(run, 'error').filter(([, properties]) => properties.includes('file=a.js')),
    ).toHaveLength(10);
    expect(logged(run, 'notice').map(([, , message]) => message)).toEqual([
      expect.stringMatching(/`pull-requests: write` and `checks: write`/),
    ]);
    expect(logged(run, 'warning')).toEqual([]);
  });

  test.each([404, 422])('a %i warns at once and leaves the verdict', async (status) => {
    const pr = await passing();
    pr.github.fail('issues/create-comment', { status, times: 9 });
    const run = await pr.run();

    expect([run.code, run.outputs.verdict]).toEqual([0, 'PASS']);
    expect(logged(run, 'warning')[0][2]).toContain(`comment could not be posted: ${status}`);
    expect(pr.github.calls.filter((call) => call === 'issues/create-comment')).toHaveLength(1);
    expect(pr.github.checkRuns).toHaveLength(1);
  });

  test.each([
    { status: 429, headers: { 'retry-after': '1' } },
    {
      status: 403,
      headers: { 'retry-after': '0' },
      message: 'You have exceeded a secondary rate limit',
    },
    { status: 503 },
  ])('a $status that passes is retried', async (fault) => {
    const pr = await passing();
    pr.github.fail('issues/create-comment', fault);
    const run = await pr.run();
    expect(pr.github.comments).toHaveLength(1);
    expect([...logged(run, 'warning'), ...logged(run, 'notice')]).toEqual([]);
  });

  test('a rate limit that lasts an hour is not waited for', async () => {
    const pr = await passing();
    const headers = {
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3600),
    };
    pr.github.fail('issues/list-comments', { status: 403, headers, times: 9 });
    const run = await pr.run();
    expect([run.code, logged(run, 'warning').length, logged(run, 'notice').length]).toEqual([
      0, 1, 0,
    ]);
  });

  test.each([true, false])('a 502 doubles and loses nothing (stored: %s)', async (stored) => {
    const pr = await withErrors(120);
    for (const operation of ['issues/create-comment', 'checks/create', 'checks/update']) {
      pr.github.fail(operation, { status: 502, stored });
    }
    await pr.run();

    expect(pr.github.comments).toHaveLength(1);
    expect(pr.github.checkRuns.map(({ annotations }) => annotations.length)).toEqual([120]);
  });

  test('a hung connection is given up, and its write is not repeated', async () => {
    const pr = await passing();
    pr.github.fail('issues/create-comment', { hang: true, stored: true });
    expect((await pr.run()).code).toBe(0);
    expect(pr.github.comments).toHaveLength(1);
  });
});

test("GitHub Enterprise's URLs are reached through a proxy", async () => {
  const pr = await passing();
  const tunnels = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    const upstream = connect(Number(new URL(pr.github.url).port), '127.0.0.1', () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    for (const end of [socket, upstream]) end.on('error', () => end.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  // The toolkit bypasses proxies for 127.0.0.1, so the stand-in goes by another loopback name.
  const host = `ghe.localhost:${new URL(pr.github.url).port}`;
  const env = {
    GITHUB_API_URL: `http://${host}/api/v3`,
    GITHUB_GRAPHQL_URL: `http://${host}/api/graphql`,
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: '',
  };
  await pr.run({}, { env });
  proxy.close();
  expect(tunnels).toContain(host);
  expect(pr.comment).toContain('**PASS**');
});

(process.platform === 'win32' ? test.skip : test)(
  'a cancelled run ends its sensor and reports FAIL',
  async () => {
    const pr = await pullRequest(project({ test: 'echo "under" "way"; sleep 600' }), {
      'a.txt': 'a',
    });
    const { child, output, done } = startAction(pr.trigger());
    while (!output.stdout.includes('under way')) await once(child.stdout, 'data');
    child.kill('SIGINT');

    const { code, outputs, result } = await done;
    expect([code, outputs.verdict]).toEqual([1, 'FAIL']);
    expect(result.sensors).toMatchObject([{ status: 'SENS-FAIL', stdout: ['under way'] }]);
    expect(pr.github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'failure' }]);
  },
);

test('a locked conversation or an archived repository is named, and no permission is blamed', async () => {
  const pr = await pullRequest(project(), { 'notes.txt': 'new' });
  pr.pull.locked = true;
  pr.github.fail('checks/create', {
    status: 403,
    message: 'Repository was archived so is read-only.',
  });
  const { code, stdout } = await pr.run();

  expect(code).toBe(0);
  expect(stdout).toMatch(/comment could not be posted: .*is locked\. The verdict stands/);
  expect(stdout).toMatch(/check run could not be posted: .*archived/);
  expect(stdout).not.toContain('lacks');
});
