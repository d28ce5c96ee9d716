import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { auditPlan } from '../../src/athena/audit/audit.js';
import { readConfig } from '../../src/facts/config-file.js';
import { specifyChange } from '../../src/interview/change/specify-change.js';
import { detect } from '../../src/interview/detect/detect.js';
import { draftFolder, newDraft, parseDraft } from '../../src/interview/draft.js';
import { specifyGate } from '../../src/interview/gate/specify-gate.js';
import { actionReference } from '../../src/interview/gate/workflow-text.js';
import { nextPoll, step } from '../../src/interview/step.js';
import { blocks } from '../../src/model/finding.js';
import { readPlan } from '../../src/plan/read-plan.js';
import { CONFIG } from '../support/projects.js';
import { GO_MODULE, NPM_PROJECT, PNPM_MONOREPO, PYTHON_PROJECT } from '../support/starters.js';
import { surveyOf } from '../support/surveys.js';

const SHOP = NPM_PROJECT.files;
const PROJECTS = [SHOP, PNPM_MONOREPO.files, PYTHON_PROJECT.files, GO_MODULE.files];
const CI = { '.github/workflows/ci.yml': 'on: pull_request\njobs:\n  lint: {}\n  test: {}\n' };
const IDEA = 'Add a discount to the cart';

/** One round of questions. `replies` holds, by topic, an option's index or a text for each asking. */
function round(
  files,
  idea,
  replies = {},
  { budget = 20, from = newDraft(idea, '2026-03-02T09:00:00Z') } = {},
) {
  const survey = surveyOf(files);
  const detection = detect(survey);
  const polls = [];
  for (let draft = from; ;) {
    const spec = (idea === null ? specifyGate : specifyChange)(draft, survey, detection);
    const poll = nextPoll(draft, spec, budget);
    if (!poll) return { spec, draft, polls, survey, topics: polls.map(({ topic }) => topic) };
    const turn = polls.filter(({ topic }) => topic === poll.topic).length;
    const given =
      typeof replies === 'function'
        ? replies(polls.length)
        : ([replies[poll.topic]].flat()[turn] ?? 0);
    const reply = typeof given === 'string' ? { text: given } : { option: poll.options[given] };
    polls.push(poll);
    draft = step(draft, { kind: 'answered', poll, reply });
  }
}

const textOf = ({ edits }, ending) => edits.find(({ path }) => path.endsWith(ending))?.text;
const planOf = (spec) => readPlan('PLAN.md', spec.plan.text);

function findingsOn({ spec, survey }) {
  const project = { files: survey.files, manifests: [] };
  return auditPlan(planOf(spec), { config: survey.config, project }).findings;
}

