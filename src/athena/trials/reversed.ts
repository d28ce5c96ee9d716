// The head less the edit that broke an old test is a fairer "old code" than the base: it has the new names and features.
import { identityOf } from '../../model/test.js';
import { code, listOf } from '../../model/words.js';
import { bodyWords } from '../../project/tests/substance.js';
import { failedIn, type SensorTrials } from '../../project/trials/evidence.js';
import type { Examination } from '../changes/change-rule.js';
import { newDefinitions } from '../changes/tests/subjects.js';
import { type Case, isWeakened } from './case.js';
import { casesOf } from './fates.js';
import { carriesOn } from './heirs.js';

/** The cases, with those that only seemed pinned on the base judged anew. */
export function reconsidered(cases: Case[], trials: SensorTrials, change: Examination): Case[] {
  if (!trials.reversed) return cases;
  const { oldTests, newTests } = trials.reversed;
  const stillBroken = new Set(failedIn(oldTests).map(identityOf));
  const backdated = { mix: new Map(), cut: [], blurred: new Set<string>() };
  const second = casesOf(
    cases.flatMap(({ failures }) => failures),
    { ...trials, newTests: { ...newTests, backdated }, laterFailures: [] },
    change,
  );
  return cases.map((first) => {
    const isOpen =
      /repinned|adapted|unclear/.test(first.fate) &&
      !callsNewCode(first, change) &&
      !first.failures.some((test) => stillBroken.has(identityOf(test)));
    const other = second.find(({ failures }) => failures[0] === first.failures[0]);
    return isOpen && other && isWeakened(other) ? { ...other, isReversed: true } : first;
  });
}

/** A new step or a new check that the code now needs may well pass without the edit that calls for it. */
function callsNewCode({ before, now }: Case, change: Examination): boolean {
  return (
    !!before &&
    !!now &&
    carriesOn(now, before) &&
    bodyWords(now).some((word) => newDefinitions(change).has(word))
  );
}

/** Whether the old tests and the new all pass without the edits. */
export function isUnneeded({ reversed }: SensorTrials): boolean {
  return [reversed?.oldTests, reversed?.newTests].every((run) => run?.record.outcome === 'passed');
}

export function causeOf({ reversed }: SensorTrials): string {
  const places = (reversed?.edits ?? []).map(({ file, hunk }) => code(`${file.path}:${hunk.line}`));
  return `It passes without the change at ${listOf(places, 3)}.`;
}
