import { readFileSync } from 'node:fs';
import { CONDITIONS } from '../../../src/athena/audit/conditions/index.js';
import { PLAN_FORMATS, TOOLS } from '../../../src/plan/formats/index.js';
import { auditAt, fixture, PLACES } from '../../support/formats.js';
import { planText } from '../../support/plans.js';

const PAGE = readFileSync(new URL('../../../docs/formats.md', import.meta.url), 'utf8');

function tableUnder(firstColumn) {
  const table = PAGE.split('\n\n').find((part) => part.startsWith(`| ${firstColumn} `));
  const [header, , ...rows] = table.split('\n').map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
  return { header, rows };
}

/** Criteria, where a format keeps them in a companion. */
const COMPANIONS = {
  '.kiro/specs/greeting/requirements.md':
    '## Requirement 1\n\n### Acceptance Criteria\n\n1. It exits with 0\n',
  'openspec/changes/add-greeting/specs/shop/spec.md': '- **THEN** it exits with 0\n',
};

test.each(PLAN_FORMATS)('the table of conditions is true of %s', (format) => {
  const text =
    format === 'pantheon'
      ? planText({ tasks: [{ 'Files Expected': '`commands/greet.md`' }] })
      : fixture(format);
  const { audit } = auditAt(
    PLACES[format] ?? 'PLAN.md',
    `${text}\n## Setup\n\nRun \`npm install left-pad\`.\n`,
    {
      files: COMPANIONS,
    },
  );
  const { header, rows } = tableUnder('Condition');
  const column = header.findIndex((names) => names.includes(format));
  const cellOf = (condition) =>
    rows.find(([numbers]) => numbers.match(/\d+/g).includes(String(condition)))[column];
  expect(CONDITIONS.map((_, index) => [index + 1, cellOf(index + 1)])).toEqual(
    audit.checklist.map(({ condition, result, severity }) => [
      condition,
      result === 'N/A' ? 'N/A' : severity === 'INFO' ? 'INFO' : 'yes',
    ]),
  );
});

test('the table of places is true', () => {
  expect(tableUnder('Format').rows.map((row) => row.slice(1))).toEqual(
    TOOLS.map(({ name, places, stateFiles }) => [name, places.join(', '), stateFiles.join(', ')]),
  );
});
