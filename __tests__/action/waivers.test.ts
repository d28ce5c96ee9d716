import { pullRequest, shallowCheckout } from '../support/action.js';
import { planText } from '../support/plans.js';
import { CONFIG, GREET, PLAN, project, rulesOf } from '../support/projects.js';

const vague = (criterion = 'The code looks elegant') =>
  planText({ tasks: [{ 'Acceptance Criteria': [criterion] }] });

async function rejected(settings) {
  const pr = await pullRequest(project(undefined, settings), {
    [PLAN]: vague(),
    'src/greet.js': GREET,
  });
  const { result } = await pr.run();
  expect(rulesOf(result)).toEqual(['MAJOR criteria']);
  return { pr, waiver: `pantheon: waive ${result.findings[0].key} agreed at the design review` };
}

/** The answers that the comment shows unfolded. */
const answers = ({ comment }) =>
  [
    ...comment.matchAll(
      /^(?:<details>[^]*?<\/details>|The waiver of .* by (\w+) does not count(.*))/gm,
    ),
  ]
    .filter(([, by]) => by)
    .map(([, by, why]) => by + why);

test('a review turns one finding into a recorded INFO, for as long as its subject is unchanged', async () => {
  const { pr, waiver } = await rejected();
  expect(pr.comment).toContain(waiver.replace(/agreed.*/, 'REASON'));
  pr.github.addReview('maintainer', `Fine.\r\n${waiver}\r\n`);
  pr.push({ [PLAN]: vague().replace('## Tasks', 'Some new lines\nabove.\n\n## Tasks') });

  const { result } = await pr.run();
  expect(result).toMatchObject({ verdict: 'PASS', auditVerdict: 'APPROVED' });
  expect(result.findings).toMatchObject([
    { severity: 'INFO', waiver: { by: 'maintainer', reason: 'agreed at the design review' } },
  ]);
  expect(result.sensors.map(({ name }) => name)).toContain('T-01');
  expect(pr.comment).toContain('Waived by maintainer');
  expect((await pr.runInQueue()).outputs.verdict).toBe('PASS');

  pr.push({ [PLAN]: vague('The page feels modern') });
  expect((await pr.run()).outputs.verdict).toBe('FAIL');
  expect(answers(pr)).toEqual([expect.stringContaining('a key changes when its subject does')]);
});

test('the author, a reader, a dismissed review, a quotation and a missing reason waive nothing', async () => {
  const { pr, waiver } = await rejected();
  pr.github.addReview('author', waiver);
  pr.github.addReview('visitor', waiver);
  pr.github.addReview('maintainer', waiver, { state: 'DISMISSED' });
  pr.github.addReview('maintainer', `> ${waiver}`);
  pr.github.addReview('maintainer', waiver.replace(/ agreed.*/, ''));
  pr.github.addReview('maintainer', pr.comment);
  pr.github.addReview('maintainer', `I will not write \`${waiver}\` here. <!-- ${waiver} -->`);
  pr.github.addReview('maintainer', 'pantheon: waive F-01 looks fine');

  expect((await pr.run()).outputs.verdict).toBe('FAIL');
  expect(answers(pr)).toEqual([
    'author: they are the author, and it takes someone else.',
    'visitor: they have no write access.',
    'maintainer: their review was dismissed.',
    'maintainer: it gives no reason after the key.',
    expect.stringMatching(/^maintainer: no finding has that key.*copy the line/),
  ]);
});

test('a waiver in the wrong place is answered, until one counts', async () => {
  const { pr, waiver } = await rejected();
  const [own] = pr.github.comments;
  pr.github.addComment('maintainer', waiver);
  pr.github.addComment('visitor', `> ${waiver}\nShould we?`);
  pr.github.lineComments.push({ user: { login: 'owner' }, body: waiver });
  pr.pull.body = waiver;

  expect((await pr.run()).outputs.verdict).toBe('FAIL');
  expect(answers({ comment: own.body })).toEqual([
    'maintainer: it is in a plain comment, and belongs in the summary of a review.',
    expect.stringMatching(/^owner: it is in a comment on a line/),
    expect.stringMatching(/^author: it is in the description.*; they are the author/),
  ]);

  pr.github.addReview('maintainer', waiver);
  pr.push({ 'src/greet.js': 'broken(' });
  expect((await pr.run()).outputs.verdict).toBe('FAIL');
  expect(answers({ comment: own.body })).toEqual([]);
});

