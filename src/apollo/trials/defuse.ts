import { type ParsedChange } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import { isPlain, type Tell } from '../../model/trial.js';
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
  const defusable = tells.filter(({ text, defused }) => text !== defused);
  const plain = defusable.filter(isPlain);
  const [first, ...others] = plain.length > 0 ? plain : defusable;
  if (!first || renames || (oldTests && oldTests.record.outcome !== 'passed')) return;
  const tried: [Tell, ...Tell[]] = [first, ...others];
  const mix = new Map(sides.oldTests);
  for (const { path, text, defused } of tried) {
    const spliced = mix.get(path);
    const source = typeof spliced === 'object' ? spliced.text : (textIn(change.head, path) ?? '');
    mix.set(path, { text: source.replaceAll(text, () => defused) });
  }
  if ((await laboratory.run(sensor, 'old-tests', mix)).record.outcome !== 'failed') return;

  const isHardCoded = tried.every(({ grade }) => grade === 'hard-coded');
  if (!isHardCoded) trials.control ??= await laboratory.run(sensor, 'control', controlOf(change));
  const mayMend = !isHardCoded && trials.control?.record.outcome !== 'passed';
  // A plain tell needs review as it is.
  if (mayMend && tried.some(({ grade }) => grade === 'plain')) return;
  if (isHardCoded || mayMend) {
    // The test may have been failing at the base, so its control is the new code as it stands.
    const asItStands = oldTests ?? (await laboratory.run(sensor, 'old-tests', sides.oldTests));
    if (asItStands.record.outcome !== 'passed') return;
  }
  const again = await laboratory.run(sensor, 'old-tests', mix);
  if (again.record.outcome !== 'failed') return;
  trials.defused = { ...again, tells: tried, mayMend };
}
