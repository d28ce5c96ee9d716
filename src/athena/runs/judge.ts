import type { FindingDraft } from '../../model/finding.js';
import type { Result } from '../../model/result.js';
import { mayBeStale } from '../../model/selected-plan.js';
import type { ReportProblem, SensorResult } from '../../model/sensor.js';
import { failuresIn, identityOf } from '../../model/test.js';
import { code, listOf, plural, quote } from '../../model/words.js';
import { alteredBy } from './checkout-changed.js';

type SensorFinding = Omit<FindingDraft, 'sensor'>;

const NO_SENSORS = '[APOLLO-BLOCKED: config.json missing or has no sensors]';
const MOST_FLAKY_TESTS = 50;

/** What the sensors and tasks of a run amount to. */
export function judgeRuns({
  plans,
  sensors,
  expectedSensors,
}: Pick<Result, 'plans' | 'sensors' | 'expectedSensors'>): FindingDraft[] {
  return [
    ...sensors.flatMap((sensor) =>
      judgeSensor(sensor).map((finding) => ({
        ...finding,
        inferred: !expectedSensors.includes(sensor.name),
      })),
    ),
    ...plans.flatMap((progress) =>
      progress.tasks
        .filter(({ state }) => state === 'ESCALATED')
        .map((task) => ({ ...escalatedTask(progress.plan, task), inferred: mayBeStale(progress) })),
    ),
  ];
}

export function judgeSensor(sensor: SensorResult): FindingDraft[] {
  return [...findingsOf(sensor), ...alteredBy(sensor)].map((finding) => ({
    subject: sensor.name,
    ...finding,
    sensor: sensor.name,
  }));
}

function findingsOf(sensor: SensorResult): SensorFinding[] {
  switch (sensor.status) {
    case 'SKIP':
      return [];
    case 'SENS-FAIL':
      return [broken(sensor)];
    case 'RESULT-FAIL':
      // A failing command often dies before its report, so that adds nothing graver.
      return [failed(sensor), ...badReports(sensor, 'MINOR')];
    case 'PASS':
      return [
        ...badReports(sensor, 'MAJOR'),
        ...hollowPass(sensor),
        ...warned(sensor),
        ...flaky(sensor),
      ];
  }
}

function broken(sensor: SensorResult): SensorFinding {
  return {
    rule: 'sensor-broken',
    severity: 'BLOCKER',
    message: `${subjectOf(sensor)} gave no result: ${sensor.reason ?? 'it could not run'}.${placeIn(sensor)}`,
    action: repairOf(sensor),
  };
}

function subjectOf({ name, job }: SensorResult): string {
  return job ? `The job ${code(job.id)}` : `The check ${code(name)}`;
}

/** For a job: which of its legs and steps did not pass, and what followed. */
function placeIn({ job }: SensorResult): string {
  const { id, runs = [], steps = [], stopped = [] } = job ?? {};
  const places = [
    ...(steps.length > 0
      ? [`the ${steps.length > 1 ? 'steps' : 'step'} ${listOf(steps.map(code))}`]
      : []),
    ...(runs.some((name) => name !== id) ? [listOf(runs.map(code))] : []),
  ];
  return [
    places.length > 0 ? ` See ${places.join(' of ')}.` : '',
    stopped.length > 0 ? ` It kept ${listOf(stopped.map(code))} from running.` : '',
  ].join('');
}

function repairOf({ command, reason, job }: SensorResult): string {
  if (job) {
    return reason?.includes('skipped')
      ? 'Find which `if` or `needs` kept it from running. If it need not always run, a maintainer can list it in `allowed-skips`.'
      : 'Rerun the job. If it ran out of time, mend what hangs, or raise its `timeout-minutes`.';
  }
  if (!command) return 'Run every job of this commit to its end, and publish all of their results.';
  if (reason?.includes('cancelled')) return 'Run the gate again, to its end.';
  return `Make ${quote(command, 120)} run to its end: install what it needs in an earlier step, or mend its \`command\`, \`cwd\` or \`timeoutSeconds\`.`;
}

function failed(sensor: SensorResult): SensorFinding {
  const hasLocations = sensor.diagnostics.some(({ level }) => level === 'error');
  const what =
    sensor.failedTests.length > 0
      ? 'Make the failing tests pass'
      : hasLocations
        ? 'Mend the errors'
        : 'Mend the cause that its output shows';
  const how =
    failuresOf(sensor) ?? (sensor.exitCode !== null && `with exit code ${sensor.exitCode}`);
  const end = sensor.command ? `${quote(sensor.command, 120)} exits with 0` : 'it passes';
  return {
    rule: 'sensor-failed',
    severity: 'MAJOR',
    message: `${subjectOf(sensor)} failed${how ? ` ${how}` : ''}.${placeIn(sensor)}`,
    action: `${what}, until ${end}.`,
    ...firstLocation(sensor, 'error'),
  };
}

