import type { Sensor } from '../../model/sensor.js';
import type { Tree } from '../../model/tree.js';
import { startsTests } from '../scripts/no-tests.js';

/** Such a name promises only checks. Any other may be that of a step which must run once. */
const OF_ANY_CHECK = /(?:^|[-_:./ ])(?:checks?|ci|verify|validate|qa|all)$/i;

/** The sensor as trials take it: a `check` that runs the tests is a test. */
export function asTried(sensor: Sensor, base: Tree): Sensor {
  const isTest = !sensor.kind && OF_ANY_CHECK.test(sensor.name) && startsTests(sensor, base);
  return isTest ? { ...sensor, kind: 'test' } : sensor;
}
