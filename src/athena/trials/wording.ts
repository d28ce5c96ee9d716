// What the findings about old tests share: their rules, their places and their phrases.
import { type ChangedFile } from '../../model/change.js';
import type { FindingDraft } from '../../model/finding.js';
import { lineFinder } from '../../model/lines.js';
import { code, plural, shorten } from '../../model/words.js';
import { placeOfTest } from '../../project/tests/read-tests.js';
import { quoted } from '../../project/trials/evidence.js';
import { firstChangedLine } from '../changes/change-rule.js';
import { placeOfRemoval } from '../changes/tests-removed.js';
import { type Case, type Fate } from './case.js';

export const WEAKENED = { rule: 'tests-weakened', severity: 'MAJOR' } as const;
export const CHANGED = {
  rule: 'behaviour-changed',
  severity: 'MINOR',
  review: true,
  action: 'Check that the new behaviour is what was asked for.',
} as const;
export const UNEXAMINED = { rule: 'tests-unexamined', severity: 'MINOR', review: true } as const;

export const WHAT_BECAME: Record<Fate, string> = {
  hidden: 'It is unchanged, but no longer runs or no longer can fail',
  loosened:
    'As edited it passes on the old code and the new alike, so it no longer tells them apart',
  circular: 'As edited it takes its expected value from the code that it tests',
  dropped: 'The change removes it, and no test in its place pins the new behaviour',
  repinned: 'It now expects something else, which the old code fails',
  moved: 'It now follows the new limit',
  inexact: 'It now allows for a float that moves in its last digits',
  extended: 'It differs only in a field that is new',
  adapted: 'It is adapted to a change that another test pins',
  obsolete: 'What it used has changed or gone',
  unclear: 'Its new form cannot run on the old code, so it may or may not pin the new behaviour',
};

export function titleOf({ failures: [{ name }, ...rows] }: Case): string {
  return (
    code(shorten(name, 80)) + (rows.length > 0 ? ` (and ${plural(rows.length, 'more row')})` : '')
  );
}

export function testsOf(cases: readonly Case[]): string[] {
  return cases.flatMap(({ before, now }) =>
    [before, now].flatMap((test) => (test ? placeOfTest(test) : [])),
  );
}

/** The first line of the test that the change replaces. */
export function editOf({ file, before }: Case): string {
  if (!file || !before) return '';
  const last = lineFinder(before.source.text)(before.end);
  const isInside = ({ line }: { line: number }): boolean => before.line <= line && line <= last;
  const hunks = file.hunks.filter(
    ({ removed, added }) => removed.some(isInside) && added.length > 0,
  );
  return replacementIn(
    hunks,
    ({ line }) => isInside({ line }) && (line > before.line || line === last),
  );
}

export function replacementIn(
  hunks: ChangedFile['hunks'],
  isWanted: (line: { line: number }) => boolean = () => true,
): string {
  for (const { removed, added } of hunks) {
    const at = removed.findIndex(isWanted);
    const [old, now] = [removed[at], added[at] ?? added[0]];
    if (old && now) return `: ${quoted(old.text)} is now ${quoted(now.text)}`;
  }
  return '';
}

export function placeOf({
  now,
  before,
  file,
  failures,
}: Case): Pick<FindingDraft, 'path' | 'line'> {
  if (now) return { path: now.path, line: now.line };
  if (file) {
    return before
      ? placeOfRemoval(file, [before])
      : { path: file.path, line: firstChangedLine(file) };
  }
  return { path: failures[0].file ?? undefined };
}
