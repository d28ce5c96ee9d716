import { RUN_RULES } from '../../../src/athena/runs/run-rules.js';
import { cliJson } from '../../support/bundle.js';
import { planText } from '../../support/plans.js';
import { CONFIG, GREET, PLAN, project, rulesOf } from '../../support/projects.js';
import { repository } from '../../support/repository.js';

test.each(RUN_RULES)('the examples of $name are true', async ({ name, severity, example }) => {
  const findings = async (excerpt) => {
    const files =
      example.language === 'json'
        ? { [CONFIG]: excerpt }
        : { ...project(), [PLAN]: `${planText()}${excerpt}\n` };
    return rulesOf((await cliJson(repository({ ...files, 'src/greet.js': GREET }))).result);
  };
  expect(await findings(example.failing)).toEqual([`${severity} ${name}`]);
  expect(await findings(example.mended)).toEqual([]);
});
