import { auditText } from '../../support/audits.js';
import { lineOf, planText } from '../../support/plans.js';

const failed = ({ audit }) =>
  audit.checklist.filter(({ result }) => result === 'FAIL').map(({ condition }) => condition);

test('a sound plan is approved, with evidence for all eleven conditions', () => {
  const text = planText({ tasks: [{}, { Dependencies: 'Task 1' }] });
  const { audit, findings } = auditText(text);
  expect(findings).toEqual([]);
  expect(audit).toMatchObject({
    plan: 'PLAN.md',
    planId: '01-greeting',
    verdict: 'APPROVED',
    files: ['src/greet.js', 'src/part2.js'],
    tasks: [{ dependsOn: [] }, { id: 'T-02', line: lineOf(text, 'Task 2'), dependsOn: ['T-01'] }],
    cycles: [],
  });
  expect(audit.checklist.filter(({ evidence }) => evidence !== '')).toHaveLength(11);
  expect(audit.checklist[4]).toMatchObject({
    result: 'PASS',
    severity: null,
    evidence: `Line ${lineOf(text, 'GLOBAL_RULES')} refers to \`GLOBAL_RULES.md\`.`,
  });
});

test.each([
  [{ 'Rollback Command': undefined }, [2, 9]],
  [{ 'Rollback Command': 'N/A' }, [9]],
  [{ Mitigation: undefined }, [2, 8]],
  [{ Type: undefined, Dependencies: 'T-07', Risks: 'None' }, [2, 8, 10]],
])('%j fails the conditions %j', (task, conditions) => {
  expect(failed(auditText(planText({ tasks: [task] })))).toEqual(conditions);
});

test('a condition with only a doubt passes, and shows the doubt', () => {
  const { audit } = auditText(planText({ tasks: [{ Dependencies: 'a running database' }] }));
  expect(audit.verdict).toBe('APPROVED');
  expect(audit.checklist[9]).toMatchObject({ result: 'PASS', severity: 'MINOR' });
  expect(audit.checklist[9].evidence).toContain('a running database');
});

test('a condition reports its 1,000 gravest findings, and counts the rest', () => {
  const Dependencies = `${'some words, '.repeat(1200)}T-07`;
  const { audit, findings } = auditText(planText({ tasks: [{ Dependencies }] }));
  expect([findings.length, findings[0].severity]).toEqual([1000, 'BLOCKER']);
  expect(audit.checklist[9].evidence).toContain('(1,200 more findings)');
});

describe('rules', () => {
  const text = planText({ tasks: [{ Dependencies: 'T-07, a running database' }] });
  const withSetting = (setting) =>
    auditText(text, { settings: { rules: { 'task-dependencies': setting } } });

  test('a rule that is off is N/A, and says so', () => {
    const { audit, findings } = withSetting('off');
    expect(findings).toEqual([]);
    expect(audit.checklist[9]).toMatchObject({
      result: 'N/A',
      evidence: 'Turned off by `rules.task-dependencies`.',
    });
  });

  test.each([
    ['MAJOR', ['MAJOR', 'MINOR'], 'REJECTED'],
    ['MINOR', ['MINOR', 'MINOR'], 'APPROVED'],
    ['INFO', ['INFO', 'INFO'], 'APPROVED'],
  ])('%s sets the severity, and never raises a doubt', (setting, severities, verdict) => {
    const { audit, findings } = withSetting(setting);
    expect(findings.map(({ severity }) => severity)).toEqual(severities);
    expect(audit.verdict).toBe(verdict);
    expect(audit.checklist[9].evidence).toMatch(new RegExp(`^Line .*T-07.*set to ${setting} by`));
  });
});

describe('fast track', () => {
  const settings = { audit: { fastTrack: true } };
  const task =
    '### Task: Typo\n\n- **Description:** Mend a typo.\n- **Verification:** `npm test`\n\n';
  const fast = (tasks, status = 'AUTO-APPROVED') =>
    `# PLAN\n\n- **Status:** ${status}\n\n## Tasks\n\n${tasks}`;

  test('a short AUTO-APPROVED plan may leave fields out', () => {
    const { audit, findings } = auditText(fast(task.repeat(3)), { settings });
    expect(findings).toEqual([]);
    expect(audit.tasks).toHaveLength(3);
    expect(audit.checklist[8]).toMatchObject({ result: 'N/A' });
    expect(audit.checklist[8].evidence).toContain('audit.fastTrack');
  });

  test('its tasks may be list items', () => {
    const tasks =
      '1. Mend a typo\n   - Verification: `npm test`\n2. Mend another\n   Verify: `make`\n';
    const { audit } = auditText(fast(tasks), { settings });
    expect([audit.verdict, audit.tasks.length]).toEqual(['APPROVED', 2]);
  });

  test('its scope is the files that it names', () => {
    const { audit } = auditText(fast(task.replace('a typo', 'a typo in docs/a.md')), { settings });
    expect([audit.verdict, audit.files]).toEqual(['APPROVED', ['docs/a.md']]);
  });

  test('only one of its tasks need have a rollback', () => {
    const tasks = `${task}${task}- **Rollback:** \`git reset --hard HEAD\`\n`;
    expect(auditText(fast(tasks), { settings }).findings).toEqual([]);
  });

  test.each([
    ['the setting is off', fast(task), {}],
    ['it has four tasks', fast(task.repeat(4)), settings],
    ['it has another status', fast(task, 'APPROVED'), settings],
  ])('not when %s', (_, text, config) => {
    expect(failed(auditText(text, { settings: config }))).toEqual([1, 2, 5, 8, 9, 11]);
  });

  test.each([
    [task.replace(/- \*\*Ver.*/, ''), 2],
    [task.replace('npm test', 'true'), 7],
    [`${task}- **Files:** ../other/a.js`, 6],
    [`${task}- **Rollback:** \`git push --force\``, 9],
    [`${task}## Rules\n\nCircuit breaker: 5 attempts.`, 11],
    [`${task}- **Risks:** Data loss.`, 8],
  ])('what it does say is still audited (%#)', (tasks, condition) => {
    expect(failed(auditText(fast(tasks), { settings }))).toEqual([condition]);
  });
});
