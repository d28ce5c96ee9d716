import { CONDITIONS } from '../../../../src/athena/audit/conditions/index.js';
import { auditText } from '../../../support/audits.js';
import { planText } from '../../../support/plans.js';

const HEADER_LABELS = ['Phase ID', 'Status', 'Created At'];

/** The sound plan, with the example's bullets or preamble in place of its own. */
function planWith(example) {
  if (!example.startsWith('- **')) return planText({ preamble: example });
  const [header, task] = [{}, {}];
  for (const bullet of example.split(/\n(?=- )/)) {
    const [, label, value] = /^- \*\*(.+?):\*\* ?(.*)$/s.exec(bullet);
    (HEADER_LABELS.includes(label) ? header : task)[label] = value;
  }
  return planText({ header, tasks: [task] });
}

test('the conditions are the eleven, in order', () => {
  expect(CONDITIONS.map(({ number, name }) => [number, name])).toEqual(
    'metadata task-fields naming external-dependencies global-rules scope criteria risks rollback task-dependencies circuit-breaker'
      .split(' ')
      .map((name, index) => [index + 1, name]),
  );
});

describe.each(CONDITIONS)('$name', ({ name, number, severity, example }) => {
  test('the failing example fails this condition alone', () => {
    const { audit, findings } = auditText(planWith(example.failing));
    expect(audit.verdict).toBe('REJECTED');
    expect(audit.checklist.filter(({ result }) => result === 'FAIL')).toMatchObject([
      { condition: number, severity },
    ]);
    expect(findings[0]).toMatchObject({ rule: name, plan: 'PLAN.md', path: 'PLAN.md' });
  });

  test('the mended example has no finding', () => {
    expect(auditText(planWith(example.mended)).findings).toEqual([]);
  });
});
