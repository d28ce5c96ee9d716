import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson, PROJECT, start } from '../support/bundle.js';
import { fixture, gsdText, PLACES, superpowersText, ticked } from '../support/formats.js';
import { GREET, project, rulesOf } from '../support/projects.js';
import { changedRepository, repository, scratchFolder } from '../support/repository.js';

const PHASE = '.planning/phases/01-greeting';
const SUMMARY = `${PHASE}/01-02-SUMMARY.md`;
const ARCHIVED = 'openspec/changes/archive/2026-03-02-add-greeting/tasks.md';
const WORK = { 'src/greet.js': GREET, 'test/greet.test.js': '1;\n' };
const [GSD, OPENSPEC] = [fixture('gsd'), fixture('openspec')];

async function gate(base, changes, settings = {}) {
  const repo = changedRepository({ ...project(undefined, settings), ...base }, changes);
  return (await cliJson(repo, ['gate', '--base', 'main'])).result;
}
const linksOf = ({ plans }) => plans.map(({ plan, link }) => `${link} ${plan}`);

test.each([
  ['a design note', {}, { 'docs/plans/cart-design.md': '# Cart Design\n\nHow to roll back.\n' }],
  [
    'what a phase shares',
    { [PLACES.gsd]: GSD },
    { [`${PHASE}/01-CONTEXT.md`]: 'a', '.planning/STATE.md': 'b' },
  ],
  ['the files of a finished plan', { [PLACES.gsd]: GSD, [SUMMARY]: 'a' }, WORK],
  [
    'a typo in a finished plan',
    { [PLACES.gsd]: GSD, [SUMMARY]: 'a' },
    { [PLACES.gsd]: `${GSD}.`, ...WORK },
  ],
  [
    'a superseded plan',
    { [PLACES.gsd]: gsdText() },
    { [PLACES.gsd]: gsdText({}, 'status: superseded') },
  ],
  [
    'the archiving of finished work',
    { [PLACES.openspec]: ticked(OPENSPEC) },
    { [PLACES.openspec]: null, [ARCHIVED]: ticked(OPENSPEC) },
  ],
  [
    'a closed milestone',
    { [PLACES.gsd]: GSD, [SUMMARY]: 'Done.\n' },
    {
      [PHASE]: null,
      '.planning/milestones/v1/01-02-PLAN.md': GSD,
      '.planning/milestones/v1/01-02-SUMMARY.md': 'Done.\n',
    },
  ],
  [
    'a plan whose new files exist',
    { [PLACES.superpowers]: fixture('superpowers'), ...WORK },
    { 'src/greet.js': '2;\n' },
  ],
])('%s ties the change to no plan', async (_, base, changes) => {
  const result = await gate(base, changes);
  expect([linksOf(result), rulesOf(result)]).toEqual([[], []]);
});

test('a change that is archived along with its work is held to its tasks, and passes', async () => {
  const result = await gate(
    { [PLACES.openspec]: OPENSPEC, 'openspec/changes/add-greeting/proposal.md': 'Why.\n' },
    {
      'openspec/changes/add-greeting': null,
      [ARCHIVED]: ticked(OPENSPEC),
      'openspec/specs/shop/spec.md': 'a',
      ...WORK,
    },
  );
  expect([result.verdict, linksOf(result), rulesOf(result)]).toEqual([
    'PASS',
    [`edited ${ARCHIVED}`],
    [],
  ]);
  expect(result.plans[0]).toMatchObject({ approvedBefore: true });
  expect(result.plans[0].tasks[0]).toMatchObject({ ticked: true, changed: ['src/greet.js'] });
  expect(result.sensors.map(({ name }) => name)).toEqual(['test']);
});

test('of many old plans, only the newest that name a changed file are taken up', async () => {
  const plans = Array.from({ length: 40 }, (_, index) => [
    `docs/plans/${100 + index}.md`,
    superpowersText(`**Files:**\n- Modify: \`src/${index % 2 ? 'other' : 'greet'}.js\``),
  ]);
  const result = await gate(Object.fromEntries(plans), WORK);
  expect(result.verdict).toBe('PASS');
  expect(linksOf(result)).toEqual(
    plans
      .slice(20)
      .filter((_, index) => index % 2 === 0)
      .map(([path]) => `files ${path}`),
  );
});

