import { RUN_RULES } from '../../../src/athena/runs/run-rules.js';
import { cliJson } from '../../support/bundle.js';
import { planText } from '../../support/plans.js';
import { CONFIG, GREET, PLAN, project, rulesOf } from '../../support/projects.js';
import { changedRepository, repository } from '../../support/repository.js';

const ON_A_CHANGE = RUN_RULES.find(({ name }) => name === 'review-required');

test.each(RUN_RULES.filter((rule) => rule !== ON_A_CHANGE))(
  'the examples of $name are true',
  async ({ name, severity, example }) => {
    const findings = async (excerpt) => {
      const files =
        example.language === 'json'
          ? { [CONFIG]: excerpt }
          : { ...project(), [PLAN]: `${planText()}${excerpt}\n` };
      return rulesOf((await cliJson(repository({ ...files, 'src/greet.js': GREET }))).result);
    };
    expect(await findings(example.failing)).toEqual([`${severity} ${name}`]);
    expect(await findings(example.mended)).toEqual([]);
  },
);

test('the examples of review-required are true', async () => {
  const findings = async (diff) => {
    const [header, ...added] = diff.split('\n');
    const repo = changedRepository(project(undefined, { review: { required: true } }), {
      [header.slice('--- '.length)]: added.map((line) => `${line.slice(1)}\n`).join(''),
    });
    return rulesOf((await cliJson(repo, ['--base', 'main'])).result);
  };
  const { severity, name, example } = ON_A_CHANGE;
  expect(await findings(example.failing)).toEqual([
    `${severity} ${name}`,
    'MINOR suppression-added',
  ]);
  expect(await findings(example.mended)).toEqual([]);
});
