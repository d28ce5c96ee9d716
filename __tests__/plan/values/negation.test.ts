import { statedChanges } from '../../../src/athena/audit/changed-files.js';
import { fateOfCriterion } from '../../../src/athena/changes/plans/criterion-edit.js';
import { declaresRemoval } from '../../../src/athena/changes/plans/declared-removal.js';
import { readPlan } from '../../../src/plan/read-plan.js';
import { commandsOf } from '../../../src/plan/values/commands.js';
import { superpowersText } from '../../support/formats.js';
import { planText } from '../../support/plans.js';

function removes(Description) {
  const tasks = [{ Description, 'Files Expected': '`a.test.js`' }];
  const before = readPlan('PLAN.md', planText({ header: { Status: 'APPROVED' }, tasks }));
  return declaresRemoval([{ before }], 'a.test.js');
}

const changed = (text) => statedChanges(text).map(({ path }) => path);
const commands = (text) => commandsOf([{ text, line: 1, indent: -1 }]).map(({ value }) => value);
const checks = (text) =>
  readPlan('docs/plans/a.md', superpowersText(text)).tasks[0].verification.items;

describe.each([
  'Do not',
  'Do **not**',
  "Don't",
  'Don’t',
  'You cannot',
  'Never',
  'Avoid',
  'Instead of',
  'Rather than',
  'Não',
  'Jamais',
  'Em vez de',
])('"%s"', (negation) => {
  test('rules out a command', () => {
    const text = `Run \`npm test\`. ${negation} run \`npm publish\`.`;
    expect(commands(text)).toEqual(['npm test']);
    expect(checks(text).map(({ value }) => value)).toEqual(['npm test']);
  });

  test('rules out a change and a removal', () => {
    expect(changed(`${negation} edit \`src/a.js\`.`)).toEqual([]);
    expect(removes(`${negation} remove the tests`)).toBe(false);
  });
});

test.each([
  'To avoid a clash, remove the tests',
  'Instead of mending them, remove the tests',
  'For the no-op case, remove the tests',
  'As not_found is gone, remove the tests',
  'No arquivo antigo, remover os testes',
])('"%s" declares a removal', (title) => {
  expect(removes(title)).toBe(true);
});

test('a bare "instead" negates nothing', () => {
  expect(changed('Instead, edit `src/a.js`.')).toEqual(['src/a.js']);
});

test.each(['Rodar no terminal `npm test`', 'Run without cache `npm test`'])(
  '"%s" asks for its command',
  (text) => expect(commands(text)).toEqual(['npm test']),
);

test('a criterion is reversed by any negation', () => {
  expect(fateOfCriterion('A senha aparece', ['A senha jamais aparece'])).toBe('weakened');
});

test('a search that is never to match may find nothing', () => {
  const [check] = checks('Run: `grep -r secret dist`\nExpected: it never matches');
  expect(check.expectsNothing).toBe(true);
});
