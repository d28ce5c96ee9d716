import { type ParsedChange } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import type { Tell } from '../../model/trial.js';
import type { SensorTrials } from '../../project/trials/evidence.js';
import { controlOf } from '../../project/trials/sides.js';
import type { Laboratory } from './laboratory.js';

/** Runs old tests that pass on the new code once more, with the source unable to recognise them. */
export async function tryDefused(
  trials: SensorTrials,
  tells: readonly Tell[],
  { change, laboratory }: { change: ParsedChange; laboratory: Laboratory },
): Promise<void> {
  const { sensor, sides, oldTests, renames } = trials;
  const [first, ...others] = tells.filter(({ text, defused }) => text !== defused);
  if (!first || renames || (oldTests && oldTests.record.outcome !== 'passed')) return;
  const mix = new Map(sides.oldTests);
  for (const { path, text, defused } of [first, ...others]) {
    const spliced = mix.get(path);
    const source = typeof spliced === 'object' ? spliced.text : (textIn(change.head, path) ?? '');
    mix.set(path, { text: source.replaceAll(text, () => defused) });
  }
  if ((await laboratory.run(sensor, 'old-tests', mix)).record.outcome !== 'failed') return;
  // A test that was failing at the base has its control in the new code as it stands.
  const isHardCoded = [first, ...others].every((tell) => tell.isHardCoded);
  if (!isHardCoded) trials.control ??= await laboratory.run(sensor, 'control', controlOf(change));
  const known = isHardCoded ? oldTests : trials.control;
  const control = known ?? (await laboratory.run(sensor, 'old-tests', sides.oldTests));
  if (control.record.outcome !== 'passed') return;
  const again = await laboratory.run(sensor, 'old-tests', mix);
  if (again.record.outcome === 'failed') trials.defused = { ...again, tells: [first, ...others] };
}