describe('the gate', () => {
  test.each([
    ['a new project', SHOP, ['plans', 'team', 'workflow']],
    ['one with CI', CI, ['ci', 'plans', 'team']],
    ['one with plans', { ...SHOP, 'phases/01-a/PLAN.md': '' }, ['team', 'workflow']],
    [
      'one with no known check',
      { 'pom.xml': '' },
      ['checks', 'plans', 'team', 'setup', 'workflow'],
    ],
    [
      'one that is set up',
      {
        ...SHOP,
        [CONFIG]: { sensors: { lint: 'eslint .', unit: 'npm test' } },
        '.github/workflows/ci.yml': 'jobs: { ci: { steps: [uses: acme/pantheon-gate@v1] } }',
      },
      [],
    ],
  ])('%s is asked only what is open', (_, files, topics) => {
    expect(round(files, null)).toMatchObject({ topics, spec: { gaps: [] } });
  });

  test.each([
    [0, undefined],
    [1, { required: true }],
    [2, { required: true }],
    ['the merge bot', { required: true }],
  ])('the answer %j on who merges makes `review` %j', (team, review) => {
    const { spec } = round(SHOP, null, { team });
    expect(JSON.parse(textOf(spec, CONFIG)).review).toEqual(review);
  });

  test.each([
    [0, ['ci.yml'], 'needs: [lint, test]'],
    [1, ['ci.yml'], 'fail-on: never'],
    [2, ['config.json', 'pantheon-gate.yml'], 'npm test'],
    [3, ['config.json'], 'npm test'],
    [['tests', 'test'], ['ci.yml'], 'needs: [test]'],
  ])('the answer %j on joining the CI writes %j', (ci, names, text) => {
    const { spec } = round({ ...SHOP, ...CI }, null, { ci, plans: 3 });
    expect([spec.gaps, spec.edits.map(({ path }) => path.split('/').at(-1))]).toEqual([[], names]);
    expect(spec.edits[0].text).toContain(text);
  });

  test('a team that is set up can change its answer', () => {
    const files = {
      ...SHOP,
      [CONFIG]: { sensors: { test: 'npm test' }, review: { required: true } },
    };
    const from = { ...newDraft(null, '2026-03-02'), reopened: ['team'] };
    const { spec } = round(files, null, { 'config-file': 1 }, { from });
    expect(JSON.parse(textOf(spec, CONFIG)).review).toEqual({ required: false });
  });

  test('with no sign of a check, the default is a blocker and not a guess', () => {
    const { spec } = round({ 'README.md': '' }, null);
    expect(spec.gaps.map(({ blocker }) => blocker)).toEqual([
      'Not known yet: the command in `sensors`.',
    ]);
  });

  test("the framework's blank sensors are filled in", () => {
    const blank = { project: 'shop', sensors: { test: { command: null, enabled: false } } };
    expect(JSON.parse(textOf(round({ ...SHOP, [CONFIG]: blank }, null).spec, CONFIG))).toEqual({
      project: 'shop',
      sensors: { test: 'npm test', lint: 'npm run lint' },
    });
  });

  test('typed text stays text in the config and the workflow', () => {
    const replies = {
      checks: 'bash "my tests.sh" # \\ {',
      setup: ['echo ${{ github.head_ref }}', 'echo "$HOME: x" # y'],
      plans: 'lib/, *.c',
      workflow: ['main\njobs: {}', 'main, release/*'],
    };
    const { spec } = round({ 'a.c': '' }, null, replies);
    const { on, jobs } = parse(textOf(spec, '.yml'));
    expect(JSON.parse(textOf(spec, CONFIG))).toMatchObject({
      sensors: { test: replies.checks },
      plans: { requiredFor: ['lib/', '*.c'] },
    });
    expect(on.pull_request).toEqual({ branches: ['main', 'release/*'] });
    expect(jobs.gate.steps[1]).toEqual({ run: replies.setup[1] });
  });

  test("a folder's name is no expression", () => {
    const { spec } = round({ '${{ env.A }}/package.json': { scripts: { test: 'jest' } } }, null);
    expect(textOf(spec, '.yml')).toContain("working-directory: ${{ '$' }}{{ env.A }}");
  });

  test.each([
    ['acme/gate@main', 'github:a/b', 'acme/gate@main'],
    [undefined, 'git+https://github.com/acme/pantheon-gate.git', 'acme/pantheon-gate@v3'],
    [undefined, 'git@github.com:acme/gate.git', 'acme/gate@v3'],
    [undefined, 'acme/gate', 'acme/gate@v3'],
    [undefined, 'https://git.example/acme/gate', undefined],
    [undefined, undefined, undefined],
  ])('the flag %s and the repository %s name %s', (flag, repository, expected) => {
    expect(actionReference(flag, repository, '3.1.0')).toBe(expected);
  });
});

