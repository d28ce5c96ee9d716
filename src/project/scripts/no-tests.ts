import type { Sensor } from '../../model/sensor.js';
import type { Tree } from '../../model/tree.js';
import { alwaysSucceeds } from '../../shell/always-succeeds.js';
import { readScript } from '../../shell/read-script.js';
import { ScriptGraph } from './checks.js';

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
export function allowsNoTests({ args }: { args: readonly string[] }): boolean {
  return ALLOWS_NO_TESTS.test(args.join(' '));
}

/** Whether the command, or a package script that it runs, says that finding no test is fine. */
export function mayRunNoTests({ command, cwd }: Sensor, tree: Tree): boolean {
  const scripts = [...new ScriptGraph(tree).reachedBy(command, cwd)];
  return [command, ...scripts.map(({ text }) => text)]
    .flatMap((text) => readScript(text).commands)
    .some((each) => allowsNoTests(each) && !alwaysSucceeds(each));
}
