import type { Noted } from '../../model/noted.js';
import { textIn } from '../../model/tree.js';
import { code, listOf } from '../../model/words.js';
import { onlyAddsTests } from '../../project/trials/additions.js';
import { servesTests } from '../../project/trials/sides.js';
import type { Examination } from '../changes/change-rule.js';

/** The test files whose edits no trial could examine, since only other jobs run the tests. */
export function untriedTests(change: Examination): Noted<string[]> {
  const { config, files, base } = change;
  if (
    !config.trials.enabled ||
    config.sensors.some(({ enabled, kind }) => enabled && kind === 'test')
  ) {
    return { value: [], notes: [] };
  }
  const untried = files
    .filter(({ path, status }) => servesTests(path, change) && status !== 'added')
    .filter((file) => !onlyAddsTests(file, textIn(base, file.path), change))
    .map(({ path }) => path);
  if (untried.length === 0) return { value: [], notes: [] };
  const note = `The edited tests in ${listOf(untried.map(code))} went untried: the gate can run the old tests on the new code only as its own sensor. Add one to ${code(change.configPath)}, as in \`{ "sensors": { "test": "npm test" } }\`, and set the project up in the gate's job.`;
  return { value: untried, notes: [note] };
}
