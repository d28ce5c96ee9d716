import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/bundle.js';
import { CONFIG } from '../support/projects.js';
import { repository } from '../support/repository.js';
import { NPM_PROJECT } from '../support/starters.js';
import { describeInTerminal, Interview, KEYS } from '../support/terminal.js';

const WORKFLOW = '.github/workflows/pantheon-gate.yml';
const DRAFT = '.mercury/apollo/gate/draft.json';
const SPEC = '.mercury/apollo/gate/SPEC.md';

const shop = (files = {}) => repository({ ...NPM_PROJECT.files, ...files });
const touched = (repo) =>
  repo.git('status', '--porcelain', '--ignored', '--untracked-files=all').split('\n');
const outsideDrafts = (repo) => touched(repo).filter((line) => !line.includes('.mercury/apollo/'));

test('without a terminal it refuses, points to init, and writes nothing', async () => {
  const repo = shop();
  const { code, stdout, stderr } = await cli(repo, ['interview']);
  expect([code, stdout, touched(repo)]).toEqual([2, '', ['']]);
  expect(stderr).toContain('`pantheon-gate init`');
});

describeInTerminal('the interview about the gate', () => {
  test('the defaults end with a gate that ran, and name the check to require', async () => {
    const repo = shop();
    const run = new Interview(repo, ['--action', 'acme/gate@v2']);
    const { questions, card, choices } = await run.toReview();
    expect(run.screen).toContain('∵ Apollo Mode');
    expect(questions).toHaveLength(3);
    for (const poll of questions) {
      expect(poll).toMatch(/Settles .* A\. .* B\. .* C\. .* D\. .* E\. /);
    }
    expect(card).toMatch(/Summary .*`npm test`.* Files .*pantheon-gate\.yml.* Blockers none Run /);
    expect(choices).toMatch(
      /Yes, begin the build .* Yes, but ask before each edit .* No, ask more questions/,
    );
    expect(outsideDrafts(repo)).toEqual([]);

    run.press(KEYS.enter);
    const { code, text } = await run.end();
    expect(code).toBe(0);
    expect(text).toMatch(/lint PASS .* test PASS .* require the check `gate`/);
    expect(JSON.parse(repo.read(CONFIG))).toEqual({
      sensors: { lint: 'npm run lint', test: 'npm test' },
    });
    expect(repo.read(WORKFLOW)).toContain('uses: acme/gate@v2');
    expect(repo.read('GLOBAL_RULES.md')).toContain('3 failed attempts');
    expect(repo.read(SPEC)).toContain("the gate's verdict is PASS");
    expect(
      run.screen.split('\n').filter((line) => /^[│◇◆●├└]/.test(line) && line.length > 80),
    ).toEqual([]);
  });

  test('a failing check fails the first run', async () => {
    const { code, text } = await new Interview(shop(NPM_PROJECT.breaks)).acceptDefaults();
    expect([code, text]).toEqual([1, expect.stringContaining('test RESULT-FAIL')]);
  });

  test.each(['escape', 'ctrlC', 'ctrlD'])(
    'after %s the next run resumes, and no letter is stored',
    async (key) => {
      const repo = shop();
      const first = new Interview(repo);
      await first.answer('written plan', `${KEYS.up}${KEYS.down}${KEYS.down}D`);
      await first.answer('Does a person', KEYS[key]);
      expect(await first.end()).toEqual({
        code: 2,
        text: expect.stringContaining('run `pantheon-gate interview`'),
      });
      expect(outsideDrafts(repo)).toEqual([]);
      expect(JSON.parse(repo.read(DRAFT)).answers).toEqual([
        {
          topic: 'plans',
          question: expect.any(String),
          value: 'none',
          label: 'No: only run the checks',
        },
      ]);
      expect(repo.read(SPEC)).toContain('written plan?** No: only run the checks');

      const second = new Interview(repo);
      const { before, text } = await second.answer('Does a person', KEYS.enter);
      await second.answer('on GitHub', KEYS.down + KEYS.down + KEYS.enter);
      expect([before, text]).toEqual([
        expect.stringContaining('Resuming with 1 saved answer'),
        expect.stringContaining('Question 2 of'),
      ]);
      expect((await second.acceptDefaults()).code).toBe(0);
      expect(repo.read(WORKFLOW)).toContain('fail-on: never');
      expect(existsSync(join(repo.root, 'GLOBAL_RULES.md'))).toBe(false);
    },
  );

  test('Esc at the review changes nothing', async () => {
    const repo = shop();
    const run = new Interview(repo);
    await run.toReview();
    const draft = repo.read(DRAFT);
    run.press(KEYS.escape);
    expect((await run.end()).code).toBe(2);
    expect([repo.read(DRAFT), outsideDrafts(repo)]).toEqual([draft, []]);
  });

  test('"ask before each edit" shows each diff and writes only what is confirmed', async () => {
    const repo = shop();
    const run = new Interview(repo);
    await run.toReview();
    run.press('b');
    expect((await run.answer(CONFIG, 'a')).before).toContain('+ "test": "npm test"');
    await run.answer('GLOBAL_RULES.md', 'b');
    await run.answer('pantheon-gate.yml', 'b');
    const { code, text } = await run.end();
    expect([code, repo.git('status', '--porcelain', '-uall')]).toEqual([0, `?? ${CONFIG}`]);
    expect(text).not.toContain('require the check');
  });

  test('"ask more questions" goes on, and reviews afresh', async () => {
    const repo = shop();
    const run = new Interview(repo);
    await run.toReview();
    run.press('c');
    await run.answer('What should we go into?', 'a');
    await run.write('Which checks', 'npm test || true');
    expect((await run.write('Which checks', 'node --check test/cart.test.js')).text).toContain(
      'cannot fail',
    );
    const { card, code } = await run.acceptDefaults();
    expect([code, card]).toEqual([0, expect.stringContaining('`node --check test/cart.test.js`')]);
    expect(Object.keys(JSON.parse(repo.read(CONFIG)).sensors)).toEqual(['lint', 'test', 'check']);
  });

  test('past the budget the rest are blockers: the card only informs, and the interview goes on', async () => {
    const config = '{\n  // Ours.\n  "apollo": { "preflightQuestions": 1 }\n}\n';
    const repo = shop({ [CONFIG]: config });
    const run = new Interview(repo);
    expect((await run.answer('already there', 'a')).text).toContain('1 of at most 1');
    const { before } = await run.answer('written plan', 'a');
    expect(before).toMatch(
      /Review .* Blockers ! Not known yet: the rules file .* ! Not known yet: the workflow/,
    );
    expect(repo.read(SPEC)).toContain('## Blockers');
    expect(run.screen).not.toContain('Begin the build?');

    // The base's config has no sensor, so this passes only by the new one.
    expect((await run.acceptDefaults()).code).toBe(0);
    expect(repo.read(CONFIG)).toMatch(
      /\/\/ Ours\.[^]*"preflightQuestions": 1[^]*"test": "npm test"/,
    );
  });

  test('existing files stay unless their replacement is chosen', async () => {
    const files = {
      [CONFIG]: '{ "sensors": { "unit": "node --test" } }\n',
      [WORKFLOW]: 'name: Mine\n',
    };
    const repo = shop(files);
    expect((await new Interview(repo).acceptDefaults()).code).toBe(0);
    expect(repo.git('status', '--porcelain')).toBe('');

    const run = new Interview(repo);
    await run.answer('config.json` is already there', 'c');
    expect((await run.acceptDefaults()).text).toContain('lint PASS');
    expect([repo.read(`${CONFIG}.bak`), repo.read(WORKFLOW)]).toEqual(Object.values(files));
  });

  test('a file that appears during the interview is not overwritten', async () => {
    const repo = shop();
    const run = new Interview(repo);
    await run.toReview();
    repo.write({ [WORKFLOW]: 'name: Mine\n' });
    run.press(KEYS.enter);
    expect(await run.end()).toEqual({
      code: 2,
      text: expect.stringContaining('nothing was written'),
    });
    expect([repo.read(WORKFLOW), outsideDrafts(repo)]).toEqual([
      'name: Mine\n',
      [`?? ${WORKFLOW}`],
    ]);
  });

  test.each([
    ['{ "version": 1, "answ', 'The draft is damaged'],
    ['{ "version": 2 }', 'The draft has version 2'],
  ])('the draft %s is refused and kept', async (draft, message) => {
    const repo = shop().write({ [DRAFT]: draft, [SPEC]: 'Mine' });
    expect(await new Interview(repo).end()).toEqual({
      code: 2,
      text: expect.stringContaining(message),
    });
    expect([repo.read(DRAFT), repo.read(SPEC)]).toEqual([draft, 'Mine']);
  });
});
