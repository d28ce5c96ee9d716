import { pullRequest } from '../support/action.js';
import { planText } from '../support/plans.js';
import { GREET, PLAN, project, REPLAY, rulesOf } from '../support/projects.js';
import { changedRepository } from '../support/repository.js';
import {
  BUGGY_TAX,
  EXACT,
  gate,
  HEADER,
  judged,
  REWORDING,
  ROUNDS,
  RUNNER,
  shop,
  TAX,
  testWith,
  trialsOf,
} from '../support/trials.js';

const ALLOW = { trials: { inherited: 'allow' } };
const UNRELATED = { 'src/greet.js': GREET };
const redShop = (settings) => ({ ...shop(settings), 'src/cart.js': BUGGY_TAX });
const failureIn = ({ findings }) => findings.find(({ rule }) => rule === 'sensor-failed');

function expectOwnFailure(result) {
  const { inherited, waivable } = failureIn(result);
  expect([result.verdict, inherited, waivable]).toEqual(['FAIL', undefined, undefined]);
}

test('an inherited failure blocks, never trips the breaker, and can be waived', async () => {
  const pr = await pullRequest(redShop(), UNRELATED);
  const { result } = await pr.run();
  expect([result.verdict, trialsOf(result)]).toEqual(['FAIL', ['control failed']]);
  expect(result.findings).toMatchObject([{ rule: 'sensor-failed', inherited: true }]);
  expect(result.sensors[0].tests).toMatchObject([{ name: 'rounds', inherited: true }]);

  pr.push({ 'a.txt': 'a' });
  await pr.run();
  pr.push({ 'a.txt': 'b' });
  expect((await pr.run()).outputs).toMatchObject({ verdict: 'FAIL', escalated: 'false' });

  pr.github.addReview(
    'maintainer',
    `pantheon: waive ${result.findings[0].key} It is being mended.`,
  );
  expect(rulesOf((await pr.run()).result)).toEqual(['INFO sensor-failed']);
  pr.push({ 'src/cart.js': 'exports.tax = () => 0;\n' });
  expectOwnFailure((await pr.run()).result);
});

describe('with `trials.inherited` set to allow', () => {
  test('an inherited failure passes', async () => {
    const result = await gate(changedRepository(redShop(ALLOW), UNRELATED));
    expect(result).toMatchObject({
      verdict: 'PASS',
      findings: [{ severity: 'MINOR', inherited: true }],
    });
  });

  test('a new failure beside it blocks, and is the one that is named', async () => {
    const result = await gate(
      changedRepository(redShop(ALLOW), { 'src/cart.js': 'exports.tax = () => 0;\n' }),
    );
    expectOwnFailure(result);
    expect(failureIn(result).message).toMatch(
      /1 test: `.*takes a fifth`, besides 1 test that fails at the base too/,
    );
  });

  testWith('go version')('so does a package that no longer compiles', async () => {
    const base = {
      ...project({ test: 'go test -vet=off ./...' }, ALLOW),
      'go.mod': 'module shop\n\ngo 1.18\n',
      'red/red_test.go':
        'package red\n\nimport "testing"\n\nfunc TestRed(t *testing.T) { t.Error("red") }\n',
      'cart/cart.go': 'package cart\n\nvar Rate = 20\n',
    };
    const repo = changedRepository(base, {
      'cart/cart.go': 'package cart\n\nvar Rate int = "20"\n',
    });
    expectOwnFailure(await gate(repo, [], { GOPROXY: 'off' }));
  });

  test('a base that cannot run excuses nothing', async () => {
    const tests = HEADER + ROUNDS.replace('400', "require('../dist/expected')");
    const base = {
      ...shop(ALLOW),
      'test/cart.test.js': tests,
      'dist/expected.js': 'module.exports = 400;\n',
    };
    const result = await gate(changedRepository(base, { 'src/cart.js': BUGGY_TAX }));
    expect(trialsOf(result)).toEqual(['control failed']);
    expectOwnFailure(result);
  });

  test('nor does one that fails without a word', async () => {
    const base = {
      ...shop(ALLOW, { test: 'cmp -s src/cart.js dist/cart.js' }),
      'dist/cart.js': shop()['src/cart.js'],
    };
    const result = await gate(changedRepository(base, { 'src/cart.js': BUGGY_TAX }));
    expect(trialsOf(result)).toEqual(['control failed']);
    expectOwnFailure(result);
  });

  test('nor one that ran on packages which the change upgraded', async () => {
    const manifest = (version) => ({ 'package.json': { dependencies: { vat: version } } });
    const repo = changedRepository(
      { ...shop(ALLOW), ...manifest('1'), 'src/cart.js': "module.exports = require('vat');\n" },
      { ...manifest('2'), 'node_modules/vat/index.js': BUGGY_TAX },
    );
    const result = await gate(repo);
    expectOwnFailure(result);
    expect(result.notes.join()).toContain('the packages that `package.json` now asks for');
  });

  const error = (name, line) => `src/cart.js:${line}:1: error: ${name} is never used\n`;
  test.each([
    ['that has only moved is inherited', error('a', 9), 'PASS'],
    ['in place of another is not', error('b', 1), 'FAIL'],
    ['that is now there twice is not', error('a', 1) + error('a', 2), 'FAIL'],
  ])('a lint error %s', async (_, log, verdict) => {
    const base = { ...shop(ALLOW, { lint: REPLAY }), 'lint.log': error('a', 1) };
    expect((await gate(changedRepository(base, { 'lint.log': log }))).verdict).toBe(verdict);
  });
});