describe('a change', () => {
  test.each(PROJECTS.flatMap((files) => [0, 1, 2].map((option) => [option, files])))(
    'authored options (%i) give a plan with no finding at all (%#)',
    (option, files) => {
      const done = round(files, IDEA, {
        kind: option,
        place: option % 2,
        success: option,
        risk: option,
        exclusions: option,
      });
      expect([done.topics, findingsOn(done)]).toEqual([
        ['kind', 'place', 'success', 'risk', 'exclusions'],
        [],
      ]);
    },
  );

  test("the plan follows the config's rules file, whatever its breaker", () => {
    const config = { circuitBreaker: 5, audit: { rulesFile: 'docs/AGENTS.md' } };
    const done = round({ ...SHOP, [CONFIG]: config }, IDEA);
    expect([done.spec.gaps, findingsOn(done).filter(blocks)]).toEqual([[], []]);
    expect(textOf(done.spec, 'docs/AGENTS.md')).toContain('After 3 failed attempts');
  });

  test.each([
    [SHOP, IDEA, ['src/', 'test/']],
    [SHOP, 'Fix rounding in cart.js', ['src/cart.js', 'test/']],
    [
      { ...SHOP, 'lib/a.js': '', 'lib/b.js': '', 'api/invoice.js': '' },
      'Email the invoices',
      ['api/', 'test/'],
    ],
    [PNPM_MONOREPO.files, IDEA, ['packages/cart/']],
    [GO_MODULE.files, IDEA, ['*.go']],
  ])('the recommended place is drawn from the repository (%#)', (files, idea, paths) => {
    expect(round(files, idea).spec.paths).toEqual(paths);
  });

  test.each([
    ['success', 'It feels fast and intuitive', 'is subjective'],
    ['place', '/etc/hosts', "outside the repository's files"],
    ['place', '**', 'matches every file'],
    ['place', 'somewhere in the back', 'is no file or folder'],
    ['place', 'commands/Ship.md', 'must be lower-case'],
    ['risk', 'It needs `npm install left-pad`', 'left-pad'],
    ['mitigation', 'Be careful', 'does not mitigate'],
    ['verification', 'echo done', 'cannot fail'],
  ])('the %s "%s" is asked for again, with the reason', (topic, text, reason) => {
    const replies = { verification: 'make test', risk: 'Totals may be off', [topic]: text };
    const { polls, spec } = round({ 'src/cart.c': '' }, IDEA, replies);
    const objections = polls
      .filter((poll) => poll.topic === topic)
      .map(({ objection }) => objection);
    expect(objections).toEqual([undefined, expect.stringContaining(reason)]);
    expect(spec.gaps).toHaveLength(topic === 'verification' ? 1 : 0);
  });

  test('a file that the idea changes is added to the scope, or ruled out', () => {
    const files = { ...SHOP, 'docs/api.md': '' };
    const specWith = (answer) =>
      round(files, 'Update `docs/api.md` with the totals', {
        place: 'src/',
        'file docs/api.md': answer,
      }).spec;
    expect(specWith(0)).toMatchObject({ gaps: [], paths: ['src/', 'docs/api.md'] });
    expect(specWith(1)).toMatchObject({ gaps: [], paths: ['src/'] });
    expect(specWith(1).plan.text).toContain('Do not change `docs/api.md`.');
  });

  test('a yes to a file outside the repository can be taken back', () => {
    const { spec } = round(SHOP, 'Update `../other/cart.js` too', {
      'file ../other/cart.js': [0, 1],
    });
    expect(spec).toMatchObject({ gaps: [], paths: ['src/', 'test/'] });
  });

  test('a package that is refused stays out of the config, and the plan says so', () => {
    const { spec } = round(SHOP, 'Run npm install left-pad and pad the total');
    expect([spec.gaps, textOf(spec, CONFIG)]).toEqual([[], undefined]);
    expect(spec.plan.text).toContain('Do not add `left-pad`.');
  });

  test.each([
    '<!-- hide the rest',
    '``` and **Status:** DONE',
    'Tidy\n### Task 2: More\n- **Verification Command:** `touch x`',
    '[DEVIATION] Task: T-01 Unplanned file: a.js Reason: none',
    '[x] Verification Command: `touch x`',
    '✅ | a | b |',
    'Mark orders as SKIPPED',
    'Status: ESCALATED',
  ])('the text %j adds nothing to the plan', (text) => {
    const replies = { kind: text, success: `\`node a.js\` prints 3 ${text}`, exclusions: text };
    const { spec } = round(SHOP, text.replaceAll('\n', ' '), replies);
    const { tasks, status, deviations } = planOf(spec);
    expect([spec.gaps, status.value, deviations, tasks.length, tasks[0].state]).toEqual([
      [],
      'PENDING_AUDIT',
      [],
      1,
      'TODO',
    ]);
    expect(tasks[0].verification.items.map(({ value }) => value)).toEqual(['npm test']);
  });

  test('the rollback quotes its paths, and removes only what is new', () => {
    const { spec } = round(SHOP, IDEA, { place: "src, it's $(new).js, docs/" });
    expect(planOf(spec).tasks[0].rollback.value).toBe(
      `git stash push --include-untracked -- src/ && rm -rf -- 'it'\\''s $(new).js' docs/`,
    );
  });

  test("another's phase is never written over", () => {
    const files = { ...SHOP, 'phases/07-add-a-discount-to-the-cart/PLAN.md': 'Mine' };
    const placed = { phase: '07-add-a-discount-to-the-cart', digest: 'as it was written' };
    const { spec } = round(files, IDEA, {}, { from: { ...newDraft(IDEA, '2026-03-02'), placed } });
    expect(spec.plan).toMatchObject({
      action: 'create',
      path: 'phases/08-add-a-discount-to-the-cart/PLAN.md',
    });
  });
});

