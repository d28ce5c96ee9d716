import { judgeSensor } from '../../../src/athena/runs/judge.js';
import { trackFailures } from '../../../src/athena/verdict/breaker.js';
import { resultWithoutRun } from '../../../src/model/sensor.js';

function failingIn(files, failedTests = ['adds']) {
  const sensor = {
    ...resultWithoutRun({ name: 'test', command: 'npm test', cwd: '.' }, 'SKIP', ''),
    status: 'RESULT-FAIL',
    failedTests,
    tests: files.map((file) => ({ file, suite: 'cart', name: 'adds', outcome: 'failed' })),
  };
  const findings = judgeSensor(sensor).map((finding) => ({ ...finding, key: 'k' }));
  return { verdict: 'FAIL', sensors: [sensor], findings, expectedSensors: [], circuitBreaker: 3 };
}

test('namesakes in two files are two failures, each with its own count', () => {
  const both = failingIn(['a.js', 'b.js']);
  expect(both.findings[0].message).toContain(
    '2 tests: `a.js › cart › adds` and `b.js › cart › adds`',
  );

  const first = trackFailures(failingIn(['a.js']), 'c1');
  const second = trackFailures(both, 'c2', first.record);
  expect(second.trend).toMatchObject({
    added: ['`b.js › cart › adds`'],
    remaining: ['`a.js › cart › adds`'],
  });
  const third = trackFailures(failingIn(['b.js']), 'c3', second.record);
  expect(third).toMatchObject({ tripped: [], trend: { fixed: ['`a.js › cart › adds`'] } });
});

// The keys are those that version 1.0.0 gives these names.
test.each([
  ['adds', 'n4bQsarDmgPZ'],
  ['cart › adds', 'n4bQyx5IZH3V'],
])('a count recorded under the bare name %j goes on', (name, key) => {
  const earlier = { version: 1, commits: [{ commit: 'c1', failures: [[key, 2, name]] }] };
  expect(trackFailures(failingIn(['a.js'], [name]), 'c2', earlier)).toMatchObject({
    tripped: [`\`${name}\``],
    trend: { added: [], fixed: [] },
  });
});
