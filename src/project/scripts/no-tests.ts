import type { Invocation } from '../../shell/command.js';

const ALLOWING_FLAGS = [
  '--pass-?with-?no-?tests(?![= ]false)', // Jest, Vitest, Playwright
  '--no-tests[= ](?:pass|warn|ignore)', // cargo-nextest, CTest
  '--suppress-no-test-exit-code', // pytest
  '--allow-empty-test-suite', // Bats
  '--permit-no-files', // Deno
  '--do-not-fail-on-empty-test-suite', // PHPUnit
  '--no-fail-zero', // Mocha
  '-[DP][\\w.]*failIfNo(?:Specified)?Tests=false', // Maven
];
const ALLOWS_NO_TESTS = new RegExp(`(?:^| )(?:${ALLOWING_FLAGS.join('|')})`, 'i');

/** Whether a runner is told that finding no test is fine. */
export function allowsNoTests({ args }: Pick<Invocation, 'args'>): boolean {
  return ALLOWS_NO_TESTS.test(args.join(' '));
}