test('`waivers.allowAuthor` lets the author waive', async () => {
  const { pr, waiver } = await rejected({ waivers: { allowAuthor: true } });
  pr.github.addReview('author', waiver);
  expect((await pr.run()).outputs.verdict).toBe('PASS');
});

test('a package can be allowed; a sensor failure and any other BLOCKER cannot be waived', async () => {
  const task = {
    Description: 'Run `npm install left-pad`.',
    'Rollback Command': '`git push --force`',
  };
  const pr = await pullRequest(project({ test: 'exit 1' }), {
    [PLAN]: planText({ tasks: [task] }),
  });
  for (const { key } of (await pr.run()).result.findings) {
    pr.github.addReview('maintainer', `pantheon: waive ${key} because`);
  }

  expect(rulesOf((await pr.run()).result)).toEqual([
    'BLOCKER rollback',
    'MAJOR sensor-failed',
    'INFO external-dependencies',
  ]);
  expect(answers(pr)).toEqual(Array(2).fill('maintainer: that finding cannot be waived.'));
});

describe('the base decides the config', () => {
  const relaxed = project({ test: 'node --version' }, { waivers: { allowAuthor: true } });

  test('a softened config is reported and not obeyed, unless `config-from` is head', async () => {
    const pr = await pullRequest(project({ test: 'exit 1' }), relaxed);
    pr.github.addReview('author', 'pantheon: waive config mine');
    const { result } = await pr.run();

    expect(rulesOf(result)).toEqual(['MAJOR sensor-failed', 'MINOR config-change']);
    expect(answers(pr)).toEqual([expect.stringMatching(/^author: they are the author/)]);
    expect(result.findings[1].message).toContain(
      '`sensors.test.command` goes from `"exit 1"` to `"node --version"`',
    );
    expect((await pr.run({ 'config-from': 'head' })).outputs.verdict).toBe('PASS');
  });

  test.each([
    ['deleting it', { [CONFIG]: null }],
    [
      'adding one that takes precedence',
      { [CONFIG]: null, 'config.json': { sensors: { test: 'true' } } },
    ],
  ])('%s is no way out', async (_, changes) => {
    const pr = await pullRequest(project({ test: 'exit 1' }), changes);
    expect(rulesOf((await pr.run()).result)).toContain('MAJOR sensor-failed');
  });

  test('the new file is validated', async () => {
    const pr = await pullRequest(project(), {
      [CONFIG]: '{\n"sensors": { "test": "true" },\n"concurrency": 0 }',
    });
    const { result } = await pr.run();
    expect(result).toMatchObject({
      verdict: 'FAIL',
      findings: [{ path: CONFIG, line: 3 }],
      sensors: [{ status: 'PASS' }],
    });
  });

  test('the first config is used at once', async () => {
    const pr = await pullRequest({ 'README.md': '' }, project());
    expect((await pr.run()).outputs).toMatchObject({ verdict: 'PASS', 'verify-verdict': 'PASS' });
  });

  test('`waive config` adopts a repair, as long as the config stays as reviewed', async () => {
    const pr = await pullRequest({ [CONFIG]: '{ "sensors": ' }, project());
    expect((await pr.run()).summary).toContain('pantheon: waive config');

    pr.github.addReview('maintainer', 'pantheon: waive config repairs the file');
    pr.push({ 'a.txt': 'a' });
    expect(rulesOf((await pr.run()).result)).toEqual(['INFO config-change']);
    expect((await pr.runInQueue()).outputs.verdict).toBe('PASS');

    pr.push(relaxed);
    expect((await pr.run()).outputs.verdict).toBe('FAIL');
    expect(pr.comment).toContain('by maintainer does not count: the config has changed since');
  });
});

test('the push that merges a pull request keeps its waivers', async () => {
  const { pr, waiver } = await rejected();
  pr.github.addReview('maintainer', waiver);
  pr.pull.merge_commit_sha = pr.merge();
  const checkout = shallowCheckout(pr.origin, pr.pull.merge_commit_sha);
  const { result } = await pr.run(
    {},
    { event: 'push', payload: { before: pr.pull.base.sha }, checkout },
  );
  expect(rulesOf(result)).toEqual(['INFO criteria']);
});
