import { pullRequest } from '../support/action.js';
import { fixture, PLACES, ticked } from '../support/formats.js';
import { GREET, project, rulesOf } from '../support/projects.js';

const WORK = {
  'src/greet.js': GREET,
  'test/greet.test.js':
    "require('node:assert').equal(require('../src/greet.js').greet('Ada'), 'Hello, Ada');\n",
};
const SUMMARY = '.planning/phases/01-greeting/01-02-SUMMARY.md';

describe.each([
  ['gsd', 'it is expected to fail', 'unverified', 'has no `<verify>`'],
  ['superpowers', 'it commits', 'cannot-fail', 'cannot fail'],
  ['speckit', 'no verification command', 'open-question', 'which languages?'],
  ['kiro', 'not started', 'unknown-dependency', 'depends on `4.2`'],
  ['openspec', 'it releases something', 'cycle', '1.1 → 1.2 → 1.1'],
])('a pull request with a %s plan', (format, notRun, flawed, complaint) => {
  const path = PLACES[format];
  const base = {
    ...project(undefined, { plans: { runVerification: [format] } }),
    [path]: fixture(format),
  };
  const finished =
    format === 'gsd' ? { [SUMMARY]: '# Done\n' } : { [path]: ticked(fixture(format)) };

  test('passes when it finishes the plan, having run only its real checks', async () => {
    const pr = await pullRequest(base, { ...finished, ...WORK });
    const { code, result } = await pr.run();

    expect([code, rulesOf(result)]).toEqual([0, []]);
    expect(result.audits).toMatchObject([{ plan: path, format, verdict: 'APPROVED' }]);
    const commands = result.sensors.slice(1).map(({ command }) => command);
    expect(commands.join()).toContain('node test/greet.test.js');
    expect(commands.join()).not.toMatch(/git|publish|head/);
    expect(
      result.plans[0].tasks.filter((task) => task.ticked).flatMap((task) => task.changed),
    ).toEqual(expect.arrayContaining(Object.keys(WORK)));
    expect(pr.comment).toContain('**PASS** · plan **APPROVED**');
    expect(pr.comment).toContain(notRun);
  });

  test('fails when the work is wrong', async () => {
    const wrong = { 'src/greet.js': "exports.greet = () => 'Bye';\n" };
    const pr = await pullRequest(base, { ...finished, ...WORK, ...wrong });
    const { code, result } = await pr.run();

    expect([code, rulesOf(result)]).toEqual([1, ['MAJOR sensor-failed']]);
    expect(pr.comment).toContain('Bye');
  });

  test('needs review for a stray file', async () => {
    const pr = await pullRequest(base, { ...finished, ...WORK, 'lib/stray.js': '1;\n' });
    const { result } = await pr.run();
    expect([rulesOf(result), result.needsReview]).toEqual([['MINOR unplanned-change'], true]);
    expect(pr.comment).toContain('lib/stray.js');
  });

  test('is told what is wrong with a flawed plan', async () => {
    const pr = await pullRequest(project(), { [path]: fixture(format, flawed) });
    const { code, outputs } = await pr.run();

    expect([code, outputs['audit-verdict']]).toEqual([1, 'REJECTED']);
    expect(pr.comment).toContain(complaint);
  });
});
