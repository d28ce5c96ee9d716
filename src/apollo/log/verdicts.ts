import { anyOf } from './format.js';

const LONGEST_VERDICT = 300;

/** Each has one group: the test's own name. */
const FAILED = anyOf(
  /^\[(?: {2}FAILED {2}|FAIL)\] (?:\w+::)*([A-Za-z_]\w*)(?:: \S+)?$/, // cmocka, Criterion
  /^ {2}\[FAILED\] (.+)$/, // Nim
  /^\t *\d+ - (.+) \((?:Failed|Timeout|SEGFAULT|Subprocess aborted)\)/, // CTest
  /^FAIL! +: \w+::(\w+)\(/, // Qt Test
  /^(?:Failure|Error): (test\w+)\([\w:]+\)/, // test-unit
  /^(?:FAIL|ERROR) in \((\S+)\)/, // clojure.test
  /^(?:Failure|Error) \('?[^:]+\.[rR]:[\d:]+'?\): (.+)$/, // testthat
  /^ +FAIL {2}"(.+)"$/, // uvu
  /^(?:\[info\])? *- (.+) \*{3} FAILED \*{3}/, // ScalaTest
  /^([^:]+): (?:Test Failed|Error During Test) at /, // Julia
  /^ +\w+: (\w+)\.{3}\*failed\*/, // EUnit
  /^\d+\) Scenario: (.+) # |^cucumber \S+ # Scenario: (.+)$/, // Cucumber
  /^\d+\) Test (?:Error|Failure) : (?:\w+\.)*(.+)$/, // NUnit's console
  /^\d+\) test: (?:\w+::)*(\w+) \([FE]\)/, // CppUnit
  /^\s*(?:[\w+]+\.)+(\w+)(?:\(.*\))? \[FAIL\]$/, // xUnit.net
  /^\s*\[-\] (?:- )?(.+?)(?: [\d.]+m?s\b.*| -> .*)$/, // Pester
  // These name a test as it fails, which is all there is if the run dies before its report.
  /^\S+\.py::(?:\w+::)*(\S.*?) (?:FAILED|ERROR)\b|\] (?:FAILED|ERROR) \S+\.py::(?:\w+::)*(.+)$/, // pytest
  /^(?:\w+\.)*(\w+)(?: \([\w.]+\))? \.{3} (?:FAIL|ERROR)$/, // unittest, nose
  /^ +✕ (.+?)(?: \(\d+ m?s\))?$/, // Jest
  /^rspec '?\.\/\S+ # (?:[A-Z][\w:]*(?: ?[#.]\w+[?!=]?)? )?(.+)$/, // RSpec
  /^Test (?:\w+\.)+(\w+) FAILED(?: \(\w+\))?$/, // Ant, which may name only the class
);

/** The test that a line calls failed, for runners whose reports only the general reader takes. */
export function failedTestOn(text: string): string | undefined {
  return text.length > LONGEST_VERDICT ? undefined : FAILED.exec(text)?.slice(1).find(Boolean);
}
