// What stands at the head for a test of the base.
import type { ChangedFile } from '../../model/change.js';
import type { Test } from '../../project/tests/read-tests.js';
import { subjectsOf } from '../../project/tests/substance.js';
import type { SensorTrials } from '../../project/trials/evidence.js';
import type { Examination } from '../changes/change-rule.js';
import { isStranger } from './heirs.js';

export function successorOf(
  before: Test,
  file: ChangedFile | undefined,
  trials: SensorTrials,
  change: Examination,
): Test | undefined {
  return followed(before, file, trials, change) ?? namesakeOf(before, trials, change);
}

function followed(
  before: Test,
  file: ChangedFile | undefined,
  { renames }: SensorTrials,
  { tests }: Examination,
): Test | undefined {
  const isIt = (test: Test | undefined): boolean =>
    test?.path === before.path && test.start === before.start;
  if (tests.gone.some(isIt)) {
    return file?.status === 'renamed' && file.hunks.length === 0
      ? { ...before, path: file.path }
      : undefined;
  }
  const [now] = [...tests.current].find(([, old]) => isIt(old)) ?? [];
  if (!now) return { ...before, path: file?.path ?? before.path };
  const isRenamed = subjectsOf(before).some((name) => renames?.names.has(name));
  return !isRenamed && isStranger(now, before, tests) ? undefined : now;
}

/** The new test that bears an old one's name, as the change renames its subject. */
function namesakeOf(
  before: Test,
  { renames }: SensorTrials,
  { tests }: Examination,
): Test | undefined {
  const names = [...(renames?.names ?? [])].map(([from, to]) => before.name.replace(from, to));
  return [...tests.current].find(([test, old]) => !old && names.includes(test.name))?.[0];
}
