import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { draftFolder } from '../../src/interview/draft.js';
import { cli } from '../support/bundle.js';
import { CONFIG } from '../support/projects.js';
import { Repository, repository } from '../support/repository.js';
import { NPM_PROJECT } from '../support/starters.js';
import { describeInTerminal, Interview, KEYS } from '../support/terminal.js';

const IDEA = 'Add a discount to the cart';
const HOME = draftFolder(IDEA);
const PLAN = 'phases/01-add-a-discount-to-the-cart/PLAN.md';
const BUILDS = 'echo "export const discount = 0.1;" > src/discount.js';

/** A project whose builder is a script that notes its folder and its stdin, then runs `script`. */
function shop(script, apollo = {}) {
  const notes = new Repository();
  notes.write({
    'builder.sh': `pwd >> '${notes.root}/runs'\ncat >> '${notes.root}/stdin'\n${script}\n`,
  });
  const builder = script === undefined ? null : `bash '${notes.root}/builder.sh'`;
  const repo = repository({
    ...NPM_PROJECT.files,
    [CONFIG]: { sensors: { test: 'node --test' }, apollo: { builder, ...apollo } },
  });
  return { repo, notes };
}

const has = (repo, path) => existsSync(join(repo.root, path));
const worktrees = (repo) => repo.git('worktree', 'list').split('\n').length;

async function approveEachEdit(repo) {
  const run = new Interview(repo, [IDEA]);
  await run.toReview();
  run.press('b');
  for (const file of ['PLAN.md', 'SPEC.md', 'GLOBAL_RULES.md']) await run.answer(file, 'a');
  return run;
}

