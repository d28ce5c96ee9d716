import { anyOf } from './format.js';

/** Each has one group: the test's own name. */
const FAILED = anyOf(
  /^\s*\[ *FAIL(?:ED)? *\] (?:\w+::)*([A-Za-z_][^:]*)(?::|$)/, // cmocka, Criterion, Nim
  /^\t *\d+ - (.+) \((?:Failed|Timeout|SEGFAULT|Subprocess aborted)\)/, // CTest
  /^ ✘ (.+)$/, // PHPUnit's testdox
  /^FAIL! +: \w+::(\w+)\(/, // Qt Test
  /^(?:Failure|Error): (\w+)\([\w:]+\)/, // test-unit
  /^(?:FAIL|ERROR) in \((\S+)\)/, // clojure.test
  /^(?:Failure|Error) \(.*\): (.+)$/, // testthat
  /^ +FAIL {2}"(.+)"$/, // uvu
  /^(?:\[info\])? *- (.+) \*{3} FAILED \*{3}/, // ScalaTest
  /^([^:]+): (?:Test Failed|Error During Test) at /, // Julia
  /^ +\w+: (\w+)\.{3}\*failed\*/, // EUnit
  /^\d+\) Scenario: (.+) # |^cucumber \S+ # Scenario: (.+)$/, // Cucumber
  /^\d+\) Test (?:Error|Failure) : (?:\w+\.)*(.+)$/, // NUnit's console
  /^Testcase: (\w+)\(.*\):\t(?:FAILED|Caused an ERROR)/, // Ant
);

/** The test that a line calls failed, for runners whose reports only the general reader takes. */
export function failedTestOn(text: string): string | undefined {
  return FAILED.exec(text)?.slice(1).find(Boolean);
}
