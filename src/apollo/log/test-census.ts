import { anyOf } from './format.js';

export const CENSUS_CUES = [
  ...['no test', 'No test', 'Tests:', ' Tests ', 'Tests run', 'test result', 'Ran ', 'Passed!'],
  ...[' passing (', ' passing\x1b', '# pass', 'ℹ pass', ' examples,', ' runs,', ' specs,', 'OK ('],
  ...[...'0123456789'].map((second) => `passed in ${second}.`),
];

/** Summaries that say how many tests ran: the first group that matched, or none. */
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
  /^\[INFO\] Tests are skipped/,
);
const GO_PACKAGE_RAN = /^ok {2}\t/;
/** In TAP, a skipped test is part of the plan, so the later count of passes decides. */
const PLAN = /^1\.\.[1-9]/;

/** Tells from the runners' own summaries whether any test ran. */
export class TestCensus {
  private sawNone = false;
  private sawSome = false;
  private plansWithoutTally = 0;

  get ranNoTests(): boolean {
    return this.sawNone && !this.sawSome && this.plansWithoutTally <= 0;
  }

  read(text: string): void {
    if (this.sawSome) return;
    const tally = TALLY.exec(text);
    if (PLAN.test(text)) this.plansWithoutTally++;
    else if (tally?.slice(1).some((count) => Number(count) > 0)) this.sawSome = true;
    else if (tally || NONE_RAN.test(text)) this.sawNone = true;
    else if (GO_PACKAGE_RAN.test(text)) this.sawSome = true;
    if (tally && text.startsWith('#')) this.plansWithoutTally--;
  }
}
