import type { Sensor } from '../../model/sensor.js';
import type { Tree } from '../../model/tree.js';
import { startsTests } from '../scripts/no-tests.js';

/** Such a name promises only checks. Any other may be that of a step which must run once. */
const OF_ANY_CHECK =
  /(?:^|[-_:./ ])(?:checks?|ci|verify|validate|qa|all|goldens?|snapshots?|conformance)$/i;
/** Nor does the name of a language or a runner promise more. */
const OF_A_TOOL =
  /^(?:js|ts|javascript|typescript|node|deno|bun|npm|pnpm|yarn|ava|py|python\d*|tox|nox|rs|rust|cargo|go|golang|c|cpp|ruby|phpunit|dotnet|bats|suite)$/i;

/** The sensor as trials take it: a `check` or a `cargo` that runs the tests is a test. */
export function asTried(sensor: Sensor, base: Tree): Sensor {
  const isPlain = [OF_ANY_CHECK, OF_A_TOOL].some((names) => names.test(sensor.name));
  const isTest = !sensor.kind && isPlain && startsTests(sensor, base);
  return isTest ? { ...sensor, kind: 'test' } : sensor;
}