describeInTerminal('the interview about a change', () => {
  test('with no builder it places a plan that passes the audit, and says that it stopped', async () => {
    const { repo } = shop();
    const { code, text, questions } = await new Interview(repo, IDEA.split(' ')).acceptDefaults();
    expect([code, questions.length]).toEqual([0, 5]);
    expect(text).toContain('Nothing was built, since no `apollo.builder` is configured');
    expect((await cli(repo, ['audit', PLAN])).code).toBe(0);
  });

  test.each([
    ['uncommitted', BUILDS],
    ['committed', `${BUILDS}\ngit add --all && git commit --quiet --message Build`],
  ])('the builder gets the specification once, and its %s work is judged', async (_, script) => {
    const { repo, notes } = shop(script);
    repo.write({ 'ideas.txt': 'Mine, and not yet committed.\n' });
    const { code, text } = await new Interview(repo, [IDEA]).acceptDefaults();
    // The earlier file is a deviation.
    expect([code, text]).toEqual([
      0,
      expect.stringContaining('PASS, needs review plan APPROVED · checks PASS'),
    ]);
    expect(text).toContain('Built: `src/discount.js`. Try it with `node --test`.');
    expect(notes.read('runs')).toBe(`${repo.root}\n`);
    expect(notes.read('stdin')).toContain(`# Specification: ${IDEA}`);
    expect(notes.read('stdin')).toContain(repo.read(PLAN));
    expect(repo.read(`${HOME}/SPEC.md`)).toContain(
      "The builder changed 1 file, and the gate's verdict is PASS.",
    );
  });

  test.each([
    ['breaks a test', 'echo "export const total = () => 0;" > src/cart.js', 'test RESULT-FAIL'],
    [
      'commits a stray file',
      `${BUILDS}; touch stray.js; git add -A; git commit -qm Build`,
      '`stray.js`, which is outside the scope',
    ],
    [
      'widens the plan',
      `touch stray.js; node -p 'fs.readFileSync("${PLAN}", "utf8").replace("\`src/\`", "\`src/\`, \`stray.js\`")' > p; mv p ${PLAN}`,
      '`stray.js`, which is outside the scope',
    ],
    [
      'switches a rule off',
      `touch stray.js; echo '{ "sensors": { "a": "ls" }, "rules": { "unplanned-change": "off" } }' > ${CONFIG}`,
      '`stray.js`, which is outside the scope',
    ],
    ['changes nothing', 'echo All done', 'The builder changed no file'],
  ])('a builder that %s does not pass', async (_, script, message) => {
    const { code, text } = await new Interview(shop(script).repo, [IDEA]).acceptDefaults();
    expect([code, text]).toEqual([1, expect.stringContaining(message)]);
  });

  test('a failing builder has its error shown, and the next run goes straight to the review', async () => {
    const { repo, notes } = shop('printf "No credit left" >&2; exit 7');
    const { code, text } = await new Interview(repo, [IDEA]).acceptDefaults();
    expect([code, text]).toEqual([
      1,
      expect.stringMatching(/No credit left .* failed with exit code 7/),
    ]);
    expect(repo.read(`${HOME}/SPEC.md`)).toContain('## Decisions');

    notes.write({ 'builder.sh': BUILDS });
    expect(await new Interview(repo, [IDEA]).acceptDefaults()).toMatchObject({
      code: 0,
      questions: [],
    });
    expect(readdirSync(join(repo.root, 'phases'))).toHaveLength(1);
  });

  test('"ask before each edit" builds in a scratch worktree, from the files as they are', async () => {
    const script = `${BUILDS}; cat draft.txt > src/copy.txt; rm src/cart.js; git add -A; git commit -qm Build`;
    const { repo, notes } = shop(script);
    const head = repo.write({ 'draft.txt': 'not yet committed\n' }).git('rev-parse', 'HEAD');
    const run = await approveEachEdit(repo);
    expect((await run.answer('`src/cart.js`', 'b')).before).toContain('-export const total');
    expect((await run.answer('`src/copy.txt`', 'a')).before).toContain('+not yet committed');
    expect(has(repo, 'src/discount.js')).toBe(false);
    await run.answer('`src/discount.js`', KEYS.enter);

    expect((await run.end()).code).toBe(0);
    expect(readdirSync(join(repo.root, 'src'))).toEqual(['cart.js', 'copy.txt', 'discount.js']);
    expect([repo.git('rev-parse', 'HEAD'), repo.git('diff', '--cached'), worktrees(repo)]).toEqual([
      head,
      '',
      1,
    ]);
    expect(existsSync(notes.read('runs').trim())).toBe(false);
  });

  test.each([
    ['a failure', `${BUILDS}; exit 3`, 1, async () => {}],
    ['Esc', BUILDS, 2, (run) => run.answer('`src/discount.js`', KEYS.escape)],
    [
      'Ctrl-C',
      `${BUILDS}; echo Thinking; sleep 600`,
      2,
      (run) => run.until(/Thinking/).then(() => run.press(KEYS.ctrlC)),
    ],
  ])(
    'after %s the worktree is gone, and the work is kept as a patch',
    async (_, script, code, act) => {
      const { repo, notes } = shop(script);
      const run = await approveEachEdit(repo);
      await act(run);
      expect((await run.end()).code).toBe(code);
      expect([
        worktrees(repo),
        existsSync(notes.read('runs').trim()),
        has(repo, 'src/discount.js'),
      ]).toEqual([1, false, false]);
      repo.git('apply', `${HOME}/build.patch`);
      expect(has(repo, 'src/discount.js')).toBe(true);
    },
  );

  test('a key pressed while the builder works confirms no edit', async () => {
    const waits = 'echo Thinking; until [ -e "$(dirname "$0")/go" ]; do sleep 0.1; done';
    const { repo, notes } = shop(`${BUILDS}; ${waits}`);
    const run = await approveEachEdit(repo);
    await run.until(/Thinking/);
    run.press(`a${KEYS.enter}`);
    await run.until(/^a$/m);
    notes.write({ go: '' });
    await run.answer('`src/discount.js`', 'b');
    expect([(await run.end()).code, has(repo, 'src/discount.js')]).toEqual([2, false]);
  });

  test("Athena's findings become questions while the budget lasts, and then blockers", async () => {
    const { repo } = shop(undefined, { preflightQuestions: 4 });
    const run = new Interview(repo, [IDEA]);
    await run.answer('What will exist', 'a');
    await run.write('Where should it live?', '../other/cart.js');
    expect((await run.answer('Where should it live?', 'a')).text).toContain(
      "outside the repository's files",
    );
    await run.write('How will you see', 'The code looks clean');

    const { before, text } = await run.answer('How will you see', 'a');
    expect(before).toMatch(/Blockers ! Athena: The criterion .* is subjective/);
    expect(text).toContain('Question 1 of at most 4');
    expect(has(repo, 'phases')).toBe(false);
    expect((await run.acceptDefaults()).code).toBe(0);
  });

  test('a package that is agreed to is allowed in the config, and the builder may add it', async () => {
    const { repo } = shop(`${BUILDS}; npm pkg set dependencies.left-pad=1.3.0`);
    const run = new Interview(repo, ['Run `npm install left-pad` and pad the cart total']);
    await run.answer('What will exist', 'a');
    await run.answer('Where should it live?', 'a');
    await run.answer('May the project take on `left-pad`?', 'b');
    expect((await run.acceptDefaults()).code).toBe(0);
    expect(JSON.parse(repo.read(CONFIG)).audit).toEqual({ allowedPackages: ['npm:left-pad'] });
  });

  test('with -C everything lands in that folder, and typed text never reaches a shell', async () => {
    const idea = 'Show $(touch one) and `touch two` <!-- in the cart';
    const inner = Object.entries(NPM_PROJECT.files).map(([path, text]) => [`web/${path}`, text]);
    const config = { apollo: { builder: `cat > src/brief.txt` } };
    const repo = repository({ ...Object.fromEntries(inner), [`web/${CONFIG}`]: config });
    expect((await new Interview(repo, ['-C', 'web', idea]).acceptDefaults()).code).toBe(0);
    expect(readdirSync(repo.root)).toEqual(['.git', 'web']);
    expect(readFileSync(join(repo.root, 'web/src/brief.txt'), 'utf8')).toContain(
      '$(touch one) and `touch two`',
    );
    expect([has(repo, 'web/one'), has(repo, 'web/two')]).toEqual([false, false]);
  });
});
