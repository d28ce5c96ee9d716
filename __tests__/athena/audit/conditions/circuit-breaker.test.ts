import { findingsOf, severitiesOf } from '../../../support/audits.js';
import { lineOf, planText } from '../../../support/plans.js';

const severities = (preamble, task = {}) =>
  severitiesOf('circuit-breaker', planText({ preamble, tasks: [task] }));

test.each([
  'The 3-retry circuit breaker applies.',
  '**Circuit Breaker:** at most **three** consecutive\ncorrection attempts.',
  '- **Circuit breaker:** 3',
  '## Circuit Breaker\n\nMax retries: 3',
  '| Rule | Value |\n|-|-|\n| Circuit breaker | 3 |',
  'Each task may be retried up to 3 times.',
  'After the third failure, execution halts.',
  'After a first failure the builder tries again, up to three times in all.',
  'Circuit breaker (section 4): three strikes and the phase is ESCALATED.',
  'Circuit breaker: retry up to 3x.',
  'Circuit breaker: 3 retries, and the 4th failure escalates.',
  'Após 3 tentativas consecutivas, a execução é interrompida.',
  'The circuit breaker trips after 3 rounds of self-correction.',
  'Verification runs 2 times on CI. Circuit breaker: 3 retries.',
  'At most 3 attempts per task; no circuit breaker override is allowed.',
  'max_retries: 3',
  'Disjuntor: no máximo três tentativas.',
  'Circuit breaker: 3 attempts.\n\nThis phase adds a circuit breaker that opens after 5 failures.',
])('states the rule: %j', (preamble) => {
  expect(severities(preamble)).toEqual([]);
});

test.each([
  ['Nothing here.', 'does not acknowledge'],
  ['The plan has 3 tasks and 3 files.', 'does not acknowledge'],
  ['The client will retry 3 times.', 'does not acknowledge'],
  ['<!-- circuit breaker: 3 retries -->', 'does not acknowledge'],
  ['The 3-retry circuit breaker does not apply.', 'does not acknowledge'],
  ['The circuit breaker applies to Task 3.', 'not its limit'],
  ['Circuit breaker: 5 retries.', 'allows 5 attempts'],
  ['Circuit breaker: 5 retries.\n\nThe test task runs 3 times.', 'allows 5'],
  ['Circuit breaker: 30 retries.', 'allows 30 attempts'],
  ['Circuit breaker: retry twice.', 'allows 2 attempts'],
  ['Circuit breaker: unlimited retries.', 'allows any number of attempts'],
  ['Circuit breaker: up to 5 consecutive times. After the 3rd attempt, halt.', 'allows 5'],
  ['## Circuit Breaker (3-retry rule)\n\nStop after ten failed attempts.', 'allows 10'],
])('does not: %j', (preamble, message) => {
  expect(findingsOf('circuit-breaker', planText({ preamble }))).toMatchObject([
    { severity: 'MAJOR', message: expect.stringContaining(message) },
  ]);
});

test('a task may state the rule, but building retries is not stating it', () => {
  expect(severities('Rules.', { Mitigation: 'Escalate after 3 failed attempts.' })).toEqual([]);
  const building = { Description: 'Add a circuit breaker that opens after 3 failures.' };
  expect(severities('Rules.', building)).toEqual(['MAJOR']);
  expect(severities(undefined, { Description: 'Stop the task queue after 5 retries.' })).toEqual(
    [],
  );
});

test('a wrong number is reported on its line', () => {
  const text = planText().replace('after 3', 'after 4');
  expect(findingsOf('circuit-breaker', text)).toMatchObject([{ line: lineOf(text, 'after 4') }]);
});
