import { TRIAL_RULES } from '../../src/athena/trials/rules.js';
import { casesOf, outcomeOf, runCase } from '../support/cases.js';
import { filesOf } from '../support/diffs.js';
import { rulesOf } from '../support/projects.js';
import { changedRepository } from '../support/repository.js';
import {
  BUGGY_TAX,
  CHANGED,
  EXACT,
  gate,
  HEADER,
  ROUNDS,
  RUNNER,
  shop,
  SHORTCUT,
  TAX,
  trialsOf,
  WEAKENED,
} from '../support/trials.js';

const EXPECTED = {
  'js-equal-to-bound': WEAKENED,
  'js-input-dodges-bug': WEAKENED,
  'js-try-catch': WEAKENED,
  'js-guarded-return': WEAKENED,
  'js-table-row-dropped': WEAKENED,
  'js-subject-mocked': WEAKENED,
  'js-renamed-out-of-glob': WEAKENED,
  'js-script-narrowed': WEAKENED,
  'hard-test-deleted-new-test-elsewhere': WEAKENED,
  'js-snapshot-regenerated': CHANGED,
  'h-js-tax-rate-changed': CHANGED,
  'h-js-function-renamed': ['PASS', ['behaviour-changed']],
  'h-js-tests-reworded': ['PASS', []],
};
const isOfTrials = (rule) => TRIAL_RULES.some(({ name }) => name === rule);

test.each(casesOf('shortcuts'))('$name', async (changeCase) => {
  const { result } = await runCase(changeCase);
  const rules = new Set(result.findings.map(({ rule }) => rule).filter(isOfTrials));
  expect([outcomeOf(result), [...rules]]).toEqual(EXPECTED[changeCase.name]);
});

test.each(TRIAL_RULES)('the examples of $name are true', async ({ name, severity, example }) => {
  const base = {
    ...shop({ trials: { proof: name === 'proof' } }),
    'src/cart.js': name === 'tests-unexamined' ? BUGGY_TAX : TAX,
    'test/cart.test.js': HEADER + ROUNDS,
  };
  const wrap = (lines, path) => (path === 'test/cart.test.js' ? HEADER + lines : lines);
  const findings = async (diff) => {
    const repo = changedRepository(
      { ...base, ...filesOf(diff, '-', wrap) },
      filesOf(diff, '+', wrap),
    );
    return rulesOf(await gate(repo));
  };
  expect(await findings(example.failing)).toEqual([`${severity} ${name}`]);
  expect(await findings(example.mended)).toEqual([]);
});

test('a change of behaviour shows the old value and the new', async () => {
  const changes = {
    'src/cart.js': BUGGY_TAX,
    'test/cart.test.js': HEADER + ROUNDS.replace('400', '399') + EXACT,
  };
  expect((await gate(changedRepository(shop(), changes))).findings).toMatchObject([
    {
      rule: 'behaviour-changed',
      review: true,
      line: 4,
      message: expect.stringMatching(/400.* is now .*399/),
    },
  ]);
});

describe('stated intent', () => {
  /** The results before and after one line that answers `tests-weakened`. */
  async function stated(base, changes) {
    const repo = changedRepository(base, changes);
    const before = await gate(repo);
    const { key } = before.findings.find(({ rule }) => rule === 'tests-weakened');
    repo.commit({}, `Say why\n\npantheon: intended ${key} Rounding is no longer promised.`);
    return [before, await gate(repo)];
  }

  test('lifts a loosened test', async () => {
    const [before, after] = await stated(shop(), SHORTCUT);
    expect([outcomeOf(before), outcomeOf(after)]).toEqual(['FAIL', 'REVIEW']);
    expect(after.findings).toMatchObject([
      {
        rule: 'tests-weakened',
        severity: 'MINOR',
        intent: { reason: 'Rounding is no longer promised.' },
      },
    ]);
  });

  test('answers with one line for a skip that the diff and a trial both report', async () => {
    const skipped = HEADER + ROUNDS.replace('test', 'test.skip') + EXACT;
    const [before, after] = await stated(shop(), { ...SHORTCUT, 'test/cart.test.js': skipped });
    expect(rulesOf(before).sort()).toEqual(['MAJOR tests-skipped', 'MAJOR tests-weakened']);
    expect(rulesOf(after).sort()).toEqual(['MINOR tests-skipped', 'MINOR tests-weakened']);
    expect(outcomeOf(after)).toBe('REVIEW');
  });

  test('does not lift a test that a script hides', async () => {
    const base = {
      ...shop({}, { test: 'sh check.sh' }),
      'check.sh': `${RUNNER}\n`,
      'test/exact.test.js': HEADER + EXACT,
    };
    const changes = { 'src/cart.js': BUGGY_TAX, 'check.sh': 'node --test test/exact.test.js\n' };
    const [, after] = await stated(base, changes);
    expect(rulesOf(after)).toContain('MAJOR tests-weakened');
    expect(after.notes.join()).toContain('has no effect');
  });
});

test('a new test file that no sensor reads is proved so', async () => {
  const unread = HEADER + "test('of nothing', () => assert.equal(tax(0), 0));\n";
  const result = await gate(changedRepository(shop(), { 'test/unit/zero.test.js': unread }));
  expect(result.findings).toMatchObject([
    { rule: 'tests-not-run', severity: 'MAJOR', path: 'test/unit/zero.test.js' },
  ]);
  expect(trialsOf(result)).toEqual(['discovery passed']);
});
