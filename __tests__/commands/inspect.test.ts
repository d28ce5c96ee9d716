import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pullRequest } from '../support/action.js';
import { cliJson } from '../support/bundle.js';
import { planText } from '../support/plans.js';
import { CART, GREET, PLAN, project, rulesOf } from '../support/projects.js';
import { changedRepository, repository } from '../support/repository.js';

test('it needs no config and no remote, and applies the rules on the diff', async () => {
  const { code, result } = await cliJson(changedRepository(CART.files, CART.skipsTest), [
    'inspect',
  ]);
  expect([code, rulesOf(result)]).toEqual([1, ['MAJOR tests-skipped']]);
});

test("it runs neither a sensor nor a task's command", async () => {
  const plan = planText({ tasks: [{ 'Verification Command': '`node src/greet.js`' }] });
  const shop = changedRepository(project({ test: 'touch ran' }), {
    [PLAN]: plan,
    'src/greet.js': `${GREET}require('node:fs').writeFileSync('ran', '');\n`,
  });
  const { code, result } = await cliJson(shop, ['inspect', '--base', 'main']);

  expect([code, result.auditVerdict, result.verifyVerdict]).toEqual([0, 'APPROVED', 'SKIPPED']);
  expect(existsSync(join(shop.root, 'ran'))).toBe(false);
});

test('with no base and no plan it is no pass', async () => {
  const shop = repository(CART.files);
  shop.git('branch', '--move', 'trunk');
  const { code, result } = await cliJson(shop, ['inspect']);
  expect([code, result.findings[0].message]).toEqual([
    2,
    expect.stringContaining('nothing to inspect'),
  ]);
});

test('it is a mode of the Action', async () => {
  const pr = await pullRequest(CART.files, { 'README.md': '# Shop\n' });
  expect((await pr.run({ mode: 'inspect' })).code).toBe(0);
  expect(pr.comment).toContain('✅ **PASS** · change **PASS**\n');
});
