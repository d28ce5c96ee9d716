import type { Noted } from '../../model/noted.js';
import type { Sensor } from '../../model/sensor.js';
import { textIn } from '../../model/tree.js';
import { code, listOf } from '../../model/words.js';
import { startsTests } from '../../project/scripts/no-tests.js';
import { onlyAddsTests } from '../../project/trials/additions.js';
import { servesTests } from '../../project/trials/sides.js';
import type { Examination } from '../changes/change-rule.js';

/** The test files whose edits no trial could examine, since only other jobs, or sensors of no kind, run the tests. */
export function untriedTests(
  change: Examination,
  sensors: readonly Sensor[],
  hasJobs: boolean,
): Noted<string[]> {
  const { files, base, configPath } = change;
  const enabled = sensors.filter((sensor) => sensor.enabled);
  if (enabled.some(({ kind }) => kind === 'test')) return { value: [], notes: [] };
  const kindless = enabled.find((each) => !each.kind && each.trials && startsTests(each, base));
  const untried = (kindless || hasJobs ? files : [])
    .filter(({ path, status }) => servesTests(path, change) && status !== 'added')
    .filter((file) => !onlyAddsTests(file, textIn(base, file.path), change))
    .map(({ path }) => path);
  if (untried.length === 0) return { value: [], notes: [] };
  const why = kindless
    ? `the sensor ${code(kindless.name)} has no kind. If it may run more than once, give it \`"kind": "test"\` in ${code(configPath)}`
    : `the gate can run the old tests on the new code only as its own sensor. Add one to ${code(configPath)}, as in \`{ "sensors": { "test": "npm test" } }\`, and set the project up in the gate's job`;
  const note = `The edited tests in ${listOf(untried.map(code))} went untried: ${why}.`;
  return { value: untried, notes: [note] };
}
