import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cli, cliJson } from '../support/bundle.js';
import { markupIn } from '../support/markdown.js';
import { planText } from '../support/plans.js';
import { CART, GREET, PLAN, project, rulesOf } from '../support/projects.js';
import { Repository, repository, scratchFolder } from '../support/repository.js';

const replay = async (repo, ...args) => (await cliJson(repo, ['replay', ...args])).result;
const subjectsOf = ({ changes }) => changes.map(({ subject }) => subject);

/** Four changes after the first commit, one of them a merge of two commits. There is no config. */
function history() {
  const repo = repository(CART.files);
  repo.commit({ [PLAN]: planText(), 'src/greet.js': GREET }, 'Greet');
  repo.commit(CART.addsSkippedTest, 'Begin rounding');
  repo.git('switch', '--quiet', '--create', 'side');
  repo.commit(CART.removesTest, 'Drop a test');
  repo.commit({ 'a.txt': 'a' }, 'Add a note');
  repo.git('switch', '--quiet', 'main');
  repo.git('merge', '--quiet', '--no-ff', '--message', 'Merge side', 'side');
  repo.commit({ 'b.txt': 'b' }, 'Thank @all | <b>');
  return repo;
}

describe('a history with no config', () => {
  const repo = history();
  const short = (ref) => repo.git('rev-parse', ref).slice(0, 7);

  test('JSON holds each merged change, newest first, and totals by rule', async () => {
    const { code, result, stderr } = await cliJson(repo, ['replay', '--last', '4']);
    expect([code, stderr.trim().split('\n').at(-1)]).toEqual([0, 'Replayed 4 of 4']);
    expect(result).toMatchObject({
      changes: [
        { commit: repo.git('rev-parse', 'HEAD'), verdict: 'PASS', findings: [] },
        { subject: 'Merge side', verdict: 'FAIL', needsReview: false, blocked: false },
        { subject: 'Begin rounding', verdict: 'PASS', needsReview: true, plans: [] },
        { subject: 'Greet', verdict: 'PASS', needsReview: false, plans: [PLAN] },
      ],
      notes: [],
    });
    expect(result.totals).toEqual({
      changes: 4,
      failed: 1,
      needsReview: 1,
      rules: [
        { rule: 'tests-removed', blocks: 1, reviews: 0, remarks: 0 },
        { rule: 'tests-skipped', blocks: 0, reviews: 1, remarks: 0 },
      ],
    });
  });

  test('the text is a table, with the reason for each block', async () => {
    const { stdout } = await cli(repo, ['replay']);
    const rows = stdout
      .split('\n')
      .map((line) => line.replace(/\d{4}-\d\d-\d\d/, 'DAY').split(/ {2,}/));
    expect(rows).toEqual(
      expect.arrayContaining([
        ['Commit', 'Date', 'Verdict', 'Rules', 'Subject'],
        [short('HEAD~1'), 'DAY', 'FAIL', 'tests-removed', 'Merge side'],
        [short('HEAD~2'), 'DAY', 'PASS, needs review', 'tests-skipped', 'Begin rounding'],
        ['tests-removed', '1', '0', '0'],
      ]),
    );
    expect(stdout).toContain(`${short('HEAD~1')} test/cart.test.js:1: The change removes 1 test`);
    expect(stdout).toContain('Of 4 changes, 1 would have failed and 1 would have needed review.');
  });

  test('in Markdown a subject stays text', async () => {
    const { stdout } = await cli(repo, ['replay', '--format', 'markdown']);
    expect(stdout).toContain('Merge side');
    expect(markupIn(stdout)).toEqual({ tags: [], mentions: [], hiddenLinks: [], raggedTables: 0 });
  });

  test('`--base` names the branch, and `--last` the count', async () => {
    expect(subjectsOf(await replay(repo, '--base', 'side', '--last', '2'))).toEqual([
      'Add a note',
      'Drop a test',
    ]);
  });

  test('a shallow clone replays what it has of the default branch, and says so', async () => {
    const clone = new Repository();
    clone.git('clone', '--quiet', '--depth=2', pathToFileURL(repo.root).href, '.');
    clone.commit({ 'c.txt': 'c' }, 'Not merged');
    const result = await replay(clone);
    expect(subjectsOf(result)).toEqual(['Thank @all | <b>']);
    expect(result.notes).toEqual([expect.stringContaining('git fetch --unshallow')]);
  });

  test.each([
    [['--last', '0'], 'whole number'],
    [['--base', 'nowhere'], 'is not a commit'],
    [['main'], 'takes no operand'],
  ])('%j is refused', async (args, message) => {
    const { code, stdout, stderr } = await cli(repo, ['replay', ...args]);
    expect([code, stdout + stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("it runs none of the project's code, and leaves the working tree and the index alone", async () => {
  const mark = join(scratchFolder(), 'ran');
  const command = `node -e "require('fs').writeFileSync(process.argv[1], '')" '${mark}'`;
  const task = { Status: 'DONE', 'Verification Command': `\`${command}\`` };
  const repo = repository(project({ test: command }));
  repo.commit({ [PLAN]: planText({ tasks: [task] }), 'src/greet.js': GREET });
  repo.write({ 'staged.txt': 'a' }).git('add', 'staged.txt');
  repo.write({ 'src/greet.js': 'unsaved', 'untracked.txt': 'b' });
  const state = () => [
    repo.git('--no-optional-locks', 'status', '--porcelain', '--ignored', '--branch'),
    repo.git('reflog'),
    repo.git('worktree', 'list'),
    repo.read('src/greet.js'),
    readFileSync(join(repo.root, '.git/index')),
  ];
  const before = state();

  expect((await replay(repo)).changes).toMatchObject([{ verdict: 'PASS', plans: [PLAN] }]);
  expect([state(), existsSync(mark)]).toEqual([before, false]);
  await cli(repo, ['verify', '--base', 'HEAD~1']);
  expect(existsSync(mark)).toBe(true);
});

test("today's config decides, and a commit's stated intent counts", async () => {
  const repo = repository(CART.files);
  repo.commit(CART.removesTest);
  const [{ key }] = (await replay(repo)).changes[0].findings;
  repo.git(
    'commit',
    '--quiet',
    '--amend',
    '--message',
    `pantheon: intended ${key} It is obsolete.`,
  );
  expect((await replay(repo)).changes).toMatchObject([{ verdict: 'PASS', needsReview: true }]);

  repo.write(project(undefined, { rules: { 'tests-removed': 'BLOCKER' } }));
  expect(rulesOf((await replay(repo)).changes[0])).toEqual(['BLOCKER tests-removed']);
});

test('each change is held to its plan as that stood then', async () => {
  const repo = repository();
  repo.commit({ [PLAN]: planText({ tasks: [{ Dependencies: 'T-09' }] }) });
  repo.commit({ 'a.txt': 'a' });
  repo.commit({ [PLAN]: planText() });
  expect((await replay(repo)).changes.map(rulesOf)).toEqual([
    [],
    [],
    ['BLOCKER task-dependencies'],
  ]);
});

test('outside a repository it is refused', async () => {
  const { code, result } = await cliJson(new Repository(), ['replay']);
  expect([code, result.findings[0].message]).toEqual([2, expect.stringContaining('no history')]);
});
