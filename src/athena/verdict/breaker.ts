import { createHash } from 'node:crypto';
import { distinctBy } from '../../model/distinct.js';
import { blocks, type Finding } from '../../model/finding.js';
import {
  RECORD_VERSION,
  type CommentRecord,
  type RecordedFailure,
  type Streaks,
} from '../../model/record.js';
import type { Result } from '../../model/result.js';
import type { SensorResult } from '../../model/sensor.js';
import { failuresIn, identityOf } from '../../model/test.js';
import { quote, shorten } from '../../model/words.js';
import { failedIn, isWholeFile } from '../../project/trials/evidence.js';
import { covers, failingParts } from './parts.js';

const MOST_FAILURES = 200;
const MOST_LABELS = 20;

interface Failure {
  key: string;
  label: string;
  /** Its key in a record of an earlier release, which knew a test by its name alone. */
  formerKey?: string;
}

/** Counts, for each failure of `commit`, the commits in a row that had it. */
export function trackFailures(result: Result, commit: string, earlier?: CommentRecord): Streaks {
  // A rerun replaces its commit's entry, so it never adds to a streak.
  const commits = earlier?.commits ?? [];
  const same = commits.at(-1)?.commit === commit ? commits.at(-1) : undefined;
  const previous = commits.at(same ? -2 : -1);
  const before = new Map(previous?.failures.map((failure) => [failure[0], failure]));

  const counted = result.findings.filter(
    (finding) => blocks(finding) && !isBeyondTheAuthor(finding, result),
  );
  const found = distinctBy(
    counted.flatMap((finding) => failuresOf(finding, result, (key) => before.has(key))),
    ({ key }) => key,
  );
  const current = found.map(({ key, label, formerKey = key }): [string, number, string] => [
    key,
    ((before.get(key) ?? before.get(formerKey))?.[1] ?? 0) + 1,
    label,
  ]);
  const standing = new Set(found.flatMap(({ key, formerKey }) => [key, formerKey]));
  const gone = [...before.values()].filter(([key]) => !standing.has(key));

  const unseen = gone.filter(([key]) => !wasLookedFor(key, result));
  const elsewhere = same?.failing?.filter((part) => !covers(result, part)) ?? [];
  const beside = elsewhere.length > 0 ? same?.failures : [];
  const isClean = result.verdict === 'PASS' && !result.partial && elsewhere.length === 0;
  const failures = distinctBy<RecordedFailure>(
    [
      ...current,
      ...(beside ?? []).filter(([key]) => !wasLookedFor(key, result)),
      ...(isClean ? [] : unseen),
    ],
    ([key]) => key,
  )
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_FAILURES)
    .map(([key, streak, label], index): RecordedFailure =>
      label && index < MOST_LABELS ? [key, streak, label] : [key, streak],
    );

  const failing = [...failingParts(result), ...elsewhere].slice(0, MOST_LABELS);
  const named = (keep: (streak: number) => boolean): string[] =>
    current.filter(([, streak]) => keep(streak)).map(([, , label]) => label);
  return {
    record: {
      ...earlier,
      version: RECORD_VERSION,
      commits: [...(previous ? [previous] : []), { commit, failures, failing }],
    },
    elsewhere,
    tripped: named((streak) => streak >= result.circuitBreaker),
    trend: previous && {
      since: previous.commit,
      added: named((streak) => streak === 1),
      remaining: named((streak) => streak > 1),
      fixed: gone.filter((failure) => !unseen.includes(failure)).map(([, , label]) => label),
    },
  };
}

function isBeyondTheAuthor(finding: Finding, { sensors }: Result): boolean {
  if (finding.rule === 'review-required' || finding.inherited) return true;
  if (finding.rule === 'blocked') return finding.path === undefined;
  return sensors.some((sensor) => sensor.name === finding.sensor && !gaveAnswer(sensor));
}

function gaveAnswer({ status, failureClass, job, logs }: SensorResult): boolean {
  // Without its log, one failure of a job cannot be told from another.
  if (job && !logs) return status === 'PASS';
  return status === 'PASS' || (status === 'RESULT-FAIL' && failureClass !== 'INFRA-FAIL');
}

/** A failure is not fixed just because its sensor was skipped or broke, or the run was blocked. */
function wasLookedFor(key: string, { sensors, expectedSensors, blocked }: Result): boolean {
  const isSource = (name: string): boolean => key.startsWith(sourceOf(name));
  const sensor = sensors.find(({ name }) => isSource(name));
  return sensor
    ? gaveAnswer(sensor) && ranItsTests(sensor)
    : !blocked && !expectedSensors.some(isSource);
}

/** Tests that do not compile or load have not been seen to pass. */
function ranItsTests(sensor: SensorResult): boolean {
  const { status, kind, ranNoTests } = sensor;
  if (status === 'PASS') return !ranNoTests;
  const failed = failedIn({ result: sensor });
  if (sensor.failedTests.length > 0) return !failed.some(isWholeFile);
  return kind !== undefined && kind !== 'test';
}

/** The start of the keys of one sensor's failures. */
function sourceOf(sensor = ''): string {
  return digest(sensor, 4);
}

function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}

/** A failing sensor counts by test or by error, so that mending one and breaking another is progress. */
function failuresOf(
  finding: Finding,
  { sensors }: Result,
  wasRecorded: (key: string) => boolean,
): Failure[] {
  const keyOf = (identity: string): string =>
    sourceOf(finding.sensor) + digest(`${finding.key}\0${identity}`, 8);
  const failure = (identity: string, label: string): Failure => ({ key: keyOf(identity), label });
  const sensor = sensors.find(({ name }) => name === finding.sensor);
  if (!sensor) return [failure('', shorten(finding.message, 90))];
  if (sensor.failedTests.length > 0) {
    const tests = failuresIn(sensor).filter(({ inherited }) => !inherited);
    const recorded = sensor.failedTests.filter((name) => wasRecorded(keyOf(name)));
    // A report's test was recorded with its class or group before its name.
    const qualified = recorded.filter((former) => !tests.some(({ name }) => name === former));
    return tests.map((test) => {
      const former = recorded.includes(test.name)
        ? test.name
        : (qualified.find((name) => name.endsWith(test.name)) ?? test.name);
      return {
        ...failure(identityOf(test), quote(test.title)),
        formerKey: keyOf(former),
      };
    });
  }

  const errors = sensor.diagnostics.filter(({ level }) => level === 'error');
  if (errors.length === 0) return [failure('', `the check ${quote(sensor.name)}`)];
  return errors.map(({ path, message }) => {
    const [headline = ''] = message.split('\n', 1);
    return failure(`${path}\0${headline}`, quote(`${path}: ${headline}`, 80));
  });
}