test('a change with no plan passes without the Markdown parser', async () => {
  const dist = scratchFolder();
  cpSync(join(PROJECT, 'dist'), dist, { recursive: true });
  const parsers = readdirSync(dist).filter(
    (name) =>
      name.endsWith('.js') &&
      readFileSync(join(dist, name), 'utf8').includes('micromarkExtensions'),
  );
  expect(parsers).not.toEqual([]);
  for (const name of parsers) rmSync(join(dist, name));

  const plans = Object.entries(PLACES).map(([format, path]) => [path, fixture(format)]);
  const repo = changedRepository(
    { ...project(), ...Object.fromEntries(plans), 'docs/plans/old.md': '# Old\n' },
    {
      'lib/other.js': '1;\n',
      'docs/plans/old.md': '# Old\n\nHow to roll back, after the audit.\n',
    },
  );
  const run = await start(join(dist, 'index.js'), ['gate', '--base', 'main'], { cwd: repo.root })
    .done;
  expect(run).toMatchObject({ code: 0 });
});

test('a note that is named gets the list of formats', async () => {
  const { code, result } = await cliJson(repository({ 'docs/plans/a.md': '# Cart\n' }), [
    'audit',
    'docs/plans/a.md',
  ]);
  expect(code).toBe(2);
  expect(result.findings[0].action).toContain(
    'pantheon, gsd, superpowers, speckit, kiro, openspec',
  );
});

test('`plans.include` adds a place', async () => {
  const result = await gate({}, { 'work/a.md': fixture('kiro') }, { plans: { include: ['work'] } });
  expect(result.audits).toMatchObject([{ plan: 'work/a.md', format: 'kiro' }]);
});

describe('the change against the plan', () => {
  test('a package is INFO when a companion announces it, and MINOR when only the diff has it', async () => {
    const result = await gate(
      { 'package.json': {}, 'specs/001-greeting/plan.md': 'Uses `left-pad@1`.\n' },
      {
        [PLACES.speckit]: '- [x] T001 Edit package.json\n',
        'package.json': { dependencies: { 'left-pad': '1', 'is-odd': '1' } },
      },
    );
    expect(result.findings.map((finding) => `${finding.severity} ${finding.package}`)).toEqual([
      'MINOR npm:is-odd',
      'INFO npm:left-pad',
    ]);
  });

  test("a file that GSD's summary explains is no stray", async () => {
    const summary =
      '## Deviations from Plan\n\n**1. [Rule 3] Mount the greeting**\n- **Files modified:** src/shop.js\n';
    const result = await gate(
      { [PLACES.gsd]: GSD },
      { [SUMMARY]: summary, 'src/shop.js': '1;\n', ...WORK },
    );
    expect(rulesOf(result)).toEqual([]);
  });

  test("a path from the author's disk, and one that is only staged, are planned", async () => {
    const body =
      '**Files:**\n- Create: `/Users/a/shop/src/greet.js`\n\nRun: `npm test`\n\n```sh\ngit add test/greet.test.js\n```';
    const result = await gate({}, { [PLACES.superpowers]: superpowersText(body), ...WORK });
    expect(rulesOf(result)).toEqual(['MINOR scope']);
  });

  test.each([
    ['GSD', { [PLACES.gsd]: gsdText(), [SUMMARY]: 'a' }],
    [
      'Spec Kit',
      { [PLACES.speckit]: '- [x] T001 Create src/greet.js\n- [x] T002 Follow notes.md\n' },
    ],
  ])('a %s task that is ticked without its files needs review', async (_, changes) => {
    const result = await gate({}, changes);
    expect([rulesOf(result), result.needsReview]).toEqual([['MINOR unfinished-task'], true]);
  });

  const weaker = {
    [PLACES.gsd]: gsdText({ verify: '<automated>node --check src/greet.js</automated>' }),
  };
  test.each([
    ['MINOR', weaker, { plans: { runVerification: ['gsd'] } }],
    ['MINOR', { ...weaker, 'src/greet.js': GREET }, {}],
    ['MAJOR', { ...weaker, 'src/greet.js': GREET }, { plans: { runVerification: ['gsd'] } }],
    ['MAJOR', weaker, { rules: { 'plan-weakened': 'MAJOR' } }],
    [
      'MINOR',
      { [PLACES.gsd]: gsdText({ files: 'src/greet.js, test/greet.test.js' }), ...WORK },
      {},
    ],
    ['MINOR', { [PLACES.gsd]: null, ...WORK }, {}],
  ])('revising a merged plan is %s (%#)', async (severity, changes, settings) => {
    expect(rulesOf(await gate({ [PLACES.gsd]: gsdText() }, changes, settings))).toEqual([
      `${severity} plan-weakened`,
    ]);
  });
});
