import type { Objection } from '../../model/sensor.js';
import { shorten } from '../../model/words.js';
import { anyOf } from './format.js';

const LONGEST_SUMMARY = 200;

export const CENSUS_CUES = [
  ...['no test', 'No test', 'Tests:', ' Tests ', 'Tests run', 'test result', 'Ran ', 'Passed!'],
  ...[' passing (', ' passing\x1b', '# pass', 'ℹ pass', ' examples,', ' runs,', ' specs,', 'OK ('],
  ...[...'0123456789'].map((second) => `passed in ${second}.`),
  ...[' collected in ', 'OK (skipped', '(ignored)', 'BUILD SUCCESSFUL', ':test'],
  ...['# fail', 'ℹ fail', ' failing', 'test cases: '],
];

/** Summaries that count tests: the first group that matched. Some count the skipped ones too. */
const TALLY = anyOf(
  /^Tests: +(?:\d+ (?:skipped|todo), )*(\d+) (?:passed|failed)/, // Jest
  /^ +Tests {2}(\d+) (?:passed|failed)/, // Vitest
  /^ *(\d+) passing\b/, // Mocha
  /^[#ℹ] pass +(\d+)$/, // node --test, tape
  /^(?:=+ )?(?:\d+ failed, )?(\d+) (?:passed|xfailed|xpassed)\b/, // pytest
  /^ *(\d+) (?:tests? passed|passed|pass$)/, // AVA, Playwright, Bun
  /^Ran (\d+) tests? /, // unittest
  /^test result: \w+\. (\d+) passed/, // Cargo
  /^ *Summary \[[^\]]*\] (\d+) tests? run/, // nextest
  /^(\d+) (?:examples?|runs?|specs?|tests?), \d+ /, // RSpec, Minitest, Jasmine, ExUnit
  /^(?:\[\w+\] )?Tests run: (\d+)/, // Maven
  /^OK \((\d+) tests?/, // PHPUnit, JUnit 4
  /^\[ +(\d+) tests successful/, // JUnit 5
  /^\[ {2}PASSED {2}\] (\d+) test/, // GoogleTest
  /^(?:Passed|Failed)! +- Failed: +\d+, Passed: +(\d+)/, // dotnet
  /^ok \| (\d+) passed/, // Deno
  /^\d+% tests passed, \d+ tests failed out of (\d+)/, // CTest
  /^1\.\.(\d+)\b/, // TAP
);
const NONE_RAN = anyOf(
  /^(?:\[\w+\] )?No (?:tests?|test files|specs|examples) (?:found|to run|executed|were found)/,
  /^No test (?:is available|matches the given)/,
  /^(?:=+ )?(?:no tests ran|(?:\d+ (?:skipped|deselected|warnings?),? )+)(?: ?in \d)/,
  /^Tests: +(?:\d+ (?:skipped|todo), )*\d+ total/,
  /^ +Tests {2}(?:no tests|\d+ (?:skipped|todo))/,
  /^\? +\t\S+\t\[no test files\]|^ok {2}\t.*\[no tests to run\]$/,
  /^\[INFO\] Tests are skipped|^> Task \S*:test (?:NO-SOURCE|SKIPPED)$/,
  /^(?:=+ )?(?:[\d/]+|no) tests? collected (?:\(.*\) )?in \d/,
);
/** Runners that do not count. */
const SOME_RAN = /^ok {2}\t|^> Task \S*:\w*[tT]est(?: UP-TO-DATE| FROM-CACHE)?$/;
/** In TAP, a skipped test is part of the plan, so the later count of passes decides. */
const PLAN = /^1\.\.[1-9]/;
const SKIPPED_OF_TOTAL = anyOf(
  /^(?:\[\w+\] )?Tests run: .*Skipped: (\d+)/, // Maven
  /^\d+ (?:examples?|runs?|specs?|tests?), .*?(\d+) (?:pending|skip|excluded)/,
  /^OK \(skipped=(\d+)\)/, // unittest, a line later
);

/** Summaries that stand beside a tally, or in its place, when tests fail. */
const FAILING = anyOf(
  /^ *[1-9]\d* (?:failing|fail|tests? failed)$/, // Mocha, Bun, AVA
  /^ {2}[1-9]\d* failed$/, // Playwright
  /^[#ℹ] fail +[1-9]/, // node --test, tape
  /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)\b.* in \d[\d.]*s\b/, // pytest
  /^FAILED \((?:failures|errors)=/, // unittest
  /^FAIL(?:\t\S+[\t ].*)?$|^--- FAIL: /, // Go
  /^not ok \d+(?!.*# *(?:TODO|todo|SKIP|skip))/, // TAP
  /^(?:\[doctest\] )?test cases: .*\| +[1-9]\d* failed(?! as)/, // Catch2, doctest
  /^Tests: \d+, Assertions: .*(?:Failures|Errors): /, // PHPUnit
  /^\[ {2}FAILED {2}\] \d+ test|^\[ +[1-9]\d* tests failed/, // GoogleTest, JUnit 5
  /^\d+ tests? completed, \d+ failed|^FAILED \| \d+ passed/, // Gradle, Deno
);
const FAILURE_COUNT =
  /\b([1-9]\d*) (?:tests? )?(?:fail|error)|\b(?:[Ff]ail(?:ures|ed)?|[Ee]rrors)[:= ] *([1-9]\d*)/;
/** With what Gradle and gotestsum say once repeated tests have passed. */
const PASSING = /^ok {2}\t|^(?:\[doctest\] )?test cases: |^BUILD SUCCESSFUL|^DONE \d+ runs/;
/** A tally that leaves the failures to another line, which may come before it. */
const SILENT_ON_FAILURES = /^1\.\.|^ *\d+ passed \(/;
const IGNORED_BY_MAKE = /^g?make(?:\[\d+\])?: .*Error \d+ \(ignored\)$/;
const ANY_SUMMARY = anyOf(
  TALLY,
  NONE_RAN,
  SOME_RAN,
  SKIPPED_OF_TOTAL,
  FAILING,
  PASSING,
  IGNORED_BY_MAKE,
);

/** Tells from the runners' own summaries whether any test ran, and whether any failed. */
export class TestCensus {
  private sawNone = false;
  private runsWithTests = 0;
  private latestTotal = 0;
  private plansWithoutTally = 0;
  private failingSummary: string | undefined;
  private lastSummary: 'passed' | 'failed' | undefined;
  private isErrorIgnored = false;

  get ranNoTests(): boolean {
    const sawSome = this.runsWithTests > 0 || this.failingSummary !== undefined;
    return this.sawNone && !sawSome && this.plansWithoutTally <= 0;
  }

  /** How many tests failed, by the last summary. */
  get failures(): number | undefined {
    const summary = this.lastSummary === 'failed' ? this.failingSummary : undefined;
    return countIn(FAILURE_COUNT.exec(summary ?? ''));
  }

  /**
   * What the output holds against an exit code of 0, given a test that it names as failed. Unless
   * the last summary fails, that may be a first attempt, an expected failure, or printed by a test.
   */
  objection(failedTest: string | undefined): Objection | undefined {
    const isUnanswered = this.isErrorIgnored || this.lastSummary === undefined;
    const said = this.failingSummary ?? (isUnanswered ? failedTest : undefined);
    const certain = this.isErrorIgnored || this.lastSummary === 'failed';
    return said === undefined ? undefined : { said, certain };
  }

  read(text: string): void {
    if (!ANY_SUMMARY.test(text)) return;
    const total = countIn(TALLY.exec(text));
    this.count(text, total);
    if (FAILING.test(text) || (total !== undefined && FAILURE_COUNT.test(text))) {
      this.failingSummary = shorten(text.trim(), LONGEST_SUMMARY);
      this.lastSummary = 'failed';
    } else if (PASSING.test(text) || (total !== undefined && !SILENT_ON_FAILURES.test(text))) {
      this.lastSummary = 'passed';
    }
    this.isErrorIgnored ||= IGNORED_BY_MAKE.test(text);
  }

  private count(text: string, total: number | undefined): void {
    if (PLAN.test(text)) this.plansWithoutTally++;
    else if (total === 0 || NONE_RAN.test(text)) this.sawNone = true;
    else if (total !== undefined || SOME_RAN.test(text)) this.runsWithTests++;
    if (total !== undefined && text.startsWith('#')) this.plansWithoutTally--;

    this.latestTotal = total ?? this.latestTotal;
    if (this.latestTotal > 0 && countIn(SKIPPED_OF_TOTAL.exec(text)) === this.latestTotal) {
      this.runsWithTests--;
      this.sawNone = true;
    }
  }
}

function countIn(match: RegExpExecArray | null): number | undefined {
  return match ? Number(match.slice(1).find(Boolean)) : undefined;
}
