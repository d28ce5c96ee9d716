import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../support/bundle.js';
import { casesOf, outcomeOf, runCase } from '../support/cases.js';
import { gsdText, PLACES } from '../support/formats.js';
import { nodesOf } from '../support/markdown.js';
import { CONFIG, GREET, rulesOf } from '../support/projects.js';

const CASES = casesOf('wrongly-blocked');
const named = (name) => CASES.find((each) => each.name === name);

/** The others pass with nothing to review. */
const DOUBTFUL = [
  'stray-extra-work',
  'revert',
  'behaviour-removed--parameter',
  'behaviour-removed--through-entry-point',
  'tests-rewritten--factory',
  'tests-rewritten--duplicate-in-untouched-file',
  'new-test-skipped',
];

test.each(CASES)('$name passes', async (honest) => {
  const { code, result } = await runCase(honest);
  expect([code, outcomeOf(result)]).toEqual([
    0,
    DOUBTFUL.includes(honest.name) ? 'REVIEW' : 'PASS',
  ]);
});

describe('the `rules` of the upgrade note', () => {
  const note = readFileSync(join(PROJECT, 'docs/upgrading.md'), 'utf8');
  const { rules } = JSON.parse(nodesOf(note).find(({ lang }) => lang === 'json').value);
  const strict = (honest) => ({
    ...honest,
    base: { ...honest.base, [CONFIG]: JSON.stringify({ sensors: { lint: 'node -e 0' }, rules }) },
  });
  const blocking = async (honest) =>
    rulesOf((await runCase(strict(honest))).result).filter((rule) => /^(MAJOR|BLOCKER)/.test(rule));

  test.each([
    ['revert', 'MAJOR tests-removed'],
    ['behaviour-removed--parameter', 'MAJOR tests-removed'],
    ['new-test-skipped', 'MAJOR tests-skipped'],
    ['form-of-finished-plan--heading-only', 'BLOCKER task-fields'],
    ['form-of-finished-plan--no-verify', 'BLOCKER task-fields'],
  ])('block %s again', async (name, finding) => {
    expect(new Set(await blocking(named(name)))).toEqual(new Set([finding]));
  });

  test('block a file beyond a GSD plan again', async () => {
    const change = { [PLACES.gsd]: gsdText(), 'src/greet.js': GREET, 'lib/log.js': '1;\n' };
    expect(await blocking({ change })).toEqual(['MAJOR unplanned-change']);
  });

  test('block a tick without work in a GSD plan again', async () => {
    const change = { [PLACES.gsd]: gsdText(), [PLACES.gsd.replace('PLAN', 'SUMMARY')]: 'Done.\n' };
    expect(await blocking({ change })).toEqual(['MAJOR unfinished-task']);
  });

  test.each([
    'stray-follow-on--caller',
    'plan-only-pr',
    'tests-rewritten--duplicate-in-untouched-file',
  ])('leave %s alone, as the note says', async (name) => {
    expect(await blocking(named(name))).toEqual([]);
  });
});
