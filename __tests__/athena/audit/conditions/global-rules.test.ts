import { findingsOf, severitiesOf } from '../../../support/audits.js';
import { planText } from '../../../support/plans.js';

test.each([
  ['See [the rules](../../skills/GLOBAL_RULES.md#git).', []],
  ['[rules]: skills/GLOBAL_RULES.md', []],
  ['Segue o _GLOBAL\\_RULES.md_.', []],
  ['Follow the global rules.', ['MAJOR']],
  ['See OLD_GLOBAL_RULES.md.', ['MAJOR']],
  ['<!-- GLOBAL_RULES.md -->', ['MAJOR']],
  ['```\nGLOBAL_RULES.md\n```', ['MAJOR']],
])('%j gives %j', (preamble, expected) => {
  expect(severitiesOf('global-rules', planText({ preamble }))).toEqual(expected);
});

test('audit.rulesFile names another file', () => {
  const settings = { audit: { rulesFile: 'docs/AGENTS (v2).md' } };
  expect(findingsOf('global-rules', planText(), { settings })).toMatchObject([
    { message: 'The plan does not refer to `AGENTS (v2).md`.' },
  ]);
  const text = planText({ preamble: 'Follow `AGENTS (v2).md`.' });
  expect(findingsOf('global-rules', text, { settings })).toEqual([]);
});