test('flaky tests are named one by one', async () => {
  const flaky = (name) =>
    `test('${name}', () => assert.ok(require('node:fs').existsSync('dist')));\n`;
  const sensors = { test: { command: `${RUNNER} || { mkdir dist; exit 1; }`, retries: 1 } };
  const base = {
    ...shop({}, sensors),
    'test/cart.test.js': HEADER + flaky('opens') + flaky('closes') + EXACT,
  };
  const { verdict, findings } = await gate(changedRepository(base, UNRELATED));
  expect(verdict).toBe('PASS');
  expect(findings.map(({ rule, message }) => `${rule}: ${message}`).sort()).toEqual(
    ['closes', 'opens'].map(
      (name) =>
        `sensor-flaky: The test \`${name}\` of the check \`test\` is flaky: it passed only on attempt 2.`,
    ),
  );
});

describe('`trials.proof`', () => {
  const PROOF = { trials: { proof: true } };
  const proofsIn = ({ findings }) =>
    findings.filter(({ rule }) => rule === 'proof').map(({ message }) => message);

  test('says which new tests fail without the change', async () => {
    const base = { ...redShop(PROOF), 'test/cart.test.js': HEADER + EXACT };
    const zero = "test('of nothing', () => assert.equal(tax(0), 0));\n";
    const changes = {
      'src/cart.js': shop()['src/cart.js'],
      'test/cart.test.js': HEADER + EXACT + ROUNDS + zero,
    };
    const result = await gate(changedRepository(base, changes));
    expect([result.verdict, proofsIn(result)]).toEqual([
      'PASS',
      ['Without the change, the check `test` fails `rounds` and passes `of nothing`.'],
    ]);
  });

  test.each([
    ['node --check src/cart.js', ['The verification of T-01 passed before any work was done.']],
    ['node --check src/greet.js', []],
  ])('says whether `%s` passed before the work', async (command, proofs) => {
    const plan = planText({ tasks: [{ 'Verification Command': `\`${command}\`` }] });
    const result = await gate(changedRepository(shop(PROOF), { ...UNRELATED, [PLAN]: plan }));
    expect([result.verdict, proofsIn(result)]).toEqual(['PASS', proofs]);
  });
});

test('a control that runs for `trials.proof` does not count against old tests that pass', async () => {
  const changes = {
    'src/cart.js': `${TAX}exports.tip = (net) => net / 10;\n`,
    'test/cart.test.js': `${REWORDING['test/cart.test.js']}test('tips', () => assert.equal(require('../src/cart').tip(50), 5));\n`,
  };
  expect(await judged(shop({ trials: { proof: true } }), changes)).toEqual(['PASS', ['proof']]);
});