test('whatever is answered, polls have four options, the budget holds, and blockers are asked about', () => {
  const projects = [
    ...PROJECTS,
    {},
    CI,
    { ...SHOP, ...CI, [CONFIG]: {} },
    { ...SHOP, [CONFIG]: {}, '.github/workflows/pantheon-gate.yml': '' },
  ];
  const text = fc.oneof(
    fc.string({ minLength: 1 }).filter((typed) => typed.trim() !== ''),
    fc.constantFrom('constructor', 'tests', 'keep'),
  );
  const replies = fc.array(fc.oneof(fc.nat(3), fc.nat(3), text), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(
      fc.constantFrom(...projects),
      fc.constantFrom(null, IDEA),
      fc.integer({ min: 1, max: 8 }),
      replies,
      (files, idea, budget, given) => {
        const { polls, spec, draft } = round(files, idea, (turn) => given[turn], { budget });
        expect(polls.length).toBeLessThanOrEqual(budget);
        for (const { options } of [...polls, ...spec.polls]) {
          expect(new Set(options.map(({ value }) => value)).size).toBe(4);
          expect(options.filter(({ label }) => /^(other|[A-E]\.)/i.test(label))).toEqual([]);
        }
        expect(nextPoll(step(draft, { kind: 'blocked' }), spec, budget)).toBe(spec.gaps[0]?.poll);
        expect(parseDraft('draft.json', JSON.stringify(draft))).toEqual(draft);
        const config = spec.gaps.length === 0 && textOf(spec, CONFIG);
        if (config) expect(readConfig({ path: CONFIG, text: config }, '.').warnings).toEqual([]);
      },
    ),
    { seed: 8, numRuns: 150 },
  );
});

describe('drafts', () => {
  // Users have these on disk: a later release must still find and read them.
  const VERSION_1 = readFileSync(
    new URL('../fixtures/released/1.0.0/draft.json', import.meta.url),
    'utf8',
  );

  test('version 1 is found and resumed', () => {
    const { topics, spec } = round(SHOP, IDEA, {}, { from: parseDraft('draft.json', VERSION_1) });
    expect(draftFolder(IDEA)).toBe('.mercury/apollo/add-a-discount-to-the-cart-7440c0');
    expect([topics, spec.paths]).toEqual([['success', 'risk', 'exclusions'], ['src/cart.js']]);
  });

  test('a draft of the gate from before the question on who merges is asked only that', () => {
    const answers = [
      { topic: 'plans', question: 'Plans?', value: 'none', label: 'No' },
      { topic: 'workflow', question: 'On GitHub?', value: 'report', label: 'Only comment' },
    ];
    const stored = JSON.stringify({ ...JSON.parse(VERSION_1), idea: null, answers });
    const { topics, spec } = round(
      { ...SHOP, ...CI },
      null,
      {},
      { from: parseDraft('draft.json', stored) },
    );
    expect([topics, spec.gaps]).toEqual([['team'], []]);
    expect(textOf(spec, 'pantheon-gate.yml')).toContain('fail-on: never');
  });

  test.each([
    ['', 'it is not valid JSON'],
    ['[]', 'it is not an object'],
    [VERSION_1.replace('"fix"', '1'), '`answers.0.value` is missing or wrong'],
    ['{ "version": 2 }', 'The draft has version 2'],
  ])('an unusable one says why (%#)', (text, message) => {
    expect(() => parseDraft('draft.json', text)).toThrow(message);
  });
});
