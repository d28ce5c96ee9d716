import type { Sensor } from '../../model/sensor.js';
import type { Tree } from '../../model/tree.js';
import { alwaysSucceeds } from '../../shell/always-succeeds.js';
import type { Command } from '../../shell/command.js';
import { launched } from '../../shell/launchers.js';
import { readScript } from '../../shell/read-script.js';
import { ScriptGraph } from './checks.js';
import { launchOf } from './launch.js';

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

const TEST_RUNNER =
  /^(?:jest|vitest|mocha|ava|pytest|unittest|rspec|phpunit|ctest|bats)\b|^\S+ (?:\S+ )*(?:--)?test(?: |$)/;
/** What the GNU conventions call the tests. */
const MAKE_CHECK = /^g?make (?:\S+ )*check(?: |$)/;
/** These mention tests on their way to something else. */
const BUILD_TOOL = /^(?:mvnw?|gradlew?|docker|podman)\b/;
const LEAVES_TESTS_OUT =
  / (?:-DskipTests|-Dmaven\.test\.skip|-x test|--collect-only|--co|--list\w*|--dry-run|--?bench\w*|-run[= ]\^\$)(?:[= ]|$)/;
const IDLE_MAKE =
  /^g?make(?:\[\d+\])?: (?:Nothing to be done for )?['`][\w-]*(?:tests?|check|spec)[\w-]*'(?: is up to date)?\.(?:\ng?make.*Leaving directory.*)?$(?![^])/m;

/** Whether a runner is told that finding no test is fine. */
export function allowsNoTests({ args }: { args: readonly string[] }): boolean {
  return ALLOWS_NO_TESTS.test(args.join(' '));
}

/**
 * Whether a sensor may pass with no test run: its command or scripts allow that, or it is not there
 * to run tests. Its name alone never says so.
 */
export function mayRunNoTests(sensor: Sensor, tree: Tree): boolean {
  const { command, cwd, kind } = sensor;
  const scripts = [...new ScriptGraph(tree).reachedBy(command, cwd)];
  const commands = [command, ...scripts.map(({ text }) => text)]
    .flatMap((text) => readScript(text).commands)
    .filter((each) => !alwaysSucceeds(each));
  if (commands.some(allowsNoTests)) return true;
  if (kind === 'test') return false;

  const lines = commands.map(lineOf);
  const runs = (tool: RegExp): boolean => lines.some((line) => tool.test(line));
  if (runs(LEAVES_TESTS_OUT)) return true;
  return !runs(TEST_RUNNER) && (kind !== undefined || runs(BUILD_TOOL));
}

/** Whether a sensor's command leads to a test runner, through whatever scripts. */
export function startsTests(sensor: Sensor, tree: Tree): boolean {
  return launchOf(sensor, tree)
    .commands.filter((command) => !alwaysSucceeds(command))
    .map(lineOf)
    .some(
      (line) => (TEST_RUNNER.test(line) || MAKE_CHECK.test(line)) && !LEAVES_TESTS_OUT.test(line),
    );
}

function lineOf(command: Command): string {
  const { name, args } = launched(command);
  return [name, ...args].join(' ');
}

/** Whether the output ends with make's word that it had no work on a target that names tests. */
export function isMakeIdle({ command }: Sensor, output: string): boolean {
  const names = readScript(command).commands.map(({ name }) => name);
  // As in `make test && ./test`, where the target is the program.
  const isPreparation = names.slice(0, -1).includes('make') && names.at(-1) !== 'make';
  return !isPreparation && IDLE_MAKE.test(output.trimEnd());
}
