import type { Rule } from '../../model/rule.js';

const sensors = (entry: object | string): string => JSON.stringify({ sensors: { test: entry } });
const config = (failing: string, mended: string): Rule['example'] => ({
  language: 'json',
  failing,
  mended,
});

/** The rules that judge a run. Neither the config nor a waiver can soften them. */
export const RUN_RULES: Rule[] = [
  {
    name: 'sensor-failed',
    severity: 'MAJOR',
    summary: 'Every sensor and every due verification command exits with 0.',
    reason:
      'The command ran and said no (RESULT-FAIL). The finding names the failed tests and the located errors, and the report holds the filtered output.',
    example: config(sensors('test 2 -lt 1'), sensors('test 1 -lt 2')),
  },
  {
    name: 'sensor-broken',
    severity: 'BLOCKER',
    summary: 'Every sensor runs to its end.',
    reason:
      'A command that is not found, times out, is cancelled or dies of a signal (SENS-FAIL) has checked nothing. So has a sensor whose result `publish` does not get, or gets from another commit.',
    example: config(sensors('nodee --version'), sensors('node --version')),
  },
  {
    name: 'sensor-warnings',
    severity: 'MAJOR',
    summary: 'A sensor with `failOnWarnings` prints no warning.',
    reason:
      'Many tools exit with 0 after warnings. They are annotated in any case, and block only where the sensor asks for that.',
    example: config(
      sensors({ command: "echo 'src/greet.js:1:1: warning: unused'", failOnWarnings: true }),
      sensors({ command: "echo 'no problems'", failOnWarnings: true }),
    ),
  },
  {
    name: 'sensor-report',
    severity: 'MAJOR',
    summary:
      "A sensor's output and `reports` agree with its exit code, and the reports are whole and fresh.",
    reason:
      'A missing, stale or truncated report can hide failures, and so can a script that exits with 0 after tests have failed. A failure in the output needs review if a passing run follows it, and is allowed if the configured command itself drops the status.',
    example: config(
      sensors({ command: 'node --version', reports: ['junit.xml'] }),
      sensors({
        command: 'echo \'<testsuite><testcase name="a"/></testsuite>\' > junit.xml',
        reports: ['junit.xml'],
      }),
    ),
  },
  {
    name: 'sensor-flaky',
    severity: 'MINOR',
    summary: 'A sensor passes at its first attempt.',
    reason:
      '`retries` keeps an unreliable check from blocking a merge; this finding keeps it from being forgotten.',
    example: config(
      sensors({ command: 'test -f cache || { touch cache; exit 1; }', retries: 1 }),
      sensors({ command: 'touch cache && test -f cache', retries: 1 }),
    ),
  },
  {
    name: 'no-tests-ran',
    severity: 'MAJOR',
    summary: 'A check that starts a test runner runs at least one test.',
    reason:
      'A filter that matches nothing leaves many runners green. One empty package among others is no finding, nor is an empty run that the base allows, as with `--passWithNoTests`.',
    example: config(sensors("echo '0 passing (1ms)'"), sensors("echo '3 passing (1ms)'")),
  },
  {
    name: 'checkout-changed',
    severity: 'MINOR',
    summary: 'The checks run on the files of the change.',
    reason:
      'After `eslint --fix` or `jest -u`, a pass is about other code, which needs review. Lockfiles, documents and built output do not count. If HEAD moves, the finding is MAJOR.',
    example: config(sensors('echo >> src/greet.js'), sensors('touch src/greet.js')),
  },
  {
    name: 'unmatched-pattern',
    severity: 'MINOR',
    summary: "Each pattern in a sensor's `paths` matches a file.",
    reason: 'A misspelt pattern would skip its sensor for ever.',
    example: config(
      sensors({ command: 'node --version', paths: ['scr'] }),
      sensors({ command: 'node --version', paths: ['src'] }),
    ),
  },
  {
    name: 'task-escalated',
    severity: 'BLOCKER',
    summary: 'No task is ESCALATED.',
    reason:
      'ESCALATED means that the builder gave up and asked for a person, so the work is not fit to merge.',
    example: {
      language: 'markdown',
      failing: '- **Status:** ESCALATED',
      mended: '- **Status:** DONE',
    },
  },
  {
    name: 'review-required',
    severity: 'MAJOR',
    summary: 'With `review.required`, a pass that needs review has an approval.',
    reason:
      'A team that merges with no person would never see what needs review. The approval is of the head commit, by someone with write access who is not the author. A local run has none. The example has `"required": true`.',
    example: {
      language: 'diff',
      failing: '--- src/cart.ts\n+// @ts-ignore\n+export const total: number = "120";',
      mended: '--- src/cart.ts\n+export const total: number = 120;',
    },
  },
  {
    name: 'unknown-key',
    severity: 'MINOR',
    summary: 'Every key in the config is known.',
    reason:
      'A misspelt key is ignored, so its setting does not apply. The finding names the nearest known key.',
    example: config(
      sensors({ command: 'node --version', timeout: 60 }),
      sensors({ command: 'node --version', timeoutSeconds: 60 }),
    ),
  },
  {
    name: 'blocked',
    severity: 'BLOCKER',
    summary: 'The gate has what it needs for a verdict.',
    reason:
      'With no enabled sensor, a plan whose status forbids an audit, a diff that cannot be had or input that cannot be read, nothing has earned a PASS. The exit code is 2.',
    example: config('{"sensors":{}}', sensors('node --version')),
  },
];
