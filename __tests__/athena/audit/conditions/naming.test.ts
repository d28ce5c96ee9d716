import { findingsOf, severitiesOf } from '../../../support/audits.js';
import { lineOf, planText } from '../../../support/plans.js';

const declaring = (...paths) => planText({ tasks: [{ 'Files Expected': paths }] });

test.each([
  ['commands/pantheon/Audit.md', 'commands/pantheon/audit.md'],
  ['.claude/commands/DEPLOY.MD', '.claude/commands/deploy.md'],
  ['skills/zeus/skill.md', 'skills/zeus/SKILL.md'],
  ['skills/global_rules.md', 'skills/GLOBAL_RULES.md'],
])('%s should be %s', (path, proper) => {
  const text = declaring('a.js', path);
  expect(findingsOf('naming', text)).toMatchObject([
    { severity: 'MAJOR', line: lineOf(text, path), action: `Name it \`${proper}\`.` },
  ]);
});

test.each([
  'commands/audit.md',
  'commands/README.md',
  'src/commands/RunAudit.ts',
  'skills/zeus/SKILL.md',
  'skills/zeus/readme.md',
  'skills/zeus/references/api.md',
  'skills/*/*.md',
  'subcommands/Audit.md',
])('%s is sound', (path) => {
  expect(severitiesOf('naming', declaring(path))).toEqual([]);
});

test('a plan may rename a misnamed file', () => {
  const text = declaring('`commands/Audit.md` → `commands/audit.md`');
  expect(severitiesOf('naming', text, { files: ['commands/Audit.md'] })).toEqual([]);
  expect(severitiesOf('naming', text)).toEqual(['MAJOR']);
});