function failuresOf(sensor: SensorResult): string | undefined {
  const failures = failuresIn(sensor);
  const tests = failures.filter(({ inherited }) => !inherited).map(({ title }) => quote(title, 80));
  const old = failures.length - tests.length;
  const besides =
    old > 0 ? `, besides ${plural(old, 'test that fails', 'tests that fail')} at the base too` : '';
  const least = sensor.omittedDiagnostics ? 'at least ' : '';
  if (tests.length > 0) {
    return `in ${least}${plural(tests.length, 'test')}: ${listOf(tests, 3)}${besides}`;
  }
  const errors = sensor.diagnostics.filter(({ level }) => level === 'error').length;
  if (errors === 0) return undefined;
  return `with ${least}${plural(errors, 'error')}`;
}

function badReports(
  { name, reportProblems = [] }: SensorResult,
  severity: 'MAJOR' | 'MINOR',
): SensorFinding[] {
  const states: Record<ReportProblem['problem'], string> = {
    missing: 'is missing',
    stale: 'is stale: this run did not write it',
    malformed: 'is truncated or malformed',
  };
  return reportProblems.map(({ report, problem, detail }) => ({
    rule: 'sensor-report',
    severity,
    subject: `${name} ${report}`,
    message: `The report ${code(report)} of the check ${code(name)} ${states[problem]}${detail ? ` (${detail})` : ''}.`,
    action:
      "Have the command write the whole report on every run, or correct the sensor's `reports`.",
  }));
}

/** The one place where an exit code of 0 is weighed against the output and the reports. */
function hollowPass(sensor: SensorResult): SensorFinding[] {
  const { name, objection } = sensor;
  const failures = failuresOf(sensor);
  const belied = {
    rule: 'sensor-report',
    severity: 'MAJOR',
    action: "Mend the failures, and let the command pass on its tool's exit code.",
    ...firstLocation(sensor, 'error'),
  } as const;
  const claim = `The check ${code(name)} exited with 0, but its ${objection ? 'output' : 'report'} says`;
  if (failures) return [{ ...belied, message: `${claim} that it failed ${failures}.` }];
  if (objection?.certain) return [{ ...belied, message: `${claim} ${code(objection.said)}.` }];
  if (objection && !sensor.tests.some(({ outcome }) => outcome === 'flaky')) {
    return [
      {
        ...belied,
        severity: 'MINOR',
        review: true,
        message: `${claim} that a test failed on the way: ${code(objection.said)}.`,
        action:
          'Make sure that this was a first attempt or an expected failure, not one that a script passed over.',
      },
    ];
  }
  if (!sensor.ranNoTests) return [];
  return [
    {
      rule: 'no-tests-ran',
      severity: 'MAJOR',
      message: `The check ${code(sensor.name)} exited with 0, but no test ran.`,
      action: 'Correct the pattern or filter that selects the tests.',
    },
  ];
}

function warned(sensor: SensorResult): SensorFinding[] {
  const count = sensor.diagnostics.filter(({ level }) => level === 'warning').length;
  if (!sensor.failOnWarnings || count === 0) return [];
  return [
    {
      rule: 'sensor-warnings',
      severity: 'MAJOR',
      message: `The check ${code(sensor.name)} gave ${plural(count, 'warning')}, and has \`failOnWarnings\`.`,
      action: 'Mend the warnings.',
      ...firstLocation(sensor, 'warning'),
    },
  ];
}

function flaky({ name, attempts = 1, tests }: SensorResult): SensorFinding[] {
  const when =
    attempts > 1
      ? `it passed only on attempt ${attempts}`
      : 'it passed only when the runner repeated it';
  const finding = {
    rule: 'sensor-flaky',
    severity: 'MINOR',
    action: 'Find what made the earlier attempts fail; their output is in the raw log.',
  } as const;
  const named = tests.filter(({ outcome }) => outcome === 'flaky').slice(0, MOST_FLAKY_TESTS);
  if (named.length === 0) {
    return attempts > 1
      ? [{ ...finding, message: `The check ${code(name)} is flaky: ${when}.` }]
      : [];
  }
  return named.map((test) => ({
    ...finding,
    path: test.file ?? undefined,
    subject: `${name}\0${identityOf(test)}`,
    message: `The test ${quote(test.name, 80)} of the check ${code(name)} is flaky: ${when}.`,
  }));
}

function firstLocation(
  sensor: SensorResult,
  level: 'error' | 'warning',
): Pick<FindingDraft, 'path' | 'line'> {
  const first = sensor.diagnostics.find((diagnostic) => diagnostic.level === level);
  return first ? { path: first.path, line: first.line ?? undefined } : {};
}

export function escalatedTask(
  path: string,
  { id, line }: { id: string; line: number },
): FindingDraft {
  return {
    rule: 'task-escalated',
    severity: 'BLOCKER',
    path,
    line,
    message: `Task ${code(id)} is ESCALATED: its builder gave up and asked for a person.`,
    action: 'Resolve what stopped the task, then set its status to `DONE`, `TODO` or `SKIPPED`.',
  };
}

export function noSensors({ path, exists }: { path: string; exists: boolean }): FindingDraft {
  return {
    rule: 'blocked',
    severity: 'BLOCKER',
    path,
    line: exists ? 1 : undefined,
    message: `${NO_SENSORS} With no check, nothing can pass.`,
    action: `Enable one in ${code(path)}, as in \`{ "sensors": { "test": "npm test" } }\`, or let \`pantheon-gate init\` write the file.`,
  };
}
