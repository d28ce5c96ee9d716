import { cliJson } from '../support/bundle.js';
import { outcomeOf } from '../support/cases.js';
import { fixture, gsdText, PLACES, ticked } from '../support/formats.js';
import { planText } from '../support/plans.js';
import { GREET, PLAN, project, rulesOf } from '../support/projects.js';
import { changedRepository } from '../support/repository.js';

const FINISHED = { [PLACES.gsd.replace('PLAN', 'SUMMARY')]: 'Done.\n' };
const WORK = { 'src/greet.js': GREET };
const CALLER = { 'src/shop.js': "require('./greet.js').greet('Ada');\n" };
const OWED = { plans: { requiredFor: ['src/'] } };

async function gate(base, changes, settings = {}) {
  const repo = changedRepository({ ...project(undefined, settings), ...base }, changes);
  return (await cliJson(repo, ['gate', '--base', 'main'])).result;
}
const judged = (result) => [outcomeOf(result), ...rulesOf(result)];

test('the files beyond a forecast give one finding, which leaves out the follow-on edits', async () => {
  const result = await gate(
    { [PLACES.gsd]: gsdText() },
    { ...FINISHED, ...WORK, ...CALLER, 'AGENTS.md': 'a\n', 'lib/a.js': '1;\n', 'lib/b.js': '2;\n' },
  );
  expect(judged(result)).toEqual(['REVIEW', 'MINOR unplanned-change']);
  expect(result.findings[0].message).toMatch(/2 files .*: `lib\/a.js` and `lib\/b.js`\.$/);
});

test('a native plan allows no follow-on edit', async () => {
  const result = await gate({}, { [PLAN]: planText(), ...WORK, ...CALLER });
  expect(judged(result)).toEqual(['FAIL', 'MAJOR unplanned-change']);
});

test('a flawed plan that the change leaves alone is not audited', async () => {
  const base = { [PLACES.gsd]: gsdText({ verify: 'echo ok' }), 'src/greet.js': '1;\n' };
  const result = await gate(base, { ...WORK, 'lib/a.js': '1;\n' });
  expect([judged(result), result.audits]).toEqual([['PASS'], []]);
});

test.each([
  ['native', { [PLAN]: planText() }],
  ['GSD', { [PLACES.gsd]: gsdText() }],
])('a change that only proposes a %s plan is not held to its scope', async (_, plan) => {
  const result = await gate({}, { ...plan, 'ROADMAP.md': '- Greeting\n' });
  expect([judged(result), result.auditVerdict]).toEqual([['PASS'], 'APPROVED']);
});

test.each(['speckit', 'kiro', 'openspec', 'superpowers'])(
  'ticking every task of a %s plan, and nothing else, needs review',
  async (format) => {
    const [path, text] = [PLACES[format], fixture(format)];
    expect(judged(await gate({ [path]: text }, { [path]: ticked(text) }))).toEqual([
      'REVIEW',
      'MINOR unfinished-task',
    ]);
  },
);

test('a blank line in another proposal is no plan, and the advice names the format in use', async () => {
  const [path, text] = [PLACES.openspec, fixture('openspec')];
  const result = await gate({ [path]: text }, { [path]: `${text}\n`, 'src/pay.js': '1;\n' }, OWED);
  expect(judged(result)).toEqual(['FAIL', 'MAJOR plan-required']);
  expect(result.findings[0].action).toContain('`openspec/changes/*/tasks.md`');
});
