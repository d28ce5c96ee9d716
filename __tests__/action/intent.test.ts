import { pullRequest, runAction } from '../support/action.js';
import { cli, cliJson } from '../support/bundle.js';
import { planText } from '../support/plans.js';
import { CART, GREET, PLAN, project, rulesOf } from '../support/projects.js';

const REASON = 'The tax service tests this now.';
const STRAY = { [PLAN]: planText(), 'src/greet.js': GREET, 'lib/log.js': 'exports.log = 1;\n' };

const locally = async ({ origin }) => (await cliJson(origin, ['--base', 'main'])).result;

/** A pull request with one finding that blocks, and the line that would answer it. */
async function blocked(changes = CART.removesTest, settings = {}) {
  const pr = await pullRequest({ ...project(undefined, settings), ...CART.files }, changes);
  const { verdict, findings } = await locally(pr);
  expect([verdict, findings.length]).toEqual(['FAIL', 1]);
  const [finding] = findings;
  return { pr, finding, line: `pantheon: intended ${finding.key} ${REASON}` };
}

function expectIntended(result) {
  expect(result).toMatchObject({
    verdict: 'PASS',
    needsReview: true,
    findings: [{ severity: 'MINOR', review: true, intent: { reason: REASON } }],
  });
  expect(result.notes.join()).not.toContain('has no effect');
}

test('the line that the comment offers works in the description, on a rerun of the old event', async () => {
  const { pr } = await blocked();
  const event = pr.trigger();
  expect((await runAction(event)).outputs.verdict).toBe('FAIL');
  const [offered] = /pantheon: intended \S+ REASON/.exec(pr.comment);

  pr.pull.body = `Tidies up.\r\n\r\n${offered.replace('REASON', REASON)}\r\n`;
  expectIntended((await runAction(event)).result);
  expect(pr.comment.split('<details>')[0]).toContain(`this is intended: ${REASON}`);
  expectIntended((await pr.runInQueue()).result);

  pr.pull.body = '';
  expect((await runAction(event)).outputs.verdict).toBe('FAIL');
});

test("where the pull request cannot be read, the event's description counts", async () => {
  const { pr, line } = await blocked();
  pr.pull.body = line;
  pr.github.fail('pulls/get', { status: 403, times: 9 });
  expectIntended((await pr.run()).result);
});

test.each([
  ['a removed test', CART.removesTest],
  ['a skipped test', CART.skipsTest],
  ['a stray file', STRAY],
])('an earlier commit message reaches %s, locally and in a shallow clone', async (_, changes) => {
  const { pr, line } = await blocked(changes);
  expect((await cli(pr.origin, ['--base', 'main'])).stdout).toContain(
    line.replace(REASON, 'REASON'),
  );
  pr.push({}, `Say why\n\n${line}`);
  pr.push({});
  pr.push({});
  expectIntended(await locally(pr));
  expectIntended((await pr.run()).result);
});

test("what the base's own commits say does not count", async () => {
  const { pr, line } = await blocked();
  pr.advanceBase({ 'a.txt': 'a' }, `Revert "Add a"\n\n${line}`);
  pr.origin.git('merge', '--quiet', '--no-edit', 'main');
  pr.push({});
  pr.advanceBase({ 'b.txt': 'b' }, line);
  expect(rulesOf((await pr.run()).result)).toEqual(['MAJOR tests-removed']);
});

test('a quotation, a hidden comment and the bare placeholder state nothing', async () => {
  const { pr, line } = await blocked();
  pr.pull.body = `> ${line}\n<!-- ${line} -->\nI will not write \`${line}\`.\n${line.replace(REASON, 'REASON')}`;
  expect((await pr.run()).outputs.verdict).toBe('FAIL');
  expect(pr.comment).toContain('has no effect: it gives no reason');
});

describe('a line that reaches nothing is answered', () => {
  const LINE = 'pantheon: intended tests-removed-0123456789 It is obsolete.';
  const ANSWER = '`pantheon: intended tests-removed-0123456789` has no effect: no finding has that';

  test('in the description, and in a commit message', async () => {
    const pr = await pullRequest(project(), { 'a.txt': 'a' }, { body: LINE });
    expect((await pr.run()).outputs).toMatchObject({ verdict: 'PASS', 'needs-review': 'false' });
    expect(pr.comment).toContain(ANSWER);

    pr.push({}, LINE);
    expect((await locally(pr)).notes).toContainEqual(expect.stringContaining(ANSWER));
  });

  test('but not by a job that does not look at the diff', async () => {
    const { pr, line } = await blocked();
    pr.pull.body = line;
    expect((await pr.run({ mode: 'verify' })).result.notes.join()).not.toContain('has no effect');
  });

  const OUT_OF_REACH = 'intent reaches only stray files';
  test.each([
    ['a hidden test', CART.hidesTest, {}, OUT_OF_REACH],
    ['a focus', CART.focusesTest, {}, OUT_OF_REACH],
    ['a protected path', { 'db/a.sql': 'a' }, { scope: { protected: ['db/'] } }, OUT_OF_REACH],
    ['a failed sensor', {}, { sensors: { test: 'exit 1' } }, OUT_OF_REACH],
    [
      'a rule with a severity',
      CART.removesTest,
      { rules: { 'tests-removed': 'MAJOR' } },
      'the config sets the severity of `tests-removed`',
    ],
    [
      'a rule that follows one with a severity',
      STRAY,
      { rules: { scope: 'MAJOR' } },
      'the config sets the severity of `unplanned-change`',
    ],
  ])('and %s still blocks, with no offer', async (_, changes, settings, why) => {
    const { pr, finding, line } = await blocked(changes, settings);
    pr.push({}, `Revert "Add it"\n\n${line}`);
    expect((await pr.run()).result).toMatchObject({
      verdict: 'FAIL',
      findings: [{ key: finding.key, severity: 'MAJOR' }],
    });
    expect(pr.comment).toContain(`has no effect: ${why}`);
    expect(pr.comment).not.toContain('If it is intended');
  });
});

test.each([
  ['git', 'Revert "Add tax"\n\nThis reverts commit 0123456789abcdef.', '', 'MINOR'],
  ['a conventional commit', 'revert(cart): add tax', '', 'MINOR'],
  ["GitHub's button", 'Undo', 'Reverts acme/shop#5', 'MINOR'],
  ['a word in passing', 'Tidy, and do not revert "tax"', 'We may revert #5.', 'MAJOR'],
])('a test that goes in a revert by %s', async (_, message, body, severity) => {
  const pr = await pullRequest({ ...project(), ...CART.files }, {}, { body });
  pr.push(CART.removesTest, message);
  const { result } = await pr.run();
  expect([rulesOf(result), result.needsReview]).toEqual([
    [`${severity} tests-removed`],
    severity === 'MINOR',
  ]);
});
